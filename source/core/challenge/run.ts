// The rules of the challenge. A run is one play of it: the player has twelve throws of two dice to reach
// the goal, and chooses a stake before each. A total of 7 or 11 wins. Any other total is a miss, which
// loses the bet unless the player spends a reroll on the lower die and that makes a winning total.

import { betOf, isLucky, STAKES, STARTING_CASH } from '../rules/lucky.ts';
import { DIE_FACES, type Dice } from '../rules/two-dice.ts';
import { dealtFaces, FACES_PER_THROW, paysOf } from './deal.ts';

/** The cash, in dollars, that wins a run. */
export const GOAL = 500;

/** The rerolls that a run starts with. */
export const REROLLS = 5;

const TOP_STAKE = Math.max(...STAKES);

/** What a player may do about a miss: spend a reroll, or take the loss. */
type MissAnswer = 'reroll' | 'pass';

/** A stake in dollars, which makes a throw, or the answer to a miss. */
export type Move = number | MissAnswer;

/** Where a run stands between throws. Given the payouts, the chance of the goal depends on nothing else. */
export type Position = {
	readonly throwsMade: number;
	readonly cash: number;
	/** The rerolls that are left. */
	readonly rerolls: number;
};

export type Throw = {
	/** The position before the throw. */
	readonly from: Position;
	readonly stake: number;
	/** The stake, or all the cash if that was less. */
	readonly bet: number;
	/** A win pays the bet times this number. */
	readonly pays: number;
	/** The dice as they first fell. */
	readonly first: Dice;
	/** Absent if the throw won, if no reroll was left, or if the player has yet to answer. */
	readonly answer?: MissAnswer;
	/** The dice after any reroll. */
	readonly dice: Dice;
};

/** Why a run ended. `outOfReach` means that winning every remaining throw would still not reach the goal. */
type Ending = 'goal' | 'broke' | 'lastThrow' | 'outOfReach';

/** One play of the challenge. Every other field follows from `seed` and `moves`. */
export type Run = {
	readonly seed: string;
	readonly moves: readonly Move[];
	/** The payout of each throw, in order. */
	readonly pays: readonly number[];
	/** The faces dealt for the whole run, as digits. */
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

/** Whether two dice make a winning total. */
export function wins([first, second]: Dice): boolean {
	return isLucky(first + second);
}

/** The index of the die that a reroll keeps: the higher die, or the first if they are equal. */
export function keptDie([first, second]: Dice): 0 | 1 {
	return second > first ? 1 : 0;
}

/** The faces of a reroll that would turn a miss into a win. */
export function savingFaces(dice: Dice): number[] {
	const keptFace = dice[keptDie(dice)];
	return DIE_FACES.filter((face) => wins([keptFace, face]));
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
export function changeOf({ dice, bet, pays }: Throw): number {
	return wins(dice) ? pays * bet : -bet;
}

/** The position that a settled throw led to. */
export function positionOnceSettled(thrown: Throw): Position {
	return positionAfter(thrown.from, changeOf(thrown), thrown.answer === 'reroll');
}

/** The cash that winning every remaining throw at the top stake would bring. */
function mostCashPossible(payouts: readonly number[], position: Position): number {
	let cash = position.cash;
	for (const payout of payouts.slice(position.throwsMade)) cash += payout * betOf(cash, TOP_STAKE);
	return cash;
}

function endingAt(payouts: readonly number[], position: Position): Ending | undefined {
	if (position.cash >= GOAL) return 'goal';
	if (position.cash === 0) return 'broke';
	if (position.throwsMade === payouts.length) return 'lastThrow';
	if (mostCashPossible(payouts, position) < GOAL) return 'outOfReach';
	return undefined;
}

function withThrowSettled(run: Run, thrown: Throw): Run {
	const position = positionOnceSettled(thrown);
	const throws = [...run.throws, thrown];
	return { ...run, throws, position, miss: undefined, ending: endingAt(run.pays, position) };
}

/** The dice that were dealt for the current throw: as they first fall, and as a reroll would leave them. */
function dealtDice({ faces, position }: Run): { first: Dice; rerolled: Dice } {
	const start = FACES_PER_THROW * position.throwsMade;
	const first: Dice = [Number(faces[start]), Number(faces[start + 1])];
	const rerollFace = Number(faces[start + 2]);
	const rerolled: Dice = keptDie(first) === 0 ? [first[0], rerollFace] : [rerollFace, first[1]];
	return { first, rerolled };
}

function withStakeThrown(run: Run, stake: number): Run | undefined {
	if (run.miss || run.ending || !STAKES.includes(stake)) return undefined;

	const from = run.position;
	const dice = dealtDice(run).first;
	const pays = run.pays[from.throwsMade] ?? 0;
	const thrown = { from, stake, bet: betOf(from.cash, stake), pays, first: dice, dice };

	const needsAnswer = !wins(dice) && from.rerolls > 0;
	return needsAnswer ? { ...run, miss: thrown } : withThrowSettled(run, thrown);
}

function withMissAnswered(run: Run, answer: MissAnswer): Run | undefined {
	const { miss } = run;
	if (!miss) return undefined;

	const dice = answer === 'reroll' ? dealtDice(run).rerolled : miss.first;
	return withThrowSettled(run, { ...miss, answer, dice });
}

/** Starts a run on a seed. */
export function newRun(seed: string): Run {
	const position = { throwsMade: 0, cash: STARTING_CASH, rerolls: REROLLS };
	return { seed, moves: [], pays: paysOf(seed), faces: dealtFaces(seed), throws: [], position };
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
