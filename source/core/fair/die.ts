import { TOTALS, waysToRoll } from '../rules/lucky.ts';
import { sum } from '../sum.ts';

export const USUAL_SIDES = 6;
export const MIN_SIDES = 2;
export const MAX_SIDES = 100;

/** What is rolled: a die of so many sides, or two six-sided dice for their total. */
export type DieKind = number | 'totals';

/** The sizes that dice come in. */
export const SIZES = [4, 6, 8, 10, 12, 20, 100];

/** How often each face came up, lowest first. With `totals`, the eleven counts are of the totals of two dice. */
export type Die = { readonly name: string; readonly counts: readonly number[]; readonly totals: boolean };

/** The name of a die that was given none. */
export const UNNAMED = 'die';

/** What a kind of die can show, lowest first. */
export function facesOf(kind: DieKind): readonly number[] {
	return kind === 'totals' ? TOTALS : Array.from({ length: kind }, (_, index) => index + 1);
}

/** The highest roll of a kind of die. */
export function highestFace(kind: DieKind): number {
	return kind === 'totals' ? 2 * USUAL_SIDES : kind;
}

/** Whether a kind of die can show a whole number. */
export function isFace(value: number, kind: DieKind): boolean {
	return value >= (kind === 'totals' ? 2 : 1) && value <= highestFace(kind);
}

/** The kind of a die. */
export function kindOf({ counts, totals }: Die): DieKind {
	return totals ? 'totals' : counts.length;
}

/** The die of a kind that has these counts. */
export function dieOf(kind: DieKind, counts: readonly number[], name = UNNAMED): Die {
	return { name, counts, totals: kind === 'totals' };
}

/** Adds up some lists of counts, face by face. */
export function pool(lists: readonly (readonly number[])[]): number[] {
	return (lists[0] ?? []).map((_, at) => sum(lists.map((counts) => counts[at] ?? 0)));
}

/** All the rolls of several dice as if they were one die's, or nothing if there is only one. */
export function pooledDie(dice: readonly Die[]): Die | undefined {
	const [first, second] = dice;
	return (
		first &&
		second && { ...first, name: `${dice.length} dice pooled`, counts: pool(dice.map(({ counts }) => counts)) }
	);
}

/** How many equally likely outcomes give each face. */
export function waysOf({ counts, totals }: Die): number[] {
	return totals ? TOTALS.map(waysToRoll) : counts.map(() => 1);
}

/** The chance of each face if the die is fair. */
export function chancesOf(die: Die): number[] {
	const ways = waysOf(die);
	const outcomes = sum(ways);
	return ways.map((count) => count / outcomes);
}

/** How often each face would come up on average in as many rolls of a fair die. */
export function expectedOf(die: Die): number[] {
	const rolls = sum(die.counts);
	return chancesOf(die).map((chance) => rolls * chance);
}

/** How often each face of a kind of die is among some rolls. */
export function countsOf(rolls: readonly number[], kind: DieKind): number[] {
	return facesOf(kind).map((face) => rolls.filter((roll) => roll === face).length);
}

/** Whether some rolls of a kind of die take two digits, so that they must be parted from each other. */
export function needsParting(kind: DieKind): boolean {
	return highestFace(kind) > 9;
}
