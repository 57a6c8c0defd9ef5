import { withinLineLimit } from '../core/input/lines.ts';
import { tidy } from '../core/input/tidy.ts';
import { type Conversion, parseRoman } from '../core/rules/roman.ts';
import { inputLines, onEndingSignal, Status, write } from '../io.ts';
import { describeProblem } from '../words/problems.ts';
import { converted } from '../words/roman/roman.ts';
import { errorLine } from '../words/visible.ts';
import { type Context, printResult, required } from './context.ts';

function print(context: Context, conversions: readonly Conversion[]): Promise<void> {
	const results = conversions.map(({ number, numeral }) => ({ number, numeral }));
	return printResult(context, { results }, () => conversions.map(converted));
}

/** A bad line is reported and the rest go on, since one slip should not cost a whole file. */
async function convertLines(context: Context): Promise<number> {
	onEndingSignal((status) => process.exit(status));
	const held: Conversion[] = [];
	let status: number = Status.done;
	let lineNumber = 0;
	for await (const line of inputLines()) {
		lineNumber++;
		if (line.ok && tidy(line.value) === '') continue;
		const parsed = line.ok ? parseRoman(line.value) : line;
		if (!parsed.ok) {
			process.stderr.write(errorLine(`line ${lineNumber}: ${describeProblem(parsed.problem)}`));
			status = Status.badInput;
		} else if (context.json) held.push(parsed.value);
		else await write(`${converted(parsed.value)}\n`);
	}
	if (context.json) await print(context, held);
	return status;
}

/** `roman`: converts its arguments, or else the lines of standard input. */
export async function roman(context: Context, values: readonly string[]): Promise<number> {
	if (values.length === 0) return convertLines(context);
	const conversions = values.map((value, index) =>
		required(
			parseRoman(required(withinLineLimit(value))),
			values.length > 1 ? `value ${index + 1}` : undefined,
		),
	);
	await print(context, conversions);
	return Status.done;
}
