// Records the manual's pictures by playing the built program in a pseudo-terminal.
import { statSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { ENTER, LEFT, RIGHT } from '../../test/support/keys.js';
import makeScratchRoot from '../../test/support/scratch-root.js';
import { launch, MENU_SHOWN } from '../../test/support/terminal.js';
import { snapshot, toSvg } from './svg.js';

const END_OF_UPDATE = { prefix: '?', final: 'l' };

function save(name, svg) {
	writeFileSync(`docs/${name}`, svg);
	console.log(`docs/${name}: ${Math.round(statSync(`docs/${name}`).size / 1000)} KB`);
}

/** Records every frame of some steps. A step is its keys, the text that they bring, and a pause in milliseconds. */
async function recordPlay(args, steps) {
	const terminal = launch(args);
	await terminal.until(MENU_SHOWN);
	const start = performance.now();
	const frames = [{ time: 0, rows: snapshot(terminal.emulator) }];
	terminal.emulator.parser.registerCsiHandler(END_OF_UPDATE, () => {
		frames.push({ time: performance.now() - start, rows: snapshot(terminal.emulator) });
		return false;
	});
	for (const [keys, shown, hold] of steps) {
		await terminal.press(keys, shown);
		await pause(hold);
	}
	terminal.close();
	return { frames, milliseconds: performance.now() - start };
}

/** Saves the frame that some steps end on. */
async function saveStill(name, title, args, steps) {
	const { frames } = await recordPlay(`${args} --no-animation`, steps);
	save(name, toSvg(frames.slice(-1), 1, title));
}

async function saveGame() {
	const { frames, milliseconds } = await recordPlay('--seed jam', [
		['l', 'Rolls 0', 500],
		[' ', 'Rolls 1', 900],
		[RIGHT, '[$10]', 250],
		[RIGHT, '[$25]', 250],
		[RIGHT, '[$50]', 700],
		[' ', 'Rolls 2', 1500],
		[' ', 'Rolls 3', 3200],
	]);

	// The picture opens on the table, not on the menu that leads there.
	const [, tableFrame, ...laterFrames] = frames;
	const title = 'Two dice tumble across the table in a game of Lucky Dice';
	save('play.svg', toSvg([{ ...tableFrame, time: 0 }, ...laterFrames], milliseconds, title));
}

/** The steps that start a challenge and make some moves. In a move, `<` and `>` stand for the arrow keys. */
function challengeSteps(moves) {
	const keysOfMoves = moves.split(' ').map((move) => move.replaceAll('>', RIGHT).replaceAll('<', LEFT));
	return [['t', 'Start', 1100], [ENTER, 'Stake', 600], ...keysOfMoves.map((keys) => [keys, '', 600])];
}

process.on('exit', makeScratchRoot());

await saveGame();
await saveStill(
	'twist.svg',
	"Saturday's twist, in which each throw has its own target",
	'--seed fig --table bargains',
	challengeSteps('> >>>y y <<<y n >'),
);
await saveStill('review.svg', 'The review of a challenge, which parts luck from skill', '--seed fig', [
	...challengeSteps('< y n >>y y y n >y <y n y y y n y n >y y >y'),
	['', 'See the review', 1100],
	[ENTER, 'out of 100', 100],
]);
await saveStill('lab.svg', 'Ten thousand throws of two dice in the Odds lab', '--seed fig', [
	['o4nnnn', '10,000 throws', 100],
]);
