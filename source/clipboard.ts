// Puts text on the user's clipboard, through the system's clipboard tool or else through the terminal.

import { writeText } from 'tinyclip';
import type { CopyOutcome } from './state/clipboard/clipboard.ts';

/** The OSC 52 sequence, which asks a terminal to put text on its clipboard. The terminal sends no answer. */
function clipboardRequest(text: string): string {
	return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}

async function tryClipboardTool(text: string): Promise<boolean> {
	try {
		await writeText(text);
		return true;
	} catch {
		return false;
	}
}

/** Copies text with the clipboard tool if that works, or else through the terminal, and returns which happened. */
export async function copyToClipboard(text: string): Promise<CopyOutcome> {
	const { env, stdout } = process;

	// Over ssh a clipboard tool would fill the clipboard of the remote machine, where the user is not.
	const isRemote = Boolean(env.SSH_CONNECTION);
	if (!isRemote && (await tryClipboardTool(text))) return 'copied';

	const takesEscapeSequences = stdout.isTTY && env.TERM !== 'dumb';
	if (!takesEscapeSequences) return 'notCopied';

	stdout.write(clipboardRequest(text));
	return 'sentToTerminal';
}
