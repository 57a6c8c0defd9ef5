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

/** What a long history costs, and a long run. */
export async function measureHistory() {
	const [none, long, longer] = [0, 100_000, 400_000].map(homeWith);
	const [start, short, fourfold] = await inTurns(
		3,
		[none, long, longer].map((env) => () => timeCommand('records', env)),
	);
	const [some, many] = await inTurns(3, [() => playing(1000), () => playing(4000)]);
	return [
		row('4,000 games and searches', 'ms', many, ['1,000', some], { most: 4.4 }),
		row('Reading 400,000 lines', 'ms', fourfold - start, ['100,000 lines', short - start], { most: 4.4 }),
	];
}
