import {
	type Decision,
	mistakesOf,
	type Review,
	type ReviewedThrow,
	reviewOf,
} from '../../core/challenge/review.ts';
import { changeOf, type Move, type Run, type Throw } from '../../core/challenge/run.ts';
import { betOf, STAKES } from '../../core/rules/lucky.ts';
import type { Challenge } from '../../state/challenge/challenge.ts';
import { seedText } from '../dice.ts';
import { type Figure, tableLines } from '../figures.ts';
import { counted, dollars, percent } from '../format.ts';
import { adviceOf } from './advice.ts';
import { endingLine } from './play.ts';

export const ABOUT_POINTS = 'A point is 1% of chance to win.';
export const ABOUT_REVIEW = `${ABOUT_POINTS} A decision costs what the best choice would have added to that chance. The cost of a throw adds that of its bet and that of its reroll. Luck is what the dice added or took.`;
export const MISTAKES_TITLE = 'Worst decisions (up to two a throw):';
export const SHARE_NOTE = 'It gives away no die, and stays in your shell when you leave.';
const MARKS_KEY = '(+ best, - slip, x costly)';

/** The least cost of a throw that is marked as costly. */
const COSTLY = 0.02;
const MOST_TOLD = 3;

/** Writes the size of a change in chance as points, and never rounds something to nothing. */
export function points(chance: number): string {
	const size = 100 * Math.abs(chance);
	return size > 0 && size < 0.05 ? 'under 0.1' : size.toFixed(1);
}

/** Writes a change in chance with its sign. */
export function signedPoints(chance: number): string {
	const size = (100 * Math.abs(chance)).toFixed(1);
	return size === '0.0' ? size : `${chance < 0 ? '-' : '+'}${size}`;
}

/** Writes what a throw's decisions cost, for a table. */
export function costCell({ cost }: { cost: number }): string {
	return cost === 0 ? 'best' : points(cost).replace('under ', '<');
}

/** Writes a change in cash with its sign. */
export function changeText(thrown: Throw): string {
	const change = changeOf(thrown);
	return `${change < 0 ? '-' : '+'}${dollars(Math.abs(change))}`;
}

/** Says what the decisions cost. */
export function costLine({ cost }: Review): string {
	return cost === 0 ? 'Your play was perfect.' : `Your decisions cost ${points(cost)} points.`;
}

/** Says what luck gave or took. */
export function luckLine({ luck }: Review): string {
	return `Luck ${luck < 0 ? 'took' : 'gave you'} ${points(luck)} points.`;
}

/** Names a move as one of the choices that a throw offered. */
export function moveName(move: Move, { from }: Throw): string {
	if (typeof move === 'number')
		return move >= from.cash && !STAKES.includes(from.cash)
			? `all ${dollars(from.cash)}`
			: dollars(betOf(from.cash, move));
	return move === 'reroll' ? 'Reroll' : 'No reroll';
}

function mistakeText({ thrown, made, best }: Decision): string {
	const what =
		typeof made === 'number'
			? `you bet ${moveName(made, thrown)}, and ${moveName(best, thrown)} was best`
			: made === 'reroll'
				? `you rerolled for ${dollars(thrown.bet)}; saving it was best`
				: `you let ${dollars(thrown.bet)} go; a reroll was best`;
	return `Throw ${thrown.from.throwsMade + 1} at ${thrown.pays}x: ${what}.`;
}

function costliest(review: Review): Decision[] {
	return mistakesOf(review).slice(0, MOST_TOLD);
}

/** The costliest decisions: what each cost, what was done, and what was best. */
export function mistakeFigures(review: Review): Figure[] {
	return costliest(review).map((mistake) => [costCell(mistake), mistakeText(mistake)]);
}

/** A throw's mark. It is for the decisions: one for a win or a miss would tell a friend when to bet. */
function markOf({ cost }: ReviewedThrow): string {
	return cost === 0 ? '+' : cost < COSTLY ? '-' : 'x';
}

function playText({ cost }: Review): string {
	return cost === 0 ? 'perfect play' : `cost ${points(cost)} points`;
}

/** The text to share, which gives away no die. */
export function shareLines({ run, daily }: Challenge): string[] {
	const review = reviewOf(run);
	return [
		`Lucky Dice ${daily ? run.seed : `practice ${seedText(run.seed)}`}`,
		`${run.ending === 'goal' ? 'Won' : 'Lost'}, ${playText(review)}`,
		`Play: ${review.throws.map(markOf).join(' ')}`,
		MARKS_KEY,
	];
}

/** Writes a throw's dice, and what a reroll made of them. */
export function diceText({ first, dice, answer }: Throw): string {
	return first.join('+') + (answer === 'reroll' ? ` then ${dice.join('+')}` : '');
}

/** One throw in four sentences: the bet, the dice, the cost and the luck. */
export function throwStory({ thrown, cost, luck }: ReviewedThrow): [string, string, string, string] {
	const { from, bet, pays, first, dice, answer } = thrown;
	const change = changeOf(thrown);
	const again = answer === 'reroll' ? `, rerolled to ${dice[0] + dice[1]},` : '';
	return [
		`Throw ${from.throwsMade + 1}: ${dollars(bet)} of ${dollars(from.cash)}, paying ${pays} times.`,
		`Rolled ${first[0] + first[1]}${again} and ${change > 0 ? 'won' : 'lost'} ${dollars(Math.abs(change))}.`,
		cost === 0 ? 'Best play.' : `Cost ${points(cost)}.`,
		`Luck ${luck < 0 ? 'took' : 'gave'} ${points(luck)}.`,
	];
}

function betterMoves({ thrown, decisions }: ReviewedThrow): string {
	return decisions
		.filter(({ cost }) => cost > 0)
		.map(({ best }) => moveName(best, thrown))
		.join(', ');
}

/** One throw of a review, aloud. */
export function throwSentences(reviewed: ReviewedThrow): string {
	return throwStory(reviewed).join(' ') + (reviewed.cost > 0 ? ` Better: ${betterMoves(reviewed)}.` : '');
}

function throwsTable({ throws }: Review): string[] {
	const rows = throws.map((each) => {
		const { thrown, luck, chance } = each;
		return [
			String(thrown.from.throwsMade + 1),
			`${thrown.pays}x`,
			diceText(thrown),
			changeText(thrown),
			signedPoints(luck),
			costCell(each),
			percent(chance),
			betterMoves(each),
		];
	});
	return tableLines(
		[['Throw', 'Pays', 'Dice', 'Cash', 'Luck', 'Cost', 'Chance', 'Better'], ...rows],
		'rrlrrrrl',
	);
}

/** The whole review as plain lines, its conclusion first. */
export function reviewLines(challenge: Challenge, spoken: boolean): string[] {
	const review = reviewOf(challenge.run);
	const advice = adviceOf(review);
	return [
		endingLine(challenge.run) ?? '',
		`With best play your chance was ${percent(review.chanceAtStart)}. ${ABOUT_POINTS}`,
		costLine(review),
		luckLine(review),
		...(spoken ? [''] : []),
		...costliest(review).map((mistake) => `${mistakeText(mistake)} That cost ${points(mistake.cost)}.`),
		...(advice ? [advice] : []),
		'',
		...(spoken ? ['To hear every throw, type throws at the menu.'] : throwsTable(review)),
		'',
		'To share:',
		...shareLines(challenge),
	];
}

/** A run in a line, for a summary. */
export function runBrief(run: Run): string {
	const { cash, throwsMade } = run.position;
	if (!run.ending) return `${dollars(cash)} after ${counted(throwsMade, 'throw')}, unfinished`;
	return `${run.ending === 'goal' ? 'won' : 'lost'} with ${dollars(cash)}, ${playText(reviewOf(run))}`;
}
