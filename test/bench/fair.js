import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, environment, scratch } from '../support/program.js';
import { inTurns, probed, row, timeNode } from './measure.js';

function timeFile(text) {
	const path = join(scratch(), 'rolls.csv');
	writeFileSync(path, text);
	return () => timeNode([CLI, 'fair', path]);
}

async function raggedRow() {
	const files = ['Ann,3,1\nBo,4\n', 'Ann,3,1\nBo,4,\n'].map(
		(rows) => `who,red,blue\n${rows.repeat(250_000)}`,
	);
	const [ragged, even] = await inTurns(3, files.map(timeFile));
	return row('fair, 500,000 ragged rows', 'ms', ragged, ['an even one', even], { most: 2 });
}

/** Pipes so many faces into `fair`, and gives its peak memory. */
async function piped(count) {
	const { node, env, notes } = probed('peak');
	const faces = spawn(process.execPath, [CLI, 'faces', '--count', String(count), '--seed', 'fig'], {
		env: environment(),
	});
	const fair = spawn(process.execPath, [...node, CLI, 'fair'], {
		env: environment(env),
		stdio: [faces.stdout, 'ignore', 'inherit'],
	});
	const [status] = await once(fair, 'exit');
	faces.stdout.destroy();
	if (status !== 0) throw new Error(`fair exited with ${status}`);
	return notes()[0] / 1e6;
}

/** The peak memory of `fair` on a table of so many rows. Node's heap takes a few million rows to reach its working size. */
function tableMemory(rows) {
	const path = join(scratch(), 'rolls.csv');
	writeFileSync(path, `who,red,blue\n${'Ann,3,1\nBo,4,6\nCy,5,2\nBo,2,4\n'.repeat(rows / 4)}`);

	const { node, env, notes } = probed('peak');
	timeNode([...node, CLI, 'fair', path], env);
	return notes()[0] / 1e6;
}

/** What `fair` costs as its input grows. */
export async function measureFair() {
	const [tenth, whole] = [await piped(1e7), await piped(1e8)];
	return [
		row('fair, 100M piped faces', 'MB', whole, ['10M faces', tenth], { most: 1.25 }),
		row('fair, table of 20M rows', 'MB', tableMemory(2e7), ['5M rows', tableMemory(5e6)], { most: 1.25 }),
		await raggedRow(),
	];
}
