import { dateOf } from '../../core/days.ts';
import { type DieKind, needsParting, UNNAMED, USUAL_SIDES } from '../../core/fair/die.ts';
import { LOADED_CHANCE, mysteryOf } from '../../core/fair/mystery.ts';
import { sum } from '../../core/sum.ts';
import { dieOnShow } from '../../state/fair/fair.ts';
import { type Change, changedKinds, lastChange, ownDie, ownKind } from '../../state/fair/own.ts';
import { isSaving } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { seedLine } from '../dice.ts';
import { counted, percent } from '../format.ts';
import { readingLines } from '../sheet/notes.ts';
import { excerpt } from '../visible.ts';
export const READING_ROLLS = 'Reading the rolls...';
export const ABOUT_MYSTERY = 'This die may be loaded. Can you tell from its rolls?';
export const ABOUT_COUNTS = 'Counts add up, group after group.';
export const SETTLE_FIRST = 'Settle the number of rolls first: stopping when it looks odd misleads.';
export const ABOUT_TESTING =
	'At least 95% of fair dice keep every bar between its two lines. But watched at every roll from 30 to 300, one fair die in three looks biased at some point.';

/** Says what a change to someone's own rolls was, unless it was a single roll. */
export function changeLine(change: Change | undefined): string | undefined {
	if (!change) return undefined;
	const [was, more] = [sum(change.was), sum(change.add)];
	switch (change.how) {
		case 'list':
			return `Added a list of ${counted(more, 'roll')}${more === change.add.length ? ', not counts' : ''}.`;
		case 'counts':
			return `Added the counts of ${counted(more, 'roll')}.`;
		case 'replace':
			return `The counts of ${counted(was + more, 'roll')}${was > 0 ? `, in place of ${counted(was, 'roll')}` : ''}.`;
		case 'text':
			return `Took back ${counted(-more, 'digit')} of some text.`;
		case 'clear':
			return `Cleared ${counted(was, 'roll')}.`;
		default:
			return undefined;
	}
}

/** The latest faces that were entered one by one, oldest first. */
export function latestFaces(change: Change | undefined, most: number): number[] {
	return typeof change?.how === 'number' && most > 0
		? [...latestFaces(change.before, most - 1), change.how]
		: [];
}

/** Says what a mystery die was. */
export function revealLine(seed: string): string {
	const { favourite } = mysteryOf(seed, 0);
	return favourite
		? `It was loaded: the ${favourite} comes up ${percent(LOADED_CHANCE, 0)} of the time.`
		: 'It was not loaded: any gaps were chance alone.';
}

/** Names a kind of die. The usual one needs no size. */
function kindName(kind: DieKind): string {
	return kind === 'totals' ? 'two dice' : kind === USUAL_SIDES ? 'die' : `${kind}-sided die`;
}

/** The counts of each die that this run changed, in the form that `fair --counts` takes, after any that they replaced. */
export function ownDiceLines(state: State): string[] {
	return changedKinds(state.fair).flatMap((kind) => {
		const dice: [whose: string, counts: readonly number[]][] = [['Your', ownDie(state, kind).counts]];
		for (let change = state.fair.changes[kind]; change; change = change.before) {
			if (change.how === 'clear' || change.how === 'replace') dice.unshift(['Your earlier', change.was]);
		}
		return dice
			.filter(([, counts]) => sum(counts) > 0)
			.map(
				([whose, counts]) =>
					`${whose} ${kindName(kind)}: ${counted(sum(counts), 'roll')}, counts ${counts.join(',')}`,
			);
	});
}

/** Names the player's own die, and says whether it will be there next time. */
export function ownDieName(state: State): string {
	const kind = ownKind(state);
	const since = state.book.kept.dice[kind]?.since;
	const name = `Your ${kindName(kind)}`;
	if (!state.fair.savesRolls || !isSaving(state)) return `${name}, not kept`;
	return since ? `${name}, kept since ${dateOf(since)}` : name;
}

function howToEnter(kind: DieKind): string {
	if (!needsParting(kind)) return `Roll a real die, and press 1 to ${kind}.`;
	return `Type each ${kind === 'totals' ? 'total' : 'roll'}, and Space after it.`;
}

/** Says whose rolls are on show, or what to do next. */
export function captionOf(state: State): string {
	const { shownDie } = state.fair;
	if (shownDie?.kind === 'mystery') return shownDie.revealed ? revealLine(shownDie.seed) : ABOUT_MYSTERY;
	if (shownDie) {
		const [how, ...notes] = readingLines(shownDie.reading);
		return notes.length > 0 ? `${how} Notes are below.` : (how ?? '');
	}
	const change = changeLine(lastChange(state));
	return change ? `${change} Backspace undoes it.` : howToEnter(ownKind(state));
}

/** Names the die on show. */
export function dieName(state: State): string {
	const { shownDie } = state.fair;
	if (!shownDie) return ownDieName(state);
	if (shownDie.kind === 'mystery')
		return shownDie.revealed ? `Mystery die. ${seedLine(shownDie.seed)}` : 'Mystery die';
	const { name } = dieOnShow(state);
	const { length } = shownDie.reading.dice;
	const place = length > 1 && shownDie.index > 0 ? ` (${shownDie.index} of ${length})` : '';
	return (name === UNNAMED ? 'From a file' : excerpt(name)) + place;
}
