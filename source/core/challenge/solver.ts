// Solves the challenge by dynamic programming. One flat array holds the chance of reaching the goal with
// best play from every position. It has a row for each pair of throws made and cash, and a row has a cell
// for each number of rerolls left. So `rowStart(...) + rerolls` is a position's index, and spending a
// reroll moves the index down by one.
//
// A table is a set of rules, with an amount of cash as its goal. A track is the table's throws in one order.
// Before each throw of two dice the player picks a stake. The bet is that stake, or all the cash if that is less.
// A throw that misses its target loses the bet, unless the player rerolls one die and it shows a "saving" face.

import { betOf, MONEY_STEP, STAKES } from '../rules/lucky.ts';
import type { Position } from './run.ts';
import type { ChallengeTable, ThrowTerms } from './tables.ts';
import { type MissGroup, missGroupsOf } from './targets.ts';

/** What the solver needs to know of one throw. */
type ThrowOdds = {
	/** How many times the bet a win pays. */
	readonly pays: number;
	/** How many of the 36 ways that the dice can fall meet the target. */
	readonly winningWays: number;
	/** The other ways, grouped by how many faces would save them. */
	readonly missGroups: readonly MissGroup[];
};

function oddsOf({ target, pays }: ThrowTerms): ThrowOdds {
	return { pays, winningWays: target.ways, missGroups: missGroupsOf(target) };
}

/** The exact chance of a table's goal with best play, for one order of its throws. */
export class Solver {
	readonly #goal: number;
	readonly #mostRerolls: number;
	readonly #odds: readonly ThrowOdds[];
	readonly #chances: Float64Array;

	/** Works back from the last throw. The chance is 1 at the goal, and stays 0 with no cash or no throws left. */
	constructor({ goal, rerolls }: ChallengeTable, track: readonly ThrowTerms[]) {
		this.#goal = goal;
		this.#mostRerolls = rerolls;
		this.#odds = track.map(oddsOf);
		const cellCount = this.#rowStart(track.length + 1, 0);
		this.#chances = new Float64Array(cellCount);

		for (let throwsMade = track.length; throwsMade >= 0; throwsMade--) {
			const goalRow = this.#rowStart(throwsMade, goal);
			this.#chances.fill(1, goalRow, goalRow + rerolls + 1);

			const odds = this.#odds[throwsMade];
			if (!odds) continue;
			for (let cash = MONEY_STEP; cash < goal; cash += MONEY_STEP) this.#solveRow(throwsMade, cash, odds);
		}
	}

	/** The chance between throws. */
	chance({ throwsMade, cash, rerolls }: Position): number {
		return this.#chances[this.#rowStart(throwsMade, cash) + rerolls] ?? 0;
	}

	/** The chance once a stake is chosen, and before the dice fall. */
	ofStake({ throwsMade, cash, rerolls }: Position, stake: number): number {
		const odds = this.#odds[throwsMade];
		if (!odds) return 0;

		const bet = betOf(cash, stake);
		const winRow = this.#rowStart(throwsMade + 1, cash + odds.pays * bet);
		const lossRow = this.#rowStart(throwsMade + 1, cash - bet);
		return this.#chanceOnThrow(odds, winRow + rerolls, lossRow + rerolls, rerolls);
	}

	/** The index of a row's first cell. The row of the goal also stands for every amount above it. */
	#rowStart(throwsMade: number, cash: number): number {
		const cashAmounts = this.#goal / MONEY_STEP + 1;
		const row = throwsMade * cashAmounts + Math.min(cash, this.#goal) / MONEY_STEP;
		return row * (this.#mostRerolls + 1);
	}

	/** Fills each cell of a row with the chance of its best stake. The next throw's rows must be filled already. */
	#solveRow(throwsMade: number, cash: number, odds: ThrowOdds): void {
		const chances = this.#chances;
		const row = this.#rowStart(throwsMade, cash);

		for (const stake of STAKES) {
			const bet = betOf(cash, stake);
			const winRow = this.#rowStart(throwsMade + 1, cash + odds.pays * bet);
			const lossRow = this.#rowStart(throwsMade + 1, cash - bet);
			for (let rerolls = 0; rerolls <= this.#mostRerolls; rerolls++) {
				const chance = this.#chanceOnThrow(odds, winRow + rerolls, lossRow + rerolls, rerolls);
				chances[row + rerolls] = Math.max(chances[row + rerolls] ?? 0, chance);
			}
		}
	}

	/**
	 * The chance averaged over the 36 ways that a throw can fall, with each miss rerolled only if that is better.
	 * `winIndex` and `lossIndex` are the positions that a win and a loss lead to if no reroll is spent.
	 */
	#chanceOnThrow(odds: ThrowOdds, winIndex: number, lossIndex: number, rerolls: number): number {
		const chances = this.#chances;
		const afterWin = chances[winIndex] ?? 0;
		// To pass is to take the loss without a reroll.
		const afterPass = chances[lossIndex] ?? 0;

		// With no reroll left, rerolling is worth 0, and so is never better than passing.
		const afterRerolledWin = rerolls > 0 ? (chances[winIndex - 1] ?? 0) : 0;
		const afterRerolledLoss = rerolls > 0 ? (chances[lossIndex - 1] ?? 0) : 0;

		let total = odds.winningWays * afterWin;
		for (const { savingFaceCount, ways } of odds.missGroups) {
			const onReroll = (savingFaceCount * afterRerolledWin + (6 - savingFaceCount) * afterRerolledLoss) / 6;
			total += ways * Math.max(afterPass, onReroll);
		}
		return total / 36;
	}
}
