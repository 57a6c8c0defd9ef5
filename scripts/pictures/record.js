// Records the readme's pictures by playing the built program in a pseudo-terminal.
import { statSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { ENTER, ESC, RIGHT } from '../../test/support/keys.js';
import makeScratchRoot from '../../test/support/scratch-root.js';
import { launch, MENU_SHOWN } from '../../test/support/terminal.js';
import { snapshot, toSvg } from './svg.js';

const END_OF_UPDATE = { prefix: '?', final: 'l' };

function save(name, svg) {
	writeFileSync(`docs/${name}`, svg);
	console.log(`docs/${name}: ${Math.round(statSync(`docs/${name}`).size / 1000)} KB`);
}

/** Plays steps of keys, what they should bring, and how long a viewer needs to take it in. */
async function recordPlay(seed, steps) {
	const terminal = launch(`--seed ${seed}`);
	await terminal.until(MENU_SHOWN);
	const start = performance.now();
	const frames = [{ time: 0, halves: snapshot(terminal.emulator) }];
	terminal.emulator.parser.registerCsiHandler(END_OF_UPDATE, () => {
		frames.push({ time: performance.now() - start, halves: snapshot(terminal.emulator) });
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

const game = await recordPlay('jam', [
	['', MENU_SHOWN, 1500],
	['l', 'Rolls 0', 900],
	[' ', 'Rolls 1', 1000],
	[RIGHT, '[$10]', 350],
	[RIGHT, '[$25]', 350],
	[RIGHT, '[$50]', 900],
	[' ', 'Rolls 2', 1500],
	[' ', 'Rolls 3', 2200],
	[`${ESC}d`, 'Please enter', 500],
	...[...'123456'].map((face) => [face, `${face}`, 160]),
	[ENTER, 'It took', 3000],
]);
save('play.svg', toSvg(game.frames, game.milliseconds, 'A game of Lucky Dice, then a search for 123456'));

const lab = await recordPlay('fig', [[`o${ENTER}${ENTER}`, 'run again', 0]]);
save(
	'lab.svg',
	toSvg(lab.frames.slice(-1), lab.milliseconds, 'The Odds lab comparing the waits for 123456 and 111111'),
);
