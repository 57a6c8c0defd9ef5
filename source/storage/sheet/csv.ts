// Cuts text into rows with csv-parse: the start of a file all at once, and the rest as a stream.
// A "record" is the fields that csv-parse gives. A "row" is a record that has been tidied, with its line number.
// The "sample" is the first rows, from which the file's layout is worked out.

import { pipeline } from 'node:stream/promises';
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { type Refusal, refuse } from '../../core/input/problem.ts';
import { SPREADSHEET_ERROR } from '../../core/sheet/cells.ts';
import {
	labelledWidthOf,
	mayBeComment,
	withHeaderUncommented,
	withoutComment,
} from '../../core/sheet/comments.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS } from '../../core/sheet/reading.ts';
import { type Delimiter, hasNumericCell, type Row, type Sample } from '../../core/sheet/rows.ts';
import { withoutColumns } from '../../core/sheet/side-tables.ts';
import type { SheetText } from './text.ts';

/** More rows than any table with a row for each face has, with its titles. */
const SAMPLE_ROWS = 200;
const SAMPLE_ROWS_WITH_COMMENTS = 10 * SAMPLE_ROWS;

/** A line that starts with `#` and has an odd number of quotes. No row does, so it is a comment. */
const COMMENT_WITH_LONE_QUOTE = /^#[^"\n]*("[^"\n]*"[^"\n]*)*"[^"\n]*$/gm;

const ERROR_AT_LINE_START = new RegExp(`(\n *)(${SPREADSHEET_ERROR.source})`, 'g');

/** A cell of the line under the header of a Markdown table. */
const MARKDOWN_RULE = /^:?-{3,}:?$/;

function optionsFor(delimiter: Delimiter): Options {
	return {
		delimiter,
		record_delimiter: '\n',
		// Trimming would swallow a delimiter that is itself white space.
		ltrim: delimiter !== ' ' && delimiter !== '\t',
		relax_quotes: true,
		relax_column_count: true,
		skip_empty_lines: true,
		// Together these bound what one record can hold.
		ignore_last_delimiters: delimiter === ' ' ? false : MAX_COLUMNS + 1,
		max_record_size: MAX_COLUMNS * MAX_CELL_LENGTH,
	};
}

/** csv-parse leaves the quotes on a field that has a space outside them. */
function cellOf(field: string): string {
	const cell = field.trim();
	return cell.startsWith('"') ? cell.replace(/^"([^"]*)"$/, '$1') : cell;
}

/** Makes a row of a record, unless it holds nothing or is a Markdown rule. Several spaces count as one delimiter. */
function rowOf(record: readonly string[], line: number, delimiter: Delimiter): Row | undefined {
	const cells = delimiter === ' ' ? record.map(cellOf).filter(Boolean) : record.map(cellOf);
	const isEmpty = cells.every((cell) => cell === '' || (cell.length > 2 && MARKDOWN_RULE.test(cell)));
	return isEmpty ? undefined : { line, cells };
}

/**
 * The first rows of some text, comments and all. `isWhole` says that they are all that it has.
 * If `readsQuotes` is false, a quote is an ordinary character.
 */
function firstRows(
	text: string,
	delimiter: Delimiter,
	readsQuotes = true,
): { rows: Row[]; isWhole: boolean } {
	const rows: Row[] = [];
	let plainRows = 0;
	// Throwing this stops csv-parse early.
	const sampleFull = new Error('The sample is full');
	const keep = (record: string[], { lines }: { lines: number }) => {
		const row = rowOf(record, lines, delimiter);
		if (row) rows.push(row);
		// Comments must not crowd the table out of the sample.
		if (row && !mayBeComment(row)) plainRows++;
		if (plainRows === SAMPLE_ROWS || rows.length === SAMPLE_ROWS_WITH_COMMENTS) throw sampleFull;
		return null;
	};

	try {
		parseAll(text, { ...optionsFor(delimiter), quote: readsQuotes, on_record: keep });
		return { rows, isWhole: true };
	} catch (error) {
		if (error !== sampleFull && !(error instanceof CsvError)) throw error;

		// A quote that never closes is refused when the table is read, but must not hide that there is a table.
		const isTableHidden = readsQuotes && error !== sampleFull && !rows.some(hasNumericCell);
		return { rows: isTableHidden ? firstRows(text, delimiter, false).rows : rows, isWhole: false };
	}
}

/** Splits the start of a file, by one delimiter, into its first rows that are neither empty nor comments. */
export function sampleOf(text: SheetText, delimiter: Delimiter): Sample {
	const head = text.head.replace(COMMENT_WITH_LONE_QUOTE, '');
	const { rows, isWhole } = firstRows(withHeaderUncommented(head), delimiter);
	const table = { delimiter, labelledWidth: labelledWidthOf(rows) };
	return {
		...table,
		sideColumns: [],
		rows: rows.flatMap((row) => withoutComment(row, table) ?? []),
		isWhole: isWhole && text.isWhole,
	};
}

/** Says why csv-parse failed. The error's `index` is the column that it had reached. */
function refusalOf({ code, index }: CsvError, line: number): Refusal {
	if (code !== 'CSV_MAX_RECORD_SIZE') return refuse({ kind: 'openQuote', line });
	return refuse({ kind: Number(index) >= MAX_COLUMNS ? 'tooManyColumns' : 'cellTooLong', line });
}

/** Quotes a spreadsheet's error that starts a line, such as `#N/A`, or csv-parse would drop the line as a comment. */
async function* withErrorsQuoted(pieces: AsyncIterable<string>): AsyncIterable<string> {
	// This holds a line break if the last piece ended at the start of a line.
	// It is put before the next piece so that the pattern can match there, and is then cut off again.
	let lineBreak = '\n';
	for await (const piece of pieces) {
		const text = lineBreak + piece;
		yield piece.includes('#') ? text.replace(ERROR_AT_LINE_START, '$1"$2"').slice(lineBreak.length) : piece;

		const lastBreak = text.lastIndexOf('\n');
		lineBreak = lastBreak >= 0 && text.slice(lastBreak).trim() === '' ? '\n' : '';
	}
}

/**
 * Passes each row to `take`, starting at `firstLine`, until the text ends or proves not to be CSV.
 * `take` can stop the reading with a refusal, which is returned, or with `enough`, which is no failure.
 */
export async function eachRow(
	text: SheetText,
	sample: Sample,
	firstLine: number,
	take: (row: Row) => Refusal | 'enough' | undefined,
): Promise<Refusal | undefined> {
	const { delimiter, labelledWidth } = sample;
	let stop: ReturnType<typeof take>;
	/** The line on which the latest record ended. */
	let line = firstLine - 1;

	const takeRecord = (record: string[]): ReturnType<typeof take> => {
		const parsed = rowOf(record, line, delimiter);
		const row = parsed && withoutComment(parsed, sample);
		if (row) {
			const kept = withoutColumns(row, sample.sideColumns);
			return kept && take(kept);
		}

		// A quote in a comment can swallow the lines after it, which then show as line breaks in its cells.
		const hasSwallowedLines = parsed?.cells.slice(1).some((cell) => cell.includes('\n'));
		if (!hasSwallowedLines) return undefined;

		const lineBreaks = record.join('').split('\n').length - 1;
		return refuse({ kind: 'openQuote', line: line - lineBreaks });
	};

	// Taking records as they are pushed tells their lines, at a third of the cost of `on_record`.
	class RowParser extends Parser {
		override push(record: string[] | null): boolean {
			if (record === null) return super.push(null);

			line = firstLine + this.info.lines - 1;
			stop ??= takeRecord(record);
			if (stop) this.destroy();
			return true;
		}
	}

	// Only a table whose first column holds labels has a `labelledWidth`, and a label may start with `#`.
	// Where no row can start with `#`, csv-parse drops the comments itself, and ignores any quotes in them.
	const comments: Options = labelledWidth > 0 ? {} : { comment: '#', comment_no_infix: true };
	try {
		const parser = new RowParser({ ...optionsFor(delimiter), ...comments });
		await pipeline(withErrorsQuoted(text.from(firstLine)), parser.resume());
	} catch (error) {
		if (!stop && error instanceof CsvError) return refusalOf(error, line + 1);
		if (!stop) throw error;
	}
	return stop === 'enough' ? undefined : stop;
}
