import { blockGenerator, Stream } from '../dice/faces.ts';
import { MAX_FACES } from '../rules/sequence.ts';
import { createMatcher } from './matcher.ts';
import { scan } from './scan.ts';

/** Blocks `from` up to but not including `to` of a seed's stream, to be searched by one thread. */
export type Stretch = {
	readonly seed: string;
	readonly pattern: string;
	/** How many faces of the pattern are known to have matched already. */
	readonly best: number;
	readonly from: number;
	readonly to: number;
};

/** The roll at which the first `faces` faces of the pattern first appeared. */
export type Milestone = { readonly faces: number; readonly roll: number };

// A stretch reads this far into the next block, so a match across the edge belongs to the earlier side.
const OVERRUN_WORDS = Math.ceil((MAX_FACES - 1) / Stream.WordFaces);

function firstMatch(seed: string, pattern: string, from: number, to: number): number | undefined {
	const matcher = createMatcher(pattern);
	for (let block = from; block <= to; block++) {
		const faces = scan(blockGenerator(seed, block), matcher, block < to ? Stream.BlockWords : OVERRUN_WORDS);
		if (faces > 0) return block * Stream.BlockFaces + faces;
	}
	return undefined;
}

/** The block that holds the face after the first `rolls`. */
export function blockAfter(rolls: number): number {
	return Math.floor(Math.max(0, rolls) / Stream.BlockFaces);
}

/**
 * Finds each improvement on the best match within a stretch; the last may be the whole pattern.
 *
 * It only ever looks for one face more than the best so far. That start cannot appear before the
 * shorter one did, so the best match is tracked at no cost to the kernel.
 */
export function searchStretch({ seed, pattern, best, from, to }: Stretch): Milestone[] {
	const milestones = [];
	let block = from;
	for (let faces = best + 1; faces <= pattern.length; faces++) {
		const roll = firstMatch(seed, pattern.slice(0, faces), block, to);
		if (roll === undefined) break;
		milestones.push({ faces, roll });
		block = blockAfter(roll - faces);
	}
	return milestones;
}
