// The two-dice experiment, which takes a seed's faces in pairs and counts how the throws fall.

import { facesAt, Stream } from '../dice/faces.ts';
import { isLucky } from '../rules/lucky.ts';
import { type Dice, PAIRS, TOTALS } from '../rules/two-dice.ts';
import { sum } from '../sum.ts';

/** A summary of a seed's first `count` throws. */
export type Throws = {
	readonly seed: string;
	readonly count: number;
	/** How often each of the 36 throws came up, in the order of `PAIRS`. */
	readonly grid: readonly number[];
	/** The latest throw. Absent before the first. */
	readonly last?: Dice;
	/** The number of throws, and of wins among them, at each checkpoint so far. The win rate is charted from these. */
	readonly trace: readonly (readonly [count: number, wins: number])[];
};

/** The stream gives its faces as the characters 1 to 6. */
const CHAR_CODE_OF_ONE = 0x31;
const THROWS_PER_BLOCK = Stream.BlockFaces / 2;

/** Checkpoints are 2% apart, and so evenly spaced on a logarithmic axis. */
const CHECKPOINT_GROWTH = 1.02;

/** The next checkpoint depends only on the one before, so the trace is the same however fast the throws come. */
function checkpointAfter(checkpoint: number): number {
	return Math.max(checkpoint + 1, Math.floor(CHECKPOINT_GROWTH * checkpoint));
}

function countThrows(grid: readonly number[], isWanted: (total: number) => boolean): number {
	return sum(PAIRS.map(([first, second], index) => (isWanted(first + second) ? (grid[index] ?? 0) : 0)));
}

/** How many throws made 7 or 11. */
export function winsIn({ grid }: Pick<Throws, 'grid'>): number {
	return countThrows(grid, isLucky);
}

/** How often each total from 2 to 12 came up. */
export function totalsIn({ grid }: Throws): number[] {
	return TOTALS.map((wanted) => countThrows(grid, (total) => total === wanted));
}

/** The mean of the totals. */
export function meanTotal(throws: Throws): number {
	const pipsByTotal = totalsIn(throws).map((times, index) => times * (TOTALS[index] ?? 0));
	return sum(pipsByTotal) / throws.count;
}

/** The summary of a seed before its first throw. */
export function emptyThrows(seed: string): Throws {
	return { seed, count: 0, grid: PAIRS.map(() => 0), trace: [] };
}

/**
 * Yields the faces of the throws from index `from` up to but not including `to`, two digits to a throw.
 * Each piece lies within one block of the stream, so memory stays small and no block is read twice.
 */
export function* facesInPairs(seed: string, from: number, to: number): Generator<string> {
	let next = from;
	while (next < to) {
		const throwsLeftInBlock = THROWS_PER_BLOCK - (next % THROWS_PER_BLOCK);
		const throwCount = Math.min(to - next, throwsLeftInBlock);
		yield facesAt(seed, 2 * next, 2 * throwCount);
		next += throwCount;
	}
}

/** The summary after throwing on until there have been `targetCount` throws in all. */
export function throwsUpTo(throws: Throws, targetCount: number): Throws {
	const grid = [...throws.grid];
	const trace = [...throws.trace];
	let { count, last } = throws;
	const [lastCheckpoint = 0] = trace.at(-1) ?? [];
	let checkpoint = checkpointAfter(lastCheckpoint);

	for (const faces of facesInPairs(throws.seed, count, targetCount)) {
		let pairIndex = 0;
		for (let index = 0; index < faces.length; index += 2) {
			const row = faces.charCodeAt(index) - CHAR_CODE_OF_ONE;
			const column = faces.charCodeAt(index + 1) - CHAR_CODE_OF_ONE;
			pairIndex = 6 * row + column;
			grid[pairIndex] = (grid[pairIndex] ?? 0) + 1;
			count++;

			if (count >= checkpoint) {
				trace.push([count, winsIn({ grid })]);
				checkpoint = checkpointAfter(count);
			}
		}
		last = PAIRS[pairIndex];
	}
	return { ...throws, count, grid, last, trace };
}
