import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, run, scratch } from '../support/program.js';
import { inTurns, row, timeCommand } from './measure.js';

const SAMPLE = [1, 2].flatMap((version) =>
	readFileSync(fixture(`history-v${version}.jsonl`), 'utf8')
		.trimEnd()
		.split('\n'),
);

function homeWith(lines) {
	const home = scratch();
	const text = Array.from({ length: lines }, (_, index) => `${SAMPLE[index % SAMPLE.length]}\n`).join('');
	writeFileSync(join(home, 'history.jsonl'), text);
	return { LUCKY_DICE_HOME: home };
}

/** How many milliseconds line mode takes over so many games and searches, half of each. */
async function playing(count) {
	const start = performance.now();
	const { stdout } = await run('', { input: 'l\ny\nn\nd\nlength 2\n66\nno\n'.repeat(count / 2) });
	if (!stdout.includes(`Search ${count / 2}:`)) throw new Error('The run did not finish.');
	return performance.now() - start;
}

/** How many milliseconds line mode takes over so many rolls of a real die, each saved as it is entered. */
async function savingRolls(count) {
	const start = performance.now();
	const { stdout } = await run('', { input: `o\n5\nkeep\n${'1\n2\n3\n4\n5\n'.repeat(count / 5)}` });
	if (!stdout.includes(`${count.toLocaleString('en-US')} rolls`))
		throw new Error('The rolls were not taken.');
	return performance.now() - start;
}

/** What a long history costs, and a long visit. */
export async function measureHistory() {
	const [none, long, longer] = [0, 100_000, 400_000].map(homeWith);
	const [start, short, fourfold] = await inTurns(
		3,
		[none, long, longer].map((env) => () => timeCommand('records', env)),
	);
	const [some, many] = await inTurns(3, [() => playing(1000), () => playing(4000)]);
	const [someRolls, manyRolls] = await inTurns(3, [() => savingRolls(10_000), () => savingRolls(40_000)]);
	const lessStart = (times) => times.map((time, round) => time - start[round]);
	return [
		row('40,000 kept rolls', 'ms', manyRolls, ['10,000', someRolls], { most: 5 }),
		row('4,000 games and searches', 'ms', many, ['1,000', some], { most: 4.4 }),
		row('Reading 400,000 lines', 'ms', lessStart(fourfold), ['100,000 lines', lessStart(short)], {
			most: 4.4,
		}),
	];
}
