import { setImmediate } from 'node:timers/promises';
import { parseCounts } from '../core/fair/counts.ts';
import { type Die, MAX_SIDES, MIN_SIDES, UNNAMED, USUAL_SIDES } from '../core/fair/die.ts';
import { stepsOfTest, testOf } from '../core/fair/pearson.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { faceCount, facesFor, type Reading, type ReadOptions } from '../core/sheet/reading.ts';
import { END_OF_INPUT, inputBytes } from '../io.ts';
import { fairReport, readingLines } from '../words/fair/report.ts';
import { duration, number, percent } from '../words/format.ts';
import { BadInput, type Context, printResult, remark, required } from './context.ts';
import { type Report, withProgress } from './progress.ts';

type Given = { counts?: string[]; sides?: string; totals?: boolean; column?: string };

const TICK_MS = 250;

function optionsOf({ sides: text, totals = false, column }: Given): ReadOptions {
	const sides =
		text === undefined ? USUAL_SIDES : required(parseInRange(text, 'sides', MIN_SIDES, MAX_SIDES), '--sides');
	if (totals && sides !== USUAL_SIDES)
		throw new BadInput('--totals is for two six-sided dice: leave out --sides.');
	return { sides, totals, column };
}

function tallied(text: string, options: ReadOptions): Reading {
	const counts = required(parseCounts(text, faceCount(facesFor(options))), '--counts');
	return { dice: [{ name: UNNAMED, counts, totals: options.totals === true }], how: 'tally', passedOver: [] };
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
async function tested(dice: readonly Die[], report: Report): Promise<object[]> {
	const results = [];
	for (const [index, die] of dice.entries()) {
		const line = `Testing die ${number(index + 1)} of ${number(dice.length)}`;
		for (const share of stepsOfTest(die)) {
			report(() => `${line}: ${percent(share, 0)}`);
			await setImmediate();
		}
		const { rolls, ...test } = testOf(die);
		results.push({ name: die.name, rolls, counts: die.counts, ...test });
	}
	return results;
}

/** `fair`: tests the rolls of a file, of standard input or of `--counts`. The verdict never sets the status. */
export async function fair(context: Context, file: string | undefined, given: Given): Promise<void> {
	const options = optionsOf(given);
	const { counts, column } = given;
	// Counts may be several arguments, so a file that is named after them comes as one more.
	if (counts && ((file ?? column) !== undefined || counts.slice(1).some((word) => /\p{L}/u.test(word)))) {
		throw new BadInput('--counts takes the place of a file: leave out the file and --column.');
	}
	const reading =
		counts === undefined ? await read(context, file ?? '-', options) : tallied(counts.join(' '), options);
	if (context.json && counts === undefined) readingLines(reading).forEach(remark);
	const results = await withProgress(context, (report) => tested(reading.dice, report));
	await printResult(context, { results }, () => fairReport(reading, context.spoken));
}
