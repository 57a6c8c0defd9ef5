// Judges the moves of a challenge run against best play. A "chance" here is always the probability, from
// 0 to 1, of reaching the goal with best play from then on. A move's "cost" is the chance that it gave up
// compared with the best move, and "luck" is the chance that the dice added or took away.
// A move is a stake, which makes a throw, or the answer to a throw that missed: `reroll` (one die) or `pass`.
// A run's "track" lists its throws in the order that its seed dealt, each with a target to meet and a payout.

import { betOf, STAKES } from '../rules/lucky.ts';
import { DIE_FACES } from '../rules/two-dice.ts';
import { sum } from '../sum.ts';
import {
	type Move,
	newRun,
	type Position,
	positionAfter,
	positionOnceSettled,
	type Run,
	type Throw,
	withMove,
} from './run.ts';
import { Solver } from './solver.ts';
import type { ChallengeTable, ThrowTerms } from './tables.ts';
import { savingFaces } from './targets.ts';

/** The cash that one result of a throw would leave, and the chance from there. */
export type Prospect = { readonly cash: number; readonly chance: number };

/** A move that the player could make, and where it leads. */
export type Option = {
	readonly move: Move;
	/** The chance once the move is chosen, before any die falls. */
	readonly chance: number;
	/** Absent for `pass`, which always loses the bet. */
	readonly win?: Prospect;
	readonly loss: Prospect;
};

/** A move that the player made, compared with the best move. */
export type Decision = {
	readonly thrown: Throw;
	readonly made: Option;
	/** The same object as `made` if no move was better. */
	readonly best: Option;
	readonly table: ChallengeTable;
	/** The throws after this one. */
	readonly later: readonly ThrowTerms[];
	readonly cost: number;
};

export type ReviewedThrow = {
	readonly thrown: Throw;
	/** The choice of stake, and then the answer to the miss if there was one. */
	readonly decisions: readonly Decision[];
	readonly cost: number;
	readonly luck: number;
	/** The chance once the throw was settled. */
	readonly chance: number;
};

/** The settled throws of a run. `chanceAtStart + luck - cost` is the chance after the last of them. */
export type Review = {
	readonly chanceAtStart: number;
	readonly luck: number;
	readonly cost: number;
	readonly throws: readonly ReviewedThrow[];
};

export type Grade = 'good' | 'slip' | 'blunder';

/**
 * Chances closer than this count as equal. Rounding alone makes them differ by about 1e-16, and real differences are
 * far larger.
 */
const ROUNDING_TOLERANCE = 1e-13;

const LEAST_SLIP_COST = 0.005;
const LEAST_BLUNDER_COST = 0.03;

/** A solver is large, and calls come for one run at a time, so only the latest solver is cached. */
let cachedSolver: { track: Run['track']; solver: Solver } | undefined;

const scoreCache = new WeakMap<Run, number>();

function solverOf({ table, track }: Run): Solver {
	if (cachedSolver?.track !== track) cachedSolver = { track, solver: new Solver(table, track) };
	return cachedSolver.solver;
}

function isBetter(option: Option, other: Option): boolean {
	return option.chance - other.chance >= ROUNDING_TOLERANCE;
}

/** The stake that rides on a move. The answer to a miss plays for the stake of the throw that missed. */
function stakeRidingOn(move: Move, miss?: Throw): number {
	if (typeof move === 'number') return move;
	if (!miss) throw new RangeError(`There is no miss to ${move}.`);
	return miss.stake;
}

/** Works out where a move leads. The move is a stake, or the answer to `miss` if that is given. */
function evaluateMove(run: Run, from: Position, move: Move, miss?: Throw): Option {
	const solver = solverOf(run);
	const stake = stakeRidingOn(move, miss);
	const bet = betOf(from.cash, stake);
	const payoutPerDollar = run.track[from.throwsMade]?.pays ?? 0;

	const prospectAfter = (cashChange: number): Prospect => ({
		cash: from.cash + cashChange,
		chance: solver.chance(positionAfter(from, cashChange, move === 'reroll')),
	});
	const win = prospectAfter(bet * payoutPerDollar);
	const loss = prospectAfter(-bet);

	if (move === 'pass') return { move, chance: loss.chance, loss };
	if (!miss) return { move, chance: solver.ofStake(from, stake), win, loss };

	// The only move left is a reroll.
	const winningFaces = savingFaces(miss.target, miss.firstDice).length;
	const losingFaces = DIE_FACES.length - winningFaces;
	const chance = (winningFaces * win.chance + losingFaces * loss.chance) / DIE_FACES.length;
	return { move, chance, win, loss };
}

/** The best stake, or the best answer to `miss`. A tie goes to the smaller stake, or to passing. */
function bestOption(run: Run, from: Position, miss?: Throw): Option {
	const moves: readonly Move[] = miss ? ['pass', 'reroll'] : STAKES;
	return moves
		.map((move) => evaluateMove(run, from, move, miss))
		.reduce((best, option) => (isBetter(option, best) ? option : best));
}

function judgeMove(run: Run, thrown: Throw, move: Move): Decision {
	const isStake = typeof move === 'number';
	const miss = isStake ? undefined : thrown;

	const made = evaluateMove(run, thrown.from, move, miss);
	const strongest = bestOption(run, thrown.from, miss);
	const best = isBetter(strongest, made) ? strongest : made;

	const later = run.track.slice(thrown.from.throwsMade + 1);
	return { thrown, made, best, table: run.table, later, cost: best.chance - made.chance };
}

function decisionsIn(run: Run, thrown: Throw): Decision[] {
	const decisions = [judgeMove(run, thrown, thrown.stake)];
	if (thrown.answer) decisions.push(judgeMove(run, thrown, thrown.answer));
	return decisions;
}

function reviewThrow(run: Run, thrown: Throw): ReviewedThrow {
	const solver = solverOf(run);
	const decisions = decisionsIn(run, thrown);
	const cost = sum(decisions.map((decision) => decision.cost));

	const chanceBefore = solver.chance(thrown.from);
	const chanceAfter = solver.chance(positionOnceSettled(thrown));
	// Only decisions and dice move the chance, so any change that the decisions do not explain is luck.
	const luck = chanceAfter - chanceBefore + cost;

	return { thrown, decisions, cost, luck, chance: chanceAfter };
}

/** Splits the change in a run's chance, exactly, into the luck of the dice and the cost of the moves. */
export function reviewOf(run: Run): Review {
	const throws = run.throws.map((thrown) => reviewThrow(run, thrown));
	const start = run.throws[0]?.from ?? run.position;
	return {
		chanceAtStart: solverOf(run).chance(start),
		luck: sum(throws.map(({ luck }) => luck)),
		cost: sum(throws.map(({ cost }) => cost)),
		throws,
	};
}

/** The chance as a run stands now, allowing for a miss that is waiting for its answer. */
export function chanceNow(run: Run): number {
	if (run.miss) return bestOption(run, run.position, run.miss).chance;
	return solverOf(run).chance(run.position);
}

/** The decisions that were not the best, in the order in which they were made. */
export function mistakesIn({ throws }: Pick<Review, 'throws'>): Decision[] {
	return throws.flatMap(({ decisions }) => decisions).filter(({ cost }) => cost > 0);
}

/** The decision that cost the most, or undefined if every move was the best. */
export function worstOf(review: Pick<Review, 'throws'>): Decision | undefined {
	return mistakesIn(review).sort((a, b) => b.cost - a.cost)[0];
}

/** Plays a run again on the same dice, with the best move each time. Like the player, it cannot see the dice coming. */
export function bestPlay({ seed, table, track }: Run): Run {
	// Sharing the track lets both runs use the cached solver.
	let run = { ...newRun(seed, table), track };
	while (!run.ending) {
		const { move } = bestOption(run, run.position, run.miss);
		const next = withMove(run, move);
		if (!next) throw new RangeError(`The rules refused the best move, ${move}.`);
		run = next;
	}
	return run;
}

/** Judges the latest move of a run. Gives undefined before the first move. */
export function lastDecision(run: Run): Decision | undefined {
	const thrown = run.miss ?? run.throws.at(-1);
	if (!thrown) return undefined;
	return decisionsIn(run, thrown).at(-1);
}

/** The percentage points that a run's moves cost. They are rounded up, so that even a tiny mistake loses a point. */
export function pointsLostIn(run: Run): number {
	return Math.ceil(100 * reviewOf(run).cost);
}

/** A run's score: 100 less the points that its moves cost, and at least 0. Only perfect play scores 100. */
export function scoreOf(run: Run): number {
	const cached = scoreCache.get(run);
	if (cached !== undefined) return cached;

	const score = Math.max(0, 100 - pointsLostIn(run));
	scoreCache.set(run, score);
	return score;
}

/** Grades a decision or a throw by the chance that it gave up. */
export function gradeOf({ cost }: { cost: number }): Grade {
	if (cost < LEAST_SLIP_COST) return 'good';
	if (cost < LEAST_BLUNDER_COST) return 'slip';
	return 'blunder';
}
