// Runs the tests on a die and draws one conclusion from them. The verdict and the working (the calculation,
// shown step by step) only put these findings into words, and decide nothing themselves, so they cannot disagree.
//
// The main test weighs all the faces together. A second test looks for outliers: faces whose counts lie outside
// the range that a fair die gives. A coin is a die with two sides.

import { exactCoinPValue, isCoin } from '../../core/fair/coin.ts';
import { chancesOf, type Die, expectedOf, facesOf, kindOf } from '../../core/fair/die.ts';
import { unusualFacesOf } from '../../core/fair/intervals.ts';
import {
	chiSquareParts,
	type FairnessTest,
	fairnessTestOf,
	SIGNIFICANCE_LEVEL,
} from '../../core/fair/pearson.ts';

/** A p-value below this is called strong evidence. */
export const STRONG_EVIDENCE_P = 0.001;

/** How often one face came up, beside what a fair die would give. */
export type FaceFinding = {
	readonly face: number;
	readonly count: number;
	readonly expectedCount: number;
	readonly fairChance: number;
	/** The face's term in the chi-square statistic: (count - expected)² / expected. */
	readonly chiSquarePart: number;
};

/** Where the main test's p-value comes from: the chi-square distribution, simulated dice, or a coin's exact odds. */
type Method = 'chiSquare' | 'simulated' | 'exact';

/** `biased` is when the main test rejects a fair die. `outliersOnly` is when it does not, yet a face is an outlier. */
type Conclusion = 'noRolls' | 'biased' | 'outliersOnly' | 'tooFewRolls' | 'noSign';

export type DieFindings = {
	readonly die: Die;
	readonly rolls: number;
	/** Pearson's test, which the working shows even for a coin. */
	readonly pearson: FairnessTest;
	readonly method: Method;
	/** The main test's p-value. It is Pearson's, except for a coin. */
	readonly pValue: number;
	readonly faces: readonly FaceFinding[];
	/** The faces whose confidence intervals leave out their fair chance. */
	readonly outliers: readonly FaceFinding[];
	/** The one outlier that the verdict describes: the furthest out or, for a coin, the side that it favours. */
	readonly mainOutlier?: FaceFinding;
	readonly conclusion: Conclusion;
};

/** The figures of each face of a die, lowest face first. */
export function faceFindingsOf(die: Die): FaceFinding[] {
	const expectedCounts = expectedOf(die);
	const fairChances = chancesOf(die);
	const parts = chiSquareParts(die);

	return facesOf(kindOf(die)).map((face, index) => ({
		face,
		count: die.counts[index] ?? 0,
		expectedCount: expectedCounts[index] ?? 0,
		fairChance: fairChances[index] ?? 0,
		chiSquarePart: parts[index] ?? 0,
	}));
}

/** The face that came up most often. Of several, it is the lowest. */
export function commonestOf(faces: readonly FaceFinding[]): FaceFinding {
	return faces.reduce((commonest, face) => (face.count > commonest.count ? face : commonest));
}

function methodFor(die: Die, pearson: FairnessTest): Method {
	if (isCoin(die)) return 'exact';
	return pearson.simulated ? 'simulated' : 'chiSquare';
}

function conclusionFrom(pearson: FairnessTest, pValue: number, outliers: readonly FaceFinding[]): Conclusion {
	if (pearson.rolls === 0) return 'noRolls';
	if (pValue < SIGNIFICANCE_LEVEL) return 'biased';
	if (outliers.length > 0) return 'outliersOnly';

	// Pearson's p-value is simulated only when the expected counts are too small for the chi-square distribution.
	return pearson.simulated ? 'tooFewRolls' : 'noSign';
}

/** Finds the outliers. A coin that fails its exact test has two: one face is too common, and the other too rare. */
function outliersAmong(faces: readonly FaceFinding[], die: Die, pValue: number): readonly FaceFinding[] {
	if (isCoin(die)) return pValue < SIGNIFICANCE_LEVEL ? faces : [];

	const outlyingFaces = unusualFacesOf(die);
	return faces.filter(({ face }) => outlyingFaces.includes(face));
}

/** Runs both tests on a die's rolls. */
export function dieFindingsOf(die: Die): DieFindings {
	const pearson = fairnessTestOf(die);
	const method = methodFor(die, pearson);
	const pValue = method === 'exact' ? exactCoinPValue(die) : pearson.pValue;

	const faces = faceFindingsOf(die);
	const outliers = outliersAmong(faces, die, pValue);
	const conclusion = conclusionFrom(pearson, pValue, outliers);

	const [worstOutlier] = outliers.toSorted((a, b) => b.chiSquarePart - a.chiSquarePart);
	// A coin's two faces stray equally far, so the commoner one is chosen.
	const mainOutlier = isCoin(die) && conclusion === 'biased' ? commonestOf(faces) : worstOutlier;

	return { die, rolls: pearson.rolls, pearson, method, pValue, faces, outliers, mainOutlier, conclusion };
}
