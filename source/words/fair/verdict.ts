// Puts the result of testing a die into words. An outlier is a face that came up more or less often than
// the range that a fair die gives.

import type { Die } from '../../core/fair/die.ts';
import { intervalOf } from '../../core/fair/intervals.ts';
import { fewestRolls, SIGNIFICANCE_LEVEL } from '../../core/fair/pearson.ts';
import { rollsNeeded } from '../../core/fair/power.ts';
import { SIMULATED_TESTS } from '../../core/fair/simulated.ts';
import type { Interval } from '../../core/simulation/interval.ts';
import { counted, list, number, percent, roundToFigures } from '../format.ts';
import { type DieFindings, dieFindingsOf, type FaceFinding } from './findings.ts';

/** What a die's rolls show. The headline and the gist are for a child, and the details for someone who knows the test. */
type Verdict = { readonly headline: string; readonly gist: string; readonly details: readonly string[] };

/** A p-value below this is called strong evidence. */
const STRONG_EVIDENCE_P = 0.001;
const MAX_INTERVAL_DECIMALS = 5;

/** Lists faces in rising order, with three or more in a row as a range: `1, 2 and 4 to 6`. */
function listFaces(findings: readonly FaceFinding[]): string {
	const faces = findings.map(({ face }) => face);
	const rangeStarts = faces.filter((face) => !faces.includes(face - 1));

	const items = rangeStarts.flatMap((start) => {
		let end = start;
		while (faces.includes(end + 1)) end++;

		if (end === start) return [String(start)];
		if (end === start + 1) return [String(start), String(end)];
		return [`${start} to ${end}`];
	});
	return list(items, 'and');
}

/** Names the outliers: `6 too often; 1 and 2 too seldom`. */
function outliersPhrase(outliers: readonly FaceFinding[]): string {
	const tooCommon = outliers.filter(({ count, expectedCount }) => count > expectedCount);
	const tooRare = outliers.filter(({ count, expectedCount }) => count < expectedCount);

	const phrases: string[] = [];
	if (tooCommon.length > 0) phrases.push(`${listFaces(tooCommon)} too often`);
	if (tooRare.length > 0) phrases.push(`${listFaces(tooRare)} too seldom`);
	return phrases.join('; ');
}

function headlineFrom({ rolls, pValue, hasTooFewRolls, looksBiased, outliers }: DieFindings): string {
	if (rolls === 0) return 'No rolls yet';
	if (!looksBiased) return hasTooFewRolls ? 'Too few rolls to tell' : 'No clear sign of bias';

	const evidence = `${pValue < STRONG_EVIDENCE_P ? 'Strong' : 'Some'} evidence of bias`;
	const namedFaces = outliersPhrase(outliers);
	return namedFaces ? `${evidence} (${namedFaces})` : evidence;
}

/** The first line of a verdict, which names every outlier. */
export function headlineOf(die: Die): string {
	return headlineFrom(dieFindingsOf(die));
}

function gistFrom({ die, rolls, hasTooFewRolls, looksBiased, worstOutlier }: DieFindings): string {
	if (rolls === 0) return 'Even fair dice give uneven counts, just by luck.';

	if (worstOutlier) {
		const { face, count, expectedCount } = worstOutlier;
		const fairDieGives = die.totals ? 'fair dice give' : 'a fair die gives';
		const expected = number(expectedCount, expectedCount < 1 ? 1 : 0);
		return `The ${face} came up ${counted(count, 'time')}, where ${fairDieGives} about ${expected}.`;
	}

	if (looksBiased) return 'Luck alone seldom takes the counts this far from what is expected.';
	if (hasTooFewRolls) return `It takes at least ${number(fewestRolls(die))} rolls to tell much.`;
	return 'Luck alone could well give counts like these.';
}

/** Writes a p-value as a frequency: `3.2% of the time`, or `about 1 time in 450`. */
function frequencyPhrase(pValue: number): string {
	if (pValue === 1) return 'every time';
	if (pValue >= 0.01) return `${percent(pValue, pValue < 0.1 ? 1 : 0)} of the time`;

	// A simulation cannot measure a smaller p-value, and the chi-square approximation is unreliable that far out.
	if (pValue < 1 / SIMULATED_TESTS) return `at most about 1 time in ${number(SIMULATED_TESTS)}`;
	return `about 1 time in ${number(roundToFigures(1 / pValue, 2))}`;
}

/** Says what the p-value means, or why it shows nothing although a face is an outlier. */
function pValueSentence({ die, pValue, worstOutlier }: DieFindings): string {
	if (worstOutlier && pValue >= SIGNIFICANCE_LEVEL) {
		return 'Chi-square weighs all the faces together, and so can miss one odd face.';
	}

	const fairDieStrays = die.totals ? 'Fair dice stray' : 'A fair die strays';
	return `${fairDieStrays} this far or further ${frequencyPhrase(pValue)}.`;
}

/** Writes a confidence interval, rounded outwards, beside the fair chance. */
function intervalPhrase({ low, high }: Interval, fairChance: number): string {
	// These decimals show the interval's width to two significant figures.
	const widthInPercent = 100 * (high - low);
	const neededDecimals = 1 - Math.floor(Math.log10(widthInPercent));
	const decimals = Math.min(MAX_INTERVAL_DECIMALS, Math.max(1, neededDecimals));
	const scale = 10 ** decimals;

	const lowPercent = Math.floor(100 * low * scale) / scale;
	const highPercent = Math.ceil(100 * high * scale) / scale;
	const fairPercent = Math.round(100 * fairChance * scale) / scale;
	return `${lowPercent}% to ${highPercent}% of the time (${fairPercent}% if fair)`;
}

/** Says how far from fair the die may be. With too few rolls it could be anything, which is not worth saying. */
function intervalSentence({ die, faces, worstOutlier, hasTooFewRolls }: DieFindings): string | undefined {
	if (worstOutlier) {
		const { face, count, fairChance } = worstOutlier;
		return `The ${face} seems to come up ${intervalPhrase(intervalOf(die, count), fairChance)}.`;
	}

	const [commonest] = faces.toSorted((a, b) => b.count - a.count);
	if (hasTooFewRolls || !commonest) return undefined;

	// The totals of two dice each have their own fair chance, so only the commonest total is described.
	const commonestInterval = intervalOf(die, commonest.count);
	if (die.totals) {
		return `The ${commonest.face} could still come up ${intervalPhrase(commonestInterval, commonest.fairChance)}.`;
	}

	const rarestInterval = intervalOf(die, Math.min(...die.counts));
	const anyFaceInterval = { low: rarestInterval.low, high: commonestInterval.high };
	return `A face could still come up ${intervalPhrase(anyFaceInterval, commonest.fairChance)}.`;
}

/** Says how many rolls the test needs to have a good chance of catching a bias. */
function rollsNeededSentence({ die, rolls }: DieFindings, loading?: number): string {
	const needed = rollsNeeded(die, loading);
	const usualBias = `${die.totals ? 'a 7' : 'a face'} that comes up a fifth too often`;
	const bias = loading ? 'this loading' : usualBias;

	const shortfall = rolls > 0 && rolls < needed ? ` (${number(needed - rolls)} more)` : '';
	const reassurance = rolls >= needed ? ', so these are enough' : '';
	return `About ${number(needed)} rolls${shortfall} give a 4 in 5 chance of catching ${bias}${reassurance}.`;
}

/**
 * Judges a die's rolls. It never calls a die fair, nor gives the chance that it is fair: rolls can show neither.
 * `loading` is how much too often a loaded face would come up, where that is known. A fifth too often is 0.2.
 */
export function verdictOf(die: Die, loading?: number): Verdict {
	const findings = dieFindingsOf(die);

	const details: (string | undefined)[] = [];
	if (findings.rolls > 0) details.push(pValueSentence(findings), intervalSentence(findings));
	if (!findings.looksBiased) details.push(rollsNeededSentence(findings, loading));

	return {
		headline: headlineFrom(findings),
		gist: gistFrom(findings),
		details: details.filter((line) => line !== undefined),
	};
}
