import {
	type Decision,
	type Grade,
	gradeOf,
	type Option,
	type Prospect,
} from '../../core/challenge/review.ts';
import { GOAL, type Move, savingFaces, type Throw } from '../../core/challenge/run.ts';
import { betOf, STAKES } from '../../core/rules/lucky.ts';
import { counted, dollars, percent, tableLines } from '../format.ts';

const GRADES: Record<Grade, string> = { good: 'Good', slip: 'A slip', blunder: 'A blunder' };

/** Names a move. A player who is short of a stake bets all that is left. */
export function moveName(move: Move, { from }: Throw): string {
	if (typeof move !== 'number') return move === 'reroll' ? 'reroll' : 'save it';
	return move > from.cash && !STAKES.includes(from.cash)
		? `all ${dollars(from.cash)}`
		: dollars(betOf(from.cash, move));
}

/** Judges a decision or a throw in a word or two. */
export function gradeText(judged: { cost: number }): string {
	return judged.cost === 0 ? 'Best play' : GRADES[gradeOf(judged)];
}

/** Says where a throw was made from. */
export function throwHeading({ from, pays }: Throw): string {
	return `Throw ${from.throwsMade + 1}, paying ${pays}x, with ${dollars(from.cash)}`;
}

function labelsOf({ thrown, made, best }: Decision, brief: boolean): [made: string, best: string] {
	const [own, better] = [moveName(made.move, thrown), moveName(best.move, thrown)];
	if (brief) return [`You: ${own}`, `Best: ${better}`];
	if (typeof made.move === 'number') return [`You bet ${own}`, `${better.replace('all', 'All')} was best`];
	return made.move === 'reroll'
		? ['You rerolled', 'Saving it was best']
		: ['You took the loss', 'A reroll was best'];
}

/** Praises a move that needs no reason. */
export function coachLine(decision: Decision): string {
	return `${labelsOf(decision, false)[0]}. ${gradeText(decision)}.`;
}

/** A chance in whole points, and never 0% or 100% unless it is. */
function whole(chance: number): string {
	const size = Math.round(100 * chance);
	return size === 0 && chance > 0 ? '<1%' : size === 100 && chance < 1 ? '>99%' : `${size}%`;
}

/** Where the choice that was made leads, and where the best does if that is another: after a win, after a loss, and in all. */
export function reasonRows(decision: Decision, brief: boolean): string[][] {
	const { made, best, cost } = decision;
	const labels = labelsOf(decision, brief);
	const cell = (to?: Prospect) => (to ? `$${to.cash} ${whole(to.chance).padStart(brief ? 3 : 4)}` : '-');
	return (cost > 0 ? [made, best] : [made]).map(({ win, loss, chance }, at) => [
		labels[at] ?? '',
		cell(win),
		cell(loss),
		percent(chance),
	]);
}

export const REASON_HEADINGS = ['a win', 'a loss', 'in all'];

/** The same as sentences, to be read aloud. */
function reasonSentences(decision: Decision): string[] {
	const labels = labelsOf(decision, false);
	const leaves = ({ cash, chance }: Prospect) =>
		`leaves ${dollars(cash)} and a chance of ${percent(chance, 0)}`;
	return [decision.made, decision.best].map(
		({ win, loss, chance }, at) =>
			`${labels[at]}: ${win ? `a win ${leaves(win)}, and ` : ''}a loss ${leaves(loss)}. In all, ${percent(chance)}.`,
	);
}

/** The two choices of a decision, the bolder first. */
function byBoldness({ made, best }: Decision): [bold: Option, safe: Option] {
	return made.move === 'reroll' || Number(made.move) > Number(best.move) ? [made, best] : [best, made];
}

/** The fact about a position that most tells for its best choice, if one does. */
export function causeOf(decision: Decision): string | undefined {
	const { thrown, best, later } = decision;
	const [bold, safe] = byBoldness(decision);
	const [small, highest] = [moveName(safe.move, thrown), Math.max(...later)];
	if (bold.move === 'reroll')
		return `You had ${counted(thrown.from.rerolls, 'reroll')}, for this ${dollars(thrown.bet)} bet and ${counted(later.length, 'more throw')}.`;
	if (best === bold && bold.win?.chance === 1)
		return `A win reaches ${dollars(GOAL)} only with more than ${small}.`;
	if (best === bold) return highest > thrown.pays ? undefined : 'No throw to come pays more than this one.';
	if (safe.win?.chance === 1) return `A win at ${small} already reaches ${dollars(GOAL)}.`;
	if (bold.loss.chance === 0) return `Losing the larger bet ends the run, and losing ${small} does not.`;
	return highest > thrown.pays ? `The smaller bet keeps cash for the ${highest}x throw to come.` : undefined;
}

/** Weighs the bolder of two choices against the safer, by the figures of their rows. */
export function whyBest(decision: Decision): string {
	const [bold, safe] = byBoldness(decision);
	const change = (to: Prospect, from: Prospect) => {
		const size = Math.round(100 * to.chance) - Math.round(100 * from.chance);
		return size === 0
			? 'changes little'
			: `${size > 0 ? 'adds' : 'costs'} ${counted(Math.abs(size), 'point')}`;
	};
	const isReroll = bold.move === 'reroll';
	const onWin = change(bold.win ?? bold.loss, safe.win ?? safe.loss);
	const odds = isReroll
		? `It wins 1 time in ${6 / savingFaces(decision.thrown.first).length}`
		: '2 throws in 9 win outright';
	const [short, enough] =
		!isReroll && decision.thrown.from.rerolls > 0
			? ['and even with a reroll', 'and with a reroll']
			: ['so', 'and'];
	const worth = bold === decision.made ? `${short} it was not worth it` : `${enough} that is enough`;
	return `${isReroll ? 'The reroll' : 'The larger bet'} ${onWin} if it wins, and ${change(bold.loss, safe.loss)} if it loses. ${odds}, ${worth}.`;
}

/** The reason for a costly decision as plain lines. */
export function reasonLines(decision: Decision, heading: string, spoken: boolean): string[] {
	const why = [causeOf(decision) ?? [], whyBest(decision)].flat();
	if (spoken) return [`${heading}.`, ...reasonSentences(decision), '', ...why];
	return [...tableLines([[heading, ...REASON_HEADINGS], ...reasonRows(decision, false)], 'lrrr'), ...why];
}
