import { setTimeout as pause } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import { ctrl, DOWN, ENTER, ESC, LONG_SEARCH } from '../support/keys.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';
import { inTurns, probed, row } from './measure.js';

const END_OF_FRAME = '\x1b[?2026l';
const FRAMES = 20_000;
const THROWS = 9;
/** A screen that has written nothing for this long has finished its animation. */
const STILL_MS = 700;
const SMALL = { columns: 80, rows: 24 };
const LARGE = { columns: 200, rows: 50 };

/** When the program next writes some text. It listens to the terminal itself, ahead of the emulator. */
export function written(terminal, text) {
	return new Promise((resolve) => {
		const listener = terminal.pty.onData((data) => {
			if (!data.includes(text)) return;
			resolve(performance.now());
			listener.dispose();
		});
	});
}

async function keyToPaint(terminal, key, text) {
	const painted = written(terminal, text);
	const start = performance.now();
	terminal.type(key);
	return (await painted) - start;
}

async function opened(options) {
	const terminal = launch('--seed fig', options);
	await terminal.until(MENU_SHOWN);
	return terminal;
}

/** How many milliseconds pass from starting the program to its first frame. */
export async function firstFrame(env, cli) {
	const start = performance.now();
	const terminal = launch('', { env, cli });
	const painted = await written(terminal, MENU_SHOWN);
	terminal.close();
	await terminal.ended();
	return painted - start;
}

/** Presses some keys, and gives the size in bytes of each frame that comes before the screen is still again. */
async function framesAfter(terminal, keys) {
	const before = terminal.raw.length;
	terminal.type(keys);
	await terminal.until(() => terminal.raw.includes(END_OF_FRAME, before));

	let seen;
	do {
		seen = terminal.raw.length;
		await pause(STILL_MS);
	} while (terminal.raw.length > seen);

	return terminal.raw
		.slice(before)
		.split(END_OF_FRAME)
		.slice(0, -1)
		.map((frame) => Buffer.byteLength(frame + END_OF_FRAME));
}

/** Plays output again in a new emulator. Gives the characters written after its first frame, and the cells that changed. */
async function cellsWritten(output, { columns, rows }) {
	const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
	const totals = { written: 0, changed: 0 };
	let before;
	for (const frame of output.split(END_OF_FRAME)) {
		await new Promise((resolve) => emulator.write(frame, resolve));
		const cells = Array.from({ length: columns * rows }, (_, at) => {
			const cell = emulator.buffer.active.getLine(Math.floor(at / columns)).getCell(at % columns);
			return [
				cell.getChars() || ' ',
				cell.getFgColor(),
				cell.getBgColor(),
				cell.isBold(),
				cell.isInverse(),
			].join();
		});
		if (before) {
			totals.written += stripVTControlCharacters(frame).length;
			totals.changed += cells.filter((cell, at) => cell !== before[at]).length;
		}
		before = cells;
	}
	return totals;
}

/** Asks the probe for a reading. */
async function reading(terminal, probe) {
	const { length } = probe.notes();
	terminal.pty.kill('SIGURG');
	while (probe.notes().length === length) await pause(10);
	return probe.notes().at(-1);
}

/** Opens the game. Its `roll` throws once, and gives the number of frames and the processor time of each. */
export async function openGame(options) {
	const probe = probed('processor');
	const terminal = await opened({ ...probe, ...options });
	await framesAfter(terminal, 'l');

	async function roll() {
		const before = await reading(terminal, probe);
		const { length } = await framesAfter(terminal, ' ');
		const milliseconds = ((await reading(terminal, probe)) - before) / 1000;
		return { frames: length, cost: milliseconds / length };
	}
	return { terminal, roll };
}

/** The frames of each tumble, what a frame costs, and what is written afterwards at rest. */
async function tumble(size) {
	const { terminal, roll } = await openGame(size);
	const [throws] = await inTurns(THROWS, [roll]);

	const { length } = terminal.raw;
	await pause(2000);
	const atRest = terminal.raw.length - length;

	const [full] = await framesAfter(terminal, ctrl('l'));
	const repainted = terminal.raw.lastIndexOf('\x1b[?2026h');
	await framesAfter(terminal, ' ');
	terminal.close();
	const cells = await cellsWritten(terminal.raw.slice(repainted), size);

	const samplesOf = (name) => throws.map((each) => each[name]);
	return { frames: samplesOf('frames'), cost: samplesOf('cost'), atRest, full, ...cells };
}

async function tumbles() {
	const small = await tumble(SMALL);
	const large = await tumble(LARGE);
	return [
		row('Frames of a tumble, 200x50', 'frames', large.frames, ['80x24', small.frames], { least: 0.9 }),
		row('Cost of a frame, 200x50', 'ms', large.cost, ['80x24', small.cost], { most: 3 }),
		row('Written in a tumble, 200x50', 'cells', large.written, ['changed', large.changed], { most: 1 }),
		row('Written at rest', 'bytes', small.atRest + large.atRest, ['full repaint', large.full], { most: 0 }),
	];
}

/** Key to paint: on the idle menu and in the idle game at both sizes, and in a search. */
async function latency() {
	const terminals = [await opened(SMALL), await opened(LARGE)];
	const atRest = (key) =>
		inTurns(
			25,
			terminals.map((terminal) => async () => {
				await pause(125);
				return keyToPaint(terminal, key, END_OF_FRAME);
			}),
		);
	const [menu] = await atRest(DOWN);
	for (const terminal of terminals) await framesAfter(terminal, 'l');
	const [game, largeGame] = await atRest(DOWN);
	const [small, large] = terminals;
	large.close();
	await small.press(ESC + LONG_SEARCH, 'full speed');
	const busy = [];
	for (let turn = 0; turn < 25; turn++) {
		// An uneven wait, so that the key falls at every point between two frames.
		await pause(250 + 7 * turn);
		busy.push(await keyToPaint(small, ' ', 'paused'));
		small.type(ENTER);
	}
	small.close();
	return [
		row('Key to paint, game, 200x50', 'ms', largeGame, ['80x24', game], { most: 2 }),
		row('Key to paint, flat-out search', 'ms', busy, ['idle menu', menu], { most: 2 }),
	];
}

/** Steps a paused search, so that every frame has a counter and a tape that were never seen before. */
async function heapGrowth() {
	const probe = probed('heap');
	const terminal = await opened(probe);
	await terminal.press(`${LONG_SEARCH} `, 'paused');
	const heaps = [];
	for (const frames of [200, FRAMES]) {
		for (let frame = 0; frame < frames; frame++) await keyToPaint(terminal, 's', END_OF_FRAME);
		heaps.push((await reading(terminal, probe)) / 1e6);
	}
	terminal.close();
	const [before, after] = heaps;
	return row('Heap growth over 20,000 frames', 'MB', after - before, ['allowance', 20], { most: 1 });
}

/** How quickly and how cheaply the full screen draws. */
export async function measureScreen() {
	return [...(await tumbles()), ...(await latency()), await heapGrowth()];
}
