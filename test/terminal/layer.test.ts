import xterm from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { coloursOf } from '../../source/environment.ts';
import { KeyDecoder } from '../../source/tui/terminal/key-decoder.ts';
import { Painter } from '../../source/tui/terminal/painter.ts';
import { createTheme } from '../../source/tui/theme.ts';
import { ESC, HOME, LEFT, paste, UP } from '../support/keys.js';

const ESC_KEY = '\x1b[27u';

function decode(...chunks) {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const seen = [];
	const decoder = new KeyDecoder((inputs) => seen.push(...inputs.map((input) => input.key ?? input)));
	for (const chunk of chunks) decoder.push(chunk);
	vi.runAllTimers();
	return seen;
}

describe('the key decoder', () => {
	test('gives the same keys however the input is split', () => {
		const input = [...`a${UP}\x1bOD\x1b[1~\r\n\x7f🎲${ESC}q${paste(`1\r${ESC}[31m2\x03`)}\x1b[25;5~z${ESC}`];
		fc.assert(
			fc.property(fc.array(fc.nat(input.length)), (cuts) => {
				const edges = [0, ...cuts.sort((a, b) => a - b), input.length];
				const chunks = edges.slice(1).map((end, index) => input.slice(edges[index], end).join(''));
				expect(decode(...chunks)).toEqual([
					'a',
					UP,
					LEFT,
					HOME,
					'\r',
					'\b',
					'🎲',
					ESC_KEY,
					'q',
					{ paste: '12' },
					'z',
					ESC_KEY,
				]);
			}),
		);
	});

	test.each([
		'[25;5~',
		'[?1;2c',
		'[<0;3;4M',
		'[M qq',
		'[I',
		'[[A',
		'[2$',
		'[?2026;2$y',
		'OP',
		']11;rgb:0/0/0\x07',
		'P>|xterm\x1b\\',
		'[201~',
	])('drops ESC %j', (sequence) => {
		expect(decode(`a${ESC}${sequence}b`)).toEqual(['a', 'b']);
	});

	test("a shell's Alt keys are not taken for Esc, and Esc before a capital is", () => {
		expect(decode('\x1b\x7f', '\x1bb', '\x1bf')).toEqual(['\x17']);
		expect(decode('\x1bO1')).toEqual([ESC_KEY, 'O', '1']);
	});

	test('an unfinished sequence or paste does not swallow what comes later', () => {
		expect(decode('\x1b[1;', '\x03')).toEqual(['\x03']);
		expect(decode('\x1b[200~12')).toEqual([{ paste: '12' }]);
	});
});

describe('the painter', () => {
	const theme = createTheme({ ascii: false, colours: 256 });
	const styles = [
		(text) => text,
		theme.invert,
		...['strong', 'bad', 'muted'].map((tone) => (text) => theme.paint(tone, text)),
	];
	const spans = fc.tuple(fc.constantFrom(...styles), fc.constantFrom('a', 'bc', ' ', '█▀', '漢', '★'));
	const lines = fc
		.array(spans, { maxLength: 6 })
		.map((parts) => parts.map(([style, text]) => style(text)).join(''));
	const frames = fc.array(lines, { minLength: 1, maxLength: 3 }).map((rows) => rows.join('\n'));

	async function cellsAfter(...painted) {
		const painter = new Painter();
		const emulator = new xterm.Terminal({ cols: 16, rows: 4, allowProposedApi: true });
		const bytes = painted.map((frame) => painter.paint(frame, { column: 2, row: 1 })).join('');
		await new Promise((resolve) => emulator.write(bytes, resolve));
		return Array.from({ length: 64 }, (_, index) => {
			const cell = emulator.buffer.active.getLine(index >> 4).getCell(index % 16);
			return [cell.getChars() || ' ', cell.getFgColor(), cell.isBold(), cell.isInverse()].join();
		});
	}

	test('patching one frame into the next leaves what a fresh paint would', async () => {
		await fc.assert(
			fc.asyncProperty(frames, frames, frames, async (...three) => {
				expect(await cellsAfter(...three)).toEqual(await cellsAfter(three[2]));
			}),
		);
	});

	test('an unchanged frame costs nothing', () => {
		const painter = new Painter();
		painter.paint('same', { column: 0, row: 0 });
		expect(painter.paint('same', { column: 0, row: 0 })).toBe('');
	});
});

test.each([
	[{ TERM: 'xterm-256color', CI: 'true' }, 256],
	[{ TERM: 'xterm' }, 256],
	[{ TERM: 'linux' }, 16],
	[{ TERM: 'xterm-256color', NO_COLOR: '1' }, 0],
	[{ TERM: 'xterm-256color', NO_COLOR: '' }, 256],
	[{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 0],
	[{ TERM: 'xterm', NO_COLOR: '1', FORCE_COLOR: '1' }, 16],
])('%o has %d colours', (env, colours) => {
	expect(coloursOf(env)).toBe(colours);
});
