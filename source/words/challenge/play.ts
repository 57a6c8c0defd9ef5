// What the challenge says while a run is being played. A throw's target is what its two dice must show, and a miss
// is a throw that does not meet it. A table is a set of rules, and a twist is any table but the classic.
// The stake is what the player chooses to bet. The bet is the stake, or all the cash if that is less.

import { chanceNow } from '../../core/challenge/review.ts';
import {
	changeOf,
	currentTerms,
	isBeyondSaving,
	isWin,
	type Run,
	type Throw,
} from '../../core/challenge/run.ts';
import { isTwist } from '../../core/challenge/tables.ts';
import { keptDie, savingFaces, type WinTarget } from '../../core/challenge/targets.ts';
import { betOf } from '../../core/rules/lucky.ts';
import { DIE_FACES, type Dice } from '../../core/rules/two-dice.ts';
import { sum } from '../../core/sum.ts';
import { capitalised, counted, dollars, list, percent } from '../format.ts';
import { betName } from './moves.ts';
import { waysText } from './tables.ts';

/** This many consecutive faces, or more, are written as a range: `any of 2 to 6`. */
const MIN_FACES_AS_RANGE = 4;

/**
 * What the next throw would win and lose at a stake. If the cash is short of the stake, the loss may read `all $15`.
 */
export function winAndLoss(run: Run, stake: number): { win: string; loss: string } {
	const bet = betOf(run.position.cash, stake);
	return { win: dollars(currentTerms(run).pays * bet), loss: betName(run.position.cash, stake) };
}

/** Says what the next throw would win or lose at a stake. */
export function challengeTerms(run: Run, stake: number): string {
	const { win, loss } = winAndLoss(run, stake);
	return `Win ${win} or lose ${loss}.`;
}

/**
 * Says in line mode, the plain-text interface, what the next throw pays.
 * A twist also says what wins, which on the classic is always 7 or 11.
 */
export function payLine(run: Run): string {
	const { target, pays } = currentTerms(run);
	const throwName = `Throw ${run.position.throwsMade + 1}`;

	if (!isTwist(run.table)) return `${throwName} pays ${pays} times the bet.`;
	return `${throwName} needs ${target.phrase}, ${waysText(target)}, and pays ${pays}x the bet.`;
}

/** Gives the player's cash, rerolls and chance of the goal between throws. */
export function standingText(run: Run): string {
	const { cash, rerolls } = run.position;
	return `You have ${dollars(cash)} and ${counted(rerolls, 'reroll')}. ${chanceLine(run)} with best play.`;
}

/** Gives the chance of reaching the goal with best play from here: `Chance of $500: 31.4%`. */
export function chanceLine(run: Run): string {
	return `Chance of ${dollars(run.table.goal)}: ${percent(chanceNow(run))}`;
}

/** Names two dice by what a target looks at: `9` if it reads their total, and otherwise `4 and 5`. */
export function diceText(target: WinTarget, dice: Dice): string {
	return target.readsTotal ? String(sum(dice)) : dice.join(' and ');
}

/** Says what a throw won or lost. A throw is not settled while it may still be rerolled. */
export function throwVerdict(thrown: Throw, isSettled = true): string {
	const { target } = thrown;
	const dice = diceText(target, thrown.dice);
	if (!isSettled) return `${dice} is a miss, so far`;

	const amount = dollars(Math.abs(changeOf(thrown)));
	if (isWin(thrown)) {
		const cheer = target.readsTotal ? `Lucky ${dice}` : capitalised(target.label);
		return `${cheer}! You win ${amount}`;
	}

	// The player had a reroll left, but no face of it could have won.
	if (isBeyondSaving(thrown)) return `Too far off to reroll. You lose ${amount}`;
	return `${dice} is a miss. You lose ${amount}`;
}

/** How often a reroll of a miss wins, in lowest terms: `wins` times in `tries`. */
export function rerollOddsOf({ target, firstDice }: Throw): { wins: number; tries: number } {
	const faceCount = savingFaces(target, firstDice).length;
	// A miss is saved by at most five of the six faces, so the only factors that can be shared are 3 and 2.
	const commonFactor = [3, 2].find((factor) => faceCount % factor === 0) ?? 1;
	return { wins: faceCount / commonFactor, tries: DIE_FACES.length / commonFactor };
}

/** Names some faces, given lowest first: `a 2 or a 6`, `a 1, 3 or 5`, `any of 2 to 6`. */
function facesText(faces: readonly number[]): string {
	const lowest = Math.min(...faces);
	const highest = Math.max(...faces);
	const isRange = faces.length >= MIN_FACES_AS_RANGE && highest - lowest + 1 === faces.length;
	if (isRange) return `any of ${lowest} to ${highest}`;

	const eachFace = faces.map((face) => `a ${face}`);
	return faces.length > 2 ? `a ${list(faces.map(String), 'or')}` : list(eachFace, 'or');
}

/** Words the offer of a reroll after a miss: the question, the faces that would win, and the odds and prize. */
export function rerollOffer(miss: Throw): { question: string; need: string; odds: string } {
	const { target, firstDice } = miss;
	const keptFace = firstDice[keptDie(target, firstDice)];
	const rerolledFace = sum(firstDice) - keptFace;
	const question =
		keptFace === rerolledFace
			? `Reroll one ${keptFace} and keep the other?`
			: `Reroll the ${rerolledFace} and keep the ${keptFace}?`;

	const { wins, tries } = rerollOddsOf(miss);
	return {
		question,
		need: `Need ${facesText(savingFaces(target, firstDice))}`,
		odds: `${wins} in ${tries} to win ${dollars(miss.bet * miss.pays)}`,
	};
}

/** Says how a run ended, if it has. */
export function endingLine({ ending, table, position: { cash, throwsMade } }: Run): string | undefined {
	const throws = counted(throwsMade, 'throw');

	switch (ending) {
		case 'goal':
			return `You won, with ${dollars(cash)} in ${throws}!`;
		case 'broke':
			return `You ran out of cash after ${throws}.`;
		case 'lastThrow':
			return `The throws ran out, at ${dollars(cash)}.`;
		case 'outOfReach':
			return `${dollars(table.goal)} is out of reach from ${dollars(cash)}.`;
		case undefined:
			return undefined;
	}
}

/**
 * The full screen's prompt for the next decision, and what may be won by it. A finished run has only its ending.
 * `stake` is undefined until the player has picked one.
 */
export function challengePrompt(run: Run, stake: number | undefined): [prompt: string, atStake?: string] {
	const ending = endingLine(run);
	if (ending) return [ending];

	if (run.miss) {
		const { question, need, odds } = rerollOffer(run.miss);
		return [question, `${need}: ${odds}.`];
	}

	const { target, pays } = currentTerms(run);
	const prompt = `Throw ${run.position.throwsMade + 1} pays ${pays}x on ${target.phrase}.`;
	if (stake === undefined) return [prompt, 'Left or Right sets your stake.'];

	return [prompt, `${waysText(target)}. ${challengeTerms(run, stake)}`];
}
