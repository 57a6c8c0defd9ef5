// Writes p-values. A figure that is compared with a threshold gets enough decimals to show which side of it it is on.

import { SIGNIFICANCE_LEVEL } from '../../core/fair/pearson.ts';
import { SIMULATED_TESTS } from '../../core/fair/simulated.ts';
import { number, roundToFigures } from '../format.ts';
import { type DieFindings, STRONG_EVIDENCE_P } from './findings.ts';

const MIN_SHOWN_P = 0.0001;

/** The critical value and the p-value are accurate to about this many decimals. */
const MAX_DECIMALS = 9;

/** A chi-square below this is really 0: what is left is floating-point error in the expected counts. */
const PERFECT_FIT = 1e-20;

/** The fewest decimals, from `fewest` up, at which two numbers are not rounded to the same figure. */
export function decimalsToTellApart(value: number, threshold: number, fewest: number): number {
	let decimals = fewest;
	while (decimals < MAX_DECIMALS && value.toFixed(decimals) === threshold.toFixed(decimals)) decimals++;
	return decimals;
}

/** Writes a p-value as a textbook would: `0.42`, `0.0317`, `0.04998` or `< 0.0001`. */
export function pText(pValue: number): string {
	if (pValue < MIN_SHOWN_P) return `< ${MIN_SHOWN_P}`;

	const usualDecimals = pValue < 0.1 ? 4 : 2;
	const decimals = Math.max(
		decimalsToTellApart(pValue, SIGNIFICANCE_LEVEL, usualDecimals),
		decimalsToTellApart(pValue, STRONG_EVIDENCE_P, usualDecimals),
	);
	return pValue.toFixed(decimals);
}

/** Writes `p = 0.42`, or `p < 0.0001`. */
export function pEquation(pValue: number): string {
	return pValue < MIN_SHOWN_P ? `p ${pText(pValue)}` : `p = ${pText(pValue)}`;
}

function percentPhrase(pValue: number, isExact: boolean): string {
	const percentage = 100 * pValue;
	const usualDecimals = isExact || pValue < 0.1 ? 1 : 0;
	const decimals = decimalsToTellApart(percentage, 100 * SIGNIFICANCE_LEVEL, usualDecimals);

	const figure = `${percentage.toFixed(decimals)}%`;
	return isExact ? figure : `about ${figure}`;
}

/**
 * Writes the p-value of a die's test as a frequency: `about 3.2% of the time`, or `about 1 time in 450`.
 * Unless the method is exact, the p-value is an estimate, from a simulation or from the chi-square approximation.
 */
export function frequencyPhrase({ pValue, method, pearson }: DieFindings): string {
	const isExact = method === 'exact';

	// An estimate can come out as 1 without being certain. It is certain if the counts are just those expected.
	const isCertain = isExact ? pValue === 1 : pearson.chiSquare < PERFECT_FIT;
	if (isCertain) return 'every time';
	if (pValue > 0.99) return 'over 99% of the time';
	if (pValue >= 0.01) return `${percentPhrase(pValue, isExact)} of the time`;

	// A simulation cannot measure a smaller p-value, and the chi-square approximation is unreliable that far out.
	if (pValue < 1 / SIMULATED_TESTS) return `at most about 1 time in ${number(SIMULATED_TESTS)}`;
	return `about 1 time in ${number(roundToFigures(1 / pValue, 2))}`;
}
