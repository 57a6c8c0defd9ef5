import { betOf, type Dice, isLucky, STAKES, STARTING_CASH } from '../rules/lucky.ts';
import { dealtFaces, paysOf } from './deal.ts';

export const GOAL = 500;
export const REROLLS = 5;
const TOP_STAKE = Math.max(...STAKES);

/** A stake makes a throw. A miss with a reroll left is then answered with `reroll` or `pass`. */
export type Move = number | 'reroll' | 'pass';

/** All that the chance of the goal depends on between throws, given the payouts. */
export type Position = { readonly throwsMade: number; readonly cash: number; readonly rerolls: number };

export type Throw = {
	readonly from: Position;
	readonly stake: number;
	readonly bet: number;
	readonly pays: number;
	readonly first: Dice;
	/** The answer to a miss, where one was asked for and has been given. */
	readonly answer?: 'reroll' | 'pass';
	/** The dice as they lie, after any reroll. */
	readonly dice: Dice;
};

type Ending = 'goal' | 'broke' | 'lastThrow' | 'outOfReach';

/** A run of the challenge. Everything in it follows from its seed and its moves. */
export type Run = {
	readonly seed: string;
	readonly moves: readonly Move[];
	readonly pays: readonly number[];
	readonly faces: string;
	/** The throws that are settled, and where they have led. */
	readonly throws: readonly Throw[];
	readonly position: Position;
	/** A miss that is waiting for its answer. */
	readonly miss?: Throw;
	readonly ending?: Ending;
};

/** Whether dice win. */
export function wins([first, second]: Dice): boolean {
	return isLucky(first + second);
}

/** Which die a reroll keeps: the higher, or the first of two alike. */
export function keptDie([first, second]: Dice): 0 | 1 {
	return second > first ? 1 : 0;
}

/** The faces of a reroll that would turn a miss into a win. */
export function savingFaces(dice: Dice): number[] {
	return [1, 2, 3, 4, 5, 6].filter((face) => wins([dice[keptDie(dice)], face]));
}

/** Where a throw leads, given the change in cash and whether it took a reroll. */
export function after({ throwsMade, cash, rerolls }: Position, change: number, rerolled: boolean): Position {
	return { throwsMade: throwsMade + 1, cash: cash + change, rerolls: rerolls - (rerolled ? 1 : 0) };
}

/** What a throw won or lost. */
export function changeOf({ dice, bet, pays }: Throw): number {
	return wins(dice) ? pays * bet : -bet;
}

function endingAt(pays: readonly number[], { throwsMade, cash }: Position): Ending | undefined {
	if (cash >= GOAL) return 'goal';
	if (cash === 0) return 'broke';
	if (throwsMade === pays.length) return 'lastThrow';
	const most = pays.slice(throwsMade).reduce((held, times) => held + times * betOf(held, TOP_STAKE), cash);
	return most < GOAL ? 'outOfReach' : undefined;
}

function settled(run: Run, thrown: Throw): Run {
	const position = after(thrown.from, changeOf(thrown), thrown.answer === 'reroll');
	const throws = [...run.throws, thrown];
	return { ...run, throws, position, miss: undefined, ending: endingAt(run.pays, position) };
}

/** A run of no moves. */
export function newRun(seed: string): Run {
	const position = { throwsMade: 0, cash: STARTING_CASH, rerolls: REROLLS };
	return { seed, moves: [], pays: paysOf(seed), faces: dealtFaces(seed), throws: [], position };
}

/** Makes a move, or gives nothing if the rules do not allow it now. */
export function withMove(run: Run, move: Move): Run | undefined {
	const { position: from, miss } = run;
	const next = { ...run, moves: [...run.moves, move] };
	const face = (place: number) => Number(run.faces[3 * from.throwsMade + place]);
	if (typeof move !== 'number') {
		if (!miss) return undefined;
		const dice: Dice = keptDie(miss.first) === 0 ? [face(0), face(2)] : [face(2), face(1)];
		return settled(next, { ...miss, answer: move, dice: move === 'reroll' ? dice : miss.first });
	}
	if (miss || run.ending || !STAKES.includes(move)) return undefined;
	const dice: Dice = [face(0), face(1)];
	const pays = run.pays[from.throwsMade] ?? 0;
	const thrown = { from, stake: move, bet: betOf(from.cash, move), pays, first: dice, dice };
	return wins(dice) || from.rerolls === 0 ? settled(next, thrown) : { ...next, miss: thrown };
}

/** Makes some moves in turn, or gives nothing if any is not allowed. */
export function withMoves(run: Run, moves: readonly Move[]): Run | undefined {
	return moves.reduce<Run | undefined>((soFar, move) => soFar && withMove(soFar, move), run);
}
