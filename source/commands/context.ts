import { type SeedSource, seedFor } from '../core/dice/seed.ts';
import type { Parsed } from '../core/input/problem.ts';
import type { Rules } from '../core/rules/lucky.ts';
import { asText, write } from '../io.ts';
import { describeProblem } from '../words/problems.ts';
import { safeJson } from '../words/visible.ts';

/** The options that may stand before or after any command. */
export type Options = {
	readonly seed?: string;
	readonly rules: Rules;
	readonly threads?: number;
	readonly json?: boolean;
	readonly plain?: boolean;
	readonly ascii?: boolean;
	readonly animation: boolean;
	readonly history: boolean;
};

export type Context = Options & {
	readonly seeds: SeedSource;
	readonly workerUrl: URL;
	/** Whether the output will be read aloud, and so should hold no drawings. */
	readonly spoken: boolean;
};

/** A command with its arguments bound. It gives an exit status unless all went well. */
export type BoundCommand = (context: Context) => Promise<number | undefined> | Promise<void>;

/** A mistake in the arguments or the input, which ends a command with status 2. */
export class BadInput extends Error {}

/** Gives a value that was read well, or throws the reason, naming the option that it came from. */
export function required<Value>(parsed: Parsed<Value>, source?: string): Value {
	if (parsed.ok) return parsed.value;
	throw new BadInput((source ? `${source}: ` : '') + describeProblem(parsed.problem));
}

/** The seed of a command: the one given, or else a fresh short one. */
export function seedOf({ seeds }: Context): string {
	return seedFor(seeds, 'search', 0);
}

/** Prints a result: as one JSON object under `--json`, and otherwise in words. */
export function printResult(
	{ json }: Context,
	values: object,
	lines: () => readonly string[],
): Promise<void> {
	return write(asText(json ? [safeJson(values)] : lines()));
}

/** Says something on standard error, beside a result rather than in it. */
export function remark(line: string): void {
	process.stderr.write(`${line}\n`);
}
