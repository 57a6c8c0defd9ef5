import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openHistory } from '../../source/storage/history.ts';
import { entriesIn, fixture, json, run, scratch, start } from '../support/program.js';

const SAMPLE = readFileSync(fixture('history-v1.jsonl'), 'utf8');
const [FIRST_LINE] = SAMPLE.split('\n');
const ENTRY = {
	at: '2026-12-06T00:00:00.000Z',
	kind: 'search',
	seed: 'x',
	seeded: true,
	pattern: '6',
	rolls: 3,
};
const ONE_GAME = 'l\ny\nn\n';

function historyOf(content) {
	const home = scratch();
	const path = join(home, 'history.jsonl');
	if (content !== undefined) writeFileSync(path, content);
	return { home, path, env: { LUCKY_DICE_HOME: home }, ...openHistory(path) };
}

describe('the file', () => {
	test('version 1 is read whole', async () => {
		expect(await historyOf(SAMPLE).read()).toMatchObject({
			games: 3,
			searches: 2,
			skipped: 0,
			totals: [0, 1, 0, 0, 1, 2, 0, 3, 0, 1, 0],
			best: { classic: [{ cash: 110, seed: '0' }], even: [{ cash: 100, peak: 105, seed: 'café' }] },
			luckiest: { pattern: '654321', rolls: 2599, at: '2026-12-05T12:00:00.000Z' },
			unluckiest: { pattern: '123456', seed: 'fig' },
		});
	});

	test.each([
		['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
		['a byte-order mark', `\ufeff${SAMPLE}`],
		['blank lines and no last newline', `\n${SAMPLE.replaceAll('\n', '\n \n').trimEnd()}`],
		['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
		['a run of NULs, as a crash leaves', `\0\0\0\n\0${SAMPLE}`],
	])('saved again with %s, it reads the same and can be added to', async (_, content) => {
		const history = historyOf(content);
		expect(await history.read()).toEqual(await historyOf(SAMPLE).read());
		history.append(ENTRY);
		expect(await history.read()).toMatchObject({ searches: 3, skipped: 0 });
	});

	test('bad lines are counted and left, and the next record starts a line of its own', async () => {
		const bad = [
			'\0x not JSON',
			'null',
			'x'.repeat(10_000),
			FIRST_LINE.replace('"version":1', '"version":2'),
			FIRST_LINE.replace('"cash":90', '"cash":-5'),
			FIRST_LINE.replace('2026-12-01', 'yesterday'),
		];
		const content = `${bad.join('\n')}\n${SAMPLE}${FIRST_LINE.slice(0, 50)}`;
		const history = historyOf(content);
		history.append(ENTRY);
		expect(await history.read()).toMatchObject({ games: 3, searches: 3, skipped: 7 });
		expect(readFileSync(history.path, 'utf8')).toBe(
			`${content}\n${JSON.stringify({ version: 1, ...ENTRY })}\n`,
		);
	});

	test.each([
		['low', (bytes) => bytes],
		['high', (bytes) => bytes.swap16()],
	])('UTF-16, %s byte first, takes more records after a tear at any byte', async (_, ordered) => {
		const whole = ordered(Buffer.from(`\ufeff${SAMPLE}${FIRST_LINE}\n`, 'utf16le'));
		for (const lost of [1, 2, 3, 4, 51]) {
			const history = historyOf(whole.subarray(0, -lost));
			history.append(ENTRY);
			history.append(ENTRY);
			expect((await history.read()).searches).toBe(4);
		}
	});

	test('UTF-16 is left as it is by a read, and is converted whole by the first write', async () => {
		const [text, home] = [`${SAMPLE}a bad line \u{1f3b2}\r\n`, scratch()];
		const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
		const { path, ...history } = historyOf();
		writeFileSync(join(home, 'real'), bytes, { mode: 0o600 });
		symlinkSync(join(home, 'real'), path);
		await history.read();
		expect(readFileSync(path)).toEqual(bytes);
		history.append(ENTRY);
		expect(readFileSync(join(home, 'real'), 'utf8')).toBe(
			`${text}${JSON.stringify({ version: 1, ...ENTRY })}\n`,
		);
		expect([readdirSync(home), statSync(path).mode & 0o777]).toEqual([['real'], 0o600]);
	});

	test('UTF-16 with no mark is read, and so is a seed that holds an invisible character', async () => {
		expect(await historyOf(Buffer.from(SAMPLE, 'utf16le')).read()).toMatchObject({ searches: 2, skipped: 0 });
		const { best } = await historyOf(SAMPLE.replace('café', 'a\u200bb')).read();
		expect(best.even[0].seed).toBe('a\u200bb');
	});

	test('a read ignores what is appended after it began', async () => {
		const history = historyOf(SAMPLE);
		const reading = history.read();
		history.append(ENTRY);
		expect((await reading).searches).toBe(2);
	});
});

describe('the program', () => {
	test.each([
		['no history', undefined],
		['one in UTF-16', Buffer.from('\ufeff', 'utf16le')],
	])('twenty finishing at once on %s lose none', async (_, content) => {
		const { home, env } = historyOf(content);
		const programs = Array.from({ length: 20 }, (_, seed) => start(`--seed ${seed}`, { env }));
		for (const { child } of programs) child.stdin.write('l\ny\n');
		await expect.poll(() => programs.every(({ stdout }) => stdout.includes('play again'))).toBe(true);
		for (const { child } of programs) child.stdin.end('n\n');
		await Promise.all(programs.map(({ ended }) => ended));
		expect(
			entriesIn(home)
				.map(({ seed }) => Number(seed))
				.sort((a, b) => a - b),
		).toEqual([...programs.keys()]);
	});

	test.each([
		['cashing out', `${ONE_GAME}q\n`, 95],
		['$0', 'l\n$100\ny\nq\n', 0],
		['the end of input', 'l\ny\n', 95],
	])('keeps a game once after %s', async (_, input, cash) => {
		const { home, env } = historyOf();
		await run('--seed fig', { input, env });
		expect(entriesIn(home)).toMatchObject([{ version: 1, kind: 'game', seed: 'fig', seeded: true, cash }]);
	});

	test('keeps nothing of a game of no rolls, a trial or a command', async () => {
		const { home, env } = historyOf();
		await Promise.all([
			run('', { input: 'l\nn\no\n3\n\n\n', env }),
			run('roll', { env }),
			run('sequence 66', { env }),
		]);
		expect(readdirSync(home)).toEqual([]);
	});

	test('--no-history neither reads nor writes', async () => {
		const { path, env } = historyOf(SAMPLE);
		expect((await run('--no-history', { input: `${ONE_GAME}r\n`, env })).stdout).toContain('Records are off');
		expect(await json('records --no-history', { env })).toMatchObject({ games: 0, bestGames: [] });
		expect(readFileSync(path, 'utf8')).toBe(SAMPLE);
	});

	test.runIf(process.platform === 'linux')("uses the platform's data folder by default", async () => {
		const data = scratch();
		await run('', { input: ONE_GAME, env: { LUCKY_DICE_HOME: '', XDG_DATA_HOME: data } });
		expect(entriesIn(join(data, 'lucky-dice'))).toHaveLength(1);
		expect(statSync(join(data, 'lucky-dice')).mode & 0o777).toBe(0o700);
	});

	test.runIf(process.platform === 'linux')('ignores a relative XDG_DATA_HOME', async () => {
		const home = scratch();
		const elsewhere = relative(process.cwd(), scratch());
		await run('', { input: ONE_GAME, env: { LUCKY_DICE_HOME: '', HOME: home, XDG_DATA_HOME: elsewhere } });
		expect(entriesIn(join(home, '.local', 'share', 'lucky-dice'))).toHaveLength(1);
	});

	async function expectOneWarning(env) {
		const { status, stdout } = await run('', { input: ONE_GAME.repeat(2), env });
		expect(stdout.match(/Records are not being kept/g)).toHaveLength(1);
		expect(stdout.match(/You rolled the dice 1 time/g)).toHaveLength(2);
		expect(status).toBe(0);
	}

	test('plays on when the folder cannot be written', () =>
		expectOneWarning({ LUCKY_DICE_HOME: join(historyOf('a file').path, 'folder') }));

	test.runIf(existsSync('/dev/full'))('plays on when the disk is full', () => {
		const { path, env } = historyOf();
		symlinkSync('/dev/full', path);
		return expectOneWarning(env);
	});

	test('announces a personal best, but not in a seeded run', async () => {
		const input = 'd\n123456\nno\n';
		expect((await run('', { input })).stdout).toContain('personal best');
		expect((await run('--seed fig', { input })).stdout).not.toContain('personal best');
	});

	test('shows the same records in line mode and from the command, with one notice', async () => {
		const { env } = historyOf(`${SAMPLE}oops\n{\n`);
		const { stdout, stderr } = await run('records', { env });
		expect(stdout).toContain('1.  $110.00  2026-12-02  0');
		expect(stderr).toBe('Skipped 2 unreadable lines of the history, and left the file as it is.\n');
		expect((await run('', { input: 'r\n', env })).stdout).toContain(stdout + stderr);
		expect(await json('records', { env })).toMatchObject({
			games: 3,
			searches: 2,
			bestGames: [{ cash: 110 }, { cash: 100 }],
		});
	});

	test('never passes on control codes from the file', async () => {
		const { env } = historyOf(SAMPLE.replace('café', '\\u001b[2J\\u009b'));
		expect((await run('records', { env })).stdout).toContain("$'\\x1b[2J\\xc2\\x9b'");
		expect((await run('records --json', { env })).stdout).toContain('\\u001b[2J\\u009b');
	});
});

test.each([
	[2, { searches: 1, skipped: 0 }],
	[1, { searches: 0, skipped: 1 }],
])('a search that found two faces in %d rolls is read as %o', async (rolls, book) => {
	const line = {
		version: 1,
		at: '2026-12-25T12:00:00.000Z',
		kind: 'search',
		seed: 's',
		seeded: false,
		pattern: '66',
		rolls,
	};
	expect(await historyOf(`${JSON.stringify(line)}\n`).read()).toMatchObject(book);
});
