// The rules of the Lucky Dice game. The player bets on a throw of two dice, wins on a total of 7 or 11,
// and otherwise loses the bet. All money is in whole dollars.

import { facesAt } from '../dice/faces.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy, tidyWord } from '../input/tidy.ts';
import { parseInRange, parseWhole } from '../input/whole-number.ts';
import { sum } from '../sum.ts';
import { type Dice, PAIRS, TOTALS, waysToRoll } from './two-dice.ts';

/** A win pays twice the bet under `classic` rules, and once the bet under `even` rules. */
export const RULE_SETS = ['classic', 'even'] as const;
export type Rules = (typeof RULE_SETS)[number];

/** Everything that decides a game's odds. `cash` is what the player starts with, and `stake` is their chosen bet. */
export type GameTerms = { readonly rules: Rules; readonly cash: number; readonly stake: number };

export const STARTING_CASH = 100;
const MAX_STARTING_CASH = 5000;

/** Every amount of money is a multiple of this. */
export const MONEY_STEP = 5;
export const STAKES: readonly number[] = [5, 10, 25, 50, 100];
export const STARTING_STAKE = 5;

/** Whether a total of two dice wins. */
export function isLucky(total: number): boolean {
	return total === 7 || total === 11;
}

/** How many of the 36 throws win. */
export const WINNING_WAYS = sum(TOTALS.filter(isLucky).map(waysToRoll));
export const WIN_CHANCE = WINNING_WAYS / PAIRS.length;

/** What a win pays. The played game, the simulation and the exact odds all take it from here. */
export function winnings(rules: Rules, bet: number): number {
	return rules === 'classic' ? 2 * bet : bet;
}

/** The change in cash that a total brings, which is negative for a loss. */
export function payout(rules: Rules, bet: number, total: number): number {
	return isLucky(total) ? winnings(rules, bet) : -bet;
}

/** What is really bet: the stake, or all the cash if that is less. */
export function betOf(cash: number, stake: number): number {
	return Math.min(cash, stake);
}

/** The goal, which is an amount of cash to aim for: the first of $200, $400, $800 and so on that is above the cash. */
export function nextGoal(cash: number): number {
	let goal = 2 * STARTING_CASH;
	while (goal <= cash) goal *= 2;
	return goal;
}

/** The dice of one roll of a game, counted from 0. A seed gives an endless list of faces, taken in pairs. */
export function diceOf(seed: string, rollIndex: number): Dice {
	const faces = facesAt(seed, 2 * rollIndex, 2);
	return [Number(faces[0]), Number(faces[1])];
}

/** Reads the name of a rule set. */
export function parseRules(text: string): Parsed<Rules> {
	const rules = RULE_SETS.find((name) => name === tidyWord(text));
	return rules ? accept(rules) : refuse({ kind: 'notRules', text });
}

/** Turns `$25.00` into `25`. */
function withoutMoneyFormat(text: string): string {
	return tidy(text).replace(/^\$/, '').replace(/\.00$/, '');
}

/** Reads one of the stakes, written as `25`, `$25` or `$25.00`. */
export function parseStake(text: string): Parsed<number> {
	const amount = parseWhole(withoutMoneyFormat(text));
	const isStake = amount.ok && STAKES.includes(Number(amount.value));
	return isStake ? accept(Number(amount.value)) : refuse({ kind: 'notStake' });
}

/** Reads a starting cash or a goal. The highest goal is the one that follows the highest starting cash. */
export function parseMoney(text: string, quantity: 'cash' | 'goal'): Parsed<number> {
	const max = quantity === 'cash' ? MAX_STARTING_CASH : nextGoal(MAX_STARTING_CASH);
	const amount = parseInRange(withoutMoneyFormat(text), quantity, MONEY_STEP, max);
	if (amount.ok && amount.value % MONEY_STEP !== 0) return refuse({ kind: 'moneyStep', quantity });
	return amount;
}

/**
 * The stakes to choose between, lowest first. Every stake that covers the cash bets all of it, so only one of those
 * is offered: the present stake if it is among them, and otherwise the lowest.
 */
export function stakesFor(cash: number, presentStake: number): number[] {
	const stakeForAll = presentStake >= cash ? presentStake : STAKES.find((stake) => stake >= cash);
	return STAKES.filter((stake) => stake < cash || stake === stakeForAll);
}
