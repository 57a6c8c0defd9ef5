import { facesAt } from '../dice/faces.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy, tidyWord } from '../input/tidy.ts';
import { parseInRange, parseWhole } from '../input/whole-number.ts';

export const RULE_SETS = ['classic', 'even'] as const;
export type Rules = (typeof RULE_SETS)[number];
export type Dice = readonly [number, number];

/** What decides a game's odds. All money is in whole dollars. */
export type GameTerms = { readonly rules: Rules; readonly cash: number; readonly stake: number };

export const STARTING_CASH = 100;
export const MONEY_STEP = 5;
export const STAKES: readonly number[] = [5, 10, 25, 50, 100];
export const STARTING_STAKE = 5;
const MAX_CASH = 5000;
export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The 36 throws, by first die and then second. */
export const PAIRS: readonly Dice[] = Array.from({ length: 36 }, (_, at) => [
	Math.floor(at / 6) + 1,
	(at % 6) + 1,
]);

/** Whether a total of two dice wins. */
export function isLucky(total: number): boolean {
	return total === 7 || total === 11;
}

/** How many of the 36 throws make a total. */
export function waysToRoll(total: number): number {
	return 6 - Math.abs(total - 7);
}

export const WINNING_WAYS = TOTALS.filter(isLucky).reduce((sum, total) => sum + waysToRoll(total), 0);
export const WIN_CHANCE = WINNING_WAYS / 36;

/** What a win pays. The played, the simulated and the exact game all take it from here. */
export function winnings(rules: Rules, bet: number): number {
	return rules === 'classic' ? 2 * bet : bet;
}

/** The change in cash that a total brings. */
export function payout(rules: Rules, bet: number, total: number): number {
	return isLucky(total) ? winnings(rules, bet) : -bet;
}

/** The stake, or what is left to a player who is short of it. */
export function betOf(cash: number, stake: number): number {
	return Math.min(cash, stake);
}

/** The next of $200, $400, $800 and so on above the cash. */
export function nextGoal(cash: number): number {
	let goal = 2 * STARTING_CASH;
	while (goal <= cash) goal *= 2;
	return goal;
}

/** The dice of a game's roll, counted from 0: the seed's faces, taken in pairs. */
export function diceOf(seed: string, roll: number): Dice {
	const faces = facesAt(seed, 2 * roll, 2);
	return [Number(faces[0]), Number(faces[1])];
}

/** Reads the name of a rule set. */
export function parseRules(text: string): Parsed<Rules> {
	const rules = RULE_SETS.find((name) => name === tidyWord(text));
	return rules ? accept(rules) : refuse({ kind: 'notRules', text });
}

function bareAmount(text: string): string {
	return tidy(text).replace(/^\$/, '').replace(/\.00$/, '');
}

/** Reads one of the stakes, written as `25`, `$25` or `$25.00`. */
export function parseStake(text: string): Parsed<number> {
	const amount = parseWhole(bareAmount(text));
	const stake = STAKES.find((known) => amount.ok && amount.value === BigInt(known));
	return stake ? accept(stake) : refuse({ kind: 'notStake' });
}

/** Reads a starting cash or a goal. A goal may be as high as the one that the most cash would be given. */
export function parseMoney(text: string, quantity: 'cash' | 'goal'): Parsed<number> {
	const most = quantity === 'cash' ? MAX_CASH : nextGoal(MAX_CASH);
	const amount = parseInRange(bareAmount(text), quantity, MONEY_STEP, most);
	return amount.ok && amount.value % MONEY_STEP !== 0 ? refuse({ kind: 'moneyStep', quantity }) : amount;
}
