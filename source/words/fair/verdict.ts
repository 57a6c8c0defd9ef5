// Puts the conclusion of testing a die into words. An outlier is a face that came up more or less often than
// the range that a fair die gives.

import type { Die } from '../../core/fair/die.ts';
import { fewestRolls } from '../../core/fair/pearson.ts';
import { rollsNeeded } from '../../core/fair/power.ts';
import { counted, number, roundToFigures } from '../format.ts';
import { listWithRanges } from '../ranges.ts';
import { type DieFindings, dieFindingsOf, type FaceFinding, STRONG_EVIDENCE_P } from './findings.ts';
import { intervalSentence } from './interval.ts';
import { countedRolls, nounsFor } from './nouns.ts';
import { frequencyPhrase } from './p-value.ts';

/** What a die's rolls show. The headline and the gist are for a child, and the details for someone who knows the test. */
type Verdict = { readonly headline: string; readonly gist: string; readonly details: readonly string[] };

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

function gistFrom({ die, conclusion, suspect }: DieFindings): string {
	const nouns = nounsFor(die);

	if (suspect) {
		const { face, count, expectedCount } = suspect;
		const expected = expectedCount < 1 ? roundToFigures(expectedCount, 1) : number(expectedCount);
		return `${nouns.beforeFace} ${face} came up ${counted(count, 'time')}, where ${nouns.fairDieGives} about ${expected}.`;
	}

	switch (conclusion) {
		case 'noRolls':
			return `Even fair ${nouns.dice} give uneven counts, just by luck.`;
		case 'tooFewRolls':
			return `It takes at least ${countedRolls(fewestRolls(die), die)} to tell much.`;
		case 'biased':
			return `Luck alone rarely takes the counts this far from what ${nouns.fairDieGives}.`;
		default:
			return 'Luck alone could well give counts like these.';
	}
}

/** Says what the p-value means, and why the two tests differ if only one of them found something. */
function testSentences(findings: DieFindings): string[] {
	const { die, conclusion, suspect } = findings;
	const { face, fairDieStrays } = nounsFor(die);

	if (conclusion === 'noRolls') return [];
	if (conclusion === 'outliersOnly') {
		return [`Chi-square weighs all the ${face}s together, and so can miss one odd ${face}.`];
	}

	const meaning = `${fairDieStrays} this far or further ${frequencyPhrase(findings)}.`;
	if (conclusion !== 'biased' || suspect) return [meaning];

	return [meaning, `No single ${face} stands out: the evidence is in all of them together.`];
}

/** Says how many rolls the test needs to have a good chance of catching a bias. */
function rollsNeededSentence({ die, rolls }: DieFindings, loading?: number): string {
	const needed = rollsNeeded(die, loading);
	const loadedFace = die.totals ? '7' : nounsFor(die).face;
	const bias = loading ? 'this loading' : `a ${loadedFace} that comes up a fifth too often`;

	const shortfall = rolls > 0 && rolls < needed ? ` (${number(needed - rolls)} more)` : '';
	const reassurance = rolls >= needed ? ', so these are enough' : '';
	return `About ${countedRolls(needed, die)}${shortfall} give a 4 in 5 chance of catching ${bias}${reassurance}.`;
}

/**
 * Judges a die's rolls. It never calls a die fair, nor gives the chance that it is fair: rolls can show neither.
 * `loading` is how much too often a loaded face would come up, where that is known. A fifth too often is 0.2.
 */
export function verdictOf(die: Die, loading?: number): Verdict {
	const findings = dieFindingsOf(die);
	const details = testSentences(findings);

	const interval = intervalSentence(findings);
	if (interval) details.push(interval);

	const hasFoundNothing = findings.conclusion !== 'biased' && findings.conclusion !== 'outliersOnly';
	if (hasFoundNothing) details.push(rollsNeededSentence(findings, loading));

	return { headline: headlineFrom(findings), gist: gistFrom(findings), details };
}
