// The `fair` command, which tests the rolls of real dice for bias with Pearson's chi-square test.
// Its input becomes a `Reading`: the counts of one or more dice, with notes on how the input was understood.
// A "sheet" is a file of rolls or of counts.

import { setImmediate } from 'node:timers/promises';
import {
	type Die,
	dieOf,
	expectedOf,
	facesOf,
	MAX_SIDES,
	MIN_SIDES,
	pooledDie,
	USUAL_SIDES,
} from '../core/fair/die.ts';
import { parseCounts } from '../core/fair/input.ts';
import { unusualFacesOf } from '../core/fair/intervals.ts';
import { criticalValueOf, fairnessTestOf, stepsOfTest } from '../core/fair/pearson.ts';
import { SHAPES } from '../core/fair/problem.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import type { Reading, ReadOptions } from '../core/sheet/reading.ts';
import { END_OF_INPUT_KEYS, inputBytes } from '../io.ts';
import { fairReport } from '../words/fair/report.ts';
import { duration, list, number, percent } from '../words/format.ts';
import { byOptionHintLines, readingLines } from '../words/sheet/notes.ts';
import { BadInput, type CommandContext, printRemark, printResult, valueOrThrow } from './context.ts';
import { type ReportProgress, withProgress } from './progress.ts';

/** The options of `fair`, as they were typed. `catalogue.ts` describes each. */
type FairOptions = {
	counts?: string[];
	sides?: string;
	totals?: boolean;
	column?: string[];
	by?: string;
	as?: string;
};

/** The file name that stands for standard input. */
const STANDARD_INPUT = '-';

const READING_PROGRESS_MS = 250;

const ANY_LETTER = /\p{L}/u;

function readSides(text: string | undefined): number {
	if (text === undefined) return USUAL_SIDES;
	return valueOrThrow(parseInRange(text, 'sides', MIN_SIDES, MAX_SIDES), '--sides');
}

/** Checks the command's options, and turns them into those of the sheet reader. */
function toReadOptions(options: FairOptions): ReadOptions {
	const sides = readSides(options.sides);
	if (options.totals && sides !== USUAL_SIDES) {
		throw new BadInput('--totals is for two six-sided dice: leave out --sides.');
	}

	const shape = SHAPES.find((name) => name === tidyWord(options.as ?? ''));
	if (options.as !== undefined && !shape) throw new BadInput(`--as takes ${list(SHAPES, 'or')}.`);

	return { kind: options.totals ? 'totals' : sides, columns: options.column, by: options.by, as: shape };
}

/** Rejects `--counts` together with a file, or with an option that only applies to a file. */
function rejectCountsWithFile(file: string | undefined, options: FairOptions): void {
	if (!options.counts) return;

	const hasFileArgument = [file, options.column, options.by, options.as].some((value) => value !== undefined);
	// `--counts` takes several arguments, so a file that is named after it arrives as one more count.
	// An argument with a letter in it is taken for that file, unless it is the first, which is always meant as counts.
	const hasFileAmongCounts = options.counts.slice(1).some((text) => ANY_LETTER.test(text));
	if (hasFileArgument || hasFileAmongCounts) {
		throw new BadInput('--counts takes the place of a file: leave out the file, --column, --by and --as.');
	}
}

/** Reads the arguments of `--counts` as the tally of one die. */
function readCountsOption(countTexts: readonly string[], { kind }: ReadOptions): Reading {
	const counts = valueOrThrow(parseCounts(countTexts.join(' '), facesOf(kind).length), '--counts');
	return { dice: [dieOf(kind, counts)], shape: 'tally', notes: [] };
}

/** Reads the rolls in a file or on standard input. */
async function readRolls(context: CommandContext, file: string, options: ReadOptions): Promise<Reading> {
	// The readers are loaded only now, because `--counts` needs neither.
	const { readSheet } = await import('../storage/sheet/read.ts');
	const { readSheetFile } = await import('../storage/sheet/file.ts');

	const isBeingTyped = file === STANDARD_INPUT && process.stdin.isTTY;
	if (isBeingTyped) {
		printRemark(
			`Waiting for rolls: type or paste them, then press ${END_OF_INPUT_KEYS} on a new line. Or give a file, or --counts.`,
		);
	}

	return withProgress(
		{ forScreenReader: context.forScreenReader, isHidden: isBeingTyped },
		async (reportProgress, signal) => {
			// The length of a pipe is not known, so the elapsed time is all the progress there is to show.
			const reportElapsedTime = () => reportProgress(() => `Reading rolls: ${duration(process.uptime())}`);
			const timer = setInterval(reportElapsedTime, READING_PROGRESS_MS);
			try {
				if (file === STANDARD_INPUT) return valueOrThrow(await readSheet(inputBytes(), options));
				return valueOrThrow(await readSheetFile(file, options, signal));
			} finally {
				clearInterval(timer);
			}
		},
	);
}

/** Tests one die, and returns the result as `--json` prints it. `label` starts the progress line. */
async function testDie(die: Die, label: string, reportProgress: ReportProgress): Promise<object> {
	// A test can be slow, so it runs in steps, between which the event loop can handle signals.
	for (const shareDone of stepsOfTest(die)) {
		reportProgress(() => `${label}: ${percent(shareDone, 0)}`);
		await setImmediate();
	}

	const { rolls, ...test } = fairnessTestOf(die);
	return {
		name: die.name,
		rolls,
		counts: die.counts,
		...test,
		expected: expectedOf(die),
		criticalValue: criticalValueOf(test.degreesOfFreedom),
		oddFaces: unusualFacesOf(die),
	};
}

/** Tests each die, and then their pooled rolls if they can be pooled. Returns what `--json` prints. */
async function testDice(dice: readonly Die[], reportProgress: ReportProgress): Promise<object> {
	const results = [];
	for (const [index, die] of dice.entries()) {
		const label = `Testing die ${number(index + 1)} of ${number(dice.length)}`;
		results.push(await testDie(die, label, reportProgress));
	}

	const combinedDie = pooledDie(dice);
	const pooled = combinedDie ? await testDie(combinedDie, 'Testing them pooled', reportProgress) : null;
	return { results, pooled };
}

/** Runs `fair` on a file, on standard input or on `--counts`. The verdict never affects the exit status. */
export async function runFair(
	context: CommandContext,
	file: string | undefined,
	options: FairOptions,
): Promise<void> {
	const readOptions = toReadOptions(options);
	rejectCountsWithFile(file, options);

	const reading = options.counts
		? readCountsOption(options.counts, readOptions)
		: await readRolls(context, file ?? STANDARD_INPUT, readOptions);

	const byOptionHints = byOptionHintLines(reading);

	// The report says how a sheet was understood. JSON has no place for that, so it goes to standard error.
	const isFromSheet = !options.counts;
	if (context.json && isFromSheet) [...readingLines(reading), ...byOptionHints].forEach(printRemark);

	const json = await withProgress(context, (reportProgress) => testDice(reading.dice, reportProgress));
	await printResult(context, json, () => fairReport(reading, context.forScreenReader, byOptionHints));
}
