// The rules of the challenge. A run is one play of it on one table: the player has twelve throws of two dice
// to reach the goal, and chooses a stake before each. A throw wins if it meets its target. Otherwise it is a
// miss, which loses the bet unless the player spends a reroll on one die and that meets the target.
// A table is a set of rules: the goal in dollars, the number of rerolls, and each throw's target and payout.
// A win adds the payout (`pays`) times the bet to the cash.

import { betOf, STAKES, STARTING_CASH } from '../rules/lucky.ts';
import type { Dice } from '../rules/two-dice.ts';
import { dealtFaces, dealtTrack, FACES_PER_THROW } from './deal.ts';
import { type ChallengeTable, CLASSIC, type ThrowTerms } from './tables.ts';
import { keptDie, savingFaces } from './targets.ts';

const TOP_STAKE = Math.max(...STAKES);

/** What a player may do about a miss: spend a reroll, or take the loss. */
type MissAnswer = 'reroll' | 'pass';

/** A stake in dollars, which makes a throw, or the answer to a miss. */
export type Move = number | MissAnswer;

/** Where a run stands between throws. For one order of the throws, the chance of the goal depends on nothing else. */
export type Position = {
	readonly throwsMade: number;
	readonly cash: number;
	/** The rerolls that are left. */
	readonly rerolls: number;
};

export type Throw = ThrowTerms & {
	/** The position before the throw. */
	readonly from: Position;
	readonly stake: number;
	/** The stake, or all the cash if that was less. */
	readonly bet: number;
	/** The dice as they first fell. */
	readonly firstDice: Dice;
	/** Absent if the dice won as they first fell, if no reroll could save it, or if the player has yet to answer. */
	readonly answer?: MissAnswer;
	/** The dice after any reroll. */
	readonly dice: Dice;
};

/** Why a run ended. `outOfReach` means that winning every remaining throw would still not reach the goal. */
type Ending = 'goal' | 'broke' | 'lastThrow' | 'outOfReach';

/** One play of the challenge. Every other field follows from `seed`, `table` and `moves`. */
export type Run = {
	readonly seed: string;
	readonly table: ChallengeTable;
	readonly moves: readonly Move[];
	/** The table's throws, in the order that the seed dealt. */
	readonly track: readonly ThrowTerms[];
	/** The faces dealt for the whole run, as digits. Each throw has three: its two dice, and then its reroll. */
	readonly faces: string;
	/** The throws that are settled, which means won or lost for good. */
	readonly throws: readonly Throw[];
	/** The position after the last settled throw. */
	readonly position: Position;
	/** A throw that missed, and is waiting for the player to reroll or pass. */
	readonly miss?: Throw;
	/** Absent while the run goes on. */
	readonly ending?: Ending;
};

/** Whether a throw meets its target, as its dice lie now. */
export function isWin({ target, dice }: Throw): boolean {
	return target.isMetBy(dice);
}

/** Whether a throw missed with a reroll in hand, but so badly that no face could save it. */
export function isBeyondSaving({ target, firstDice, from }: Throw): boolean {
	return from.rerolls > 0 && !target.isMetBy(firstDice) && savingFaces(target, firstDice).length === 0;
}

/** The terms of the throw that a run is on. A run that has ended stays on its last throw. */
export function currentTerms({ track, position, ending }: Run): ThrowTerms {
	const terms = track[ending ? position.throwsMade - 1 : position.throwsMade];
	if (!terms) throw new RangeError('A run has gone past its last throw.');
	return terms;
}

/** The position that a throw leads to, given its change in cash and whether it spent a reroll. */
export function positionAfter(position: Position, cashChange: number, isRerolled: boolean): Position {
	return {
		throwsMade: position.throwsMade + 1,
		cash: position.cash + cashChange,
		rerolls: isRerolled ? position.rerolls - 1 : position.rerolls,
	};
}

/** The dollars that a throw won, or lost if negative. */
export function changeOf(thrown: Throw): number {
	return isWin(thrown) ? thrown.pays * thrown.bet : -thrown.bet;
}

/** The position that a settled throw led to. */
export function positionOnceSettled(thrown: Throw): Position {
	return positionAfter(thrown.from, changeOf(thrown), thrown.answer === 'reroll');
}

/** The cash that winning every remaining throw at the top stake would bring. */
function mostCashPossible({ track }: Run, position: Position): number {
	let cash = position.cash;
	for (const { pays } of track.slice(position.throwsMade)) cash += pays * betOf(cash, TOP_STAKE);
	return cash;
}

function endingAt(run: Run, position: Position): Ending | undefined {
	if (position.cash >= run.table.goal) return 'goal';
	if (position.cash === 0) return 'broke';
	if (position.throwsMade === run.track.length) return 'lastThrow';
	if (mostCashPossible(run, position) < run.table.goal) return 'outOfReach';
	return undefined;
}

function withThrowSettled(run: Run, thrown: Throw): Run {
	const position = positionOnceSettled(thrown);
	const throws = [...run.throws, thrown];
	return { ...run, throws, position, miss: undefined, ending: endingAt(run, position) };
}

/** The dice that were dealt for the current throw: as they first fall, and as a reroll would leave them. */
function dealtDice(run: Run): { fallen: Dice; rerolled: Dice } {
	const { faces, position } = run;
	const start = FACES_PER_THROW * position.throwsMade;
	const fallen: Dice = [Number(faces[start]), Number(faces[start + 1])];
	const rerollFace = Number(faces[start + 2]);

	const keepsFirstDie = keptDie(currentTerms(run).target, fallen) === 0;
	const rerolled: Dice = keepsFirstDie ? [fallen[0], rerollFace] : [rerollFace, fallen[1]];
	return { fallen, rerolled };
}

function withStakeThrown(run: Run, stake: number): Run | undefined {
	if (run.miss || run.ending || !STAKES.includes(stake)) return undefined;

	const from = run.position;
	const dice = dealtDice(run).fallen;
	const { target, pays } = currentTerms(run);
	const thrown = { from, stake, bet: betOf(from.cash, stake), target, pays, firstDice: dice, dice };

	const needsAnswer = !isWin(thrown) && from.rerolls > 0 && !isBeyondSaving(thrown);
	return needsAnswer ? { ...run, miss: thrown } : withThrowSettled(run, thrown);
}

function withMissAnswered(run: Run, answer: MissAnswer): Run | undefined {
	const { miss } = run;
	if (!miss) return undefined;

	const dice = answer === 'reroll' ? dealtDice(run).rerolled : miss.firstDice;
	return withThrowSettled(run, { ...miss, answer, dice });
}

/** Starts a run on a seed and a table. */
export function newRun(seed: string, table = CLASSIC): Run {
	return {
		seed,
		table,
		moves: [],
		track: dealtTrack(seed, table),
		faces: dealtFaces(seed, table),
		throws: [],
		position: { throwsMade: 0, cash: STARTING_CASH, rerolls: table.rerolls },
	};
}

/** The run after a move, or undefined if the rules do not allow the move now. */
export function withMove(run: Run, move: Move): Run | undefined {
	const recorded = { ...run, moves: [...run.moves, move] };
	return typeof move === 'number' ? withStakeThrown(recorded, move) : withMissAnswered(recorded, move);
}

/** The run after several moves in turn, or undefined if any of them is not allowed. */
export function withMoves(run: Run, moves: readonly Move[]): Run | undefined {
	let current = run;
	for (const move of moves) {
		const next = withMove(current, move);
		if (!next) return undefined;
		current = next;
	}
	return current;
}
