// Gathers the results of the two tests that a verdict on a die rests on. The chi-square test weighs all the faces
// together. The second test looks for outliers: faces whose counts lie outside the range that a fair die gives.

import { chancesOf, type Die, expectedOf, facesOf, kindOf } from '../../core/fair/die.ts';
import { oddFacesOf } from '../../core/fair/intervals.ts';
import { chiSquareParts, fairnessTestOf, SIGNIFICANCE_LEVEL } from '../../core/fair/pearson.ts';

/** How often one face came up, beside what a fair die would give. */
export type FaceFinding = {
	readonly face: number;
	readonly count: number;
	readonly expectedCount: number;
	readonly fairChance: number;
	/** The face's term in the chi-square statistic: (count - expected)² / expected. */
	readonly chiSquarePart: number;
};

export type DieFindings = {
	readonly die: Die;
	readonly rolls: number;
	readonly pValue: number;
	/** Whether an expected count is too small for the chi-square approximation, so that the p-value was simulated. */
	readonly hasTooFewRolls: boolean;
	readonly faces: readonly FaceFinding[];
	readonly outliers: readonly FaceFinding[];
	/** The outlier that adds most to chi-square. It is absent when there are no outliers. */
	readonly worstOutlier?: FaceFinding;
	/** Whether either test found evidence of bias. */
	readonly looksBiased: boolean;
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

/** Runs both tests on a die's rolls. */
export function dieFindingsOf(die: Die): DieFindings {
	const { rolls, pValue, simulated } = fairnessTestOf(die);
	const faces = faceFindingsOf(die);

	const outlyingFaces = oddFacesOf(die);
	const outliers = faces.filter(({ face }) => outlyingFaces.includes(face));
	const [worstOutlier] = outliers.toSorted((a, b) => b.chiSquarePart - a.chiSquarePart);

	const looksBiased = outliers.length > 0 || pValue < SIGNIFICANCE_LEVEL;
	return { die, rolls, pValue, hasTooFewRolls: simulated, faces, outliers, worstOutlier, looksBiased };
}
