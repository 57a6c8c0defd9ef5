import type { Options } from './commands/context.ts';
import { canDrawScreen, coloursOf, hasScreenReader, needsAscii } from './environment.ts';
import { createSession } from './session.ts';
import type { Settings } from './state/state.ts';
import { historyPath, openHistory } from './storage/history.ts';
import { createRunner, poolOf } from './workers/runner.ts';

/** Runs the menu, on the full screen or line by line. Only the one that is chosen is loaded. */
export async function play(options: Options, seeds: Settings['seeds'], workerUrl: URL): Promise<number> {
	const { env, stdin, stdout } = process;
	const fullScreen = !options.plain && canDrawScreen(env, stdin.isTTY && stdout.isTTY);
	const ascii = options.ascii || needsAscii(env);
	const session = createSession({
		settings: {
			seeds,
			rules: options.rules,
			animate: fullScreen && options.animation,
			ascii,
			// A script's results in line mode must not depend on the rolls that an earlier visit saved.
			savesRollsFromStart: fullScreen,
		},
		runner: createRunner(poolOf(workerUrl, options.threads)),
		readRolls: async (...what) => (await import('./storage/sheet/file.ts')).readSource(...what),
		copy: async (text) => (await import('tinyclip')).writeText(text),
		history: options.history ? openHistory(historyPath()) : undefined,
	});
	if (!fullScreen) return (await import('./plain/run.ts')).runLineMode(session, hasScreenReader(env));
	const look = { ascii, colours: coloursOf(env, process.platform), animate: options.animation };
	return (await import('./tui/run.tsx')).runFullScreen(session, look);
}
