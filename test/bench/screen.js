import { setTimeout as pause } from 'node:timers/promises';
import { DOWN, ENTER, LONG_SEARCH, RIGHT } from '../support/keys.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';
import { inTurns, median, probed, row, timeBareNode } from './measure.js';

const END_OF_FRAME = '\x1b[?2026l';
const FRAMES = 20_000;

/** When the program next writes some text. It listens to the terminal itself, ahead of the emulator. */
function written(terminal, text) {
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
export async function firstFrame(env) {
	const start = performance.now();
	const terminal = launch('', { env });
	const painted = await written(terminal, MENU_SHOWN);
	terminal.close();
	await terminal.ended();
	return painted - start;
}

async function tumbleBytes() {
	const terminal = await opened();
	await terminal.press('l', 'Rolls 0');
	const sizesOf = async (act, done) => {
		const before = terminal.raw.length;
		act();
		await terminal.until(() => terminal.raw.length > before && terminal.screen.includes(done));
		return terminal.raw
			.slice(before)
			.split(END_OF_FRAME)
			.slice(0, -1)
			.map((frame) => Buffer.byteLength(frame + END_OF_FRAME));
	};
	const tumble = (await sizesOf(() => terminal.type(' '), 'Rolls 1')).slice(0, -1);
	const [full] = await sizesOf(() => terminal.pty.kill('SIGCONT'), 'Rolls 1');
	terminal.close();
	const mean = tumble.reduce((a, b) => a + b) / tumble.length;
	return row('Frame of the tumble, mean', 'bytes', mean, ['full repaint', full], { most: 1 / 3 });
}

async function latency() {
	const terminal = await opened();
	const idle = [];
	const busy = [];
	for (let turn = 0; turn < 25; turn++) {
		await pause(250);
		idle.push(await keyToPaint(terminal, DOWN, END_OF_FRAME));
	}
	await terminal.press(LONG_SEARCH, 'full speed');
	for (let turn = 0; turn < 25; turn++) {
		// An uneven wait, so that the key falls at every point between two frames.
		await pause(250 + 7 * turn);
		busy.push(await keyToPaint(terminal, ' ', 'paused'));
		terminal.type(ENTER);
	}
	terminal.close();
	return row('Key to paint, flat-out search', 'ms', median(busy), ['idle menu', median(idle)], { most: 2 });
}

/** Steps a paused search, so that every frame has a counter and a tape that were never seen before. */
async function heapGrowth() {
	const probe = probed('heap');
	const terminal = await opened(probe);
	await terminal.press(`${LONG_SEARCH} `, 'paused');
	for (const [index, frames] of [200, FRAMES].entries()) {
		for (let frame = 0; frame < frames; frame++) await keyToPaint(terminal, RIGHT, END_OF_FRAME);
		terminal.pty.kill('SIGUSR2');
		while (probe.megabytes().length <= index) await pause(10);
	}
	terminal.close();
	const [before, after] = probe.megabytes();
	return row('Heap growth over 20,000 frames', 'MB', after - before, ['allowance', 20], { most: 1 });
}

/** How quickly and how cheaply the full screen draws. */
export async function measureScreen() {
	const [bare, first] = await inTurns(21, [timeBareNode, firstFrame]);
	return [
		row('First frame', 'ms', first, ['node -e 0', bare], { most: 7 }),
		await tumbleBytes(),
		await latency(),
		await heapGrowth(),
	];
}
