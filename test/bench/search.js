import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { sum } from '../support/obvious.js';
import { environment, scratch, WORKER } from '../support/program.js';
import { inTurns, row } from './measure.js';

const PATTERN = '123456123456';
// This seed's search is long enough, at 7.1 billion rolls, for starting the threads not to matter.
const SEED = 'h';
// This one, at 2.8 billion, takes a second or two, so starting and compiling count.
const SHORT = { pattern: '315246612453', seed: '1' };
const TRIALS = 100_000;
const UNIT = 'M rolls/s';

async function bundleLoops() {
	const outfile = join(scratch(), 'loops.mjs');
	const entryPoints = [fileURLToPath(new URL('./loops.js', import.meta.url))];
	await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
	return pathToFileURL(outfile);
}

/** Makes a measure of the short search in some new processes at once: the sum of their speeds. */
function inProcesses(loops, processes, threads) {
	const args = JSON.stringify([SHORT, threads, WORKER]);
	const script = `import(${JSON.stringify(loops)}).then((loops) => loops.searchSpeed(...${args})).then(console.log)`;
	const speed = async () =>
		Number((await promisify(execFile)(process.execPath, ['-e', script], { env: environment() })).stdout);
	return async () => sum(await Promise.all(Array.from({ length: processes }, speed)));
}

/** Makes a measure of millions of rolls a second, from work that gives how many it rolled. */
function rate(work) {
	return async () => {
		const start = performance.now();
		return (await work()) / (performance.now() - start) / 1000;
	};
}

/** The speed of the search and of trials, beside simpler loops and the generator's own limit. */
export async function measureSearch() {
	const loops = await bundleLoops();
	const { createRunner, stringWindow, automaton, generatorAlone } = await import(loops);
	const { signal } = new AbortController();
	const runner = (threads) => createRunner({ threads, workerUrl: WORKER });
	const loop = (run, rolls) => rate(() => Number.isInteger(run(PATTERN, rolls)) && rolls);
	const job = { seed: SEED, pattern: PATTERN, from: { rolls: 0, best: 0 }, paced: false };
	const search = (threads) => rate(async () => (await runner(threads).search(job, signal, () => {})).rolls);
	const trials = rate(async () => {
		const experiments = [{ kind: 'sequence', pattern: '123456' }];
		const [result] = await runner(2).lab(
			{ seed: SEED, experiments, trials: TRIALS, paced: false },
			signal,
			() => {},
		);
		return result.trials * result.meanRolls;
	});

	const [window, simple, limit, one, two, lab, shortOne, shortTwo, apart] = await inTurns(5, [
		loop(stringWindow, 5e6),
		loop(automaton, 5e7),
		loop(generatorAlone, 2e9),
		search(1),
		search(2),
		trials,
		inProcesses(loops, 1, 1),
		inProcesses(loops, 1, 2),
		inProcesses(loops, 2, 1),
	]);
	const baseline = ['Math.random, automaton', simple];
	return [
		row('String window', UNIT, window, baseline),
		row('Generator alone (the limit)', UNIT, limit, baseline),
		row('Search, one thread', UNIT, one, baseline, { least: 25 }),
		row('Search, two threads', UNIT, two, ['one thread', one], { least: 1.6 }),
		row('Short search, one thread', UNIT, shortOne, baseline, { least: 25 }),
		row('Short search, two threads', UNIT, shortTwo, ['two processes', apart], { least: 0.9 }),
		row('Six-face trials, two threads', UNIT, lab, ['search, two threads', two], { least: 0.5 }),
	];
}
