import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, environment, fixture, scratch } from '../support/program.js';

/** The middle of some measurements. */
export function median(values) {
	return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Takes some measurements in turns, so that a busy spell falls on all alike. Gives each one's samples, a sample a round. */
export async function inTurns(rounds, measures) {
	const taken = measures.map(() => []);
	for (let round = 0; round < rounds; round++) {
		for (const [index, measure] of measures.entries()) taken[index].push(await measure());
	}
	return taken;
}

/** How many milliseconds Node takes with some arguments, from start to exit. */
export function timeNode(args, env) {
	const options = { env: environment(env), stdio: 'ignore' };
	const start = performance.now();
	const { status } = spawnSync(process.execPath, args, options);
	if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}`);
	return performance.now() - start;
}

/** The baseline of every start-up time. */
export function timeBareNode() {
	return timeNode(['-e', '0']);
}

/** How many milliseconds a command takes. */
export function timeCommand(args, env) {
	return timeNode([CLI, ...args.split(' ')], env);
}

/** Options that start the program with a probe in it, and a way to read the probe's notes. */
export function probed(probe) {
	const home = scratch();
	return {
		node: ['--expose-gc', '--import', fixture('probe.js')],
		env: { PROBE: probe, LUCKY_DICE_HOME: home },
		notes: () =>
			readFileSync(join(home, 'probe'), { encoding: 'utf8', flag: 'a+' })
				.split('\n')
				.filter(Boolean)
				.map(Number),
	};
}

/**
 * One line of the report: a figure, what it is measured against, and a bound on their ratio.
 * The figure and its baseline are each one number, or the samples that `inTurns` gave.
 */
export function row(name, unit, measured, [baseline, base], { least, most } = {}) {
	const samples = [measured].flat();
	const baseSamples = [base].flat();
	const ratios = samples.map((sample, round) => sample / baseSamples[round]);
	return { name, unit, value: median(samples), baseline, base: median(baseSamples), ratios, least, most };
}
