#!/usr/bin/env node
// The entry point. It runs the command that the arguments name, or opens the menu if they name none.
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { parseArguments } from './commands/arguments.ts';
import { BadInput } from './commands/context.ts';
import { hasScreenReader } from './environment.ts';
import { isClosedPipe, isHangUp, Status, tolerateClosedStreams } from './io.ts';
import { reportError } from './report.ts';

/** The script of the worker threads, which the build puts beside this file. */
const workerUrl = pathToFileURL(`${import.meta.dirname}/worker.js`);

/** Runs the program and returns its exit status. */
async function main(): Promise<number> {
	const { options, command } = parseArguments(process.argv.slice(2));
	// Each game, search and simulation derives its own seed from the root.
	const seeds = { root: options.seed ?? randomUUID(), given: options.seed !== undefined };

	if (!command) {
		const { play } = await import('./play.ts');
		return play(options, seeds, workerUrl);
	}

	const status = await command({
		...options,
		seeds,
		workerUrl,
		forScreenReader: hasScreenReader(process.env),
	});
	return status ?? Status.done;
}

/** Reports an error, unless nobody is left to read the report, and returns the exit status for it. */
function handleError(error: unknown): number {
	if (isClosedPipe(error)) return Status.done;
	if (isHangUp(error)) return Status.hungUp;

	reportError(error);
	return error instanceof BadInput ? Status.badInput : Status.failed;
}

tolerateClosedStreams();
main()
	.catch(handleError)
	.then((status) => {
		process.exitCode = status;
	});
