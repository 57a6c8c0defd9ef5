import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATCHES, patched } from '../../scripts/patches.js';
import quickWidth from '../../scripts/quick-string-width.js';
import * as quick from '../../scripts/quick-tokenize.js';
import { NARROW } from '../../source/tui/terminal/cells.ts';
import { ROOT } from '../support/program.js';

// An import would be given the stand-ins. Node's own `require` gives the real packages.
const INK_OUTPUT = join(ROOT, 'node_modules/ink/build/output.js');
const require = createRequire(INK_OUTPUT);
const real = require(join(ROOT, 'node_modules/@alcalzone/ansi-tokenize/build/index.js'));
const realWidth = require('string-width').default;

const colour = (offset) =>
	fc.oneof(
		fc.integer({ min: 30, max: 37 }).map((code) => code + offset),
		fc.integer({ min: 90, max: 97 }).map((code) => code + offset),
		fc.nat(255).map((index) => `${38 + offset};5;${index}`),
	);
const code = fc.oneof(
	fc.constantFrom(1, 4, 7),
	fc.constantFrom(0, 22, 24, 27, 39, 49),
	colour(0),
	colour(10),
);
const style = fc.array(code, { minLength: 1, maxLength: 3 }).map((codes) => `\x1b[${codes.join(';')}m`);
const narrow = fc.constantFrom(' ', ' ', 'a', 'm', '[', '1', ';', '─', '▀', '⣿', '●');
const typed = fc.constantFrom(
	'e\u0301',
	'д',
	'漢',
	'ｌ',
	'🎲',
	'👍🏽',
	'👨‍👩‍👧',
	'🇳🇿',
	'1\ufe0f\u20e3',
	'▶\ufe0f',
);
const lineOf = (...pieces) =>
	fc.array(fc.oneof(...pieces), { maxLength: 24, size: 'max' }).map((all) => all.join(''));
const line = fc.oneof(lineOf(style, narrow), lineOf(style, narrow, typed));

const cellsBy = ({ tokenize, styledCharsFromTokens }, text) => styledCharsFromTokens(tokenize(text));

/** Each cell of a terminal that is sent a text. The bar at the end shows any style that was left on. */
async function shown(terminal, text) {
	terminal.reset();
	await new Promise((resolve) => terminal.write(`${text}|`, resolve));
	const row = terminal.buffer.active.getLine(0);
	return Array.from({ length: terminal.buffer.active.cursorX }, (_, column) => {
		const cell = row.getCell(column);
		const colours = [cell.getFgColorMode(), cell.getFgColor(), cell.getBgColorMode(), cell.getBgColor()];
		return [cell.getChars(), cell.isBold(), cell.isUnderline(), cell.isInverse(), ...colours].join();
	});
}

test('the quick tokenizer finds the characters that the real one does', () => {
	const characters = (tokenizer, text) => cellsBy(tokenizer, text).map(({ value }) => value);
	fc.assert(
		fc.property(line, (text) => void expect(characters(quick, text)).toEqual(characters(real, text))),
	);
});

test('a line drawn over another, as Ink does it, looks the same by either tokenizer', async () => {
	const terminal = new xterm.Terminal({ cols: 200, rows: 1, allowProposedApi: true });
	const drawn = (tokenizer, under, over, at) => {
		const row = Array.from({ length: 30 }, () => ({
			type: 'char',
			value: ' ',
			fullWidth: false,
			styles: [],
		}));
		Object.assign(row, cellsBy(tokenizer, under));
		for (const [index, cell] of cellsBy(tokenizer, over).entries()) row[at + index] = cell;
		return shown(terminal, tokenizer.styledCharsToString(row));
	};
	await fc.assert(
		fc.asyncProperty(line, line, fc.nat(20), async (...lines) => {
			expect(await drawn(quick, ...lines)).toEqual(await drawn(real, ...lines));
		}),
		{ numRuns: 200 },
	);
});

test('Ink reads nothing of a cell but what the quick tokenizer gives', () => {
	const fields = readFileSync(INK_OUTPUT, 'utf8').match(/(?<=\bcharacter\.)\w+/g);
	expect(new Set(fields)).toEqual(new Set(['value', 'styles']));
});

test('the quick width is the real one, for styled lines and for every character taken to be narrow', () => {
	fc.assert(fc.property(line, (text) => void expect(quickWidth(text)).toBe(realWidth(text))));
	const characters = Array.from({ length: 0x10000 - 0x20 }, (_, index) => String.fromCharCode(0x20 + index));
	expect(characters.filter((one) => NARROW.test(one) && quickWidth(one) !== realWidth(one))).toEqual([]);
});

test.for(PATCHES)('the patch of $file refuses a file that has changed', (patch) => {
	const text = readFileSync(join(ROOT, patch.file), 'utf8');
	expect(patched(text, patch)).not.toBe(text);
	expect(() => patched(text.replace(patch.find, ''), patch)).toThrow('has changed');
});

test('exports are plain values in the build, and the source assigns none of them again', () => {
	const filesIn = (folder) =>
		readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name));
	const chunk = require(filesIn('dist').find((path) => /challenge-\w+\.js$/.test(path)));
	expect(Object.getOwnPropertyDescriptor(chunk, 'runOddsChallenge').value).toBeTypeOf('function');
	const sources = filesIn('source').filter((path) => /\.tsx?$/.test(path));
	expect(sources.filter((path) => /^export (let|var) /m.test(readFileSync(path, 'utf8')))).toEqual([]);
});
