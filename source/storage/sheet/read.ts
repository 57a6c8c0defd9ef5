// Reads a sheet from a stream of bytes. `core/sheet/` decides everything from the first rows, and this feeds it the rest.
// Those first rows are the "sample". A sheet holds either single rolls, or counts of how often each face came.

import type { DieKind } from '../../core/fair/die.ts';
import { accept, type Parsed, refuse } from '../../core/input/problem.ts';
import { readCounts } from '../../core/sheet/counts/dice.ts';
import { refuseAmbiguous, refuseOtherDie } from '../../core/sheet/counts/refusals.ts';
import { holdingOf } from '../../core/sheet/counts/shape.ts';
import { suitsDie } from '../../core/sheet/counts/table.ts';
import { bestSample } from '../../core/sheet/delimiter.ts';
import { MAX_DICE, type Reading, type ReadOptions, type SheetNote } from '../../core/sheet/reading.ts';
import { RollColumns } from '../../core/sheet/rolls/columns.ts';
import { RollList } from '../../core/sheet/rolls/list.ts';
import { planRolls, type RollsPlan } from '../../core/sheet/rolls/plan.ts';
import {
	noteOnSkippedRow,
	refuseIfMisaligned,
	refuseIfOverLimit,
	type Sample,
} from '../../core/sheet/rows.ts';
import { withoutSideTables } from '../../core/sheet/side-tables.ts';
import { decode } from '../../decode.ts';
import { eachRow, sampleOf } from './csv.ts';
import { peekAtText, type SheetText } from './text.ts';

/** The lines of a text from `firstLine` up to, but without, `endLine`. Lines are counted from 1. */
function linesBetween(text: string, firstLine: number, endLine: number): string {
	const lines = text.split('\n');
	return lines.slice(firstLine - 1, endLine - 1).join('\n');
}

/** Reads a sheet that is one list, in which every number is a roll of the same die. */
async function readList(text: SheetText, plan: RollsPlan, kind: DieKind): Promise<Parsed<Reading>> {
	const { firstLine, footer, listName = '' } = plan;
	const list = new RollList(kind, firstLine);

	// The footer is the remarks under the list, which must not be read as rolls.
	// It is looked for only in a short file, all of which is in `text.head`.
	const pieces = footer[0] ? [linesBetween(text.head, firstLine, footer[0].line)] : text.from(firstLine);
	for await (const piece of pieces) {
		list.add(piece);
		if (list.isSureToBeRefused) break;
	}
	return list.finish(listName);
}

/** Puts some notes before those that a reading has. */
function withNotes(notes: readonly SheetNote[], reading: Parsed<Reading>): Parsed<Reading> {
	return reading.ok ? accept({ ...reading.value, notes: [...notes, ...reading.value.notes] }) : reading;
}

/** Reads a table that has a column of rolls for each die. */
async function readColumns(
	text: SheetText,
	sample: Sample,
	plan: RollsPlan,
	kind: DieKind,
): Promise<Parsed<Reading>> {
	const columns = new RollColumns(plan, kind);
	const refusal = await eachRow(text, sample, plan.firstLine, (row) => {
		const fault = refuseIfOverLimit(row) ?? refuseIfMisaligned(row, plan.width, plan.isAlignedByEye);
		if (fault) return fault;

		columns.add(row);
		// `enough` stops the reading early, and `finish` then gives the refusal.
		return columns.isSureToBeRefused ? 'enough' : undefined;
	});
	return refusal ?? columns.finish();
}

async function readRolls(text: SheetText, sample: Sample, options: ReadOptions): Promise<Parsed<Reading>> {
	const plan = planRolls(sample, options);
	if (!plan.ok) return plan;

	const { titles, footer, listName } = plan.value;
	const isList = listName !== undefined;
	const reading = isList
		? await readList(text, plan.value, options.kind)
		: await readColumns(text, sample, plan.value, options.kind);

	const notes = [
		...titles.map((row) => noteOnSkippedRow('title', row)),
		...footer.map((row) => noteOnSkippedRow('summary', row)),
	];
	return withNotes(notes, reading);
}

/** Counts with a row for each die may go on beyond the first rows that were sampled, so this adds the rest. */
async function wholeSample(text: SheetText, sample: Sample): Promise<Parsed<Sample>> {
	const rows = [...sample.rows];
	const refusal = await eachRow(text, sample, (rows.at(-1)?.line ?? 0) + 1, (row) => {
		rows.push(row);
		// Not every row is a die, since some are totals. But twice the limit in rows is surely too many dice.
		return rows.length > 2 * MAX_DICE ? refuse({ kind: 'tooManyDice' }) : refuseIfOverLimit(row);
	});
	return refusal ?? accept({ ...sample, rows, isWhole: true });
}

/** Decides from the sample whether the sheet holds rolls or counts, and reads it as that. */
async function readSample(text: SheetText, sample: Sample, options: ReadOptions): Promise<Parsed<Reading>> {
	const holding = holdingOf(sample, options);
	if (!holding.ok) return holding;
	if (holding.value.holds === 'rolls') return readRolls(text, sample, options);

	const { holds, table } = holding.value;
	// A sheet that is as likely to be rolls as counts is read as rolls only to decide how it is refused.
	if (holds === 'either') return refuseAmbiguous(table, await readRolls(text, sample, options));
	if (!suitsDie(table, options.kind)) return refuseOtherDie(table, options.kind);
	if (sample.isWhole) return readCounts(table, options);

	// Only counts with a row for each die, as a school class's are, can outrun the sample. All of their rows are
	// gathered, and read again in that shape.
	const whole = await wholeSample(text, sample);
	return whole.ok ? readSample(text, whole.value, { ...options, as: 'class' }) : whole;
}

/** Reads a sheet of any shape that `docs/fair.md` lists. Rolls are streamed, and counts are held whole. */
export async function readSheet(
	bytes: AsyncIterable<Uint8Array>,
	options: ReadOptions,
): Promise<Parsed<Reading>> {
	const chunks = decode(bytes)[Symbol.asyncIterator]();
	try {
		const text = await peekAtText(chunks);
		if (text.isBinary) return refuse({ kind: 'notText' });

		const { sample, notes } = withoutSideTables(
			bestSample((delimiter) => sampleOf(text, delimiter)),
			options,
		);
		return withNotes(notes, await readSample(text, sample, options));
	} finally {
		// A refusal leaves input unread, which must not keep its source open.
		chunks.return?.();
	}
}
