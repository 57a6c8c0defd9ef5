// A target is what two dice must show for a throw of the challenge to win. Any other result is a miss.
// A reroll keeps one die of a miss and throws the other again.

import { isLucky } from '../rules/lucky.ts';
import { DIE_FACES, type Dice, PAIRS } from '../rules/two-dice.ts';

/** A target in words. */
type TargetNames = {
	/** The name that `odds challenge` prints, such as `8 or more`. */
	readonly name: string;
	/** The name that a player reads. It is `name`, unless there is a plainer way to say it: `two sixes` for `12`. */
	readonly label: string;
	/** At most five characters, for a cell of the strip that shows a run's throws. */
	readonly shortName: string;
	/** What follows "needs" in a sentence, such as `an even total`. */
	readonly phrase: string;
};

export type WinTarget = TargetNames & {
	/** Whether it is the total that decides a win, or the faces themselves. */
	readonly readsTotal: boolean;
	/** How many of the 36 throws win. */
	readonly ways: number;
	/** For each face from 1 to 6, the faces of the other die that win with it. */
	readonly partners: readonly (readonly number[])[];
	/** The order of the two dice must not matter. */
	isMetBy(dice: Dice): boolean;
};

function facesTarget(names: TargetNames, isMetBy: (dice: Dice) => boolean): WinTarget {
	const partners = DIE_FACES.map((face) => DIE_FACES.filter((other) => isMetBy([face, other])));
	return { ...names, readsTotal: false, ways: partners.flat().length, partners, isMetBy };
}

function totalTarget(names: TargetNames, isWinningTotal: (total: number) => boolean): WinTarget {
	const target = facesTarget(names, (dice) => isWinningTotal(dice[0] + dice[1]));
	return { ...target, readsTotal: true };
}

/** The names of a target whose name can stand in a sentence as it is. */
function named(name: string, shortName: string): TargetNames {
	return { name, label: name, shortName, phrase: name };
}

export const DOUBLES = facesTarget(named('doubles', 'dbls'), ([first, second]) => first === second);
export const A_SIX = facesTarget(named('a six', 'any6'), (dice) => dice.includes(6));
export const NO_SIX = facesTarget(named('no six', 'no6'), (dice) => !dice.includes(6));
export const TWO_SIXES = facesTarget({ ...named('two sixes', '6&6'), name: '12' }, (dice) =>
	dice.every((face) => face === 6),
);
export const SEVEN_OR_ELEVEN = totalTarget(named('7 or 11', '7or11'), isLucky);
export const EVEN_TOTAL = totalTarget(
	{ ...named('even', 'even'), phrase: 'an even total' },
	(total) => total % 2 === 0,
);

/** The target that only one total meets. */
export function totalOfExactly(wanted: number): WinTarget {
	const names = { ...named(String(wanted), String(wanted)), phrase: `a total of ${wanted}` };
	return totalTarget(names, (total) => total === wanted);
}

/** The target that a total meets if it is `least` or more. */
export function totalOfAtLeast(least: number): WinTarget {
	return totalTarget(named(`${least} or more`, `${least}+`), (total) => total >= least);
}

/** The target that a total meets if it is `most` or less. */
export function totalOfAtMost(most: number): WinTarget {
	return totalTarget(named(`${most} or less`, `2to${most}`), (total) => total <= most);
}

function facesThatWinWith({ partners }: WinTarget, keptFace: number): readonly number[] {
	return partners[keptFace - 1] ?? [];
}

/**
 * The index of the die that a reroll keeps: the one that wins with more faces of the other die. On a tie it is the
 * higher die, or the first if they are equal.
 */
export function keptDie(target: WinTarget, [first, second]: Dice): 0 | 1 {
	const partnersOfFirst = facesThatWinWith(target, first).length;
	const partnersOfSecond = facesThatWinWith(target, second).length;
	if (partnersOfFirst !== partnersOfSecond) return partnersOfSecond > partnersOfFirst ? 1 : 0;

	return second > first ? 1 : 0;
}

/** The faces of a reroll that would turn a miss into a win, lowest first. There may be none. */
export function savingFaces(target: WinTarget, miss: Dice): readonly number[] {
	return facesThatWinWith(target, miss[keptDie(target, miss)]);
}

/**
 * A group of a target's misses. A reroll of any of them wins with `savingFaceCount` faces, and they make up `ways`
 * of the 36 throws.
 */
export type MissGroup = { readonly savingFaceCount: number; readonly ways: number };

const missGroupCache = new WeakMap<WinTarget, readonly MissGroup[]>();

/** Groups a target's misses by how many faces would save them, most faces first. */
export function missGroupsOf(target: WinTarget): readonly MissGroup[] {
	const cached = missGroupCache.get(target);
	if (cached) return cached;

	const misses = PAIRS.filter((dice) => !target.isMetBy(dice));
	const counts = misses.map((miss) => savingFaces(target, miss).length);
	const distinctCounts = [...new Set(counts)].sort((a, b) => b - a);
	const groups = distinctCounts.map((savingFaceCount) => ({
		savingFaceCount,
		ways: counts.filter((count) => count === savingFaceCount).length,
	}));

	missGroupCache.set(target, groups);
	return groups;
}
