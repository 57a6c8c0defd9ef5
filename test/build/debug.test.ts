import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, run } from '../support/program.js';
import { openMenu } from '../support/pty.js';

const DEBUG = { LUCKY_DICE_DEBUG: '1' };

test('LUCKY_DICE_DEBUG adds a stack that names the line of source, and still no control codes', async () => {
	const { status, stderr } = await run('r\x1b[2J', { env: DEBUG });
	const [, file, line] = /^ +at (.*):(\d+):\d+$/m.exec(stderr);
	expect(status).toBe(2);
	expect(stderr).toMatch(/^lucky-dice: unknown command[^\x1b]*$/);
	expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('throw new BadInput(describeMistake');
});

test('a crash of the full screen leaves its stack in the shell', async () => {
	const options = {
		node: ['--import', fixture('probe.js')],
		env: { ...DEBUG, PROBE: 'crash' },
		columns: 200,
	};
	const terminal = await openMenu('', options);
	terminal.pty.kill('SIGURG');
	expect(await terminal.ended()).toBe(1);
	expect(terminal.scrollback).toMatch(
		/lucky-dice: Something broke\nError: Something broke\n +at .*probe\.js/,
	);
});
