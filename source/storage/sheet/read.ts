import { type DieKind, UNNAMED_DIE } from '../../core/fair/die.ts';
import { accept, type Parsed, refuse } from '../../core/input/problem.ts';
import { adviceOn } from '../../core/sheet/advice.ts';
import { outOfLine, overLimit } from '../../core/sheet/cells.ts';
import { RollColumns } from '../../core/sheet/columns.ts';
import { claimsOn, readClaim } from '../../core/sheet/evidence.ts';
import { columnNames, columnsCalled } from '../../core/sheet/headings.ts';
import { bestSample, layoutOf, type Sample, widthOf } from '../../core/sheet/layout.ts';
import { RollList } from '../../core/sheet/list.ts';
import {
	MAX_COLUMNS,
	MAX_DICE,
	passedRow,
	type Reading,
	type ReadOptions,
	type Row,
	withNotes,
} from '../../core/sheet/reading.ts';
import { decode } from '../../decode.ts';
import { eachRow, sampleOf } from './csv.ts';
import { lookAt, type SheetText, startOf } from './text.ts';

async function readList(
	text: SheetText,
	firstLine: number,
	kind: DieKind,
	name = UNNAMED_DIE,
): Promise<Parsed<Reading>> {
	const list = new RollList(kind, firstLine);
	for await (const piece of text.from(firstLine)) {
		list.add(piece);
		if (list.spent) break;
	}
	return list.finish(name);
}

async function readRolls(text: SheetText, sample: Sample, options: ReadOptions): Promise<Parsed<Reading>> {
	const { titles, header, body } = layoutOf(sample);
	const { kind, columns: asked, by } = options;
	const { delimiter } = sample;
	const above = header ? [...titles, header] : titles;
	const fault = above.map(overLimit).find(Boolean);
	if (fault) return fault;
	const notes = titles.map((row) => passedRow('title', row));
	const firstLine = (above.at(-1)?.line ?? 0) + 1;
	const width = Math.max(1, ...(header ? [header] : body).map(widthOf));
	const names = columnNames(
		header?.cells ?? [],
		Math.min(MAX_COLUMNS, Math.max(width, header?.cells.length ?? 0)),
	);
	const [chosen, groups] = [
		columnsCalled(asked ?? [], names),
		columnsCalled(by === undefined ? [] : [by], names),
	];
	if (!chosen.ok) return chosen;
	if (!groups.ok) return groups;

	const columns = new RollColumns(names, body, { kind, chosen: asked && chosen.value, by: groups.value[0] });
	const isEven = body.length > 1 && body.every((row) => widthOf(row) === width);
	const isTable = width > 1 && (header || asked || by !== undefined || (isEven && columns.hasLabels));
	if (!isTable) return withNotes(await readList(text, firstLine, kind, header && names[0]), notes);
	const refusal = await eachRow(text.from(firstLine), { delimiter, firstLine }, (row) => {
		const fault = overLimit(row) ?? outOfLine(row, names.length, delimiter);
		if (!fault) columns.add(row);
		return fault ?? (columns.spent ? 'enough' : undefined);
	});
	return refusal ?? withNotes(columns.finish(), notes);
}

/** A class sheet may be longer than the sample. Rows past twice the limit of dice could not bring it back under. */
async function wholeSample(text: SheetText, sample: Sample): Promise<Parsed<Sample>> {
	const rows: Row[] = [];
	const take = (row: Row) =>
		overLimit(row) ?? (rows.push(row) > 2 * MAX_DICE ? refuse({ kind: 'tooManyDice' }) : undefined);
	return (
		(await eachRow(text.from(1), { ...sample, firstLine: 1 }, take)) ??
		accept({ ...sample, rows, whole: true })
	);
}

async function readText(text: SheetText, sample: Sample, options: ReadOptions): Promise<Parsed<Reading>> {
	const claims = claimsOn(sample, options);
	const [claim, rival] = claims;
	const { as = 'rolls' } = options;
	if (!claim) return as === 'rolls' ? readRolls(text, sample, options) : refuse({ kind: 'noCounts' });
	const doubt = refuse({
		kind: 'twoReadings',
		claims: claims.map(({ table, signs }) => ({ how: table.how, signs })),
	});
	if (rival) return doubt;
	if (claim.verdict === 'maybe' && !options.as) {
		const rolls = await readRolls(text, sample, options);
		return rolls.ok ? doubt : rolls;
	}
	if (sample.whole) return readClaim(claim, options);
	const whole = await wholeSample(text, sample);
	return whole.ok ? readText(text, whole.value, { ...options, as: 'class' }) : whole;
}

/** Reads rolls in any shape that `docs/fair.md` lists, holding only a little of them at a time. */
export async function readSheet(
	bytes: AsyncIterable<Uint8Array>,
	options: ReadOptions,
): Promise<Parsed<Reading>> {
	const chunks = decode(bytes)[Symbol.asyncIterator]();
	try {
		const text = await lookAt(chunks);
		if (text.binary) return refuse({ kind: 'notText' });
		const best = bestSample((delimiter) => sampleOf(text.head, delimiter));
		const sample = { ...best, whole: best.whole && text.whole };
		const reading = await readText(text, sample, options);
		if (reading.ok) return reading;
		const advice = await adviceOn(reading.problem, options, (other) =>
			readText(startOf(text), sample, other),
		);
		return refuse({ ...reading.problem, ...(advice.length > 0 && { advice }) });
	} finally {
		// A refusal leaves input unread, which must not keep its source open.
		chunks.return?.();
	}
}
