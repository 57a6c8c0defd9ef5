import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { ctrl, LONG_SEARCH } from '../support/keys.js';
import { start } from '../support/program.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';
import { probed, row } from './measure.js';

const ALLOWANCE = ['allowance', 200];
const FLAT = { most: 1.25 };

/** The peak memory of a command, run to its end or until `meanwhile` is over. */
async function peakOf(args, meanwhile) {
	const probe = probed('peak');
	const { child } = start(`${args} --seed fig --threads 2`, probe);
	child.stdout.removeAllListeners('data').resume();
	const exited = once(child, 'exit');
	if (meanwhile) {
		await meanwhile(child);
		child.kill('SIGINT');
	}
	await exited;
	child.stdout.destroy();
	return probe.notes()[0] / 1e6;
}

async function peakOnScreen(seconds) {
	const probe = probed('peak');
	const terminal = launch('--seed fig --threads 2', probe);
	await terminal.until(MENU_SHOWN);
	terminal.type(LONG_SEARCH);
	await pause(1000 * seconds);
	terminal.type(ctrl('c'));
	await terminal.ended();
	return probe.notes()[0] / 1e6;
}

/** Reads a little ten times a second. */
function slowReader(seconds) {
	return async ({ stdout }) => {
		stdout.pause();
		for (let tick = 0; tick < 10 * seconds; tick++) {
			await pause(100);
			stdout.read();
		}
	};
}

async function trialRow(name, command) {
	const few = await peakOf(`${command} --trials 1000000`);
	return row(
		`10M trials, ${name}`,
		'MB',
		await peakOf(`${command} --trials 10000000`),
		['1M trials', few],
		FLAT,
	);
}

/** Peak memory, which must not follow the length of the work. */
export async function measureMemory() {
	const search = (seconds) => peakOf('sequence 1234561234561234', () => pause(1000 * seconds));
	const count = (seconds) =>
		peakOf('count --start 1 --interval 1 --times 1000000000000', slowReader(seconds));
	const long = await search(20);
	return [
		row('sequence, 20 s', 'MB', long, ['2 s', await search(2)], FLAT),
		row('Search on screen, 30 s', 'MB', await peakOnScreen(30), ALLOWANCE, { most: 1 }),
		row('count, slow reader, 10 s', 'MB', await count(10), ['2 s', await count(2)], FLAT),
		await trialRow('game', 'simulate game'),
		await trialRow('sequence 123 --csv', 'simulate sequence 123 --csv'),
	];
}
