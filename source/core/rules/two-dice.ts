// Facts about a throw of two six-sided dice, which hold whatever game is played with them.

/** The faces of the first die and the second. */
export type Dice = readonly [number, number];

export const DIE_FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** The totals that two dice can make. */
export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The 36 equally likely throws, ordered by the first die and then by the second. */
export const PAIRS: readonly Dice[] = DIE_FACES.flatMap((first) =>
	DIE_FACES.map((second): Dice => [first, second]),
);

/** How many of the 36 throws make a total: six make 7, and one fewer for each step away from 7. */
export function waysToRoll(total: number): number {
	return 6 - Math.abs(total - 7);
}
