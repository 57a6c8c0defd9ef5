import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import {
	BARE_ESC,
	ctrl,
	DOWN,
	END,
	ENTER,
	ENTER_TWICE,
	ESC,
	FLAT_OUT,
	HOME,
	LEFT,
	LONG_SEARCH,
	paste,
} from '../support/keys.js';
import { CLI, fixture, json, run, scratch } from '../support/program.js';
import { openMenu, owned } from '../support/pty.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';

const PROBED = ['--import', fixture('probe.js')];

test('a resize redraws once and leaves nothing over, and fills the window up to 250x70', async () => {
	const terminal = await openMenu('--seed fig --no-animation');
	const design = await terminal.press('l  ', 'Rolls 2');
	for (const [columns, rows, shows] of [
		[250, 70, (screen) => /^ Lucky Dice\n╭.{248}╮\n(.*\n){67} ↑↓ choose/.test(screen)],
		[270, 74, (screen) => /^\n\n {11}Lucky Dice/.test(screen)],
		[20, 8, (screen) => /^Lucky Dice needs\n40x16\.\nThis window is 20x8\.\n[A-Za-z+,.\s]*$/.test(screen)],
		[40, 16, (screen) => /^Lucky Dice +Cash \$90\.00 {2}Rolls 2\n/.test(screen)],
		[80, 24, (screen) => screen === design],
	]) {
		const before = terminal.raw.length;
		terminal.resize(columns, rows);
		await terminal.until(() => terminal.raw.length > before && shows(terminal.screen));
		expect(terminal.raw.slice(before).match(/\x1b\[\?2026h/g)).toHaveLength(1);
	}
	expect(terminal.raw).not.toMatch(/\x1b\[[23]J/);
});

test.each([{ CI: 'true' }, { CI_NAME: 'any' }])('runs as usual under %o', async (env) => {
	const terminal = await openMenu('--seed fig', { env });
	expect(await terminal.press('l ', 'Rolls 1')).toContain('You have $95.00 left');
	expect(terminal.raw).toContain('\x1b[38;5;');
});

test('one burst of keys runs a search, and one seed gives the same results on the screen, in line mode and from a command', async () => {
	const terminal = await openMenu('--seed plum');
	const { rolls } = await json('sequence 123456 --seed plum');
	const took = `It took ${rolls.toLocaleString('en-US')} rolls`;
	await terminal.press(`d123456${ENTER}`, took);

	const { total } = await json('roll --seed plum');
	await terminal.press(`no${ENTER}l  `, new RegExp(`You rolled a - (Lucky )?${total} `));
	const [cash] = /You have \S+ left/.exec(await terminal.press(' '.repeat(18), 'Rolls 10'));
	const { stdout } = await run('--seed plum', { input: `d\n123456\nno\nl\n${'y\n'.repeat(10)}` });
	expect(stdout).toContain(took);
	expect(stdout.match(/You have \S+ left/g).at(-1)).toBe(cash);
	expect((await run(`faces --seed plum --count ${rolls}`)).stdout.indexOf('123456')).toBe(rolls - 6);
});

test('held, split and unknown keys are each taken once or dropped', async () => {
	const terminal = await openMenu();
	await terminal.press(DOWN.repeat(7), '▶ C');
	await terminal.press(`${ENTER}X\x1b[25;5~I\x1b[`, 'XI is 11');
	for (const key of `D${'X'.repeat(2)}\x7fV`) terminal.type(key);
	await terminal.until('XXVI is 26');
	expect(await terminal.press(`${HOME}M${LEFT}M\x1b[3~`, 'MXXVI is 1026')).toContain('› MXXVI');
});

test('a paste is only ever text for a field', async () => {
	const terminal = await openMenu();
	await terminal.press(`${paste(`lq${ENTER}${ctrl('c')}`)}j`, '▶ T');
	expect(await terminal.press(`d${paste(`123 456${ENTER}`)}`, 'Expect 46,656')).toContain('› 123 456');
	await terminal.press(paste('1'.repeat(100_000)), 'the limit is 4,096 characters');
});

test('NO_COLOR sends no colours', async () => {
	const terminal = await openMenu('--seed fig --no-animation', { env: { NO_COLOR: '1' } });
	await terminal.press('l     ', 'YOU WIN');
	expect(terminal.raw).not.toMatch(/\x1b\[(\d+;)*(3|4|9|10)\d(;\d+)*m/);
});

test.each([
	['--ascii', {}],
	['', { TERM: 'linux' }],
	['', { LC_ALL: 'C' }],
])('%s %o draws only ASCII', async (option, env) => {
	const terminal = await openMenu(`--seed café ${option}`, { env });
	await terminal.press('l ', 'Rolls 1');
	expect(terminal.screen).toContain('|-------|  |-------|');
	await terminal.press('n', 'Game over');
	await terminal.press(`${ESC}c漢`, 'not a Roman letter');
	expect(terminal.raw).toMatch(/^[\x00-\x7f]*$/);
});

test('when nothing is moving it writes nothing, and nothing is animated', async () => {
	const home = scratch();
	const terminal = await openMenu('--seed fig', {
		node: PROBED,
		env: { PROBE: 'timers', LUCKY_DICE_HOME: home },
	});
	async function timers() {
		const path = join(home, 'probe');
		rmSync(path, { force: true });
		terminal.pty.kill('SIGURG');
		await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toMatch(/\n/);
		return Number(readFileSync(path, 'utf8'));
	}
	await terminal.press('la-', 'Autoplay');
	expect(await timers()).toBeGreaterThan(0);
	for (const [keys, shown] of [
		[`${ESC}j`, '▶ T'],
		['c1', '1 is I'],
		[`${ESC}${LONG_SEARCH} `, 'paused'],
	]) {
		await terminal.press(keys, shown);
		const written = terminal.raw;
		expect(await timers()).toBe(0);
		expect(terminal.raw).toBe(written);
	}
});

test('a worker that dies is reported, and the app goes on', async () => {
	const terminal = await openMenu('--seed fig', { node: PROBED, env: { PROBE: 'killWorker' } });
	await terminal.press(LONG_SEARCH, FLAT_OUT);
	terminal.pty.kill('SIGURG');
	expect(await terminal.until('A worker thread failed')).not.toContain('It took');
	await terminal.press(`${ESC}d${ctrl('u')}${DOWN.repeat(10)}123456${ENTER_TWICE}`, 'It took');
});

test('a worker that cannot start is reported on the screen and by a command', async () => {
	const cli = join(scratch(), 'dist', 'cli.js');
	cpSync(dirname(CLI), dirname(cli), { recursive: true, filter: (path) => !path.endsWith('worker.js') });
	const terminal = await openMenu('--seed fig', { cli });
	await terminal.press(`o1${ENTER_TWICE}`, 'A worker thread failed');
	await terminal.press(`${ESC}${ESC}l `, 'Rolls 1');
	const { status, stdout, stderr } = await run('sequence 1234561234 --seed fig', { cli });
	expect([status, stdout]).toEqual([1, '']);
	expect(stderr).toMatch(/^lucky-dice: A worker thread failed: .*\n$/);
});

test.each([
	['--plain', {}, '|-------|'],
	['', { TERM: 'dumb' }, '|-------|'],
	['', { ACCESSIBLE: '1' }, 'The dice show five and one.'],
	['', { INK_SCREEN_READER: 'true' }, 'The dice show five and one.'],
])('%s %o chooses line mode in a terminal', async (option, env, dice) => {
	const terminal = owned(launch(`--seed fig ${option}`, { env }));
	await terminal.until(MENU_SHOWN);
	expect(await terminal.press(`l${ENTER}y${ENTER}`, 'play again')).toContain(dice);
	await terminal.press(ctrl('c'), 'You rolled the dice 1 time');
	expect(await terminal.ended()).toBe(130);
	expect(terminal.raw).not.toContain('\x1b');
});

test('a long sequence shows its progress on a terminal, and Ctrl+C ends it with 130', async () => {
	const terminal = owned(launch('sequence 1234561234561234 --seed fig'));
	await terminal.until(/This should take about .*\n[\d,]+ rolls, .* a second, best so far: \d+ of 16 faces/);
	terminal.type(ctrl('c'));
	expect(await terminal.ended()).toBe(130);
	expect(terminal.screen).not.toContain('best so far');
});

test('Ctrl+L mends what another program wrote', async () => {
	const terminal = await openMenu();
	const clean = terminal.screen;
	await new Promise((resolve) =>
		terminal.emulator.write('\x1b[?7h\x1b[41mBroadcast message\r\n\r\n', resolve),
	);
	expect(terminal.screen).not.toBe(clean);
	await terminal.press(ctrl('l'), () => terminal.screen === clean);
	expect(terminal.modes.wrapping).toBe(false);
});

test('an Alt key, and an arrow whose tail comes late, open nothing', async () => {
	const terminal = await openMenu();
	await terminal.press(`cXIV${BARE_ESC}dI`, '› XIVI');
	await terminal.press(BARE_ESC, MENU_SHOWN);
	await terminal.press('[Cj', /▶ [^L]/);
});

test('thousands of letters pasted without marks are one paste', async () => {
	const terminal = await openMenu();
	await terminal.press('c', 'Enter a number');
	const frames = () => terminal.raw.split('\x1b[?2026h').length;
	const before = frames();
	await terminal.press(`${'x'.repeat(4000)}${END}!`, 'x!');
	expect(frames() - before).toBeLessThan(10);
});

test.each([
	['a search', `d${ENTER}length 16${ENTER}1234561234561234${ENTER}`, 'Ctrl+C cancels.'],
	['a count', `b${ENTER}1${ENTER}1${ENTER}1000000000000${ENTER}`, /\d{4} \d{4}/],
])('in line mode, Ctrl+C cancels only %s', async (_, answers, begun) => {
	const terminal = owned(launch('--plain --seed fig'));
	await terminal.until(MENU_SHOWN);
	await terminal.press(answers, begun);
	await terminal.press(ctrl('c'), /Cancelled\.[\s\S]*Please select a menu item/);
	terminal.type(`q${ENTER}`);
	expect(await terminal.ended()).toBe(0);
});
