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
import { oddFacesOf } from '../core/fair/intervals.ts';
import { criticalValueOf, stepsOfTest, testOf } from '../core/fair/pearson.ts';
import { SHAPES } from '../core/fair/problem.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import type { Reading, ReadOptions } from '../core/sheet/reading.ts';
import { END_OF_INPUT, inputBytes } from '../io.ts';
import { fairReport } from '../words/fair/report.ts';
import { duration, list, number, percent } from '../words/format.ts';
import { readingLines } from '../words/sheet/notes.ts';
import { BadInput, type Context, printResult, remark, required } from './context.ts';
import { type Report, withProgress } from './progress.ts';

type Given = {
	counts?: string[];
	sides?: string;
	totals?: boolean;
	column?: string[];
	by?: string;
	as?: string;
};

const TICK_MS = 250;

function optionsOf({ sides: text, totals, column, by, as }: Given): ReadOptions {
	const sides =
		text === undefined ? USUAL_SIDES : required(parseInRange(text, 'sides', MIN_SIDES, MAX_SIDES), '--sides');
	if (totals && sides !== USUAL_SIDES)
		throw new BadInput('--totals is for two six-sided dice: leave out --sides.');
	const shape = SHAPES.find((name) => name === tidyWord(as ?? ''));
	if (as !== undefined && !shape) throw new BadInput(`--as takes ${list(SHAPES, 'or')}.`);
	return { kind: totals ? 'totals' : sides, columns: column, by, as: shape };
}

function tallied(text: string, { kind }: ReadOptions): Reading {
	const counts = required(parseCounts(text, facesOf(kind).length), '--counts');
	return { dice: [dieOf(kind, counts)], how: 'tally', notes: [] };
}

async function read({ spoken }: Context, file: string, options: ReadOptions): Promise<Reading> {
	const [{ readSheet }, { readSheetFile }] = [
		await import('../storage/sheet/read.ts'),
		await import('../storage/sheet/file.ts'),
	];
	const typed = file === '-' && process.stdin.isTTY;
	if (typed) {
		remark(
			`Waiting for rolls: type or paste them, then press ${END_OF_INPUT} on a new line. Or give a file, or --counts.`,
		);
	}
	return withProgress({ spoken, hidden: typed }, async (report, signal) => {
		// The length of a pipe is not known, so the time is all that there is to show.
		const ticking = setInterval(() => report(() => `Reading rolls: ${duration(process.uptime())}`), TICK_MS);
		try {
			return required(
				await (file === '-' ? readSheet(inputBytes(), options) : readSheetFile(file, options, signal)),
			);
		} finally {
			clearInterval(ticking);
		}
	});
}

/** Tests each die in turn, and lets signals in between steps. */
async function tested(dice: readonly Die[], pooled: Die | undefined, report: Report): Promise<object[]> {
	const results = [];
	for (const [index, die] of dice.concat(pooled ?? []).entries()) {
		const line =
			die === pooled ? 'Testing them pooled' : `Testing die ${number(index + 1)} of ${number(dice.length)}`;
		for (const share of stepsOfTest(die)) {
			report(() => `${line}: ${percent(share, 0)}`);
			await setImmediate();
		}
		const { rolls, ...test } = testOf(die);
		const working = { expected: expectedOf(die), criticalValue: criticalValueOf(test.degreesOfFreedom) };
		results.push({
			name: die.name,
			rolls,
			counts: die.counts,
			...test,
			...working,
			oddFaces: oddFacesOf(die),
		});
	}
	return results;
}

/** `fair`: tests the rolls of a file, of standard input or of `--counts`. The verdict never sets the status. */
export async function fair(context: Context, file: string | undefined, given: Given): Promise<void> {
	const options = optionsOf(given);
	const { counts, column, by, as } = given;
	// Counts may be several arguments, so a file that is named after them comes as one more.
	if (
		counts &&
		((file ?? column ?? by ?? as) !== undefined || counts.slice(1).some((word) => /\p{L}/u.test(word)))
	) {
		throw new BadInput('--counts takes the place of a file: leave out the file, --column, --by and --as.');
	}
	const reading =
		counts === undefined ? await read(context, file ?? '-', options) : tallied(counts.join(' '), options);
	if (context.json && counts === undefined) readingLines(reading).forEach(remark);
	const { dice } = reading;
	const pooled = pooledDie(dice);
	const all = await withProgress(context, (report) => tested(dice, pooled, report));
	const result = { results: all.slice(0, dice.length), pooled: all[dice.length] ?? null };
	await printResult(context, result, () => fairReport(reading, context.spoken));
}
