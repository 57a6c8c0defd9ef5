import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facesAt, Stream } from '../../source/core/dice/faces.ts';
import { nextWord } from '../../source/core/dice/generator.ts';
import { parseSeed, seedFor } from '../../source/core/dice/seed.ts';
import { sum } from '../support/obvious.js';

describe('the stream', () => {
	test("the generator gives xoshiro128++'s reference vector", () => {
		const generator = Int32Array.of(1, 2, 3, 4);
		const words = Array.from({ length: 5 }, () => nextWord(generator));
		expect(words).toEqual([641, 1573767, 3222811527, 3517856514, 836907274]);
	});

	// Worked out by a separate program from the definition in the manual. They can never change.
	test.each([
		['fig', 0, '514536541612112632214422146562'],
		['0', 0, '652165264663552623515441664634'],
		['café', 0, '431254555242455334653654461554'],
		['fig', 655_350, '11415152644155436226'],
		['fig', 6_553_600_000, '2324523263'],
	])('seed %s after %d faces', (seed, skip, faces) => {
		expect(facesAt(seed, skip, faces.length)).toBe(faces);
	});

	test('any part of it is the same however it is reached', () => {
		const whole = facesAt('fig', 0, Stream.BlockFaces + 200);
		const skips = fc.oneof(
			fc.nat(100),
			fc.nat(100).map((near) => Stream.BlockFaces - 50 + near),
		);
		fc.assert(
			fc.property(
				skips,
				fc.nat(60),
				(skip, count) => facesAt('fig', skip, count) === whole.slice(skip, skip + count),
			),
		);
	});

	function chiSquare(faces, size, first, step) {
		const counts = new Array(6 ** size).fill(0);
		for (let at = first; at + size <= faces.length; at += step) {
			let cell = 0;
			for (let place = 0; place < size; place++) cell = 6 * cell + faces.charCodeAt(at + place) - 49;
			counts[cell]++;
		}
		const expected = sum(counts) / counts.length;
		return sum(counts.map((count) => (count - expected) ** 2 / expected));
	}

	// The bounds are the 99.99th percentiles for 5 and 35 degrees of freedom.
	test.each(['fig', '0', 'plum'])('faces and pairs of seed %s are fair, at each place in a word', (seed) => {
		const faces = facesAt(seed, 0, 2_000_000);
		expect(chiSquare(faces, 1, 0, 1)).toBeLessThan(25.7);
		expect(chiSquare(faces, 2, 0, 2)).toBeLessThan(74.9);
		for (let place = 0; place < 10; place++) expect(chiSquare(faces, 2, place, 10)).toBeLessThan(74.9);
	});
});

describe('seeds', () => {
	test.each([
		['Fig ', 'fig'],
		['0', '0'],
		['Straße', 'strasse'],
		['CAFE\u0301', 'café'],
		['🎲'.repeat(64), '🎲'.repeat(64)],
	])('%s reads as %s', (text, value) => {
		expect(parseSeed(text)).toEqual({ ok: true, value });
	});

	test.each(['', '  ', 'a'.repeat(65)])('"%s" is refused', (text) => {
		expect(parseSeed(text).problem.kind).toBe('seedLength');
	});

	test('a given seed is used first, and later seeds derive from it for good', () => {
		const source = { root: 'fig', given: true };
		expect([0, 1].map((index) => seedFor(source, 'search', index))).toEqual(['fig', 'bb8hhwhh']);
		expect(seedFor(source, 'game', 1)).not.toBe('bb8hhwhh');
	});

	test('a secret root is never shown', () => {
		expect(seedFor({ root: 'secret', given: false }, 'game', 0)).toMatch(/^[2-9b-z]{8}$/);
	});
});
