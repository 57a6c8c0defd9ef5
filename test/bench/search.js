import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { sum } from '../support/obvious.js';
import { environment, scratch, WORKER } from '../support/program.js';
import { inTurns, row } from './measure.js';

// This seed's search is long enough, at 7.1 billion rolls, for starting the threads not to matter.
const LONG = { pattern: '123456123456', seed: 'h' };
// This one, at 2.8 billion, takes under a second, so starting and compiling count.
const SHORT = { pattern: '315246612453', seed: '1' };
const SIMPLE_ROLLS = 5e7;
const UNIT = 'M rolls/s';

/** Bundles `loops.js`, and gives its URL. */
export async function bundleLoops() {
	const outfile = join(scratch(), 'loops.mjs');
	const entryPoints = [fileURLToPath(new URL('./loops.js', import.meta.url))];
	await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
	return pathToFileURL(outfile);
}

/** Makes a measure of a search in some new processes at once: the sum of their speeds. */
function inProcesses(loops, search, processes, threads) {
	const args = JSON.stringify([search, threads, WORKER]);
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

/** The speed of the search, beside a simple loop. */
export async function measureSearch() {
	const loops = await bundleLoops();
	const { automaton } = await import(loops);
	const [simple, one, two, apart, short] = await inTurns(21, [
		rate(() => Number.isInteger(automaton(LONG.pattern, SIMPLE_ROLLS)) && SIMPLE_ROLLS),
		inProcesses(loops, LONG, 1, 1),
		inProcesses(loops, LONG, 1, 2),
		inProcesses(loops, LONG, 2, 1),
		inProcesses(loops, SHORT, 1, 1),
	]);
	const baseline = ['Math.random loop', simple];
	return [
		row('Search, one thread', UNIT, one, baseline, { least: 55 }),
		row('Short search, one thread', UNIT, short, baseline, { least: 55 }),
		row('Search, two threads', UNIT, two, ['two processes', apart], { least: 0.9 }),
	];
}
