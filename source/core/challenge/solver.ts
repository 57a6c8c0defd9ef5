// Solves the challenge by dynamic programming. One flat table holds the chance of reaching the goal with
// best play from every position. It has a row for each pair of throws made and cash, and a row has a cell
// for each number of rerolls left. So `rowStart(...) + rerolls` is a position's index, and spending a
// reroll moves the index down by one.

import { betOf, MONEY_STEP, STAKES, WINNING_WAYS } from '../rules/lucky.ts';
import { PAIRS } from '../rules/two-dice.ts';
import { GOAL, type Position, REROLLS, savingFaces, wins } from './run.ts';

const MISSES = PAIRS.filter((dice) => !wins(dice));

// A miss that keeps a 5 or a 6 can be saved by two faces of the reroll, and any other miss by one.
const TWO_FACE_MISSES = MISSES.filter((dice) => savingFaces(dice).length === 2).length;
const ONE_FACE_MISSES = MISSES.length - TWO_FACE_MISSES;

/** The amounts of cash from $0 to the goal. The last also stands for every amount above the goal. */
const CASH_AMOUNTS = GOAL / MONEY_STEP + 1;

function rowStart(throwsMade: number, cash: number): number {
	return (throwsMade * CASH_AMOUNTS + Math.min(cash, GOAL) / MONEY_STEP) * (REROLLS + 1);
}

/**
 * The chance after choosing to reroll a miss that `winningFaces` of the six faces would save.
 * `winIndex` and `lossIndex` are the positions that a win and a loss lead to if no reroll is spent.
 */
function chanceOnReroll(
	table: Float64Array,
	winIndex: number,
	lossIndex: number,
	winningFaces: number,
): number {
	const afterWin = table[winIndex - 1] ?? 0;
	const afterLoss = table[lossIndex - 1] ?? 0;
	return (winningFaces * afterWin + (6 - winningFaces) * afterLoss) / 6;
}

/** The chance averaged over the 36 ways that a throw can fall, with each miss rerolled only if that is better. */
function chanceOnThrow(table: Float64Array, winIndex: number, lossIndex: number, rerolls: number): number {
	const afterWin = table[winIndex] ?? 0;
	const afterPass = table[lossIndex] ?? 0;

	let afterTwoFaceMiss = afterPass;
	let afterOneFaceMiss = afterPass;
	if (rerolls > 0) {
		afterTwoFaceMiss = Math.max(afterPass, chanceOnReroll(table, winIndex, lossIndex, 2));
		afterOneFaceMiss = Math.max(afterPass, chanceOnReroll(table, winIndex, lossIndex, 1));
	}
	return (
		(WINNING_WAYS * afterWin + TWO_FACE_MISSES * afterTwoFaceMiss + ONE_FACE_MISSES * afterOneFaceMiss) / 36
	);
}

/** Fills each cell of a row with the chance of its best stake. The next throw's rows must be filled already. */
function solveRow(table: Float64Array, throwsMade: number, cash: number, payout: number): void {
	const row = rowStart(throwsMade, cash);
	for (const stake of STAKES) {
		const bet = betOf(cash, stake);
		const winRow = rowStart(throwsMade + 1, cash + payout * bet);
		const lossRow = rowStart(throwsMade + 1, cash - bet);
		for (let rerolls = 0; rerolls <= REROLLS; rerolls++) {
			const chance = chanceOnThrow(table, winRow + rerolls, lossRow + rerolls, rerolls);
			table[row + rerolls] = Math.max(table[row + rerolls] ?? 0, chance);
		}
	}
}

/** The exact chance of the goal with best play, for one order of payouts. */
export class Solver {
	readonly #payouts: readonly number[];
	readonly #table: Float64Array;

	/** Works back from the last throw. The chance is 1 at the goal, and stays 0 with no cash or no throws left. */
	constructor(payouts: readonly number[]) {
		this.#payouts = payouts;
		this.#table = new Float64Array(rowStart(payouts.length + 1, 0));

		for (let throwsMade = payouts.length; throwsMade >= 0; throwsMade--) {
			const goalRow = rowStart(throwsMade, GOAL);
			this.#table.fill(1, goalRow, goalRow + REROLLS + 1);

			const payout = payouts[throwsMade];
			if (payout === undefined) continue;
			for (let cash = MONEY_STEP; cash < GOAL; cash += MONEY_STEP) {
				solveRow(this.#table, throwsMade, cash, payout);
			}
		}
	}

	/** The chance between throws. */
	chance({ throwsMade, cash, rerolls }: Position): number {
		return this.#table[rowStart(throwsMade, cash) + rerolls] ?? 0;
	}

	/** The chance once a stake is chosen, and before the dice fall. */
	ofStake({ throwsMade, cash, rerolls }: Position, stake: number): number {
		const bet = betOf(cash, stake);
		const payout = this.#payouts[throwsMade] ?? 0;
		const winRow = rowStart(throwsMade + 1, cash + payout * bet);
		const lossRow = rowStart(throwsMade + 1, cash - bet);
		return chanceOnThrow(this.#table, winRow + rerolls, lossRow + rerolls, rerolls);
	}
}
