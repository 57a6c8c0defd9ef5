import { pipeline } from 'node:stream/promises';
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { type Refusal, refuse } from '../../core/input/problem.ts';
import { cellsOfRecord, isFigures } from '../../core/sheet/cells.ts';
import type { Delimiter, Sample } from '../../core/sheet/layout.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS, type Row } from '../../core/sheet/reading.ts';

/** More than any tally has, with its titles. */
const SAMPLE_ROWS = 200;

// Quoted, a first heading of `#` is not taken for a comment.
const HASH_HEADING = /^#(?=[,;\t] ?"?\p{L})/mu;

// NumPy writes the header as the last comment above the numbers: `# red,blue`.
const HASH_HEADER = /(?<=^|\n)# *(?=\p{L}[\p{L}\d_ ]*(?:[,;\t]\p{L}[\p{L}\d_ ]*)+\n\d)/u;

function optionsFor(delimiter: Delimiter): Options {
	return {
		delimiter,
		record_delimiter: '\n',
		comment: '#',
		comment_no_infix: true,
		ltrim: delimiter !== ' ' && delimiter !== '\t',
		relax_quotes: true,
		relax_column_count: true,
		skip_empty_lines: true,
		// Together these bound what one record can hold.
		ignore_last_delimiters: delimiter === ' ' ? false : MAX_COLUMNS + 1,
		max_record_size: MAX_COLUMNS * MAX_CELL_LENGTH,
	};
}

/** Splits the start of a file into its first rows that are neither empty nor comments. */
export function sampleOf(head: string, delimiter: Delimiter, quote = true): Sample {
	const rows: Row[] = [];
	const full = new Error('The sample is full');
	try {
		const text = head.replace(HASH_HEADER, (hash, at) => (/^[^#\n]/m.test(head.slice(0, at)) ? hash : ''));
		parseAll(text.replace(HASH_HEADING, '"#"'), {
			...optionsFor(delimiter),
			quote,
			on_record(record, { lines }) {
				const cells = cellsOfRecord(record, delimiter);
				if (cells && rows.push({ line: lines, cells }) === SAMPLE_ROWS) throw full;
				return null;
			},
		});
		return { delimiter, rows, whole: true };
	} catch (error) {
		if (error !== full && !(error instanceof CsvError)) throw error;
		// A stray quote is refused when the whole table is read, but must not hide that there is one.
		const hidden = quote && error !== full && !rows.some(({ cells }) => cells.some(isFigures));
		return { delimiter, rows: hidden ? sampleOf(head, delimiter, false).rows : rows, whole: false };
	}
}

/** Streams the rows of a table to `take`, until it gives a reason to stop or the text is not CSV. */
export async function eachRow(
	text: AsyncIterable<string>,
	{ delimiter, firstLine }: { delimiter: Delimiter; firstLine: number },
	take: (row: Row) => Refusal | 'enough' | undefined,
): Promise<Refusal | undefined> {
	let stop: ReturnType<typeof take>;
	let line = firstLine - 1;
	// Taking records as they are pushed knows their lines, at a third of the cost of `on_record`.
	class RowParser extends Parser {
		override push(record: string[] | null): boolean {
			if (record === null) return super.push(null);
			const cells = cellsOfRecord(record, delimiter);
			line = firstLine + this.info.lines - 1;
			stop ??= cells && take({ line, cells });
			if (stop) this.destroy();
			return true;
		}
	}
	try {
		await pipeline(text, new RowParser(optionsFor(delimiter)).resume());
	} catch (error) {
		if (!stop && error instanceof CsvError) return refusalOf(error, line + 1);
		if (!stop) throw error;
	}
	return stop === 'enough' ? undefined : stop;
}

function refusalOf({ code, index }: CsvError, line: number): Refusal {
	if (code !== 'CSV_MAX_RECORD_SIZE') return refuse({ kind: 'openQuote', line });
	return refuse({ kind: Number(index) >= MAX_COLUMNS ? 'tooManyColumns' : 'cellTooLong', line });
}
