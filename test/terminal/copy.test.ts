import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fixture, run, scratch } from '../support/program.js';
import { launch } from '../support/terminal.js';

/** Line mode's answers that win the challenge of Christmas Day 2026, and then copy the result. */
const WIN_AND_COPY = 't\n$5\ny\n$100\ny\ncopy\n';
const ON_CHRISTMAS_DAY = ['--import', fixture('christmas.js')];
const SHARE_TEXT = /^Lucky Dice 2026-12-25: won, .*\n🟩🟥\nlucky-dice --seed 2026-12-25$/;

/** Puts a script in the place of every system's clipboard tool. It runs in the folder that is returned. */
function withClipboardTool(script) {
	const folder = scratch();
	for (const name of ['pbcopy', 'xclip', 'xsel']) {
		writeFileSync(join(folder, name), `#!/bin/sh\ncd '${folder}'\n${script}\n`, { mode: 0o755 });
	}
	return { folder, env: { PATH: `${folder}:${process.env.PATH}` } };
}

/** Copies in a terminal, and returns the texts that the terminal was asked to put on its clipboard. */
async function copyInTerminal(env, expectedNotice) {
	const terminal = launch('--plain', { node: ON_CHRISTMAS_DAY, env, columns: 120 });
	onTestFinished(() => terminal.close());

	const requests = [];
	terminal.emulator.parser.registerOscHandler(52, (request) => {
		requests.push(Buffer.from(request.replace('c;', ''), 'base64').toString());
		return true;
	});

	await terminal.press(WIN_AND_COPY, expectedNotice);
	return requests;
}

test('the clipboard tool gets the text, and is out of reach of the hang-up of the terminal', async () => {
	// A process group with the tool's own number exists only if the tool was detached.
	const { folder, env } = withClipboardTool('cat > copied; kill -0 -$$');

	expect(await copyInTerminal(env, /Copying\.\.\.\nCopied/)).toEqual([]);
	expect(readFileSync(join(folder, 'copied'), 'utf8')).toMatch(SHARE_TEXT);
});

test('if the tool fails, the terminal is asked, and no success is claimed', async () => {
	const { env } = withClipboardTool('exit 1');

	const requests = await copyInTerminal(env, /cannot tell if it did.*\nLucky Dice 2026-12-25/);
	expect(requests).toEqual([expect.stringMatching(SHARE_TEXT)]);
});

test("over ssh the terminal is asked, and the remote machine's clipboard is left alone", async () => {
	const { folder, env } = withClipboardTool('cat > copied');

	const requests = await copyInTerminal({ ...env, SSH_CONNECTION: '::1 50000 ::1 22' }, 'cannot tell');
	expect(requests).toEqual([expect.stringMatching(SHARE_TEXT)]);
	expect(existsSync(join(folder, 'copied'))).toBe(false);
});

test('neither a pipe nor a dumb terminal is sent the request', async () => {
	const { env } = withClipboardTool('exit 1');
	const failure = 'No clipboard could be reached';

	const { stdout } = await run('', { input: WIN_AND_COPY, node: ON_CHRISTMAS_DAY, env });
	expect(stdout).toContain(failure);
	expect(stdout).not.toContain('\x1b');

	expect(await copyInTerminal({ ...env, TERM: 'dumb' }, failure)).toEqual([]);
});
