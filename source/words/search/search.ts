import { expectedRolls, waitingChance } from '../../core/odds/waiting.ts';
import type { SearchProgress } from '../../core/simulation/job.ts';
import { patternText, seedLine, seedText, spaced } from '../dice.ts';
import { counted, duration, number, rate, uncertain } from '../format.ts';

export const TRY_AGAIN = 'Would you like to try again? Please enter yes or no.';
export const YES_OR_NO = 'Please enter yes or no.';

type Found = { readonly pattern: string; readonly seed: string; readonly rolls: number };

function shareBy(pattern: string, rolls: number): string {
	const share = uncertain(waitingChance(pattern)(rolls), 0);
	return share.charAt(0).toUpperCase() + share.slice(1);
}

/** What to expect of a pattern, with the time if the wait would be long. */
export function expectation(pattern: string, seconds?: number): string {
	const time = seconds === undefined ? '' : `, or about ${duration(seconds)}`;
	return `Expect ${number(expectedRolls(pattern))} rolls on average${time}.`;
}

/** The best match of a search so far. */
export function bestSoFar(best: number, pattern: string): string {
	return `best so far: ${best} of ${counted(pattern.length, 'face')}`;
}

/** The caption of the bar. It is a chance, never a share of a total: a search has no known end. */
export function finishedByNow(pattern: string, rolls: number): string {
	return `${shareBy(pattern, rolls)} of searches have finished by now`;
}

/** The result of a search: how long it took, the pattern, how that compares, and the seed. */
export function foundLines({ pattern, seed, rolls }: Found): string[] {
	return [
		`It took ${counted(rolls, 'roll')} of the die to roll the sequence.`,
		`Sequence: ${spaced(pattern)}`,
		`${shareBy(pattern, rolls)} of searches finish by then. The average is ${number(expectedRolls(pattern))} rolls.`,
		seedLine(seed),
	];
}

/** A past search in a few words. */
export function searchBrief({ pattern, rolls, seed }: Found, spoken = false): string {
	return `${patternText(pattern, spoken)} took ${counted(rolls, 'roll')}, seed ${seedText(seed)}`;
}

/** A search's progress in one line. */
export function progressLine(pattern: string, { rolls, perSecond, best }: SearchProgress): string {
	return `${counted(rolls, 'roll')}, ${rate(perSecond)} a second, ${bestSoFar(best, pattern)}`;
}
