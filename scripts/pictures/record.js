// Records the readme's pictures by playing the built program in a pseudo-terminal.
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

/** Plays steps of keys, what they should bring, and how long a viewer needs to take it in. */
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

process.on('exit', makeScratchRoot());

const game = await recordPlay('--seed jam', [
	['l', 'Rolls 0', 500],
	[' ', 'Rolls 1', 900],
	[RIGHT, '[$10]', 250],
	[RIGHT, '[$25]', 250],
	[RIGHT, '[$50]', 700],
	[' ', 'Rolls 2', 1500],
	[' ', 'Rolls 3', 3200],
]);
// The picture opens on the table, not on the menu that leads there.
save(
	'play.svg',
	toSvg(
		game.frames.slice(1).with(0, { ...game.frames[1], time: 0 }),
		game.milliseconds,
		'Two dice tumble across the table in a game of Lucky Dice',
	),
);

/** Saves the frame that some steps end on. */
async function still(name, title, seed, steps) {
	const { frames } = await recordPlay(`--seed ${seed} --no-animation`, steps);
	save(name, toSvg(frames.slice(-1), 1, title));
}

const moves = [
	ENTER,
	...`< y n >>y y y n >y <y n y y y n y n >y y >y`.replaceAll('>', RIGHT).replaceAll('<', LEFT).split(' '),
];
await still('review.svg', 'The review of a challenge, which parts luck from skill', 'fig', [
	['t', 'Start', 1100],
	...moves.map((keys) => [keys, '', 600]),
	['', 'See the review', 1100],
	[ENTER, 'out of 100', 100],
]);
await still('lab.svg', 'Ten thousand throws of two dice in the Odds lab', 'fig', [
	['o4nnnn', '10,000 throws', 100],
]);
