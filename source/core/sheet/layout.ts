import { isFigures, isWord, wholeOf } from './cells.ts';
import { countsUp } from './describes.ts';
import type { Row } from './reading.ts';

/** What may part the cells of a table, likeliest first. A comma follows the marks that go with a decimal comma. */
const DELIMITERS = ['\t', ';', ',', '|', ' '] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** The first rows of a file, split one way. `whole` says that its text held no more. */
export type Sample = {
	readonly delimiter: Delimiter;
	readonly rows: readonly Row[];
	readonly whole: boolean;
};

/** A sample's rows by what they are for. */
export type Layout = {
	readonly titles: readonly Row[];
	readonly header?: Row;
	readonly body: readonly Row[];
};

/** A header is looked for only this far down. */
const MOST_TITLES = 30;

const wordsIn = ({ cells }: Row) => cells.filter(isWord).length;
const figuresIn = ({ cells }: Row) => cells.filter(isFigures).length;

/** How many cells a row has, up to its last that holds anything. */
export function widthOf({ cells }: Row): number {
	return cells.findLastIndex(Boolean) + 1;
}

/** Picks the way of splitting that parts figures from their neighbours in the most rows. */
export function bestSample(sampleWith: (delimiter: Delimiter) => Sample): Sample {
	const scoreOf = ({ delimiter, rows }: Sample) => {
		const withFigures = rows.filter(figuresIn);
		const parted = withFigures.filter(({ cells }) => cells.length > 1).length;
		if (delimiter !== ' ') return parted;
		// Spaces also stand inside titles and after commas, so they must part most rows, and win by far.
		return parted > withFigures.length / 2 ? parted / 2 : 0;
	};
	return DELIMITERS.map(sampleWith).reduce((best, next) => (scoreOf(next) > scoreOf(best) ? next : best));
}

function isPlainlyData(row: Row): boolean {
	return isFigures(row.cells.find(Boolean) ?? '') && figuresIn(row) >= wordsIn(row);
}

/** Whether a row is a name and then 1, 2, 3 and so on. */
function isNumberedHeader({ cells }: Row): boolean {
	const numbers = cells.filter(isFigures);
	return numbers.length > 2 && !isFigures(cells[0] ?? '') && countsUp(numbers.map(wholeOf));
}

/** The row above the data that names the most of its columns. Of equals it is the later, unless data lies between. */
function headerIndex(rows: readonly Row[]): number {
	const firstData = rows.findIndex(isPlainlyData);
	const width = Math.max(1, ...rows.slice(Math.max(0, firstData)).filter(figuresIn).map(widthOf));
	let best = { index: -1, named: 0, dataSince: false };
	for (const [index, row] of rows.slice(0, MOST_TITLES).entries()) {
		if (isNumberedHeader(row) && best.named < 2 && !best.dataSince) return index;
		if (index === firstData) break;
		const figures = figuresIn(row);
		// Where every row starts with a name, a row with figures in it is data like the rest.
		const mayHead = figures === 0 || (firstData >= 0 && figures <= wordsIn(row));
		const named = mayHead ? Math.min(width, wordsIn(row)) : 0;
		const isLaterEqual =
			named > 0 && named === best.named && !best.dataSince && (figures === 0 || best.index < 0);
		if (named > best.named || isLaterEqual) best = { index, named, dataSince: false };
		else if (figures > 0) best.dataSince = true;
	}
	return best.index;
}

/** Finds the header, if there is one. Words that do not line up with the rolls under them are a title. */
export function layoutOf({ delimiter, rows }: Sample): Layout {
	const index = headerIndex(rows);
	const [header, first] = [rows[index], rows[index + 1]];
	const body = rows.slice(index + 1);
	if (!header) return { titles: [], body };
	const spare = first ? widthOf(header) - widthOf(first) : 0;
	const isTitle =
		delimiter === ' '
			? spare !== 0
			: spare < 0 && (widthOf(header) === 1 || (first?.cells.length ?? 0) > header.cells.length);
	return isTitle
		? { titles: rows.slice(0, index + 1), body }
		: { titles: rows.slice(0, index), header, body };
}
