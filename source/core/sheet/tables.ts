import { type DieKind, facesOf, pool, USUAL_SIDES } from '../fair/die.ts';
import type { Place } from '../fair/problem.ts';
import { accept, type Refusal, refuse } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { countOf, isFigures, isWord, outOfLine } from './cells.ts';
import { countsUp, isPatterned } from './describes.ts';
import { columnNames, columnsCalled, faceNamed, groupName, HEADINGS } from './headings.ts';
import { layoutOf, type Sample, widthOf } from './layout.ts';
import { passedRow, type ReadOptions, type Row, type SheetNote } from './reading.ts';

/** A line of a table of counts, with a cell for each face. `place` is its number for `--column`. */
type Series = {
	readonly name: string;
	readonly headed: boolean;
	readonly place: number;
	readonly cells: Place[];
};

/** Rows that are laid out as counts would be. Whether they are counts is for `evidence.ts` to say. */
export type CountsTable = {
	readonly how: 'tally' | 'class';
	/** The faces as they are written, and as they are understood. Headings in unknown words are `inOrder`. */
	readonly labels: Series;
	readonly faces: readonly number[];
	readonly inOrder?: boolean;
	readonly series: readonly Series[];
	readonly notes: readonly SheetNote[];
	/** What makes it unreadable, even if it is counts. */
	readonly fault?: Refusal;
};

const placeIn = ({ line, cells }: Row, index: number): Place => ({ line, value: cells[index] ?? '' });

/** The places of the cells that name faces, if they stand together and no face is named twice. One may be `mistyped`. */
function runOfFaces(cells: readonly string[], kind: DieKind) {
	const all = cells.map(faceNamed).map((face) => (face === 0 && kind === 10 ? 10 : face));
	const mistyped = all.findIndex((face, at) => Number.isNaN(face) && (all[at - 1] ?? -9) + 2 === all[at + 1]);
	if (mistyped > 0) all[mistyped] = (all[mistyped - 1] ?? 0) + 1;
	const at = [...all.keys()].filter((index) => !Number.isNaN(all[index]));
	const faces = at.map((index) => all[index] ?? 0);
	const isRun = at.length > 1 && at.every((index, step) => index === (at[0] ?? 0) + step);
	return isRun && new Set(faces).size === faces.length ? { at, faces, mistyped } : undefined;
}

/** A tally has a row for each face. This takes the faces from one of its columns. */
export function tallyIn({ rows, delimiter }: Sample, index: number, kind: DieKind): CountsTable | undefined {
	const run = runOfFaces(
		rows.map(({ cells }) => cells[index] ?? ''),
		kind,
	);
	if (!run) return undefined;
	const [first = 0] = run.at;
	const body = rows.slice(first, first + run.at.length);
	const width = Math.max(...body.map(widthOf));
	// A row of units may stand between the header and the faces.
	const fits = (row: Row) => (delimiter === ' ' ? widthOf(row) === width : widthOf(row) > 1);
	const header =
		rows
			.slice(Math.max(0, first - 2), first)
			.findLast((row) => fits(row) && isWord(row.cells[index] ?? '')) ??
		rows.slice(0, first).slice(-1).find(fits);
	const all = columnNames(header?.cells ?? [], Math.max(width, header ? widthOf(header) : 0)).map(
		(name, at) => ({
			name,
			headed: Boolean(header?.cells[at]),
			place: at + 1,
			cells: body.map((row) => placeIn(row, at)),
		}),
	);
	const [labels] = all.splice(index, 1);
	const [above, below] = [
		rows.slice(0, first).filter((row) => row !== header),
		rows.slice(first + body.length),
	];
	// Where a face is left out, another row with a count may be that face, mistyped.
	const stray = [...rows.slice(0, first).slice(-1), ...below].find(({ cells }) => {
		const isTotal = ({ place, cells: counts }: Series) =>
			countOf(cells[place - 1] ?? '') === sum(counts.map(({ value }) => countOf(value)));
		const hasCount = all.some(({ place }) => countOf(cells[place - 1] ?? '') > 0);
		return hasCount && !all.some(isTotal) && !HEADINGS.summary.test(cells[index] ?? '');
	});
	const wrong = rows[run.mistyped] ?? (body.length < facesOf(kind).length ? stray : undefined);
	const fault = wrong
		? refuse({ kind: 'otherTally', faces: run.faces, stray: placeIn(wrong, index), die: kind })
		: body.map((row) => outOfLine(row, header?.cells.length ?? width, delimiter)).find(Boolean);
	const notes = [
		...above.map((row) => passedRow('title', row)),
		...below.map((row) => passedRow('summary', row)),
	];
	return labels && { how: 'tally', labels, faces: run.faces, series: all, notes, fault };
}

/** The columns that would be the faces in order, under headings in unknown words: just enough, less numbers and totals. */
function unnamedFaces(header: Row | undefined, body: readonly Row[], kind: DieKind): number[] | undefined {
	const counts = (index: number) => body.map(({ cells }) => countOf(cells[index] ?? ''));
	const at = [...(header ?? body[0] ?? { cells: [] }).cells.keys()].filter(
		(index) => sum(counts(index)) > 0 && !isPatterned(counts(index).slice(0, -2), USUAL_SIDES),
	);
	const { length } = facesOf(kind);
	if (countsUp(counts(at[0] ?? 0).slice(0, Math.max(2, body.length - 1)))) at.shift();
	if (String(pool(at.slice(0, -1).map(counts))) === String(counts(at.at(-1) ?? 0))) at.pop();
	const isNumbered = at.some((index) => HEADINGS.numbered.test(header?.cells[index] ?? ''));
	return at.length === length && length > 3 && !isNumbered ? at : undefined;
}

/** A class sheet has a column for each face, and a row for each group. `by` names the column of their names. */
export function classIn(sample: Sample, { kind, by }: ReadOptions): CountsTable | undefined {
	const { rows, delimiter } = sample;
	const layout = layoutOf(sample);
	const least = Math.min(3, facesOf(kind).length);
	const first = rows.findIndex(({ cells }) => cells.filter((cell) => faceNamed(cell) >= 0).length >= least);
	const found = runOfFaces(rows[first]?.cells ?? [], kind);
	const hasOwnHeadings = found?.at.every((index) => isWord(rows[first - 1]?.cells[index] ?? ''));
	const run = hasOwnHeadings && rows[first] !== layout.header ? undefined : found;
	const header = run ? rows[first] : layout.header;
	const body = run ? rows.slice(first + 1) : layout.body;
	const at = run?.at ?? unnamedFaces(header, body, kind);
	if (!at) return undefined;

	const [start = 0] = at;
	const names = columnNames(header?.cells ?? [], header ? widthOf(header) : 0);
	const called = by === undefined ? accept([]) : columnsCalled([by], names);
	// Over the names of the rows, the header may have no cell at all.
	const shift = Number(start === 0 && isWord(body[0]?.cells[0] ?? ''));
	const left = [...(body[0]?.cells.keys() ?? [])].slice(0, start + shift);
	const naming =
		(called.ok ? called.value[0] : undefined) ?? left.findLast((index) => body[0]?.cells[index]) ?? -1;
	const series = body.map((row, index) => {
		const name = row.cells[naming] || row.cells[left[0] ?? -1];
		return {
			name: name ? groupName(shift ? '' : header?.cells[naming], name) : `line ${row.line}`,
			headed: Boolean(name),
			place: index + 1,
			cells: at.map((column) => placeIn(row, column + shift)),
		};
	});
	const cells = header ? at.map((index) => placeIn(header, index)) : [];
	const corner = header?.cells[start - 1] ?? '';
	const labels = { name: HEADINGS.faces.test(corner) ? corner : '', headed: start > 0, place: 0, cells };
	const misfits = body.filter((row) => row.cells.some(isFigures) && header);
	const width = (header?.cells.length ?? 0) + shift;
	const stray = run && header && run.mistyped > 0 ? placeIn(header, run.mistyped) : undefined;
	const fault = stray
		? refuse({ kind: 'otherTally', faces: facesOf(kind), stray, die: kind })
		: called.ok
			? misfits.map((row) => outOfLine(row, width, delimiter)).find(Boolean)
			: called;
	const others = names.filter((_, index) => index !== naming && !at.includes(index));
	const notes: SheetNote[] = [
		...rows.slice(0, rows.length - body.length - (header ? 1 : 0)).map((row) => passedRow('title', row)),
		...others.map((column): SheetNote => ({ why: 'labels', column })),
	];
	return { how: 'class', labels, faces: run?.faces ?? facesOf(kind), inOrder: !run, series, notes, fault };
}
