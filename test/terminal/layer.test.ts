import xterm from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { coloursOf, needsAscii } from '../../source/environment.ts';
import { createInputQueue } from '../../source/tui/terminal/input-queue.ts';
import { KeyDecoder } from '../../source/tui/terminal/key-decoder.ts';
import { Painter } from '../../source/tui/terminal/painter.ts';
import { styled } from '../../source/tui/theme.ts';
import { BARE_ESC as ESC, HOME, LEFT, paste, UP } from '../support/keys.js';

const ESC_KEY = '\x1b[27u';

/** Decodes reads, with a wait of so many milliseconds wherever there is a number. */
function decode(...chunks) {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const seen = [];
	const decoder = new KeyDecoder((inputs) => seen.push(...inputs.map((input) => input.key ?? input)));
	for (const chunk of chunks) {
		if (typeof chunk === 'string') decoder.push(chunk);
		else vi.advanceTimersByTime(chunk);
	}
	vi.runAllTimers();
	return seen;
}

describe('the key decoder', () => {
	test('gives the same keys however the input is split', () => {
		const input = [...`a${UP}\x1bOD\x1b[1~\r\n\x7f🎲q${paste(`1\r${ESC}[31m2\x03`)}\x1b[25;5~z${ESC}`];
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
					'q',
					{ paste: '1\r2\x03' },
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

	test.each(['d', 'a', 'O', 'P', '1', '\r', '漢', '\x1b[A', '[a', '[3^'])(
		'Alt and %j in one read do nothing',
		(key) => {
			expect(decode(`a${ESC}${key}`, 2000, 'b')).toEqual(['a', 'b']);
		},
	);

	test.each([
		['a key in the next read', [ESC, 'd'], [ESC_KEY, 'd']],
		['Esc twice', [ESC + ESC], [ESC_KEY, ESC_KEY]],
		['a capital O soon after', [ESC, 100, 'O', '1'], [ESC_KEY, 'O', '1']],
		['Ctrl+C with Alt held', [`${ESC}\x03`], ['\x03']],
		["rxvt's Alt and Ctrl with an arrow", [`${ESC}${LEFT}${ESC}Oc`], ['\x1b[1;5D', '\x1b[1;5C']],
	])('keeps %s', (_, reads, keys) => {
		expect(decode(...reads)).toEqual(keys);
	});

	test.each([
		[[ESC, 100, '[C'], [ESC_KEY]],
		[[ESC, 100, 'OC'], [ESC_KEY]],
		[[ESC, 100, '[', 100, '1;5', 100, 'C'], [ESC_KEY]],
		[[ESC, 100, 'O', 100, 'C'], [ESC_KEY]],
		[[`${ESC}[`, 1200, 'C'], []],
	])('drops the late tail of %j', (reads, keys) => {
		expect(decode(...reads, 'x')).toEqual([...keys, 'x']);
	});

	test('takes more than a hand can type in one read for a paste', () => {
		expect(decode(`${'ab'.repeat(2000)}\x03`)).toEqual([{ paste: 'ab'.repeat(2000) }, '\x03']);
		expect(decode(' '.repeat(300))).toHaveLength(300);
	});

	test('such a paste is whole however many reads it takes', () => {
		const rolls = '1 2\r'.repeat(100);
		expect(decode(rolls, 5, rolls, 5, '3', 500, 'q')).toEqual([{ paste: `${rolls}${rolls}3` }, 'q']);
	});

	test('an unfinished sequence or paste does not swallow what comes later', () => {
		expect(decode('\x1b[1;', '\x03')).toEqual(['\x03']);
		expect(decode('\x1b[200~12')).toEqual([{ paste: '12' }]);
	});
});

describe('the painter', () => {
	const styles = ['', '7', '1', '38;5;161', '1;48;5;22'].map((codes) => (text) => styled(text, codes));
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
	[{ TERM: 'vt100' }, 0],
	[{ TERM: 'xterm', NO_COLOR: '1', FORCE_COLOR: '' }, 0],
	[{ TERM: 'xterm-256color', NO_COLOR: '1' }, 0],
	[{ TERM: 'xterm-256color', NO_COLOR: '' }, 256],
	[{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 0],
	[{ TERM: 'xterm', NO_COLOR: '1', FORCE_COLOR: '1' }, 16],
])('%o has %d colours', (env, colours) => {
	expect(coloursOf(env, 'linux')).toBe(colours);
});

test('Windows has 256 colours even where it names no terminal', () => {
	expect([coloursOf({}, 'win32'), coloursOf({}, 'linux'), coloursOf({ NO_COLOR: '1' }, 'win32')]).toEqual([
		256, 16, 0,
	]);
});

test.each([
	[{}, false],
	[{ LANG: 'en_GB.UTF-8' }, false],
	[{ LC_CTYPE: 'UTF-8', LANG: 'C' }, false],
	[{ LC_ALL: '', LANG: 'C.utf8' }, false],
	[{ LC_ALL: 'C', LANG: 'en_GB.UTF-8' }, true],
	[{ LANG: 'POSIX' }, true],
	[{ LC_CTYPE: 'ja_JP.eucJP' }, true],
	[{ LANG: 'de_DE.ISO-8859-1' }, true],
])('%o needs ASCII: %s', (env, ascii) => {
	expect(needsAscii(env)).toBe(ascii);
});

test('however many keys are queued, signals are let in and Ctrl+C is reached within a second', () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	let clock = 0;
	vi.spyOn(performance, 'now').mockImplementation(() => clock);
	const handled = [];
	const enqueue = createInputQueue(({ key }) => {
		handled.push(key);
		clock += 10;
	});
	enqueue([...'x'.repeat(4000), '\x03'].map((key) => ({ key })));
	expect(clock).toBeLessThan(100);
	vi.runAllTimers();
	expect([handled[0], handled.at(-1), clock < 1000]).toEqual(['x', '\x03', true]);
});
