// The fair-die test can show another die in place of the player's own, which stays as it was:
// a mystery die, which the program rolls and may have loaded, a die that was read from a file, or the rolls
// of one group of pupils in a class.

import { seedFor } from '../../core/dice/seed.ts';
import { type Die, dieOf, pooledDie, USUAL_SIDES } from '../../core/fair/die.ts';
import type { RollsSource } from '../../core/fair/input.ts';
import { MYSTERY_BIAS, mysteryOf } from '../../core/fair/mystery.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import type { State } from '../state.ts';
import { dieOfGroup, groupsOf } from './groups.ts';
import { ownDie, ownKind } from './own-die.ts';

type MysteryDie = {
	readonly kind: 'mystery';
	readonly seed: string;
	/** How many times the die has been rolled. */
	readonly rolls: number;
	/** Whether the player has been told if the die is loaded. */
	readonly revealed: boolean;
};

/** How a file can be split into dice, one for each value of a column. */
export type Split = {
	/** The columns that it could be split by, likeliest first. */
	readonly columns: readonly string[];
	/** The column that it is split by, if any. */
	readonly by?: string;
};

export type FileDie = {
	readonly kind: 'file';
	/** Where the rolls came from, so that they can be read again with another split. */
	readonly source: RollsSource;
	readonly split: Split;
	readonly reading: Reading;
	/** Which of the file's dice is on show. With several dice, index 0 is all of them pooled. */
	readonly index: number;
};

type GroupDie = {
	readonly kind: 'group';
	/** A die for each group of the class. */
	readonly dice: readonly Die[];
	/** The number of the group on show. As in a file, 0 is all of them pooled. */
	readonly index: number;
};

/** A die that is one of a list, which the player can step through. */
export type ListedDie = FileDie | GroupDie;

export type ShownDie = MysteryDie | ListedDie;

/** A mystery die's counts are worked out again from its first roll each time, which stays quick up to this many. */
export const MOST_MYSTERY_ROLLS = 100_000;

/** The die on show, if it is a file's or a group's. */
export function listedDieOnShow({ fair: { shownDie } }: State): ListedDie | undefined {
	return shownDie?.kind === 'mystery' ? undefined : shownDie;
}

/** All the dice of the file or the class. */
export function diceInList(listed: ListedDie): readonly Die[] {
	return listed.kind === 'file' ? listed.reading.dice : listed.dice;
}

/** The dice to step through. If there are several, a die that pools all their rolls comes first. */
function diceToShow(listed: ListedDie): readonly Die[] {
	const dice = diceInList(listed);
	const pooled = pooledDie(dice);
	return pooled ? [pooled, ...dice] : dice;
}

/** The die that the test is showing. */
export function dieOnShow(state: State): Die {
	const { shownDie } = state.fair;
	if (!shownDie) return ownDie(state);
	if (shownDie.kind !== 'mystery') return diceToShow(shownDie)[shownDie.index] ?? ownDie(state);

	return dieOf(USUAL_SIDES, mysteryOf(shownDie.seed, shownDie.rolls).counts);
}

/**
 * How much too often one face would come up if the die on show were loaded: 0.2 is a fifth too often.
 * That is known only for a mystery die, and does not give away whether it is loaded.
 */
export function knownBias(state: State): number | undefined {
	return state.fair.shownDie?.kind === 'mystery' ? MYSTERY_BIAS : undefined;
}

/** Shows another die, or the player's own die if `shownDie` is undefined. */
export function showDie(state: State, shownDie: ShownDie | undefined): State {
	return { ...state, fair: { ...state.fair, shownDie } };
}

/** Shows the next die of the file or the class, going round to the first after the last. */
export function showNextDie(state: State): State {
	const listed = listedDieOnShow(state);
	if (!listed) return state;

	const index = (listed.index + 1) % diceToShow(listed).length;
	return showDie(state, { ...listed, index });
}

/** Whether there are two groups or more. A lone group is not worth a verdict of its own. */
export function hasSeveralGroups(state: State): boolean {
	return groupsOf(state).length > 1;
}

/** Shows the first group's rolls by themselves. */
export function showFirstGroup(state: State): State {
	if (!hasSeveralGroups(state)) return state;

	const dice = groupsOf(state).map((group) => dieOfGroup(group, ownKind(state)));
	return showDie(state, { kind: 'group', dice, index: 1 });
}

/** Shows a mystery die with a new seed and no rolls. */
export function showNewMystery(state: State): State {
	const { used, settings } = state;
	const seed = seedFor(settings.seeds, 'mystery', used.mystery);
	const next = showDie(state, { kind: 'mystery', seed, rolls: 0, revealed: false });

	return { ...next, used: { ...used, mystery: used.mystery + 1 } };
}

/** Rolls the mystery die on show some more times, up to its limit. */
export function rollMystery(state: State, moreRolls: number): State {
	const { shownDie } = state.fair;
	if (shownDie?.kind !== 'mystery') return state;

	return showDie(state, { ...shownDie, rolls: Math.min(MOST_MYSTERY_ROLLS, shownDie.rolls + moreRolls) });
}

/** Reveals whether the mystery die on show is loaded. */
export function revealMystery(state: State): State {
	const { shownDie } = state.fair;
	return shownDie?.kind === 'mystery' ? showDie(state, { ...shownDie, revealed: true }) : state;
}

/** The split to offer next: by each column in turn, and after the last column by none. */
export function nextSplit({ columns, by }: Split): Split {
	const nextIndex = by === undefined ? 0 : columns.indexOf(by) + 1;
	return { columns, by: columns[nextIndex] };
}
