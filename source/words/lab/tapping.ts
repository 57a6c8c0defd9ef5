import { sum } from '../../core/fairness/die.ts';
import { LOADED_CHANCE, mysteryOf } from '../../core/fairness/mystery.ts';
import type { Tapped } from '../../state/state.ts';
import { counted, percent } from '../format.ts';

export const HOW_TO_TAP = 'Roll a real die, and press 1 to 6.';
export const ABOUT_MYSTERY = 'This die may be loaded. Can you tell from its rolls?';

/** Says what the last change to someone's own rolls was, unless it was a single tap. */
export function changeLine({ counts, change, before }: Tapped): string | undefined {
	const rolls = counted(Math.abs(sum(counts) - sum(before?.counts ?? [])), 'roll');
	if (typeof change !== 'string') return undefined;
	return {
		list: `Added a list of ${rolls}.`,
		counts: `Added six counts, of ${rolls}.`,
		clear: `Cleared ${rolls}.`,
	}[change];
}

/** The latest faces that were tapped in one by one, oldest first. */
export function lastTaps(tapped: Tapped, most: number): number[] {
	const { change, before } = tapped;
	return typeof change === 'number' && before && most > 0 ? [...lastTaps(before, most - 1), change] : [];
}

/** Says what a mystery die was. */
export function revealLine(seed: string): string {
	const { favourite } = mysteryOf(seed, 0);
	return favourite
		? `It was loaded: the ${favourite} comes up ${percent(LOADED_CHANCE, 0)} of the time.`
		: 'It was not loaded: any gaps were chance alone.';
}

/** The six counts for the closing lines, in the form that `fair --counts` takes. */
export function tappedLines({ counts, change, before }: Tapped): string[] {
	const rolls = sum(counts);
	if (rolls > 0) return [`Your die: ${counted(rolls, 'roll')}, counts ${counts.join(',')}`];
	return change === 'clear' && before ? tappedLines(before).map((line) => `${line} (cleared)`) : [];
}
