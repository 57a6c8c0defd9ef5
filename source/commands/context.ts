// What every command shares: the context that it runs in, and its ways to reject input and print results.
import { type SeedSource, seedFor } from '../core/dice/seed.ts';
import type { Parsed } from '../core/input/problem.ts';
import type { Rules } from '../core/rules/lucky.ts';
import { asText, writeOutput } from '../io.ts';
import { describeProblem } from '../words/problems.ts';
import { safeJson } from '../words/visible.ts';

/** The options that may stand before or after any command. Each field is named after its flag. */
export type GlobalOptions = {
	readonly seed?: string;
	readonly rules: Rules;
	/**
	 * The name of the challenge's table, which is the set of rules to play it by. The interactive program is
	 * bundled apart, with table objects of its own, so it is given a name and not an object.
	 */
	readonly table?: string;
	readonly threads?: number;
	readonly json?: boolean;
	readonly plain?: boolean;
	readonly ascii?: boolean;
	/** False under `--no-animation`. */
	readonly animation: boolean;
	/** False under `--no-history`. */
	readonly history: boolean;
};

/** Everything that a command is given apart from its own arguments and options. */
export type CommandContext = GlobalOptions & {
	readonly seeds: SeedSource;
	/** Where the script of the worker threads is. */
	readonly workerUrl: URL;
	/** Whether the output will be read aloud, and so should hold no drawings. */
	readonly forScreenReader: boolean;
};

/** A command with its arguments bound. It resolves to an exit status, or to nothing for success. */
export type BoundCommand = (context: CommandContext) => Promise<number | undefined> | Promise<void>;

/** A mistake in the arguments or the input, which ends a command with status 2. */
export class BadInput extends Error {}

/**
 * Returns a parsed value, or throws `BadInput` with the reason why parsing failed.
 * The message starts with `source`, such as `--seed`, if that is given.
 */
export function valueOrThrow<Value>(parsed: Parsed<Value>, source?: string): Value {
	if (parsed.ok) return parsed.value;

	const reason = describeProblem(parsed.problem);
	throw new BadInput(source ? `${source}: ${reason}` : reason);
}

/** The seed that a command uses: the value of `--seed`, or else a short random seed. */
export function commandSeed({ seeds }: CommandContext): string {
	// `seedFor` gives each activity a numbered series of seeds. A command needs only one seed, so every command
	// takes the first in the series for searches.
	return seedFor(seeds, 'search', 0);
}

/** Prints a result: `jsonValue` under `--json`, and otherwise the lines that `buildLines` returns. */
export function printResult(
	context: CommandContext,
	jsonValue: object,
	buildLines: () => readonly string[],
): Promise<void> {
	const lines = context.json ? [safeJson(jsonValue)] : buildLines();
	return writeOutput(asText(lines));
}

/** Prints a line on standard error, where it stays out of a result that is piped or saved. */
export function printRemark(line: string): void {
	process.stderr.write(`${line}\n`);
}
