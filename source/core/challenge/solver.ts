import { betOf, MONEY_STEP, PAIRS, STAKES, WINNING_WAYS } from '../rules/lucky.ts';
import { GOAL, type Position, REROLLS, savingFaces, wins } from './run.ts';

const MISSES = PAIRS.filter((dice) => !wins(dice));

// Of the 36 throws, a miss is saved either by two faces, where a 5 or 6 is kept, or by one.
const STRONG_MISSES = MISSES.filter((dice) => savingFaces(dice).length === 2).length;
const WEAK_MISSES = MISSES.length - STRONG_MISSES;

/** The table has a row for each amount of cash, of which the last stands for all from the goal up. */
const AMOUNTS = GOAL / MONEY_STEP + 1;

function rowOf(throwsMade: number, cash: number): number {
	return (throwsMade * AMOUNTS + Math.min(cash, GOAL) / MONEY_STEP) * (REROLLS + 1);
}

/** The chance on rerolling, where `won` and `lost` are the places in the table that the two results lead to. */
function rerolling(table: Float64Array, won: number, lost: number, saving: number): number {
	return (saving * (table[won - 1] ?? 0) + (6 - saving) * (table[lost - 1] ?? 0)) / 6;
}

/** The chance on throwing, with every miss answered in the better way. */
function throwing(table: Float64Array, won: number, lost: number, rerolls: number): number {
	const passed = table[lost] ?? 0;
	const strong = rerolls > 0 ? Math.max(passed, rerolling(table, won, lost, 2)) : passed;
	const weak = rerolls > 0 ? Math.max(passed, rerolling(table, won, lost, 1)) : passed;
	return (WINNING_WAYS * (table[won] ?? 0) + STRONG_MISSES * strong + WEAK_MISSES * weak) / 36;
}

function solveRow(table: Float64Array, throwsMade: number, cash: number, pays: number): void {
	const row = rowOf(throwsMade, cash);
	for (const stake of STAKES) {
		const bet = betOf(cash, stake);
		const won = rowOf(throwsMade + 1, cash + pays * bet);
		const lost = rowOf(throwsMade + 1, cash - bet);
		for (let rerolls = 0; rerolls <= REROLLS; rerolls++) {
			const chance = throwing(table, won + rerolls, lost + rerolls, rerolls);
			table[row + rerolls] = Math.max(table[row + rerolls] ?? 0, chance);
		}
	}
}

/** The exact chance of the goal with best play, for one order of payouts. */
export class Solver {
	readonly #pays: readonly number[];
	readonly #table: Float64Array;

	/** Works back from the last throw. The chance is 1 at the goal, and stays 0 with no cash or no throws. */
	constructor(pays: readonly number[]) {
		this.#pays = pays;
		this.#table = new Float64Array(rowOf(pays.length + 1, 0));
		for (let made = pays.length; made >= 0; made--) {
			this.#table.fill(1, rowOf(made, GOAL), rowOf(made + 1, 0));
			const times = pays[made];
			for (let cash = MONEY_STEP; times && cash < GOAL; cash += MONEY_STEP)
				solveRow(this.#table, made, cash, times);
		}
	}

	/** The chance between throws. */
	chance({ throwsMade, cash, rerolls }: Position): number {
		return this.#table[rowOf(throwsMade, cash) + rerolls] ?? 0;
	}

	/** The chance once a stake is chosen, and before the dice fall. */
	ofStake({ throwsMade, cash, rerolls }: Position, stake: number): number {
		const bet = betOf(cash, stake);
		const won = rowOf(throwsMade + 1, cash + (this.#pays[throwsMade] ?? 0) * bet);
		return throwing(this.#table, won + rerolls, rowOf(throwsMade + 1, cash - bet) + rerolls, rerolls);
	}
}
