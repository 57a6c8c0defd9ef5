import { UNNAMED } from '../../core/fair/die.ts';
import type { Faces } from '../../core/fair/problem.ts';
import { type Parsed, refuse } from '../../core/input/problem.ts';
import { columnNames, columnsCalled } from '../../core/sheet/cells.ts';
import { RollColumns } from '../../core/sheet/columns.ts';
import { bestSample, type Delimiter, type Layout, layoutOf, widthOf } from '../../core/sheet/layout.ts';
import { RollList } from '../../core/sheet/list.ts';
import {
	facesFor,
	type PassedOver,
	type Reading,
	type ReadOptions,
	withPassedOver,
} from '../../core/sheet/reading.ts';
import { columnOfFaces, outOfLine, overLimit } from '../../core/sheet/rows.ts';
import { readSmallTable } from '../../core/sheet/small-table.ts';
import { decode } from '../../decode.ts';
import { eachRow, sampleOf } from './csv.ts';
import { lookAt, type SheetText } from './text.ts';

/** A file whose start has been laid out. */
type Source = Layout & {
	readonly text: SheetText;
	readonly delimiter: Delimiter;
	readonly firstLine: number;
};

async function readList(
	{ text, firstLine, header, body }: Source,
	faces: Faces,
	name: string,
): Promise<Parsed<Reading>> {
	const list = new RollList(faces, firstLine);
	for await (const piece of text.from(firstLine)) {
		list.add(piece);
		if (list.spent) break;
	}
	const reading = list.finish(name);
	if (reading.ok || reading.problem.kind !== 'notFace' || header) return reading;
	const column = columnOfFaces(body, faces);
	return column ? refuse({ ...reading.problem, fit: { ...reading.problem.fit, column } }) : reading;
}

async function readBody(source: Source, faces: Faces, column?: string): Promise<Parsed<Reading>> {
	const { header, body, delimiter, text, firstLine } = source;
	const width = Math.max(1, ...(header ? [header] : body).map(widthOf));
	const names = columnNames(header?.cells ?? [], Math.max(width, header?.cells.length ?? 0));
	const chosen = column === undefined ? undefined : columnsCalled(column, names);
	if (column !== undefined && chosen?.length === 0) return refuse({ kind: 'noColumn', asked: column, names });
	if (!header && (!chosen || width === 1)) return readList(source, faces, UNNAMED);
	if (width === 1) return readList(source, faces, names[0] ?? UNNAMED);

	const columns = new RollColumns(names, faces, chosen);
	const refusal = await eachRow(text.from(firstLine), source, (row) => {
		const fault = overLimit(row) ?? outOfLine(row, names.length, delimiter);
		if (!fault) columns.add(row);
		return fault ?? (columns.spent ? 'enough' : undefined);
	});
	return refusal ?? columns.finish();
}

async function readText(text: SheetText, options: ReadOptions): Promise<Parsed<Reading>> {
	if (text.binary) return refuse({ kind: 'notText' });
	const faces = facesFor(options);
	const sample = bestSample((delimiter) => sampleOf(text.head, delimiter));
	const layout = layoutOf(sample);
	const above = layout.header ? [...layout.titles, layout.header] : layout.titles;
	const fault = above.map(overLimit).find(Boolean);
	if (fault) return fault;

	const small = text.whole && sample.whole;
	const source = { ...layout, text, delimiter: sample.delimiter, firstLine: (above.at(-1)?.line ?? 0) + 1 };
	const reading =
		(small && readSmallTable(layout, faces, options.column)) ||
		(await readBody(source, faces, options.column));
	const titles = layout.titles.map(
		({ line, cells }): PassedOver => ({ why: 'title', line, value: cells.filter(Boolean).join(' ') }),
	);
	return withPassedOver(reading, titles);
}

/** Reads rolls in any shape that `docs/fair.md` lists, holding only a little of them at a time. */
export async function readSheet(
	bytes: AsyncIterable<Uint8Array>,
	options: ReadOptions,
): Promise<Parsed<Reading>> {
	const chunks = decode(bytes)[Symbol.asyncIterator]();
	try {
		return await readText(await lookAt(chunks), options);
	} finally {
		// A refusal leaves input unread, which must not keep its source open.
		chunks.return?.();
	}
}
