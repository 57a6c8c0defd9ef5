import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, environment, scratch } from '../support/program.js';
import { inTurns, probed, row, timeNode } from './measure.js';

const SIX_LINES = '3\n1\n4\n6\n5\n2\n';
const FOUR_ROWS = 'Ann,3,1\nBo,4,6\nAnn,5,2\nBo,2,4\n';

function timeFile(text) {
	const path = join(scratch(), 'rolls.csv');
	writeFileSync(path, text);
	return () => timeNode([CLI, 'fair', path]);
}

async function tenfoldRow(name, fewer, textOf) {
	const [short, long] = await inTurns(3, [textOf(1), textOf(10)].map(timeFile));
	return row(name, 'ms', long, [fewer, short], { most: 11 });
}

async function raggedRow() {
	const files = ['Ann,3,1\nBo,4\n', 'Ann,3,1\nBo,4,\n'].map(
		(rows) => `who,red,blue\n${rows.repeat(250_000)}`,
	);
	const [ragged, even] = await inTurns(3, files.map(timeFile));
	return row('fair, ragged table of 500,000 rows', 'ms', ragged, ['an even one', even], { most: 2 });
}

/** Pipes so many faces into `fair`, and gives its peak memory and how long both took. */
async function piped(count) {
	const { node, env, notes } = probed('peak');
	const began = performance.now();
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
	return { peak: notes()[0] / 1e6, ms: performance.now() - began };
}

/** What `fair` costs as its input grows. */
export async function measureFair() {
	const [tenth, whole] = [await piped(1e7), await piped(1e8)];
	return [
		row('fair, 100M piped faces', 'MB', whole.peak, ['10M faces', tenth.peak], { most: 1.25 }),
		row('fair, 100M piped faces', 'ms', whole.ms, ['10M faces', tenth.ms], { most: 11 }),
		await tenfoldRow('fair, list of 30M rows', '3M rows', (times) => SIX_LINES.repeat(500_000 * times)),
		await tenfoldRow(
			'fair, table of 1M rows',
			'100,000 rows',
			(times) => `who,red,blue\n${FOUR_ROWS.repeat(25_000 * times)}`,
		),
		await raggedRow(),
	];
}
