import { facesAt, Stream } from '../dice/faces.ts';
import { type Dice, isLucky, PAIRS, TOTALS } from '../rules/lucky.ts';
import { sum } from '../sum.ts';

/** The first so many throws of two dice: a seed's faces in pairs, counted. */
export type Throws = {
	readonly seed: string;
	readonly count: number;
	/** How often each of the 36 throws came, by first die and then second. */
	readonly grid: readonly number[];
	readonly last?: Dice;
	/** The wins at each checkpoint so far. */
	readonly trace: readonly (readonly [count: number, wins: number])[];
};

const DIGIT_ONE = 0x31;
const BLOCK_THROWS = Stream.BlockFaces / 2;

/** Checkpoints are 2% apart, and so evenly spaced on a logarithmic axis. They do not depend on the pace. */
function checkpointAfter(count: number): number {
	return Math.max(count + 1, Math.floor(1.02 * count));
}

function countOf(grid: readonly number[], isCounted: (total: number) => boolean): number {
	return sum(PAIRS.map(([first, second], at) => (isCounted(first + second) ? (grid[at] ?? 0) : 0)));
}

/** How many throws made 7 or 11. */
export function winsIn({ grid }: Pick<Throws, 'grid'>): number {
	return countOf(grid, isLucky);
}

/** How often each total from 2 to 12 came. */
export function totalsIn({ grid }: Throws): number[] {
	return TOTALS.map((wanted) => countOf(grid, (total) => total === wanted));
}

/** The mean of the totals. */
export function meanTotal(throws: Throws): number {
	return totalsIn(throws).reduce((sum, times, at) => sum + times * (TOTALS[at] ?? 0), 0) / throws.count;
}

/** A seed that has not been thrown. */
export function noThrows(seed: string): Throws {
	return { seed, count: 0, grid: PAIRS.map(() => 0), trace: [] };
}

/** The faces of the throws from one count up to another, in pieces that each lie within a block of the stream. */
export function* facesInPairs(seed: string, from: number, to: number): Generator<string> {
	for (let done = from; done < to; ) {
		const throws = Math.min(to - done, BLOCK_THROWS - (done % BLOCK_THROWS));
		yield facesAt(seed, 2 * done, 2 * throws);
		done += throws;
	}
}

/** Throws on, until there have been so many throws in all. */
export function thrownTo(throws: Throws, count: number): Throws {
	const [grid, trace] = [[...throws.grid], [...throws.trace]];
	let { count: done, last } = throws;
	let checkpoint = checkpointAfter(trace.at(-1)?.[0] ?? 0);
	for (const faces of facesInPairs(throws.seed, done, count)) {
		let pair = 0;
		for (let at = 0; at < faces.length; at += 2) {
			pair = 6 * (faces.charCodeAt(at) - DIGIT_ONE) + faces.charCodeAt(at + 1) - DIGIT_ONE;
			grid[pair] = (grid[pair] ?? 0) + 1;
			if (++done < checkpoint) continue;
			trace.push([done, winsIn({ grid })]);
			checkpoint = checkpointAfter(done);
		}
		last = PAIRS[pair];
	}
	return { ...throws, count: done, grid, last, trace };
}
