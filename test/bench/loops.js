// The loops that the search is measured against. `search.js` bundles this file with the source it imports.
import { Stream } from '../../source/core/dice/faces.ts';
import { NOT_STARTED } from '../../source/core/simulation/job.ts';
import { createRunner } from '../../source/workers/runner.ts';

export { createRunner };

/** Runs one search, starting its threads included, and gives its millions of rolls a second. */
export async function searchSpeed(search, threads, worker) {
	const job = { ...search, from: NOT_STARTED, paced: false };
	const runner = createRunner({ threads, workerUrl: new URL(worker) });
	const start = performance.now();
	const { rolls } = await runner.search(job, new AbortController().signal, () => {});
	return rolls / (performance.now() - start) / 1000;
}

/** The obvious search, over `rolls` rolls. Gives the number of matches, so that the work cannot be skipped. */
export function stringWindow(pattern, rolls) {
	let last = '0'.repeat(pattern.length);
	let matches = 0;
	for (let roll = 0; roll < rolls; roll++) {
		last = last.slice(1) + '123456'[(Math.random() * 6) | 0];
		if (last === pattern) matches++;
	}
	return matches;
}

/** A tight loop of `Math.random` and a matching automaton. */
export function automaton(pattern, rolls) {
	const longestStart = (text) => (pattern.startsWith(text) ? text.length : longestStart(text.slice(1)));
	const end = pattern.length;
	const next = Uint8Array.from({ length: 6 * (end + 1) }, (_, cell) =>
		longestStart(pattern.slice(0, (cell / 6) | 0) + ((cell % 6) + 1)),
	);
	let state = 0;
	let matches = 0;
	for (let roll = 0; roll < rolls; roll++) {
		state = next[6 * state + ((Math.random() * 6) | 0)];
		if (state === end) matches++;
	}
	return matches;
}

/** xoshiro128++ and nothing else, for as many words as the rolls would take. */
export function generatorAlone(_pattern, rolls) {
	let s0 = 1;
	let s1 = 2;
	let s2 = 3;
	let s3 = 4;
	let mixed = 0;
	for (let left = (rolls / Stream.WordFaces) | 0; left > 0; left--) {
		const sum = (s0 + s3) | 0;
		mixed ^= (((sum << 7) | (sum >>> 25)) + s0) | 0;
		const shifted = s1 << 9;
		s2 ^= s0;
		s3 ^= s1;
		s1 ^= s2;
		s0 ^= s3;
		s2 ^= shifted;
		s3 = (s3 << 11) | (s3 >>> 21);
	}
	return mixed;
}
