import { parseCounts } from '../core/fair/counts.ts';
import { MAX_SIDES, MIN_SIDES, UNNAMED, USUAL_SIDES } from '../core/fair/die.ts';
import { testOf } from '../core/fair/pearson.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { faceCount, facesFor, type Reading, type ReadOptions } from '../core/sheet/reading.ts';
import { fairReport, readingLines } from '../words/fair/report.ts';
import { duration } from '../words/format.ts';
import { BadInput, type Context, printResult, remark, required } from './context.ts';
import { withProgress } from './progress.ts';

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
	const { readSheet, readSheetFile } = await import('../storage/sheet/read.ts');
	const typed = file === '-' && process.stdin.isTTY;
	if (typed) {
		const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
		remark(
			`Waiting for rolls: type or paste them, then press ${end} on a new line. Or give a file, or --counts.`,
		);
	}
	return withProgress({ spoken, hidden: typed }, async (report, signal) => {
		// The length of a pipe is not known, so the time is all that there is to show.
		const ticking = setInterval(() => report(() => `Reading rolls: ${duration(process.uptime())}`), TICK_MS);
		try {
			return required(
				await (file === '-' ? readSheet(process.stdin, options) : readSheetFile(file, options, signal)),
			);
		} finally {
			clearInterval(ticking);
		}
	});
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
	const results = reading.dice.map((die) => {
		const { rolls, ...test } = testOf(die);
		return { name: die.name, rolls, counts: die.counts, ...test };
	});
	await printResult(context, { results }, () => fairReport(reading, context.spoken));
}
