import { spawnSync } from 'node:child_process';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ctrl, ENTER, ESC, FLAT_OUT, LONG_SEARCH, paste } from '../support/keys.js';
import { CLI, entriesIn, environment, fixture, run, scratch } from '../support/program.js';
import { openMenu, owned } from '../support/pty.js';
import { launch, MENU_SHOWN, RESTORED, Terminal } from '../support/terminal.js';

/** Runs the app from a shell script that fills the scrollback first, and compares the line settings afterwards. */
async function inScript(env = {}) {
	const home = scratch();
	const script = `seq 40; was=$(stty -g)
		sh -c 'echo $$ > "$LUCKY_DICE_HOME/pid"; exec "$@"' - "$@"
		echo "status $?"; [ "$was" = "$(stty -g)" ] && echo 'settings kept' || echo 'settings changed'
		# A pseudo-terminal can lose the last words of a program that ends at once.
		exec cat`;
	const command = [process.execPath, '--import', fixture('probe.js'), CLI, '--seed', 'fig'];
	const terminal = owned(
		new Terminal('sh', ['-c', script, '-', ...command], { env: { LUCKY_DICE_HOME: home, ...env } }),
	);
	await terminal.until(MENU_SHOWN);
	const signal = (name) => process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), name);
	return { terminal, home, signal };
}

async function expectLeftAsFound({ terminal, home }, status, message = []) {
	await terminal.until(/settings (kept|changed)/);
	expect(terminal.modes).toEqual(RESTORED);
	expect(terminal.scrollback.split('\n')).toEqual([
		...Array.from({ length: 40 }, (_, index) => String(index + 1)),
		'You have $95.00 in Cash',
		'You rolled the dice 1 time',
		'Game 1: $95.00 after 1 roll, seed fig',
		'A seed gives the same dice again, as in: lucky-dice --seed fig',
		'Good-bye!!!',
		...message,
		`status ${status}`,
		'settings kept',
	]);
	expect(entriesIn(home)).toMatchObject([{ kind: 'game', cash: 95 }]);
}

describe('the shell is left as it was, with the closing lines, and the game is kept once', () => {
	test('after the summary, even when it was visited before', async () => {
		const run = await inScript();
		expect(run.terminal.modes).toEqual({
			screen: 'alternate',
			cursor: false,
			wrapping: false,
			markedPaste: true,
		});
		await run.terminal.press(`lq${ESC} q`, 'Good-bye!!!');
		run.terminal.type(ENTER);
		await expectLeftAsFound(run, 0);
	});

	test('after Ctrl+C in mid-tumble, behind other keys', async () => {
		const run = await inScript();
		run.terminal.type(`l ${ctrl('c')}`);
		await expectLeftAsFound(run, 130);
	});

	test.each([
		['SIGINT', 130],
		['SIGTERM', 143],
		['SIGHUP', 129],
	])('after %s in mid-search', async (name, status) => {
		const run = await inScript();
		await run.terminal.press(`l ${ESC}${LONG_SEARCH}`, FLAT_OUT);
		run.signal(name);
		await expectLeftAsFound(run, status);
	});

	test.each(['SIGXFSZ', 'SIGXCPU', 'SIGALRM', 'SIGUSR2'])('after %s in a game', async (name) => {
		const run = await inScript();
		await run.terminal.press('l  ', 'Rolls 1');
		run.signal(name);
		await expectLeftAsFound(run, 128 + constants.signals[name]);
	});

	test.each(['crash', 'breakDrawing'])('after a %s', async (probe) => {
		const run = await inScript({ PROBE: probe });
		await run.terminal.press(`l ${ESC}${LONG_SEARCH}`, FLAT_OUT);
		run.signal('SIGURG');
		await expectLeftAsFound(run, 1, ['lucky-dice: Something broke']);
	});
});

test('a closed terminal ends the program in mid-search, and keeps the game', async () => {
	const home = scratch();
	const terminal = await openMenu('--seed fig', { env: { LUCKY_DICE_HOME: home } });
	await terminal.press(`l ${ESC}${LONG_SEARCH}`, FLAT_OUT);
	terminal.pty.destroy();
	expect(await terminal.ended()).toBe(129);
	expect(entriesIn(home)).toHaveLength(1);
});

/** Starts an interactive shell, which has job control. */
async function bash(env) {
	const options = { env: { PS1: 'ready> ', HISTFILE: '', NODE: process.execPath, CLI, ...env } };
	const shell = owned(new Terminal('bash', ['--norc', '-i'], options));
	await shell.until('ready>');
	return shell;
}

async function inShell(command, env) {
	const shell = await bash(env);
	await shell.press(command + ENTER, MENU_SHOWN);
	return shell;
}

test('Ctrl+Z gives the shell back, and fg redraws the game at the new size', async () => {
	// A parent that waits, as `npm start` does, must stop too.
	const shell = await inShell(`sh -c '"$NODE" "$CLI" --seed fig; true'`);
	await shell.press('l  ', 'Rolls 1');
	await shell.press(ctrl('z'), /Stopped.*\nready>/);
	await shell.until(() => shell.modes.screen === 'normal');
	expect(shell.modes).toMatchObject({ cursor: true, wrapping: true });
	await shell.press(`echo $((6 * 7))${ENTER}`, '42');
	shell.resize(50, 18);
	await shell.press(`fg${ENTER}`, 'to ever hit $200');
	await shell.press('  ', 'Cash $90.00  Rolls 2');
});

test('a suspended game is ended and kept by kill', async () => {
	const home = scratch();
	const shell = await inShell('"$NODE" "$CLI" --seed fig', { LUCKY_DICE_HOME: home });
	await shell.press(`l ${ctrl('z')}`, /Stopped.*\nready>/);
	await shell.press(`kill %1${ENTER}`, 'You rolled the dice 1 time');
	await expect.poll(() => shell.press(`jobs${ENTER}`, 'ready>')).toContain('Terminated');
	expect(entriesIn(home)).toHaveLength(1);
	expect(shell.modes.screen).toBe('normal');
});

test('a game sent to the background is ended and kept by kill', async () => {
	const home = scratch();
	const shell = await inShell('"$NODE" "$CLI" --seed fig', { LUCKY_DICE_HOME: home });
	await shell.press(`l ${ctrl('z')}`, /Stopped.*\nready>/);
	await shell.press(`bg${ENTER}`, /&\nready>/);
	await shell.press(`echo $((6 * 7))${ENTER}`, '42');
	await shell.press(`kill %1; wait %1; echo "status $?"${ENTER}`, 'status 143');
	expect(entriesIn(home)).toHaveLength(1);
});

test.each([
	['kill %1; wait %1; echo "status $?"', /Good-bye!!![\s\S]*status 143/],
	['fg', MENU_SHOWN],
])('started in the background, it waits for %s', async (command, shown) => {
	const home = scratch();
	const shell = await bash({ LUCKY_DICE_HOME: home, PROBE: 'started', PROBE_FILE: fixture('probe.js') });
	await shell.press(`"$NODE" --import "$PROBE_FILE" "$CLI" &${ENTER}`, /\[1\] \d+/);
	await expect
		.poll(() => readFileSync(join(home, 'probe'), { encoding: 'utf8', flag: 'a+' }))
		.toBe('started\n');
	await shell.press(command + ENTER, shown);
});

test('with no alternate screen, the closing lines come on a clean one', async () => {
	const terminal = owned(launch('--seed fig'));
	for (const final of 'hl') {
		terminal.emulator.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
	}
	await terminal.until(MENU_SHOWN);
	await terminal.press('l  ', 'Rolls 1');
	terminal.type(ctrl('c'));
	await terminal.ended();
	expect(terminal.screen.trim()).toBe(
		'You have $95.00 in Cash\nYou rolled the dice 1 time\nGame 1: $95.00 after 1 roll, seed fig\nA seed gives the same dice again, as in: lucky-dice --seed fig\nGood-bye!!!',
	);
});

test('in line mode a closed terminal gives 129, even when its signal does not come first', async () => {
	const home = scratch();
	// The shell ignores the signal, and so never passes it on.
	const script = `trap '' HUP; "$@"; echo $? > "$LUCKY_DICE_HOME/status"`;
	const args = ['-c', script, '-', process.execPath, CLI, '--plain', '--seed', 'fig'];
	const terminal = owned(new Terminal('sh', args, { env: { LUCKY_DICE_HOME: home } }));
	await terminal.until(MENU_SHOWN);
	await terminal.press(`l${ENTER}y${ENTER}`, 'play again');
	terminal.pty.destroy();
	await expect.poll(() => readFileSync(join(home, 'status'), { encoding: 'utf8', flag: 'a+' })).toBe('129\n');
	expect(entriesIn(home)).toHaveLength(1);
});

test('an input that cannot be read, as under nohup, is the end of input', () => {
	const stdio = [openSync('/dev/null', 'w'), 'pipe', 'pipe'];
	expect(spawnSync(process.execPath, [CLI], { stdio, env: environment(), encoding: 'utf8' })).toMatchObject({
		status: 0,
		stdout: expect.stringContaining('Good-bye!!!'),
		stderr: '',
	});
});

test('a descriptor that has gone bad is passed over at exit', async () => {
	const ended = await run('roll', { node: ['--import', fixture('probe.js')], env: { PROBE: 'closed' } });
	expect(ended).toMatchObject({ status: 0, stderr: '' });
});

test('a history at the limit on the size of a file is told of, and play goes on', async () => {
	const shell = await inShell('(ulimit -f 0; "$NODE" "$CLI" --seed fig)');
	await shell.press('l n', 'Records are not being kept');
	await shell.press(`${ESC}c12`, '12 is XII');
});

describe('a named pipe with no writer', () => {
	function pipe() {
		const path = join(scratch(), 'pipe');
		spawnSync('mkfifo', [path]);
		return path;
	}

	test.each([
		['Ctrl+C', 130, (terminal) => terminal.type(ctrl('c'))],
		['SIGTERM', 143, (terminal) => terminal.pty.kill('SIGTERM')],
	])('does not keep %s from ending fair', async (_, status, end) => {
		const terminal = owned(launch(`fair ${pipe()}`));
		await terminal.until('Reading rolls');
		end(terminal);
		expect(await terminal.ended()).toBe(status);
	});

	test('does not keep the lab from being left', async () => {
		const terminal = await openMenu();
		await terminal.press(`o5${paste(pipe())}`, 'Reading the rolls');
		terminal.type(`q${ENTER}`);
		expect(await terminal.ended()).toBe(0);
	});

	test('is read once a writer comes', async () => {
		const path = pipe();
		const terminal = owned(launch(`fair ${path}`));
		await terminal.until('Reading rolls');
		writeFileSync(path, '3 1 4\n');
		await terminal.until('3 rolls');
	});
});

test('a long test of dice shows its progress, and Ctrl+C ends it before any verdict', async () => {
	const path = join(scratch(), 'rolls.csv');
	const row = (cell) => `${Array.from({ length: 5 }, (_, column) => cell(column)).join()}\n`;
	const rolls = Array.from({ length: 499 }, (_, roll) => row((column) => ((roll * roll + column) % 100) + 1));
	writeFileSync(path, row((column) => `d${column}`) + rolls.join(''));
	// Without its compilers Node is slow enough for this to be long on any machine.
	const terminal = owned(launch(`fair ${path} --sides 100`, { node: ['--jitless'] }));
	await terminal.until(/Testing die 1 of 5: \d+%/);
	terminal.type(ctrl('c'));
	expect(await terminal.ended()).toBe(130);
	expect(terminal.raw).not.toContain('bias');
});

test.each([
	['fair', '3 1 4', '3 rolls'],
	['roman', 'xiv', '14'],
	['--plain', 'c', 'Good-bye!!!'],
])('the byte that Ctrl+Z gives on Windows ends what is typed to %s', async (args, line, shown) => {
	const terminal = owned(launch(args));
	// Ctrl+V has a POSIX terminal pass the next key on as it is.
	await terminal.press(`${line}${ENTER}${ctrl('v')}${ctrl('z')}${ENTER}`, shown);
	expect(await terminal.ended()).toBe(0);
});
