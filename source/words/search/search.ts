// Words a search, which rolls one die until a pattern of faces appears.

import { expectedRolls, waitingChance } from '../../core/odds/waiting.ts';
import type { SearchProgress } from '../../core/simulation/job.ts';
import { counted, duration, number, rate, uncertain } from '../format.ts';
import { patternText, spacedFaces } from '../pattern.ts';
import { seedLine, seedText } from '../seed.ts';

export const TRY_AGAIN = 'Would you like to try again? Please enter yes or no.';
export const YES_OR_NO = 'Please enter yes or no.';

type FinishedSearch = { readonly pattern: string; readonly seed: string; readonly rolls: number };

/** The percentage of all searches for a pattern that finish within some rolls, written to begin a sentence. */
function percentFinishedWithin(pattern: string, rolls: number): string {
	const chanceWithin = waitingChance(pattern);
	const text = uncertain(chanceWithin(rolls), 0);

	// The text may begin with "under" or "over".
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Says how many rolls a pattern takes on average. `seconds` is given only when the wait would be long. */
export function expectation(pattern: string, seconds?: number): string {
	const time = seconds === undefined ? '' : `, or about ${duration(seconds)}`;
	return `Expect ${number(expectedRolls(pattern))} rolls on average${time}.`;
}

/** Says how much of its pattern a search has matched at best. */
export function bestSoFar(matchedFaces: number, pattern: string): string {
	return `best so far: ${matchedFaces} of ${counted(pattern.length, 'face')}`;
}

/** The caption of the progress bar. A search has no known end, so the bar shows a chance rather than work done. */
export function finishedByNow(pattern: string, rolls: number): string {
	return `${percentFinishedWithin(pattern, rolls)} of searches have finished by now`;
}

/** The result of a search: how long it took, the pattern, how that compares, and the seed. */
export function foundLines({ pattern, seed, rolls }: FinishedSearch): string[] {
	const average = number(expectedRolls(pattern));

	return [
		`It took ${counted(rolls, 'roll')} of the die to roll the sequence.`,
		`Sequence: ${spacedFaces(pattern)}`,
		`${percentFinishedWithin(pattern, rolls)} of searches finish by then. The average is ${average} rolls.`,
		seedLine(seed),
	];
}

/** Sums up a finished search in a few words. */
export function searchBrief({ pattern, rolls, seed }: FinishedSearch, isSpoken = false): string {
	return `${patternText(pattern, isSpoken)} took ${counted(rolls, 'roll')}, seed ${seedText(seed)}`;
}

/** A search's progress in one line. */
export function progressLine(pattern: string, { rolls, perSecond, best }: SearchProgress): string {
	return `${counted(rolls, 'roll')}, ${rate(perSecond)} a second, ${bestSoFar(best, pattern)}`;
}
