import { pipeline } from 'node:stream/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { type Refusal, refuse } from '../core/input/problem.ts';
import { withoutComment } from '../core/rolls-file/cells.ts';
import type { Delimiter, Sample } from '../core/rolls-file/layout.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS, type Row } from '../core/rolls-file/reading.ts';

/** More than any tally has, with its titles. */
const SAMPLE_ROWS = 200;

// Quoted, a first heading of `#` is not taken for a comment.
const HASH_HEADING = /^#(?=[,;\t] ?"?\p{L})/mu;

function optionsFor(delimiter: Delimiter, firstLine: number, take: (row: Row) => void): Options {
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
		on_record(record, { lines }) {
			const trimmed = record.map((cell) => cell.trim());
			const cells = delimiter === ' ' ? trimmed.filter(Boolean) : trimmed;
			const first = cells.find(Boolean);
			const isComment = cells[0]?.startsWith('#') && (cells[0] !== '#' || delimiter === ' ');
			if (first && !isComment) take({ line: firstLine + lines - 1, cells });
			return null;
		},
	};
}

/** Splits the start of a file into its first rows that are neither empty nor comments. */
export function sampleOf(head: string, delimiter: Delimiter): Sample {
	const rows: Row[] = [];
	const enough = new Error('The sample is full');
	const take = ({ line, cells }: Row) => {
		const kept = cells.some((cell) => /^\d/.test(cell)) ? withoutComment(cells) : cells;
		if (rows.push({ line, cells: kept }) === SAMPLE_ROWS) throw enough;
	};
	try {
		parseAll(head.replace(HASH_HEADING, '"#"'), optionsFor(delimiter, 1, take));
		return { delimiter, rows, whole: true };
	} catch (error) {
		// A sample may end inside a quote. A true fault is met again when the whole file is read.
		if (error !== enough && !(error instanceof CsvError)) throw error;
		return { delimiter, rows, whole: false };
	}
}

/** Streams the rows of a table to `take`, until it gives a reason to stop or the text is not CSV. */
export async function eachRow(
	text: AsyncIterable<string>,
	{ delimiter, firstLine }: { delimiter: Delimiter; firstLine: number },
	take: (row: Row) => Refusal | 'enough' | undefined,
): Promise<Refusal | undefined> {
	let stop: ReturnType<typeof take>;
	let lastLine = firstLine - 1;
	const parser = parse(
		optionsFor(delimiter, firstLine, ({ line, cells }) => {
			lastLine = line;
			stop = take({ line, cells: withoutComment(cells) });
			if (stop) throw new Error('The reader has stopped');
		}),
	);
	try {
		await pipeline(text, parser.resume());
		return undefined;
	} catch (error) {
		if (stop) return stop === 'enough' ? undefined : stop;
		if (!(error instanceof CsvError)) throw error;
		const line = lastLine + 1;
		if (error.code !== 'CSV_MAX_RECORD_SIZE') return refuse({ kind: 'openQuote', line });
		return refuse({ kind: Number(error.index) >= MAX_COLUMNS ? 'tooManyColumns' : 'cellTooLong', line });
	}
}
