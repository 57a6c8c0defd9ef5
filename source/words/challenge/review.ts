// The review of a finished run of the challenge. It splits each change in the chance of the goal into cost,
// which the player's decisions caused, and luck, which the dice caused. Both are shown in percentage points.
// A `ChallengeTable` is the set of rules that a run is played under. Any other "table" here is one of text.
// `isSpoken` says that the text is for a screen reader.

import {
	bestPlay,
	gradeOf,
	type Review,
	type ReviewedThrow,
	reviewOf,
	scoreOf,
	worstOf,
} from '../../core/challenge/review.ts';
import { changeOf, type Run, type Throw } from '../../core/challenge/run.ts';
import { type ChallengeTable, hasMixedTargets } from '../../core/challenge/tables.ts';
import { counted, dollars, percent } from '../format.ts';
import { tableLines } from '../table.ts';
import { lessonLines } from './lesson.ts';
import { gradeText, moveName, throwHeading } from './moves.ts';
import { diceText, endingLine } from './play.ts';
import { ABOUT_POINTS, signedPoints, unsignedPoints } from './points.ts';
import { reasonLines } from './reasons.ts';

/** The grades of a score, best first. A score below them all gets `LOWEST_GRADE`. */
const SCORE_GRADES = [
	{ minScore: 100, name: 'Perfect' },
	{ minScore: 97, name: 'Superb' },
	{ minScore: 90, name: 'Sharp' },
	{ minScore: 75, name: 'Steady' },
];
const LOWEST_GRADE = 'Wild';

const GRADE_LADDER = SCORE_GRADES.map(({ minScore, name }) => `${name} ${minScore}`).join(', ');

export const ABOUT_REVIEW = `${ABOUT_POINTS} The score is 100 less the points that your decisions cost, and luck has no part in it. A throw is good if it cost under half a point, a slip under 3, and otherwise a blunder. Grades: ${GRADE_LADDER}, then ${LOWEST_GRADE}.`;

/** A lost run is still called well played if it scores at least this much. */
const WELL_PLAYED_SCORE = 90;

/** Explains the percentages in a table of reasons. */
export function aboutChances({ goal }: ChallengeTable): string {
	return `Each % is the chance of ${dollars(goal)} from there.`;
}

/** The grade of a score, from `Perfect` down to `Wild`. */
export function scoreWord(score: number): string {
	return SCORE_GRADES.find(({ minScore }) => score >= minScore)?.name ?? LOWEST_GRADE;
}

/** Gives a score and its grade, and the next grade up to show where it ranks: `95 out of 100: Sharp (97 is Superb)`. */
export function rankedScore(score: number): string {
	const graded = `${score} out of 100: ${scoreWord(score)}`;
	const next = SCORE_GRADES.findLast(({ minScore }) => minScore > score);
	return next ? `${graded} (${next.minScore} is ${next.name})` : graded;
}

/** Gives a finished run's outcome, score and grade: `won, 94 Sharp`. */
export function resultText(run: Run): string {
	const outcome = run.ending === 'goal' ? 'won' : 'lost';
	const score = scoreOf(run);
	return `${outcome}, ${score} ${scoreWord(score)}`;
}

/** Writes what a throw's decisions cost, briefly enough for a table: `best`, `<0.1` or `2.4`. */
export function costCell({ cost }: { cost: number }): string {
	return cost === 0 ? 'best' : unsignedPoints(cost).replace('under ', '<');
}

/** Writes what a throw won or lost, with a sign: `+$75`. */
export function changeText(thrown: Throw): string {
	const change = changeOf(thrown);
	return `${change < 0 ? '-' : '+'}${dollars(Math.abs(change))}`;
}

/** Remarks on a run whose outcome did not match its skill: a badly played win, or a well played loss. */
export function luckRemarkOf(run: Run): string | undefined {
	const score = scoreOf(run);

	if (run.ending === 'goal') {
		return scoreWord(score) === LOWEST_GRADE ? 'Wild play: it was luck that won.' : undefined;
	}
	if (score < WELL_PLAYED_SCORE) return undefined;

	const wouldBestPlayWin = bestPlay(run).ending === 'goal';
	return wouldBestPlayWin ? 'Well played, though it lost.' : 'Well played: it was the dice that lost.';
}

function luckPhrase(luck: number): string {
	return `${luck < 0 ? 'took' : 'gave'} ${unsignedPoints(luck)}`;
}

/** Says what luck did to a run, and how best play would have fared with the same dice. */
export function luckLines(run: Run): string[] {
	const { luck } = reviewOf(run);
	const { ending, position } = bestPlay(run);

	return [
		`Luck, not scored, ${luckPhrase(luck)} points.`,
		`Best play on these dice ${ending === 'goal' ? 'wins' : 'loses'}, at ${dollars(position.cash)}.`,
	];
}

/**
 * Describes one throw in two parts: what the dice did, and then whether it was good, a slip or a blunder, with its
 * cost and luck.
 */
export function throwStory(reviewed: ReviewedThrow): [outcome: string, judgement: string] {
	const { thrown, cost, luck } = reviewed;

	const change = changeOf(thrown);
	const reroll = thrown.answer === 'reroll' ? `, rerolled to ${diceText(thrown.target, thrown.dice)},` : '';
	const wonOrLost = `${change > 0 ? 'won' : 'lost'} ${dollars(Math.abs(change))}`;
	const outcome = `Rolled ${diceText(thrown.target, thrown.firstDice)}${reroll} and ${wonOrLost}.`;

	const costPhrase = cost > 0 ? `: cost ${unsignedPoints(cost)}` : '';
	const judgement = `${gradeText(reviewed)}${costPhrase}. Luck ${luckPhrase(luck)}.`;

	return [outcome, judgement];
}

/** Reviews one throw in plain text, and explains each of its decisions that was a slip or a blunder. */
export function throwReport(reviewed: ReviewedThrow, table: ChallengeTable, isSpoken: boolean): string[] {
	const { thrown, decisions } = reviewed;
	const mistakes = decisions.filter((decision) => gradeOf(decision) !== 'good');

	return [
		`${throwHeading(thrown, table)}, for ${dollars(thrown.bet)}. ${throwStory(reviewed).join(' ')}`,
		...mistakes.flatMap((decision) => reasonLines(decision, 'Why', isSpoken)),
	];
}

function throwRow(reviewed: ReviewedThrow): string[] {
	const { thrown, luck, decisions } = reviewed;
	const reroll = thrown.answer === 'reroll' ? ` then ${thrown.dice.join('+')}` : '';
	const betterMoves = decisions.filter(({ cost }) => cost > 0).map(({ best }) => moveName(best.move, thrown));

	return [
		String(thrown.from.throwsMade + 1),
		`${thrown.pays}x`,
		`${thrown.firstDice.join('+')}${reroll}`,
		changeText(thrown),
		signedPoints(luck),
		costCell(reviewed),
		betterMoves.join(', '),
	];
}

/**
 * A row for each throw. If the throws have different targets, those make a last column. `r` and `l` align each
 * column.
 */
function throwsTable({ throws }: Review, table: ChallengeTable): string[] {
	const headings = ['Throw', 'Pays', 'Dice', 'Change', 'Luck', 'Cost', 'Better'];
	if (!hasMixedTargets(table)) return tableLines([headings, ...throws.map(throwRow)], 'rrlrrrl');

	const rows = throws.map((reviewed) => [...throwRow(reviewed), reviewed.thrown.target.label]);
	return tableLines([[...headings, 'Needed'], ...rows], 'rrlrrrll');
}

function worstDecisionLines(review: Review, isSpoken: boolean): (string | undefined)[] {
	const worst = worstOf(review);
	if (!worst) return [];

	return [
		'',
		`The decision that mattered most. ${aboutChances(worst.table)}`,
		isSpoken ? undefined : 'The last column weighs a win and a loss by how often each comes.',
		...reasonLines(worst, throwHeading(worst.thrown, worst.table), isSpoken),
	];
}

/** The whole review in plain text, with its lesson first. A line that does not apply is undefined. */
export function reviewLines(run: Run, isSpoken: boolean): (string | undefined)[] {
	const review = reviewOf(run);
	const score = scoreOf(run);

	return [
		...lessonLines(run),
		ABOUT_POINTS,
		'',
		`Score ${score}: ${scoreWord(score)}. ${endingLine(run)}`,
		luckRemarkOf(run),
		`With best play your chance was ${percent(review.chanceAtStart)}.`,
		...luckLines(run),
		...worstDecisionLines(review, isSpoken),
		'',
		...(isSpoken ? [] : throwsTable(review, run.table)),
		'For the reason of every throw, type throws at the menu.',
	];
}

/** Sums a run up in a few words, whether or not it is finished. */
export function runBrief(run: Run): string {
	if (run.ending) return resultText(run);

	const { cash, throwsMade } = run.position;
	return `${dollars(cash)} after ${counted(throwsMade, 'throw')}, unfinished`;
}
