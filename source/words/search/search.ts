// The wording of a search, which rolls one die until a pattern of faces appears.
// The player knows a pattern as a "sequence".
// `waitingChance(pattern)(rolls)` is the chance that a search is over within that many rolls.

import { expectedRolls, waitingChance } from '../../core/odds/waiting.ts';
import type { SearchProgress } from '../../core/simulation/job.ts';
import { type Luck, luckOf } from '../../state/search/luck.ts';
import { capitalised, counted, number, percentUnder100, rate } from '../format.ts';
import { patternText, spacedFaces } from '../pattern.ts';
import { seedLine, seedText } from '../seed.ts';

export const SEARCH_AGAIN_PROMPT = 'Would you like to try again?';
export const YES_OR_NO = 'Please enter yes or no.';

export const ABOUT_PROGRESS =
	'The top row is your sequence, gold as far as it has ever been matched. The bar is not a countdown: a sequence is never due, however long it has taken.';
export const ABOUT_LUCK =
	'The quickest quarter of all searches for a sequence are lucky, and the slowest quarter are unlucky.';

export const LUCK_WORDS: Record<Luck, string> = {
	lucky: 'Lucky',
	average: 'About average',
	unlucky: 'Unlucky',
};

type FinishedSearch = { readonly pattern: string; readonly seed: string; readonly rolls: number };

/** The percentage of all searches for a pattern that finish within some rolls, written to begin a sentence. */
function percentFinishedWithin(pattern: string, rolls: number): string {
	const chanceWithin = waitingChance(pattern);
	const text = percentUnder100(chanceWithin(rolls), 0);

	// The text may begin with a word, as "over 99.99%" does for a chance that would round to 100%.
	return capitalised(text);
}

/** Says how much of its pattern a search has matched so far. A best match that has just been made is announced. */
export function bestMatchLine(matchedFaces: number, pattern: string, isNew: boolean): string {
	const label = isNew ? 'New best match' : 'Best match so far';
	return `${label}: ${matchedFaces} of ${counted(pattern.length, 'face')}`;
}

/** Says how fast a search is going. */
export function speedLine(perSecond: number): string {
	return `${rate(perSecond)} rolls a second`;
}

/** Gives the average wait for a pattern, in few words. */
export function averageLabel(pattern: string): string {
	return `Average: ${number(expectedRolls(pattern))}`;
}

/** The caption of the progress bar. A search has no known end, so the bar shows a chance rather than work done. */
export function finishedByNow(pattern: string, rolls: number): string {
	return `${percentFinishedWithin(pattern, rolls)} of searches are over by this roll`;
}

/** Says how many rolls a search took. */
export function tookLine({ rolls }: FinishedSearch): string {
	return `It took ${counted(rolls, 'roll')} of the die to roll the sequence.`;
}

/** Says what share of all searches for the pattern were slower than this one or, if it was slow, were quicker. */
export function rankLine({ pattern, rolls }: FinishedSearch): string {
	const chanceWithin = waitingChance(pattern);
	const slowerShare = 1 - chanceWithin(rolls);
	const quickerShare = chanceWithin(rolls - 1);

	// Searches of just as many rolls are in neither share.
	if (slowerShare >= quickerShare) return `Quicker than ${percentUnder100(slowerShare, 0)} of searches`;
	return `Slower than ${percentUnder100(quickerShare, 0)} of searches`;
}

/** Compares a finished search with all searches for its pattern, for the full screen. */
export function rankAndAverageLine(search: FinishedSearch): string {
	const { pattern, rolls } = search;
	const average = expectedRolls(pattern);

	// Most searches beat the average. Without a reason, it looks like a mistake that such a search is not called lucky.
	const isLucky = luckOf(waitingChance(pattern)(rolls)) === 'lucky';
	const needsReason = rolls < average && !isLucky;
	const averageLine = needsReason
		? `Rare long waits lift the average to ${number(average)}.`
		: `The average is ${number(average)} rolls.`;
	return `${rankLine(search)}. ${averageLine}`;
}

/** Compares a finished search with all searches for its pattern, for a printed result. */
function comparisonLine({ pattern, rolls }: FinishedSearch): string {
	const average = number(expectedRolls(pattern));
	return `${percentFinishedWithin(pattern, rolls)} of searches finish by then. The average is ${average} rolls.`;
}

/** The printed result of a search: how long it took, the pattern, how that compares, and the seed. */
export function foundLines(search: FinishedSearch): string[] {
	const patternLine = `Sequence: ${spacedFaces(search.pattern)}`;
	return [tookLine(search), patternLine, comparisonLine(search), seedLine(search.seed)];
}

/** Gives a search's luck in a sentence of its own, for line mode, the plain-text interface. */
export function luckLine({ pattern, rolls }: FinishedSearch): string {
	const shareAsQuick = waitingChance(pattern)(rolls);
	return `This search was ${LUCK_WORDS[luckOf(shareAsQuick)].toLowerCase()}.`;
}

/** Sums up a finished search in a few words. */
export function searchBrief({ pattern, rolls, seed }: FinishedSearch, isSpoken = false): string {
	return `${patternText(pattern, isSpoken)} took ${counted(rolls, 'roll')}, seed ${seedText(seed)}`;
}

/** A search's progress in one line. */
export function progressLine(pattern: string, { rolls, perSecond, best }: SearchProgress): string {
	const bestMatch = `best so far: ${best} of ${counted(pattern.length, 'face')}`;
	return `${counted(rolls, 'roll')}, ${rate(perSecond)} a second, ${bestMatch}`;
}

/** Recalls the last search, for comparing with the next. */
export function lastSearchLine({ pattern, rolls }: FinishedSearch): string {
	return `Last time, ${pattern} took ${counted(rolls, 'roll')}`;
}
