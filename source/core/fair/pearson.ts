import { sum } from '../sum.ts';
import { type Die, expectedOf, waysOf } from './die.ts';
import { simulatedPValue, stepsOfSimulation } from './simulated.ts';
import { chiSquareTail, turningPoint } from './tails.ts';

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

/** Each face's part of the statistic: (O − E)² / E. */
export function chiSquareParts(die: Die): number[] {
	return expectedOf(die).map((mean, at) => ((die.counts[at] ?? 0) - mean) ** 2 / mean);
}

/** Well beyond what 100 sides need. */
const MOST_CHI_SQUARE = 200;

/** The statistic that fair dice pass 5% of the time. */
export function criticalValueOf(degreesOfFreedom: number): number {
	return turningPoint(0, MOST_CHI_SQUARE, (value) => chiSquareTail(value, degreesOfFreedom) < LEVEL);
}

/** Pearson's chi-square test of a die's counts. No rolls at all stray by 0, with a p-value of 1. */
export function testOf(die: Die): Test {
	const rolls = sum(die.counts);
	const degreesOfFreedom = die.counts.length - 1;
	if (rolls === 0) return { rolls, chiSquare: 0, degreesOfFreedom, pValue: 1, simulated: false };
	const chiSquare = sum(chiSquareParts(die));
	const simulated = rolls < fewestRolls(die);
	const pValue = simulated ? simulatedPValue(die) : chiSquareTail(chiSquare, degreesOfFreedom);
	return { rolls, chiSquare, degreesOfFreedom, pValue, simulated };
}
