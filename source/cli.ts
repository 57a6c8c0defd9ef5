#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { parseArguments } from './commands/arguments.ts';
import { BadInput } from './commands/context.ts';
import { hasScreenReader } from './environment.ts';
import { isClosedPipe, isHangUp, Status, tolerateClosedStreams } from './io.ts';
import { reportError } from './report.ts';

const workerUrl = pathToFileURL(`${import.meta.dirname}/worker.js`);

async function main(): Promise<number> {
	const { options, command } = parseArguments(process.argv.slice(2));
	const seeds = { root: options.seed ?? randomUUID(), given: options.seed !== undefined };
	if (!command) return (await import('./play.ts')).play(options, seeds, workerUrl);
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
