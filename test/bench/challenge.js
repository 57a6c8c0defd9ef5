import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ENTER } from '../support/keys.js';
import { scratch } from '../support/program.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';
import { inTurns, row } from './measure.js';
import { firstFrame, written } from './screen.js';
import { bundleLoops } from './search.js';

const TEN_YEARS = 3653;

/** How many milliseconds pass from Enter on a table's rules to the first frame of play, for which the table is solved. */
async function openingTime(tableName) {
	const terminal = launch(`--seed fig --table ${tableName}`);
	await terminal.until(MENU_SHOWN);
	await terminal.press('t', 'Start');
	// An Enter straight after a letter would be taken for the end of a typed answer.
	await pause(600);

	const painted = written(terminal, 'best play');
	const start = performance.now();
	terminal.type(ENTER);
	const took = (await painted) - start;

	terminal.close();
	await terminal.ended();
	return took;
}

/** What the largest table costs beside the classic, and what ten years of both daily runs cost the first frame. */
export async function measureChallenge() {
	const [summit, classic] = await inTurns(15, [() => openingTime('summit'), () => openingTime('classic')]);

	const { dailyHistory } = await import(await bundleLoops());
	const home = scratch();
	writeFileSync(join(home, 'history.jsonl'), dailyHistory(TEN_YEARS, { hasTwists: true }));
	const [full, empty] = await inTurns(21, [
		() => firstFrame({ LUCKY_DICE_HOME: home }),
		() => firstFrame({}),
	]);

	return [
		row('Opening the largest table', 'ms', summit, ['the classic', classic], { most: 1.5 }),
		row('First frame, ten years of both', 'ms', full, ['no history', empty], { most: 1.1 }),
	];
}
