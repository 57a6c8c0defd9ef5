import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from '../../source/core/input/lines.ts';
import { decode } from '../../source/decode.ts';
import { run } from '../support/program.js';

async function linesOf(chunks) {
	const lines = [];
	for await (const line of readLines(decode(chunks))) lines.push(line.ok ? line.value : line.problem.kind);
	return lines;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const TEXT = 'a\r\n\r\n１🎲\r\nlast';

test.each([
	['LF', Buffer.from(TEXT.replaceAll('\r', ''))],
	['CRLF', Buffer.from(TEXT)],
	['CR', Buffer.from(TEXT.replaceAll('\n', ''))],
	['a byte-order mark', Buffer.from(`\ufeff${TEXT}\n`)],
	['UTF-16', utf16(`\ufeff${TEXT}\r\n`)],
	['UTF-16, high byte first', utf16(`\ufeff${TEXT}`).swap16()],
])('%s gives the same lines however the bytes are split', async (_, bytes) => {
	await fc.assert(
		fc.asyncProperty(fc.array(fc.nat(bytes.length)), async (cuts) => {
			const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length];
			const chunks = edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
			expect(await linesOf(chunks)).toEqual(['a', '', '１🎲', 'last']);
		}),
		{ numRuns: 30 },
	);
});

test('UTF-16 answers with no mark are read, whichever byte comes first', async () => {
	const answers = 'o\r\n4\r\n25\r\n';
	for (const input of [utf16(answers), utf16(answers).swap16()])
		expect((await run('', { input })).stdout).toContain('25 throws of two dice');
});

test('a typed line is given while the input is still open', async () => {
	const input = new PassThrough();
	const lines = readLines(decode(input));
	for (const answer of ['l', 'y']) {
		input.write(`${answer}\n`);
		expect((await lines.next()).value.value).toBe(answer);
	}
	input.destroy(new Error('gone'));
	await expect(lines.next()).rejects.toThrow('gone');
});

test('one byte and no bytes are read', async () => {
	expect(await linesOf([Buffer.from('q')])).toEqual(['q']);
	expect(await linesOf([])).toEqual([]);
});

test('the limit is 4,096 characters', async () => {
	const text = ['x'.repeat(4096), 'x'.repeat(4097), '🎲'.repeat(4096), '🎲'.repeat(4097)];
	expect(await linesOf([Buffer.from(text.join('\n'))])).toEqual([
		text[0],
		'lineTooLong',
		text[2],
		'lineTooLong',
	]);
});

test('a line longer than any string can be is refused, so it was never held', async () => {
	const lines = readLines([...new Array(600).fill('x'.repeat(2 ** 20)), '\nnext']);
	expect((await lines.next()).value.problem.kind).toBe('lineTooLong');
	expect((await lines.next()).value.value).toBe('next');
});
