import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, scratch } from '../support/program.js';
import { inTurns, row, timeCommand } from './measure.js';
import { firstFrame } from './screen.js';

const SAMPLE = readFileSync(fixture('history-v1.jsonl'), 'utf8').trimEnd().split('\n');

function homeWith(lines) {
	const home = scratch();
	const text = Array.from({ length: lines }, (_, index) => `${SAMPLE[index % SAMPLE.length]}\n`).join('');
	writeFileSync(join(home, 'history.jsonl'), text);
	return { LUCKY_DICE_HOME: home };
}

/** What a long history costs. */
export async function measureHistory() {
	const [none, long, longer] = [0, 100_000, 400_000].map(homeWith);
	const [bare, burdened] = await inTurns(15, [() => firstFrame(none), () => firstFrame(long)]);
	const [start, short, fourfold] = await inTurns(
		3,
		[none, long, longer].map((env) => () => timeCommand('records', env)),
	);
	return [
		row('First frame, 100,000 lines', 'ms', burdened, ['no history', bare], { most: 1.1 }),
		row('Reading 400,000 lines', 'ms', fourfold - start, ['100,000 lines', short - start], { most: 4.4 }),
	];
}
