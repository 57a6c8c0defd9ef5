// Explains why one move of the challenge was better than another. Every chance here is the chance of reaching
// the goal, and a point is one percentage point of that chance. A decision's `cost` is how much of the chance it lost.
// The table of reasons is the printed comparison of the two moves, but a decision's `table` is its set of rules.

import type { Decision, Option, Prospect } from '../../core/challenge/review.ts';
import { hasMixedTargets, type ThrowTerms } from '../../core/challenge/tables.ts';
import { averageGain, fairPayout } from '../../core/challenge/value.ts';
import { counted, dollars, percent, roundToFigures } from '../format.ts';
import { tableLines } from '../table.ts';
import { briefMoveLabels, fullMoveLabels, moveName } from './moves.ts';
import { rerollOddsOf } from './play.ts';
import { waysText } from './tables.ts';

/** The headings of the three columns that follow the label in a printed table of reasons. Scripts may rely on them. */
const PRINTED_HEADINGS = ['a win', 'a loss', 'in all'];

function roundedPoints(chance: number): number {
	return Math.round(100 * chance);
}

/** Writes a chance as a whole percentage. Only an impossible event is 0%, and only a certain event is 100%. */
function wholePercent(chance: number): string {
	const points = roundedPoints(chance);
	if (points === 0 && chance > 0) return '<1%';
	if (points === 100 && chance < 1) return '>99%';
	return `${points}%`;
}

/**
 * A table row for the move that was made, and a second row for the best move if that was better.
 * A row has a label, the cash and chance after a win, the same after a loss, and the overall chance.
 */
export function reasonRows(decision: Decision, isBrief: boolean): string[][] {
	const labels = isBrief ? briefMoveLabels(decision) : fullMoveLabels(decision);
	const percentWidth = isBrief ? '99%'.length : '100%'.length;

	function cellOf(prospect: Prospect | undefined): string {
		if (!prospect) return '-';
		return `$${prospect.cash} ${wholePercent(prospect.chance).padStart(percentWidth)}`;
	}

	function rowOf(label: string, { win, loss, chance }: Option): string[] {
		return [label, cellOf(win), cellOf(loss), percent(chance)];
	}

	const rows = [rowOf(labels.made, decision.made)];
	if (decision.cost > 0) rows.push(rowOf(labels.best, decision.best));
	return rows;
}

function prospectPhrase({ cash, chance }: Prospect): string {
	return `leaves ${dollars(cash)} and a chance of ${percent(chance, 0)}`;
}

/** One row of the table of reasons as a sentence, for a screen reader. */
function optionSentence(label: string, { win, loss, chance }: Option): string {
	const afterWin = win ? `a win ${prospectPhrase(win)}, and ` : '';
	return `${label}: ${afterWin}a loss ${prospectPhrase(loss)}. Overall, ${percent(chance)}.`;
}

/** Sorts the move that was made and the best move by risk. The bold move is the reroll, or the larger stake. */
function boldAndSafe({ made, best }: Decision): { bold: Option; safe: Option } {
	const areStakes = typeof made.move === 'number' && typeof best.move === 'number';
	const isMadeBolder = areStakes ? made.move > best.move : made.move === 'reroll';
	return isMadeBolder ? { bold: made, safe: best } : { bold: best, safe: made };
}

/** The later throw that pays the most for its odds, if it is better in that way than the decision's own throw. */
function betterThrowToCome({ thrown, later }: Decision): ThrowTerms | undefined {
	const better = later.filter((terms) => averageGain(terms) > averageGain(thrown));
	return better.sort((a, b) => averageGain(b) - averageGain(a))[0];
}

/** States the fact about the position that does most to explain the best move, if there is such a fact. */
export function causeOf(decision: Decision): string | undefined {
	const { thrown, best, later, table } = decision;
	const { bold, safe } = boldAndSafe(decision);

	if (bold.move === 'reroll') {
		const rerolls = counted(thrown.from.rerolls, 'reroll');
		const throwsLeft = counted(later.length, 'more throw');
		return `You had ${rerolls}, for this ${dollars(thrown.bet)} bet and ${throwsLeft}.`;
	}

	const goal = dollars(table.goal);
	const smallerBet = moveName(safe.move, thrown);
	const betterThrow = betterThrowToCome(decision);
	const targetsDiffer = hasMixedTargets(table);

	if (best === bold) {
		const onlyBoldReachesGoal = bold.win?.chance === 1 && safe.win?.chance !== 1;
		if (onlyBoldReachesGoal) return `A win reaches ${goal} only with more than ${smallerBet}.`;

		// The remaining cause is that there is no better throw to save the cash for. It does not apply if there is one.
		if (betterThrow) return undefined;
		return targetsDiffer
			? 'No throw to come pays more for its odds.'
			: 'No throw to come pays more than this one.';
	}

	// From here on, the smaller bet was the best.
	if (safe.win?.chance === 1) return `A win at ${smallerBet} already reaches ${goal}.`;

	const onlyBoldEndsRun = bold.loss.chance === 0 && safe.loss.chance > 0;
	if (onlyBoldEndsRun) return `Losing the larger bet ends the run, and losing ${smallerBet} does not.`;
	if (!betterThrow) return undefined;

	const which = targetsDiffer ? `on ${betterThrow.target.phrase}` : 'to come';
	return `The smaller bet keeps cash for the ${betterThrow.pays}x throw ${which}.`;
}

/** Says what the bold move gains or loses. Each chance is rounded first, so that the answer agrees with the table. */
function differencePhrase(afterBold: Prospect, afterSafe: Prospect): string {
	const points = roundedPoints(afterBold.chance) - roundedPoints(afterSafe.chance);
	if (points === 0) return 'changes little';
	return `${points > 0 ? 'adds' : 'costs'} ${counted(Math.abs(points), 'point')}`;
}

/** Says how often a reroll wins, and whether that was often enough to make it the best move. */
function rerollOddsSentence({ thrown, best }: Decision): string {
	const { wins, tries } = rerollOddsOf(thrown);
	const verdict = best.move === 'reroll' ? 'and that is enough' : 'so it was not worth it';
	return `It wins ${counted(wins, 'time')} in ${tries}, ${verdict}.`;
}

/**
 * Compares a throw's payout with a fair one, but only if that supports the best stake: a generous payout for the
 * larger stake, or a poor one for the smaller.
 */
function payoutSentence({ thrown, best }: Decision, bold: Option): string | undefined {
	const gain = averageGain(thrown);
	const supportsBest = best === bold ? gain > 0 : gain < 0;
	if (!supportsBest) return undefined;

	const fair = roundToFigures(fairPayout(thrown.target), 2);
	return `At ${waysText(thrown.target)}, a fair payout is ${fair}x, and this paid ${thrown.pays}x.`;
}

/** Weighs the bold move against the safe move, using the figures in the table of reasons. */
export function whyBest(decision: Decision): string {
	const { bold, safe } = boldAndSafe(decision);
	const isReroll = bold.move === 'reroll';
	const subject = isReroll ? 'The reroll' : 'The larger bet';

	// Only passing has no `win`, so a reroll that wins is compared with taking the loss. The bold move always has a
	// `win`.
	const ifWon = differencePhrase(bold.win ?? bold.loss, safe.win ?? safe.loss);
	const ifLost = differencePhrase(bold.loss, safe.loss);
	const weighing = `${subject} ${ifWon} if it wins, and ${ifLost} if it loses.`;

	const odds = isReroll ? rerollOddsSentence(decision) : payoutSentence(decision, bold);
	return odds ? `${weighing} ${odds}` : weighing;
}

/** The sentences that explain a costly decision: its cause, if one is known, and why the best move was better. */
export function mistakeSentences(decision: Decision): string[] {
	return [causeOf(decision), whyBest(decision)].filter((sentence) => sentence !== undefined);
}

/** Explains a costly decision in plain text. A screen reader gets sentences in place of the table. */
export function reasonLines(decision: Decision, heading: string, isSpoken: boolean): string[] {
	const explanation = mistakeSentences(decision);

	if (isSpoken) {
		const labels = fullMoveLabels(decision);
		return [
			`${heading}.`,
			optionSentence(labels.made, decision.made),
			optionSentence(labels.best, decision.best),
			'',
			...explanation,
		];
	}

	const tableOfReasons = tableLines([[heading, ...PRINTED_HEADINGS], ...reasonRows(decision, false)], 'lrrr');
	return [...tableOfReasons, ...explanation];
}
