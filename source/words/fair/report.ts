// The plain-text report of a fairness test, for one die or for a reading, which is all the dice found in a file.
// The working is the calculation behind a verdict. `isSpoken` says that a screen reader is in use.

import { isCoin } from '../../core/fair/coin.ts';
import { chancesOf, type Die, pooledDie, UNNAMED_DIE, USUAL_SIDES } from '../../core/fair/die.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { counted, number } from '../format.ts';
import { tableWithBars } from '../share-table.ts';
import { readingLines } from '../sheet/notes.ts';
import { joinParagraphs, tableLines } from '../table.ts';
import { excerpt } from '../visible.ts';
import { dieFindingsOf } from './findings.ts';
import { nounsFor } from './nouns.ts';
import { pText } from './p-value.ts';
import { headlineFrom, headlineOf, verdictOf } from './verdict.ts';
import { testLines, workingRows } from './working.ts';

/** Scripts read this line, so its form must not change. */
function titleOf(die: Die, headline: string): string {
	const name = die.name === UNNAMED_DIE ? '' : `${excerpt(die.name)}, `;
	return `${name}${counted(sum(die.counts), 'roll')}: ${headline}`;
}

/** A die's name, its rolls and the first line of its verdict. */
export function verdictSentence(die: Die): string {
	return `${titleOf(die, headlineOf(die))}.`;
}

/** A screen reader pauses at a full stop, but not at the end of a line. */
function withFullStop(line: string): string {
	return line.endsWith('.') ? line : `${line}.`;
}

/** The working of the test as a sentence for each face, for a screen reader. */
function workingSentences(die: Die): string[] {
	const [headings = [], ...rows] = workingRows(die);
	const [faceHeading] = headings;
	const rowsWithoutSum = rows.slice(0, -1);

	// A face's `part` is what it adds to chi-square.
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
 * `loading` is how much too often a loaded face would come up, where that is known. A fifth too often is 0.2.
 */
export function dieLines(die: Die, isSpoken: boolean, loading?: number): string[] {
	const { headline, gist, fullDetails: details } = verdictOf(die, loading);
	const title = titleOf(die, headline);
	if (sum(die.counts) === 0) return [title, gist, ...details];

	const steps = testLines(die);
	if (isSpoken) return [`${title}.`, gist, ...details, ...workingSentences(die), ...steps.map(withFullStop)];

	return [title, gist, ...workingTable(die), ...steps, ...details];
}

/**
 * How often the verdict flags a die that is fair. The main test flags one in twenty, and the test for outliers
 * adds to that. Together they flag more with more faces and rolls, but under one in ten. A coin has only the main test.
 */
function falseAlarmSentence(die: Die): string {
	if (isCoin(die)) return "Each p is a coin's exact one. By luck, up to one fair coin in twenty looks odd.";

	const isFlagged = `fails chi-square or has a ${nounsFor(die).face} that looks odd`;
	const isTotalOfTwoDice = die.totals;
	if (isTotalOfTwoDice) return `By luck, up to one fair pair of dice in ten ${isFlagged}.`;
	if (die.counts.length !== USUAL_SIDES) return `By luck, up to one fair die in ten ${isFlagged}.`;
	return `By luck, about one fair die in sixteen ${isFlagged}, or fewer with few rolls.`;
}

/** The cautions that follow the verdicts on several dice. `die` is any of them, since all are of one kind. */
export function cautionsOnSeveral(die: Die): string[] {
	return [falseAlarmSentence(die), 'Pooling hides biases that cancel.'];
}

function verdictTable(dice: readonly Die[]): string[] {
	const headings = ['Die', 'Rolls', 'Chi-square', 'p', 'Verdict'];
	const rows = dice.map((die) => {
		const findings = dieFindingsOf(die);
		const { rolls, pearson, pValue } = findings;
		return [
			excerpt(die.name),
			number(rolls),
			number(pearson.chiSquare, 2),
			pText(pValue),
			headlineFrom(findings),
		];
	});
	return tableLines([headings, ...rows], 'lrrrl');
}

/** A single die gets its full working. Several dice get a line each, and then the working of their pooled rolls. */
function verdictParagraphs(dice: Reading['dice'], isSpoken: boolean): string[][] {
	const pooled = pooledDie(dice);
	if (!pooled) return dice.map((die) => dieLines(die, isSpoken));

	const overview = isSpoken ? dice.map(verdictSentence) : verdictTable(dice);
	return [[...overview, ...cautionsOnSeveral(pooled)], dieLines(pooled, isSpoken)];
}

/**
 * The report on a whole reading: how the file was read, the verdicts, and then notes on what was skipped.
 * For a screen reader the verdicts come first, and nothing is drawn. `hints` are more lines for the end.
 */
export function fairReport(reading: Reading, isSpoken: boolean, hints: readonly string[] = []): string[] {
	const verdicts = verdictParagraphs(reading.dice, isSpoken);
	const [howFileWasRead = '', ...readingNotes] = readingLines(reading);
	const notes = [...readingNotes, ...hints];
	if (isSpoken) return joinParagraphs([...verdicts, [howFileWasRead, ...notes]]);

	return joinParagraphs([[howFileWasRead], ...verdicts, notes].filter((lines) => lines.length > 0));
}
