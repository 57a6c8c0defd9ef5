import { withinLineLimit } from '../core/input/lines.ts';
import { tidy } from '../core/input/tidy.ts';
import { type Conversion, parseRoman } from '../core/rules/roman.ts';
import { inputLines, onEndingSignal, Status, writeOutput } from '../io.ts';
import { describeProblem } from '../words/problems.ts';
import { conversionText } from '../words/roman/roman.ts';
import { errorLine } from '../words/visible.ts';
import { type CommandContext, printResult, valueOrThrow } from './context.ts';

function printConversions(context: CommandContext, conversions: readonly Conversion[]): Promise<void> {
	const results = conversions.map(({ number, numeral }) => ({ number, numeral }));
	return printResult(context, { results }, () => conversions.map(conversionText));
}

/**
 * Converts each line of standard input, and returns the exit status. A bad line is reported and the
 * others are still converted, so that one mistake does not stop a whole file.
 */
async function convertInputLines(context: CommandContext): Promise<number> {
	onEndingSignal((status) => process.exit(status));

	// Text is printed line by line, but JSON is one object and must wait for the end of the input.
	const conversionsForJson: Conversion[] = [];
	let hasBadLine = false;
	let lineNumber = 0;

	for await (const line of inputLines()) {
		lineNumber++;
		// A line that is too long is not `ok`, and holds a problem in place of its text.
		const isBlank = line.ok && tidy(line.value) === '';
		if (isBlank) continue;

		const conversion = line.ok ? parseRoman(line.value) : line;
		if (!conversion.ok) {
			process.stderr.write(errorLine(`line ${lineNumber}: ${describeProblem(conversion.problem)}`));
			hasBadLine = true;
		} else if (context.json) {
			conversionsForJson.push(conversion.value);
		} else {
			await writeOutput(`${conversionText(conversion.value)}\n`);
		}
	}

	if (context.json) await printConversions(context, conversionsForJson);
	return hasBadLine ? Status.badInput : Status.done;
}

/** Converts every argument, or throws at the first bad one. Among several, the error says which it was. */
function convertArguments(values: readonly string[]): Conversion[] {
	return values.map((value, index) => {
		const text = valueOrThrow(withinLineLimit(value));
		const source = values.length > 1 ? `value ${index + 1}` : undefined;
		return valueOrThrow(parseRoman(text), source);
	});
}

/** Runs `roman`, which converts its arguments, or else the lines of standard input. Returns the exit status. */
export async function runRoman(context: CommandContext, values: readonly string[]): Promise<number> {
	if (values.length === 0) return convertInputLines(context);

	await printConversions(context, convertArguments(values));
	return Status.done;
}
