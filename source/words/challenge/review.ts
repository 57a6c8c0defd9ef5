import {
	bestPlay,
	gradeOf,
	type Review,
	type ReviewedThrow,
	reviewOf,
	scoreOf,
	worstOf,
} from '../../core/challenge/review.ts';
import { changeOf, GOAL, type Run, type Throw } from '../../core/challenge/run.ts';
import { counted, dollars, percent, tableLines } from '../format.ts';
import { endingLine } from './play.ts';
import { gradeText, moveName, reasonLines, throwHeading } from './reasons.ts';

const ABOUT_POINTS = 'A point is 1% of chance to win.';
export const ABOUT_REVIEW = `${ABOUT_POINTS} The score is 100 less the points that your decisions cost, and luck has no part in it. A throw is good if it cost under half a point, a slip under 3, and otherwise a blunder.`;
export const ABOUT_CHANCES = `Each % is the chance of ${dollars(GOAL)} from there.`;

const WORDS = [
	[100, 'Perfect'],
	[97, 'Superb'],
	[90, 'Sharp'],
	[75, 'Steady'],
] as const;

/** The word for a score. */
export function scoreWord(score: number): string {
	return WORDS.find(([least]) => score >= least)?.[1] ?? 'Wild';
}

/** How a finished run went, in three words: `won, 94 Sharp`. */
export function resultText(run: Run): string {
	return `${run.ending === 'goal' ? 'won' : 'lost'}, ${scoreOf(run)} ${scoreWord(scoreOf(run))}`;
}

/** Writes the size of a change in chance as points, and never rounds something to nothing. */
function points(chance: number): string {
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

/** Tells skill from luck where they pulled apart. */
export function praiseOf(run: Run): string | undefined {
	if (run.ending === 'goal')
		return scoreWord(scoreOf(run)) === 'Wild' ? 'Wild play: it was luck that won.' : undefined;
	if (scoreOf(run) < 90) return undefined;
	return bestPlay(run).ending === 'goal'
		? 'Well played, though it lost.'
		: 'Well played: it was the dice that lost.';
}

/** Says what luck did, and what best play would have done with it. */
export function luckLines(run: Run): string[] {
	const { luck } = reviewOf(run);
	const { ending, position } = bestPlay(run);
	return [
		`Luck, not scored, ${luck < 0 ? 'took' : 'gave'} ${points(luck)} points.`,
		`Best play on these dice ${ending === 'goal' ? 'wins' : 'loses'}, at ${dollars(position.cash)}.`,
	];
}

/** What the dice of a throw did, and what it cost. */
export function throwStory(reviewed: ReviewedThrow): [dice: string, judged: string] {
	const { thrown, cost, luck } = reviewed;
	const { first, dice, answer } = thrown;
	const change = changeOf(thrown);
	const again = answer === 'reroll' ? `, rerolled to ${dice[0] + dice[1]},` : '';
	return [
		`Rolled ${first[0] + first[1]}${again} and ${change > 0 ? 'won' : 'lost'} ${dollars(Math.abs(change))}.`,
		`${gradeText(reviewed)}${cost > 0 ? `: cost ${points(cost)}` : ''}. Luck ${luck < 0 ? 'took' : 'gave'} ${points(luck)}.`,
	];
}

/** One throw of a review, with the reason for whatever cost half a point or more. */
export function throwReport(reviewed: ReviewedThrow, spoken: boolean): string[] {
	const { thrown, decisions } = reviewed;
	const costly = decisions.filter((decision) => gradeOf(decision) !== 'good');
	return [
		`${throwHeading(thrown)}, for ${dollars(thrown.bet)}. ${throwStory(reviewed).join(' ')}`,
		...costly.flatMap((decision) => reasonLines(decision, 'Why', spoken)),
	];
}

function throwsTable({ throws }: Review): string[] {
	const rows = throws.map((each) => {
		const { thrown, luck, decisions } = each;
		const dice =
			thrown.first.join('+') + (thrown.answer === 'reroll' ? ` then ${thrown.dice.join('+')}` : '');
		const better = decisions
			.flatMap(({ cost, best }) => (cost > 0 ? moveName(best.move, thrown) : []))
			.join(', ');
		const results = [changeText(thrown), signedPoints(luck), costCell(each)];
		return [String(thrown.from.throwsMade + 1), `${thrown.pays}x`, dice, ...results, better];
	});
	return tableLines([['Throw', 'Pays', 'Dice', 'Change', 'Luck', 'Cost', 'Better'], ...rows], 'rrlrrrl');
}

/** The whole review as plain lines, its conclusion first. */
export function reviewLines(run: Run, spoken: boolean): (string | undefined)[] {
	const review = reviewOf(run);
	const worst = worstOf(review);
	const reason = worst && [
		'',
		`The decision that mattered most. ${ABOUT_CHANCES}`,
		...reasonLines(worst, throwHeading(worst.thrown), spoken),
	];
	return [
		`Score ${scoreOf(run)}: ${scoreWord(scoreOf(run))}. ${endingLine(run)}`,
		praiseOf(run),
		`With best play your chance was ${percent(review.chanceAtStart)}. ${ABOUT_POINTS}`,
		...luckLines(run),
		...(reason ?? []),
		'',
		...(spoken ? [] : throwsTable(review)),
		'For the reason of every throw, type throws at the menu.',
	];
}

/** A run in a line, for a summary. */
export function runBrief(run: Run): string {
	const { cash, throwsMade } = run.position;
	return run.ending ? resultText(run) : `${dollars(cash)} after ${counted(throwsMade, 'throw')}, unfinished`;
}
