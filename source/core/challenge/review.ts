import { betOf, STAKES } from '../rules/lucky.ts';
import { sum } from '../sum.ts';
import {
	after,
	changeOf,
	type Move,
	newRun,
	type Position,
	type Run,
	savingFaces,
	type Throw,
	withMove,
} from './run.ts';
import { Solver } from './solver.ts';

/** Where a throw leaves the player, and the chance of the goal from there. */
export type Prospect = { readonly cash: number; readonly chance: number };

/** A choice, the chance of the goal on making it, and where it leads. Taking the loss cannot win. */
export type Option = {
	readonly move: Move;
	readonly chance: number;
	readonly win?: Prospect;
	readonly loss: Prospect;
};

/** A choice that was made, beside the best. That is the same one if none was better. */
export type Decision = {
	readonly thrown: Throw;
	readonly made: Option;
	readonly best: Option;
	/** What the throws after it pay. */
	readonly later: readonly number[];
	readonly cost: number;
};

export type ReviewedThrow = {
	readonly thrown: Throw;
	readonly decisions: readonly Decision[];
	readonly cost: number;
	readonly luck: number;
	/** The chance of the goal once it was settled. */
	readonly chance: number;
};

/** A run's settled throws in units of chance: `chanceAtStart` + `luck` - `cost` is the chance after the last. */
export type Review = {
	readonly chanceAtStart: number;
	readonly luck: number;
	readonly cost: number;
	readonly throws: readonly ReviewedThrow[];
};

/** Equal chances summed in another order differ by about 1e-16, and unequal ones by far more than this. */
const EQUAL = 1e-13;

// A solver's table is large, and the moves of one run are asked about together, so only the last is kept.
let latest: { pays: Run['pays']; solver: Solver } | undefined;

function solverOf({ pays }: Run): Solver {
	if (latest?.pays !== pays) latest = { pays, solver: new Solver(pays) };
	return latest.solver;
}

function optionOf(run: Run, from: Position, move: Move, miss?: Throw): Option {
	const solver = solverOf(run);
	const stake = miss?.stake ?? Number(move);
	const bet = betOf(from.cash, stake);
	const prospect = (change: number) => ({
		cash: from.cash + change,
		chance: solver.chance(after(from, change, move === 'reroll')),
	});
	const [win, loss] = [prospect(bet * (run.pays[from.throwsMade] ?? 0)), prospect(-bet)];
	if (move === 'pass') return { move, chance: loss.chance, loss };
	if (!miss) return { move, chance: solver.ofStake(from, stake), win, loss };
	const saving = savingFaces(miss.first).length;
	return { move, chance: (saving * win.chance + (6 - saving) * loss.chance) / 6, win, loss };
}

/** Of equal choices, best play takes the smaller stake, and keeps its reroll. */
function bestOption(run: Run, from: Position, miss?: Throw): Option {
	const moves: readonly Move[] = miss ? ['pass', 'reroll'] : STAKES;
	return moves
		.map((move) => optionOf(run, from, move, miss))
		.reduce((best, next) => (next.chance - best.chance < EQUAL ? best : next));
}

/** The stake of a throw, and then the answer to its miss, if that has been given. */
function decisionsIn(run: Run, thrown: Throw): Decision[] {
	const later = run.pays.slice(thrown.from.throwsMade + 1);
	return [thrown.stake, thrown.answer ?? []].flat().map((move) => {
		const miss = typeof move === 'number' ? undefined : thrown;
		const [made, top] = [optionOf(run, thrown.from, move, miss), bestOption(run, thrown.from, miss)];
		const best = top.chance - made.chance < EQUAL ? made : top;
		return { thrown, made, best, later, cost: best.chance - made.chance };
	});
}

function reviewThrow(run: Run, thrown: Throw): ReviewedThrow {
	const solver = solverOf(run);
	const decisions = decisionsIn(run, thrown);
	const cost = sum(decisions.map((each) => each.cost));
	const chance = solver.chance(after(thrown.from, changeOf(thrown), thrown.answer === 'reroll'));
	// Only decisions and dice move the chance, so whatever the first did not do, the second did.
	return { thrown, decisions, cost, luck: chance - solver.chance(thrown.from) + cost, chance };
}

/** Parts the luck of a run from its skill, exactly. */
export function reviewOf(run: Run): Review {
	const throws = run.throws.map((thrown) => reviewThrow(run, thrown));
	return {
		chanceAtStart: solverOf(run).chance(run.throws[0]?.from ?? run.position),
		luck: sum(throws.map(({ luck }) => luck)),
		cost: sum(throws.map(({ cost }) => cost)),
		throws,
	};
}

/** The chance of the goal with best play as a run stands, with any miss that is waiting. */
export function chanceNow(run: Run): number {
	return run.miss ? bestOption(run, run.position, run.miss).chance : solverOf(run).chance(run.position);
}

/** The decision that cost the most, if any cost anything. */
export function worstOf({ throws }: Pick<Review, 'throws'>): Decision | undefined {
	return throws
		.flatMap(({ decisions }) => decisions.filter(({ cost }) => cost > 0))
		.sort((a, b) => b.cost - a.cost)[0];
}

/** How best play fares on the dice of a run. It cannot see them coming. */
export function bestPlay({ seed, pays }: Run): Run {
	let run = { ...newRun(seed), pays };
	while (!run.ending) run = withMove(run, bestOption(run, run.position, run.miss).move) ?? run;
	return run;
}

/** The move that was made last. */
export function lastDecision(run: Run): Decision | undefined {
	const thrown = run.miss ?? run.throws.at(-1);
	return thrown && decisionsIn(run, thrown).at(-1);
}

export type Grade = 'good' | 'slip' | 'blunder';

const scores = new WeakMap<Run, number>();

/** 100 less the points that a run's decisions cost, rounded down, so that only perfect play scores 100. */
export function scoreOf(run: Run): number {
	const score = scores.get(run) ?? Math.max(0, 100 - Math.ceil(100 * reviewOf(run).cost));
	scores.set(run, score);
	return score;
}

/** What is good cost under half a point, and a slip under 3. */
export function gradeOf({ cost }: { cost: number }): Grade {
	return cost < 0.005 ? 'good' : cost < 0.03 ? 'slip' : 'blunder';
}
