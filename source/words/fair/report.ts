import { chancesOf, type Die, pooledDie, UNNAMED } from '../../core/fair/die.ts';
import { testOf } from '../../core/fair/pearson.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { counted, number, tableLines } from '../format.ts';
import { shareBars } from '../share-table.ts';
import { readingLines } from '../sheet/notes.ts';
import { excerpt } from '../visible.ts';
import { headlineOf, verdictOf } from './verdict.ts';
import { pText, testLines, workingRows } from './working.ts';

export const SEVERAL_DICE =
	'One fair die in twenty looks odd by chance, and pooling hides biases that cancel.';

function titleOf(die: Die, headline: string): string {
	return `${die.name === UNNAMED ? '' : `${excerpt(die.name)}, `}${counted(sum(die.counts), 'roll')}: ${headline}`;
}

/** One die's verdict in a sentence. */
function briefLine(die: Die): string {
	return `${titleOf(die, headlineOf(die))}.`;
}

/** One die's verdict with its working, as plain lines. */
export function dieLines(die: Die, spoken: boolean, loading?: number): string[] {
	const rolls = sum(die.counts);
	const { headline, gist, details } = verdictOf(die, loading);
	const title = titleOf(die, headline);
	if (rolls === 0) return [title, gist, ...details];
	const [headings = [], ...rows] = workingRows(die);
	const [test, ...caution] = testLines(die);
	if (spoken) {
		const faces = rows
			.slice(0, -1)
			.map(
				([face, count, expected, part]) =>
					`${headings[0]} ${face}: count ${count}, expected ${expected}, part ${part}.`,
			);
		return [`${title}.`, gist, ...details, ...faces, `${test}.`, ...caution];
	}
	const bars = shareBars(
		chancesOf(die).map((exact, at) => ({ count: die.counts[at] ?? 0, exact })),
		rolls,
		'expected',
	);
	const table = tableLines(
		[headings, ...rows].map((row, at) => [...row, bars[at] ?? '']),
		'rrrrl',
	);
	return [title, gist, ...table, ...testLines(die), ...details];
}

/** A row for each of several dice, under headings. */
function verdictRows(dice: readonly Die[]): string[][] {
	const rows = dice.map((die) => {
		const { rolls, chiSquare, pValue } = testOf(die);
		return [excerpt(die.name), number(rolls), number(chiSquare, 2), pText(pValue), headlineOf(die)];
	});
	return [['Die', 'Rolls', 'Chi-square', 'p', 'Verdict'], ...rows];
}

/** A whole reading as plain lines. Spoken, the verdicts come first and nothing is drawn. */
export function fairReport(reading: Reading, spoken: boolean): string[] {
	const { dice } = reading;
	const pooled = pooledDie(dice);
	const each = () => (spoken ? dice.map(briefLine) : tableLines(verdictRows(dice), 'lrrrl'));
	const verdicts = pooled
		? [[...each(), SEVERAL_DICE], dieLines(pooled, spoken)]
		: dice.map((die) => dieLines(die, spoken));
	const parts = spoken ? [...verdicts, readingLines(reading)] : [readingLines(reading), ...verdicts];
	return parts.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

/** A screen works every line out for each frame. Next die reaches the rest. */
const MOST_LISTED = 40;

/** What was passed over in a file, and a line for each of its dice. */
export function fileNotes(reading: Reading): string[] {
	const each = reading.dice.slice(0, MOST_LISTED).map(briefLine);
	return [...readingLines(reading).slice(1), ...(each.length > 1 ? [...each, SEVERAL_DICE] : [])];
}
