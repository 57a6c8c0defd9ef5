// Searches one chunk of a seed's dice stream for a pattern. `workers/search.ts` shares the chunks of a whole
// search among threads. The stream is the endless sequence of faces that the seed gives. It comes in numbered
// blocks, which are read in "fair words" of ten faces each.

import { blockGenerator, Stream } from '../dice/faces.ts';
import { MAX_FACES } from '../rules/sequence.ts';
import { createMatcher } from './matcher.ts';
import { scan } from './scan.ts';

/** Some consecutive blocks of the stream, to be searched by one thread. */
export type Chunk = {
	readonly seed: string;
	readonly pattern: string;
	/** How many faces of the pattern are already known to have matched, earlier in the stream. */
	readonly bestMatch: number;
	/** The first block. */
	readonly fromBlock: number;
	/** The block after the last. */
	readonly toBlock: number;
};

/** A new best match: the first `faces` faces of the pattern came up, ending at `roll`, counted from 1. */
export type Milestone = { readonly faces: number; readonly roll: number };

/**
 * A chunk reads this many fair words of the next block, so a match across the edge belongs to the earlier chunk.
 * They are enough to finish the longest pattern, even if it starts on the chunk's last face.
 */
const OVERRUN_WORDS = Math.ceil((MAX_FACES - 1) / Stream.WordFaces);

/** The roll at which a pattern is first completed within some blocks, or undefined if it never is. */
function firstMatch(seed: string, pattern: string, fromBlock: number, toBlock: number): number | undefined {
	// The matcher keeps a partial match from one block to the next.
	const matcher = createMatcher(pattern);
	for (let block = fromBlock; block <= toBlock; block++) {
		const wordCount = block < toBlock ? Stream.BlockWords : OVERRUN_WORDS;
		const rollInBlock = scan(blockGenerator(seed, block), matcher, wordCount);
		const isFound = rollInBlock > 0;
		if (isFound) return block * Stream.BlockFaces + rollInBlock;
	}
	return undefined;
}

/** The block that holds the next face after `rolls` rolls. A negative number gives the first block. */
export function blockAfter(rolls: number): number {
	return Math.floor(Math.max(0, rolls) / Stream.BlockFaces);
}

/**
 * Finds each improvement on the best match within a chunk. The last may be the whole pattern.
 *
 * It only ever looks for the prefix of the pattern that is one face longer than the best so far. That prefix
 * cannot begin before the shorter one did, so the search goes on from there, and `scan` need not track the best match.
 */
export function searchChunk({ seed, pattern, bestMatch, fromBlock, toBlock }: Chunk): Milestone[] {
	const milestones = [];
	let block = fromBlock;
	for (let faces = bestMatch + 1; faces <= pattern.length; faces++) {
		const roll = firstMatch(seed, pattern.slice(0, faces), block, toBlock);
		if (roll === undefined) break;

		milestones.push({ faces, roll });
		// The next prefix may begin at the very same face, so go back to the block where this one began.
		block = blockAfter(roll - faces);
	}
	return milestones;
}
