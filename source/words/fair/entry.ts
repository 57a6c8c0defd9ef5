import { UNNAMED } from '../../core/fair/die.ts';
import { LOADED_CHANCE, mysteryOf } from '../../core/fair/mystery.ts';
import { sum } from '../../core/sum.ts';
import { dieOnShow, type Fair } from '../../state/fair/fair.ts';
import type { Tapped } from '../../state/fair/tapped.ts';
import { counted, percent } from '../format.ts';
import { readingLines } from '../sheet/notes.ts';
import { excerpt } from '../visible.ts';

const HOW_TO_TAP = 'Roll a real die, and press 1 to 6.';
export const READING_ROLLS = 'Reading the rolls...';
export const ABOUT_MYSTERY = 'This die may be loaded. Can you tell from its rolls?';

/** Says what the last change to someone's own rolls was, unless it was a single tap. */
export function changeLine({ counts, change, before }: Tapped): string | undefined {
	const [now, was] = [sum(counts), sum(before?.counts ?? [])];
	switch (change) {
		case 'list':
			return `Added a list of ${counted(now - was, 'roll')}${now - was === counts.length ? ', not six counts' : ''}.`;
		case 'counts':
			return `Six counts, of ${counted(now, 'roll')}${was > 0 ? `, in place of ${counted(was, 'roll')}` : ''}.`;
		case 'text':
			return `Took back ${counted(was - now, 'digit')} of some text.`;
		case 'clear':
			return `Cleared ${counted(was, 'roll')}.`;
		default:
			return undefined;
	}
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

/** The six counts for the closing lines, in the form that `fair --counts` takes, after any that they replaced. */
export function tappedLines(tapped: Tapped): string[] {
	const dice = [tapped];
	for (let step = tapped; step.before; step = step.before) {
		if (step.change === 'clear' || step.change === 'counts') dice.unshift(step.before);
	}
	return dice
		.filter(({ counts }) => sum(counts) > 0)
		.map(
			(die) =>
				`${die === tapped ? 'Your' : 'An earlier'} die: ${counted(sum(die.counts), 'roll')}, counts ${die.counts.join(',')}`,
		);
}

/** Says whose rolls are on show, or what to do next. */
export function captionOf({ tapped, shownDie }: Fair): string {
	if (shownDie?.kind === 'mystery') return shownDie.revealed ? revealLine(shownDie.seed) : ABOUT_MYSTERY;
	if (shownDie) {
		const [how, ...notes] = readingLines(shownDie.reading);
		return notes.length > 0 ? `${how} Not all of it: see below.` : (how ?? '');
	}
	const change = changeLine(tapped);
	return change ? `${change} Backspace undoes it.` : HOW_TO_TAP;
}

/** Names the die on show. */
export function dieName(fair: Fair): string {
	const { shownDie } = fair;
	if (shownDie?.kind !== 'file') return shownDie ? 'Mystery die' : 'Your die';
	const { name } = dieOnShow(fair);
	const { length } = shownDie.reading.dice;
	return (
		(name === UNNAMED ? 'From a file' : excerpt(name)) +
		(length > 1 ? ` (${shownDie.index + 1} of ${length})` : '')
	);
}
