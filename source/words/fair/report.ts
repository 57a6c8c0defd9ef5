// The plain-text report of a fairness test, for one die or for a reading, which is all the dice found in a file.

import { chancesOf, type Die, pooledDie, UNNAMED_DIE } from '../../core/fair/die.ts';
import { fairnessTestOf } from '../../core/fair/pearson.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { counted, number } from '../format.ts';
import { tableWithBars } from '../share-table.ts';
import { readingLines } from '../sheet/notes.ts';
import { joinParagraphs, tableLines } from '../table.ts';
import { excerpt } from '../visible.ts';
import { headlineOf, verdictOf } from './verdict.ts';
import { pText, testLines, workingRows } from './working.ts';

export const SEVERAL_DICE =
	'One fair die in twenty looks odd by chance, and pooling hides biases that cancel.';

/**
 * The full screen lists no more dice than this, because it works out every line again for each frame.
 * The choice "Next die" still reaches the rest.
 */
const MAX_LISTED_DICE = 40;

function titleOf(die: Die, headline: string): string {
	const name = die.name === UNNAMED_DIE ? '' : `${excerpt(die.name)}, `;
	return `${name}${counted(sum(die.counts), 'roll')}: ${headline}`;
}

function verdictSentence(die: Die): string {
	return `${titleOf(die, headlineOf(die))}.`;
}

/** The working of the test as a sentence for each face, for a screen reader. */
function workingSentences(die: Die): string[] {
	const [headings = [], ...rows] = workingRows(die);
	const [faceHeading] = headings;
	const rowsWithoutSum = rows.slice(0, -1);

	return rowsWithoutSum.map(
		([face, count, expected, part]) =>
			`${faceHeading} ${face}: count ${count}, expected ${expected}, part ${part}.`,
	);
}

/** The working of the test as a table, with a bar for each face. */
function workingTable(die: Die): string[] {
	const bars = chancesOf(die).map((exact, index) => ({ count: die.counts[index] ?? 0, exact }));
	return tableWithBars(workingRows(die), { bars, total: sum(die.counts), markName: 'expected' });
}

/**
 * One die's verdict and the working behind it.
 * `loading` is how much too often a loaded face would come up, where that is known.
 */
export function dieLines(die: Die, isSpoken: boolean, loading?: number): string[] {
	const { headline, gist, details } = verdictOf(die, loading);
	const title = titleOf(die, headline);
	if (sum(die.counts) === 0) return [title, gist, ...details];

	if (isSpoken) {
		const [statistics, ...cautions] = testLines(die);
		return [`${title}.`, gist, ...details, ...workingSentences(die), `${statistics}.`, ...cautions];
	}

	return [title, gist, ...workingTable(die), ...testLines(die), ...details];
}

function verdictTable(dice: readonly Die[]): string[] {
	const headings = ['Die', 'Rolls', 'Chi-square', 'p', 'Verdict'];
	const rows = dice.map((die) => {
		const { rolls, chiSquare, pValue } = fairnessTestOf(die);
		return [excerpt(die.name), number(rolls), number(chiSquare, 2), pText(pValue), headlineOf(die)];
	});
	return tableLines([headings, ...rows], 'lrrrl');
}

/** A single die gets its full working. Several dice get a line each, and then the working of their pooled rolls. */
function verdictParagraphs(dice: Reading['dice'], isSpoken: boolean): string[][] {
	const pooled = pooledDie(dice);
	if (!pooled) return dice.map((die) => dieLines(die, isSpoken));

	const overview = isSpoken ? dice.map(verdictSentence) : verdictTable(dice);
	return [[...overview, SEVERAL_DICE], dieLines(pooled, isSpoken)];
}

/** The report on a whole reading. For a screen reader the verdicts come first, and nothing is drawn. */
export function fairReport(reading: Reading, isSpoken: boolean): string[] {
	const verdicts = verdictParagraphs(reading.dice, isSpoken);
	const howFileWasRead = readingLines(reading);
	return joinParagraphs(isSpoken ? [...verdicts, howFileWasRead] : [howFileWasRead, ...verdicts]);
}

/** The full screen's notes on a file: what was skipped, and a verdict for each die if there are several. */
export function fileNotes(reading: Reading): string[] {
	// The first line says how the file was read, which the screen's caption already shows.
	const notes = readingLines(reading).slice(1);
	if (reading.dice.length <= 1) return notes;

	const verdicts = reading.dice.slice(0, MAX_LISTED_DICE).map(verdictSentence);
	return [...notes, ...verdicts, SEVERAL_DICE];
}
