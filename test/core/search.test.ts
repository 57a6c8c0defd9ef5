import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockGenerator, facesAt, Stream } from '../../source/core/dice/faces.ts';
import { nextWord } from '../../source/core/dice/generator.ts';
import { createMatcher } from '../../source/core/simulation/matcher.ts';
import { pacedRolls, pacedTime } from '../../source/core/simulation/pace.ts';
import { scan } from '../../source/core/simulation/scan.ts';
import { searchChunk } from '../../source/core/simulation/search.ts';
import { MIN_LENGTH_FOR_SKIPPING } from '../../source/core/simulation/skip.ts';
import { obviousSearch } from '../support/obvious.js';

const LENGTHS = Array.from({ length: 16 }, (_, index) => index + 1);
const WORDS = 300;

function scanned(seed, pattern, words = WORDS) {
	return scan(blockGenerator(seed, 0), createMatcher(pattern), words);
}

test.each(LENGTHS)(
	'the kernel equals the obvious search for %d faces, wherever they lie in a word',
	(length) => {
		fc.assert(
			fc.property(fc.string(), fc.nat(2900), fc.constantFrom('', ...'123456'), (seed, at, lastFace) => {
				const faces = facesAt(seed, 0, WORDS * Stream.WordFaces);
				// A piece of the stream is sure to be found; changing its last face makes a near miss.
				const pattern = faces.slice(at, at + length - lastFace.length) + lastFace;
				expect(scanned(seed, pattern)).toBe(obviousSearch(faces, pattern));
			}),
			{ numRuns: 60 },
		);
	},
);

describe.each(LENGTHS.slice(MIN_LENGTH_FOR_SKIPPING - 1))('skipping words for %d faces', (length) => {
	const faces = facesAt('skip', 0, Stream.BlockFaces + 40);
	/** The pieces of the stream that lie across a place in it, each also with one face changed. */
	const across = (place) =>
		Array.from({ length: length + 11 }, (_, back) => faces.substr(place + 10 - back, length)).flatMap(
			(piece, at) => [piece, [...piece].with(at % length, String((piece[at % length] % 6) + 1)).join('')],
		);

	test('equals the obvious search at every place in a word, where a run of words ends, and across a dropped word', () => {
		const generator = blockGenerator('skip', 0);
		let fair = 0;
		while (nextWord(generator) < Stream.WordLimit) fair++;
		const start = faces.slice(0, 10 * Math.max(fair + 5, 300));
		for (const pattern of [30, 2560, 10 * fair].flatMap(across))
			expect([pattern, scanned('skip', pattern, start.length / 10)]).toEqual([
				pattern,
				obviousSearch(start, pattern),
			]);
	});

	test("and across a block, whether or not a thread's stretch ends there", () => {
		for (const pattern of across(Stream.BlockFaces - 10).filter((piece) => faces.includes(piece))) {
			const rolls = [1, 2].map(
				(to) =>
					searchChunk({ seed: 'skip', pattern, bestMatch: length - 1, fromBlock: 0, toBlock: to })[0]?.roll,
			);
			expect(rolls).toEqual([0, 0].fill(faces.indexOf(pattern) + length));
		}
	});

	test('and for a pattern that overlaps itself, after a start that came to nothing', () => {
		const { 0: twice, index } = /(.{5})\1/.exec(faces);
		for (let back = 0; back < 10; back++) {
			const pattern = faces.substr(index + twice.length / 2 - back, length);
			expect(scanned('skip', pattern, Stream.BlockWords)).toBe(faces.indexOf(pattern) + length);
		}
	});
});

test('the kernel equals the obvious search for patterns that overlap themselves', () => {
	const units = fc.string({ unit: fc.constantFrom('1', '2'), minLength: 1, maxLength: 3 });
	fc.assert(
		fc.property(
			fc.string(),
			units,
			fc.integer({ min: 2, max: 6 }),
			fc.constantFrom('', '2'),
			(seed, unit, length, end) => {
				const pattern = unit.repeat(length).slice(0, length - end.length) + end;
				expect(scanned(seed, pattern, 10_000)).toBe(obviousSearch(facesAt(seed, 0, 100_000), pattern));
			},
		),
	);
});

test('long patterns that overlap themselves are found where the stream has them', () => {
	const faces = facesAt('fig', 0, 4 * Stream.BlockFaces);
	const shapes = [/(.)\1{6}/, /(..)\1{3}/, /(...)\1{2}/, /(.{5})\1/, /(.{6})\1/, /(.{6})..\1/, /(.{7})..\1/];
	for (const [pattern] of shapes.map((shape) => shape.exec(faces))) {
		const last = searchChunk({ seed: 'fig', pattern, bestMatch: 0, fromBlock: 0, toBlock: 4 }).at(-1);
		expect(last).toEqual({ faces: pattern.length, roll: obviousSearch(faces, pattern) });
	}
});

test('a match across a block edge is found, whether or not a stretch ends there', () => {
	const faces = facesAt('edge', 0, Stream.BlockFaces + 20);
	for (const length of [10, 16]) {
		for (let before = 1; before < length; before++) {
			const pattern = faces.slice(Stream.BlockFaces - before).slice(0, length);
			const roll = faces.indexOf(pattern) + length;
			for (const to of [1, 2]) {
				expect(
					searchChunk({ seed: 'edge', pattern, bestMatch: length - 2, fromBlock: 0, toBlock: to }).at(-1),
				).toEqual({
					faces: length,
					roll,
				});
			}
		}
	}
});

test('each milestone is where that much of the pattern first appears', () => {
	const faces = facesAt('fig', 0, 3 * Stream.BlockFaces + 20);
	const patterns = fc.string({ unit: fc.constantFrom(...'112346'), minLength: 12, maxLength: 12 });
	fc.assert(
		fc.property(patterns, fc.nat(5), (pattern, best) => {
			const expected = LENGTHS.slice(best, 12)
				.map((length) => ({ faces: length, roll: faces.indexOf(pattern.slice(0, length)) + length }))
				.filter(({ faces, roll }) => roll >= faces);
			expect(searchChunk({ seed: 'fig', pattern, bestMatch: best, fromBlock: 0, toBlock: 3 })).toEqual(
				expected,
			);
		}),
		{ numRuns: 15 },
	);
});

test('the pace shows single rolls first, a typical search by three seconds, and then no limit', () => {
	expect(pacedRolls(500)).toBeLessThan(6);
	expect(pacedTime(46_656) / 1000).toBeCloseTo(3, 1);
	expect(pacedRolls(6000)).toBeGreaterThan(1e14);
});
