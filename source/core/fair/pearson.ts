import { sum } from '../sum.ts';
import { chancesOf, type Die, waysOf } from './die.ts';
import { simulatedPValue, stepsOfSimulation } from './simulated.ts';
import { chiSquareTail } from './tails.ts';

/** The share of fair dice that may look odd: the level of the test, and the risk of the intervals. */
export const LEVEL = 0.05;

const LEAST_EXPECTED = 5;

export type Test = {
	readonly rolls: number;
	readonly chiSquare: number;
	readonly degreesOfFreedom: number;
	/** How often a fair die strays at least this far. */
	readonly pValue: number;
	readonly simulated: boolean;
};

/** The rolls at which even the rarest face is expected five times. With fewer, the p-value is simulated. */
export function fewestRolls(die: Die): number {
	return LEAST_EXPECTED * sum(waysOf(die));
}

/** Does the slow part of a die's test in short steps, and gives the share that is done before each. */
export function* stepsOfTest(die: Die): Generator<number> {
	yield 0;
	if (sum(die.counts) < fewestRolls(die)) yield* stepsOfSimulation(die);
}

/** Pearson's chi-square test of a die's counts. No rolls at all stray by 0, with a p-value of 1. */
export function testOf(die: Die): Test {
	const rolls = sum(die.counts);
	const degreesOfFreedom = die.counts.length - 1;
	if (rolls === 0) return { rolls, chiSquare: 0, degreesOfFreedom, pValue: 1, simulated: false };
	const expected = chancesOf(die).map((chance) => rolls * chance);
	const chiSquare = sum(expected.map((mean, face) => ((die.counts[face] ?? 0) - mean) ** 2 / mean));
	const simulated = rolls < fewestRolls(die);
	const pValue = simulated ? simulatedPValue(die) : chiSquareTail(chiSquare, degreesOfFreedom);
	return { rolls, chiSquare, degreesOfFreedom, pValue, simulated };
}
