// A die whose fairness is being tested, described by how often each face came up. The total of two
// six-sided dice is treated as one more kind of die, whose "faces" are the totals 2 to 12.

import { TOTALS, waysToRoll } from '../rules/two-dice.ts';
import { sum } from '../sum.ts';

export const USUAL_SIDES = 6;
export const MIN_SIDES = 2;
export const MAX_SIDES = 100;

/** The most rolls that can be tested. Beyond this, the logarithms behind the intervals lose too many digits. */
export const MAX_ROLLS = 1e12;

/** The numbers of sides that dice are commonly made with. */
export const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** The name of a die that was given none. */
export const UNNAMED_DIE = 'die';

/** What is rolled: one die with this many sides, or two six-sided dice for their total. */
export type DieKind = number | 'totals';

export type Die = {
	readonly name: string;
	/** How often each face came up, lowest face first. */
	readonly counts: readonly number[];
	/** Whether the counts are of the eleven totals of two dice. */
	readonly totals: boolean;
};

/** The faces that a kind of die can show, lowest first. */
export function facesOf(kind: DieKind): readonly number[] {
	return kind === 'totals' ? TOTALS : Array.from({ length: kind }, (_, index) => index + 1);
}

function lowestFace(kind: DieKind): number {
	return kind === 'totals' ? 2 : 1;
}

/** The highest face of a kind of die. */
export function highestFace(kind: DieKind): number {
	return kind === 'totals' ? 2 * USUAL_SIDES : kind;
}

/** Whether a kind of die can show `value`, which must be a whole number. */
export function isFace(value: number, kind: DieKind): boolean {
	return value >= lowestFace(kind) && value <= highestFace(kind);
}

/** Whether a kind of die has faces of two digits, so that its rolls cannot be written without separators. */
export function needsSeparators(kind: DieKind): boolean {
	return highestFace(kind) > 9;
}

/** The kind of a die. */
export function kindOf({ counts, totals }: Die): DieKind {
	return totals ? 'totals' : counts.length;
}

/** Makes a die from its kind and the count of each face. */
export function dieOf(kind: DieKind, counts: readonly number[], name = UNNAMED_DIE): Die {
	return { name, counts, totals: kind === 'totals' };
}

/** Counts how often each face is among some rolls, lowest face first. */
export function countsOf(rolls: readonly number[], kind: DieKind): number[] {
	return facesOf(kind).map((face) => rolls.filter((roll) => roll === face).length);
}

/** Adds up several lists of counts, face by face. */
export function pool(lists: readonly (readonly number[])[]): number[] {
	const [firstList = []] = lists;
	return firstList.map((_, index) => sum(lists.map((counts) => counts[index] ?? 0)));
}

/** All the rolls of several dice as if they were one die's. Gives undefined for fewer than two dice. */
export function pooledDie(dice: readonly Die[]): Die | undefined {
	const [first] = dice;
	if (!first || dice.length < 2) return undefined;

	const counts = pool(dice.map((die) => die.counts));
	return { ...first, name: `${dice.length} dice pooled`, counts };
}

/** How many equally likely outcomes give each face: always 1 for a single die, and 1 to 6 for totals. */
export function waysOf({ counts, totals }: Die): number[] {
	return totals ? TOTALS.map(waysToRoll) : counts.map(() => 1);
}

/** The chance of each face if the die is fair. */
export function chancesOf(die: Die): number[] {
	const waysByFace = waysOf(die);
	const outcomes = sum(waysByFace);
	return waysByFace.map((ways) => ways / outcomes);
}

/** The expected count of each face, if a fair die were rolled as often as this one was. */
export function expectedOf(die: Die): number[] {
	const rolls = sum(die.counts);
	return chancesOf(die).map((chance) => rolls * chance);
}

/** The chance that some rolls of one fair die all show `highest` or less. */
export function chanceOfNoneHigher(highest: number, rolls: number, kind: DieKind): number {
	return (highest / highestFace(kind)) ** rolls;
}
