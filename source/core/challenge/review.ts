import { STAKES } from '../rules/lucky.ts';
import { sum } from '../sum.ts';
import { after, changeOf, type Move, type Run, type Throw } from './run.ts';
import { Solver } from './solver.ts';

/** A choice that was made, beside the chance of the goal that each one open would have left. */
export type Decision = {
	readonly thrown: Throw;
	readonly options: readonly { readonly move: Move; readonly chance: number }[];
	readonly made: Move;
	/** The move made if none was better, and otherwise the first of the best. */
	readonly best: Move;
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
	/** The chance as the run stands, with any miss that is waiting. */
	readonly chance: number;
};

/** Equal chances summed in another order differ by about 1e-16, and unequal ones by far more than this. */
const EQUAL = 1e-13;

/** Whether a chance is as good as the best. */
export function isBest(chance: number, { options }: Pick<Decision, 'options'>): boolean {
	return options.every((option) => option.chance - chance < EQUAL);
}

function decision(thrown: Throw, made: Move, options: Decision['options']): Decision {
	const chosen = options.filter(({ move }) => move === made);
	const best = [...chosen, ...options].find(({ chance }) => isBest(chance, { options }));
	return {
		thrown,
		options,
		made,
		best: best?.move ?? made,
		cost: (best?.chance ?? 0) - (chosen[0]?.chance ?? 0),
	};
}

function reviewThrow(solver: Solver, thrown: Throw): ReviewedThrow {
	const { from, stake, first, answer } = thrown;
	const stakes = STAKES.map((move) => ({ move, chance: solver.ofStake(from, move) }));
	const decisions = [decision(thrown, stake, stakes)];
	if (answer) {
		decisions.push(
			decision(thrown, answer, [
				{ move: 'reroll', chance: solver.ofReroll(from, stake, first) },
				{ move: 'pass', chance: solver.ofPass(from, stake) },
			]),
		);
	}
	const cost = sum(decisions.map((each) => each.cost));
	const chance = solver.chance(after(from, changeOf(thrown), answer === 'reroll'));
	// Only decisions and dice move the chance, so whatever the first did not do, the second did.
	return { thrown, decisions, cost, luck: chance - solver.chance(from) + cost, chance };
}

// Every move of a run shares its payouts, and so its solver.
const solvers = new WeakMap<Run['pays'], Solver>();

/** Parts the luck of a run from its skill, exactly. */
export function reviewOf({ pays, throws: settled, position, miss }: Run): Review {
	const solver = solvers.get(pays) ?? new Solver(pays);
	solvers.set(pays, solver);
	const throws = settled.map((thrown) => reviewThrow(solver, thrown));
	return {
		chanceAtStart: solver.chance(settled[0]?.from ?? position),
		luck: sum(throws.map(({ luck }) => luck)),
		cost: sum(throws.map(({ cost }) => cost)),
		throws,
		chance: miss
			? Math.max(solver.ofPass(position, miss.stake), solver.ofReroll(position, miss.stake, miss.first))
			: solver.chance(position),
	};
}

/** The decisions that cost anything, the costliest first. */
export function mistakesOf({ throws }: Review): Decision[] {
	return throws
		.flatMap(({ decisions }) => decisions.filter(({ cost }) => cost > 0))
		.sort((a, b) => b.cost - a.cost);
}
