import type { GlobalOptions } from './commands/context.ts';
import { canDrawScreen, coloursOf, firstWeekdayOf, hasScreenReader, needsAscii } from './environment.ts';
import { createSession } from './session.ts';
import type { Settings } from './state/state.ts';
import { historyPath, openHistory } from './storage/history.ts';
import { createRunner, poolOf } from './workers/runner.ts';

/**
 * Runs the interactive program, on the full screen or in line mode, and returns the exit status.
 * To keep start-up fast, the interface, the file reader and the clipboard are loaded only when needed.
 */
export async function play(
	options: GlobalOptions,
	seeds: Settings['seeds'],
	workerUrl: URL,
): Promise<number> {
	const { env, stdin, stdout } = process;
	const isFullScreen = !options.plain && canDrawScreen(env, stdin.isTTY && stdout.isTTY);
	const ascii = options.ascii || needsAscii(env);

	const session = createSession({
		settings: {
			seeds,
			rules: options.rules,
			tableName: options.table,
			animate: isFullScreen && options.animation,
			ascii,
			// The first use of Intl is slow enough to delay the first frame, and only the calendar needs this.
			get firstWeekday() {
				return firstWeekdayOf(env);
			},
			// To save the rolls of the player's real dice is also to load those that were saved before. Line mode does not
			// start that way, because a script's results must not depend on them.
			savesRollsFromStart: isFullScreen,
		},
		runner: createRunner(poolOf(workerUrl, options.threads)),
		readRolls: async (...request) => {
			const { readSource } = await import('./storage/sheet/file.ts');
			return readSource(...request);
		},
		copy: async (text) => {
			const { copyToClipboard } = await import('./clipboard.ts');
			return copyToClipboard(text);
		},
		history: options.history ? openHistory(historyPath()) : undefined,
	});

	if (!isFullScreen) {
		const { runLineMode } = await import('./plain/run.ts');
		return runLineMode(session, hasScreenReader(env));
	}

	const look = { ascii, colours: coloursOf(env, process.platform), animate: options.animation };
	const { runFullScreen } = await import('./tui/run.tsx');
	return runFullScreen(session, look);
}
