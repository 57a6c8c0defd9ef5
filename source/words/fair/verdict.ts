// Puts the conclusion of testing a die into words. An outlier is a face that came up more or less often than
// the range that a fair die gives, and the main outlier is the one that the verdict describes.
// A `Die` may also be a coin or, if `die.totals` is set, a pair of dice whose faces are the totals from 2 to 12.
// There are two tests: one of all the faces together, which gives the p-value, and the check of each face for outliers.
// A "loading" is how much too often a face comes up, as a share of its fair chance. A fifth too often is 0.2.

import { isCoin } from '../../core/fair/coin.ts';
import { chancesOf, type Die } from '../../core/fair/die.ts';
import { fewestRolls } from '../../core/fair/pearson.ts';
import { DEFAULT_BIAS, rollsNeeded } from '../../core/fair/power.ts';
import { counted, number, roundToFigures } from '../format.ts';
import { listWithRanges } from '../ranges.ts';
import { type DieFindings, dieFindingsOf, type FaceFinding, STRONG_EVIDENCE_P } from './findings.ts';
import { intervalMethodSentence, intervalSentence } from './interval.ts';
import { nounsFor } from './nouns.ts';
import { frequencyPhrase } from './p-value.ts';

/** What a die's rolls show. The headline and the gist are for a child, and the details for someone who knows the test. */
type Verdict = {
	readonly headline: string;
	readonly gist: string;
	readonly details: readonly string[];
	/** The details, with a sentence on how the confidence interval was worked out, for someone checking by hand. */
	readonly fullDetails: readonly string[];
	/** The full details without the sentence on how many rolls are needed, for a small window. */
	readonly compactDetails: readonly string[];
};

/** A share of chi-square above this is most of it. The margin keeps rounding from tipping an exact half over. */
const OVER_HALF = 0.5 + 1e-9;

function listFaces(findings: readonly FaceFinding[]): string {
	const faces = findings.map(({ face }) => face);
	return listWithRanges(faces, 'and');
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

function conclusionPhrase({ die, conclusion, pValue, outliers }: DieFindings): string {
	const { face } = nounsFor(die);

	switch (conclusion) {
		case 'noRolls':
			return 'No rolls yet';
		case 'tooFewRolls':
			return 'Too few rolls to tell';
		case 'noSign':
			return 'No clear sign of bias';
		case 'outliersOnly':
			return outliers.length === 1 ? `One ${face} looks odd` : `${outliers.length} ${face}s look odd`;
		case 'biased':
			return `${pValue < STRONG_EVIDENCE_P ? 'Strong' : 'Some'} evidence of bias`;
	}
}

/** The first line of a verdict: its conclusion, and then every outlier. */
export function headlineFrom(findings: DieFindings): string {
	const conclusion = conclusionPhrase(findings);
	const namedFaces = outliersPhrase(findings.outliers);
	return namedFaces ? `${conclusion} (${namedFaces})` : conclusion;
}

/** Tests a die, and gives only the first line of the verdict. */
export function headlineOf(die: Die): string {
	return headlineFrom(dieFindingsOf(die));
}

/** Sets a face's count beside the fair one: `6 times, where a fair die gives about 17`. */
function countPhrase(die: Die, { count, expectedCount }: FaceFinding): string {
	const expected = expectedCount < 1 ? roundToFigures(expectedCount, 1) : number(expectedCount);
	return `${counted(count, 'time')}, where ${nounsFor(die).fairDieGives} about ${expected}`;
}

function gistFrom({ die, conclusion, mainOutlier }: DieFindings): string {
	const nouns = nounsFor(die);

	if (mainOutlier) {
		// A coin's faces are 1 and 2. Its headline's "1 too often" could be taken for "one too many", so this spells it out.
		const cameUp = isCoin(die) ? 'came up too often:' : 'came up';
		return `${nouns.beforeFace} ${mainOutlier.face} ${cameUp} ${countPhrase(die, mainOutlier)}.`;
	}

	switch (conclusion) {
		case 'noRolls':
			return `Even fair ${nouns.dice} give uneven counts, just by luck.`;
		case 'tooFewRolls':
			return `It takes at least ${counted(fewestRolls(die), 'roll')} to tell much.`;
		case 'biased':
			return `Luck alone rarely takes the counts this far from what ${nouns.fairDieGives}.`;
		default:
			return 'Luck alone could well give counts like these.';
	}
}

/** Says where the evidence of bias lies, when no face is far enough out to be named. */
function sourceOfEvidenceSentence({ die, faces, pearson }: DieFindings): string {
	const mainSource = faces.find(({ chiSquarePart }) => chiSquarePart > OVER_HALF * pearson.chiSquare);
	if (!mainSource) return `The evidence is spread over several ${nounsFor(die).face}s.`;

	return `Most of the evidence is in the ${mainSource.face}: it came up ${countPhrase(die, mainSource)}.`;
}

/** Says what the p-value means, and why the two tests differ if only one of them found something. */
function testSentences(findings: DieFindings): string[] {
	const { die, conclusion, mainOutlier } = findings;
	const { face, fairDieStrays } = nounsFor(die);

	if (conclusion === 'noRolls') return [];
	if (conclusion === 'outliersOnly') {
		return [`Chi-square weighs all the ${face}s together, and so can miss one odd ${face}.`];
	}

	const meaning = `${fairDieStrays} this far or further ${frequencyPhrase(findings)}.`;
	if (conclusion !== 'biased' || mainOutlier) return [meaning];

	const limit = `It would take more rolls to be sure which ${face}s are off, and by how much.`;
	return [meaning, sourceOfEvidenceSentence(findings), limit];
}

/**
 * Describes a bias: `a face that comes up 20% of the time instead of 16.7%`.
 * For the totals of two dice, the example is the likeliest total, which is 7.
 */
function biasPhrase(die: Die, loading: number): string {
	const fairPercentage = 100 * Math.max(...chancesOf(die));
	const loaded = roundToFigures(fairPercentage * (1 + loading), 3);
	const fair = roundToFigures(fairPercentage, 3);
	return `a ${die.totals ? '7' : 'face'} that comes up ${loaded}% of the time instead of ${fair}%`;
}

/** Says how many rolls the test needs to have a good chance of catching a bias. */
function rollsNeededSentence({ die, rolls }: DieFindings, loading = DEFAULT_BIAS): string {
	const needed = rollsNeeded(die, loading);
	const bias = biasPhrase(die, loading);

	const shortfall = rolls > 0 && rolls < needed ? ` (${number(needed - rolls)} more)` : '';
	const reassurance = rolls >= needed ? ', so these are enough' : '';
	return `About ${counted(needed, 'roll')}${shortfall} give a 4 in 5 chance of catching ${bias}${reassurance}.`;
}

/**
 * Judges a die's rolls. It never calls a die fair, nor gives the chance that it is fair: rolls can show neither.
 * `loading` is that of the bias to be caught, where it is known.
 */
export function verdictOf(die: Die, loading?: number): Verdict {
	const findings = dieFindingsOf(die);
	const aboutTest = testSentences(findings);

	const interval = intervalSentence(findings);
	const aboutSize = interval ? [interval] : [];
	const aboutMethod = interval ? [intervalMethodSentence(die)] : [];

	const hasFoundNothing = findings.conclusion !== 'biased' && findings.conclusion !== 'outliersOnly';
	const aboutRolls = hasFoundNothing ? [rollsNeededSentence(findings, loading)] : [];

	return {
		headline: headlineFrom(findings),
		gist: gistFrom(findings),
		details: [...aboutTest, ...aboutSize, ...aboutRolls],
		fullDetails: [...aboutTest, ...aboutSize, ...aboutMethod, ...aboutRolls],
		compactDetails: [...aboutTest, ...aboutSize, ...aboutMethod],
	};
}
