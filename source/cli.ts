#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import { parseArguments } from './commands/arguments.ts';
import { BadInput, type Options } from './commands/context.ts';
import { canDrawScreen, coloursOf, hasScreenReader, needsAscii } from './environment.ts';
import { isClosedPipe, isHangUp, Status, tolerateClosedStreams } from './io.ts';
import { reportError } from './report.ts';
import type { Settings } from './state/state.ts';

const workerUrl = new URL('./worker.js', import.meta.url);

/** Each interface and what it needs are loaded only when it is chosen, so that a command never pays for React. */
async function play(options: Options, settings: Settings): Promise<number> {
	const { env, stdin, stdout } = process;
	const [{ createSession }, { createRunner, poolOf }, { historyPath, openHistory }] = await Promise.all([
		import('./session.ts'),
		import('./workers/runner.ts'),
		import('./storage/history.ts'),
	]);
	const fullScreen = !options.plain && canDrawScreen(env, stdin.isTTY && stdout.isTTY);
	const session = createSession({
		settings: { ...settings, animate: fullScreen && settings.animate },
		runner: createRunner(poolOf(workerUrl, options.threads)),
		readRolls: async (source, signal) => (await import('./storage/rolls.ts')).readSource(source, signal),
		history: options.history ? openHistory(historyPath()) : undefined,
	});
	if (!fullScreen) return (await import('./plain/run.ts')).runLineMode(session, hasScreenReader(env));
	const look = { ascii: options.ascii || needsAscii(env), colours: coloursOf(env) };
	return (await import('./tui/run.tsx')).runFullScreen(session, look);
}

async function main(): Promise<number> {
	const { options, command } = parseArguments(process.argv.slice(2));
	const seeds = { root: options.seed ?? randomUUID(), given: options.seed !== undefined };
	if (!command) return play(options, { seeds, rules: options.rules, animate: options.animation });
	return (
		(await command({ ...options, seeds, workerUrl, spoken: hasScreenReader(process.env) })) ?? Status.done
	);
}

function report(error: unknown): number {
	if (isClosedPipe(error)) return Status.done;
	if (isHangUp(error)) return Status.hungUp;
	reportError(error);
	return error instanceof BadInput ? Status.badInput : Status.failed;
}

tolerateClosedStreams();
main()
	.catch(report)
	.then((status) => {
		process.exitCode = status;
	});
