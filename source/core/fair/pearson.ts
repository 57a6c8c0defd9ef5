// Pearson's chi-square test of whether a die is fair. With too few rolls for the chi-square distribution
// to be accurate, the p-value comes from simulated fair dice instead.

import { sum } from '../sum.ts';
import { type Die, expectedOf, waysOf } from './die.ts';
import { simulatedPValue, stepsOfSimulation } from './simulated.ts';
import { chiSquareTail, turningPoint } from './tails.ts';

/** The share of fair dice that may look unfair: it is the level of this test, and of the confidence intervals. */
export const SIGNIFICANCE_LEVEL = 0.05;

/** The usual rule: the chi-square distribution is accurate once every face is expected this many times. */
const LEAST_EXPECTED_COUNT = 5;

/** An upper bound in the search for a critical value. It is well beyond what 100 sides need. */
const MAX_CRITICAL_VALUE = 200;

export type FairnessTest = {
	readonly rolls: number;
	readonly chiSquare: number;
	readonly degreesOfFreedom: number;
	/** The chance that a fair die gives a statistic at least this large. */
	readonly pValue: number;
	/** Whether the p-value came from simulation. */
	readonly simulated: boolean;
};

/**
 * The rolls at which even the rarest face is expected five times. With fewer, the p-value is simulated.
 * The rarest face comes up in just one of the die's ways, as the total 2 does among the 36 throws of two dice.
 */
export function fewestRolls(die: Die): number {
	return LEAST_EXPECTED_COUNT * sum(waysOf(die));
}

function needsSimulation(die: Die): boolean {
	return sum(die.counts) < fewestRolls(die);
}

/**
 * Runs any simulation that a die's test needs in short steps, so that a caller can stay responsive. The
 * result is cached, so the test itself is then instant. Before each step it yields the share that is done, from 0 to 1.
 */
export function* stepsOfTest(die: Die): Generator<number> {
	yield 0;
	if (needsSimulation(die)) yield* stepsOfSimulation(die);
}

/** Each face's part of the statistic: (observed − expected)² / expected. */
export function chiSquareParts(die: Die): number[] {
	return expectedOf(die).map((expected, index) => {
		const observed = die.counts[index] ?? 0;
		return (observed - expected) ** 2 / expected;
	});
}

/** The value of the statistic that fair dice exceed 5% of the time. */
export function criticalValueOf(degreesOfFreedom: number): number {
	return turningPoint(
		0,
		MAX_CRITICAL_VALUE,
		(value) => chiSquareTail(value, degreesOfFreedom) < SIGNIFICANCE_LEVEL,
	);
}

/** Tests a die's counts. A die with no rolls has a statistic of 0 and a p-value of 1. */
export function fairnessTestOf(die: Die): FairnessTest {
	const rolls = sum(die.counts);
	const degreesOfFreedom = die.counts.length - 1;
	if (rolls === 0) return { rolls, chiSquare: 0, degreesOfFreedom, pValue: 1, simulated: false };

	const chiSquare = sum(chiSquareParts(die));
	const isSimulated = needsSimulation(die);
	const pValue = isSimulated ? simulatedPValue(die) : chiSquareTail(chiSquare, degreesOfFreedom);
	return { rolls, chiSquare, degreesOfFreedom, pValue, simulated: isSimulated };
}
