// The wording of the search's form on the full screen: what to type, how to put a mistake right, and what wait to expect.
// A search rolls one die until a pattern of faces comes up.

import type { Problem } from '../../core/input/problem.ts';
import { expectedRolls } from '../../core/odds/waiting.ts';
import { MAX_FACES } from '../../core/rules/sequence.ts';
import { type PatternShape, patternOfShape } from '../../state/search/pattern.ts';
import { counted, duration, number } from '../format.ts';

export const ABOUT_SEARCH = [
	'One die is rolled again and again, until your faces come up in a row.',
	'How many rolls will it take?',
];

export const SHAPE_NAMES: Record<PatternShape, string> = {
	rising: 'rising',
	same: 'same',
	zigzag: 'zigzag',
	falling: 'falling',
};

/** Says what to type in the empty field. */
export function invitation(length: number): string {
	const faces = length === 1 ? 'a face from 1 to 6' : `${length} faces, each from 1 to 6`;
	return `Type ${faces}, or choose below.`;
}

/** Says how to put right a pattern that should have `length` faces. It names only a key that would help. */
export function wayOut(problem: Problem, length: number): string | undefined {
	switch (problem.kind) {
		case 'badFace':
			return 'The faces are 1 to 6.';
		case 'facesMissing': {
			const isEmpty = problem.count === length;
			if (isEmpty) return 'Type 1 to 6, or press Right to choose.';
			return 'Type more, or press Down for a shorter sequence.';
		}
		case 'facesOver': {
			const canGrowToFit = length + problem.count <= MAX_FACES;
			if (canGrowToFit) return 'Press Up for a longer sequence.';
			return `The limit is ${counted(MAX_FACES, 'face')}: press Backspace.`;
		}
		default:
			return undefined;
	}
}

/** Says how many rolls a pattern takes on average. `seconds` is given only when the wait would be long. */
export function expectation(pattern: string, seconds?: number): string {
	const time = seconds === undefined ? '' : `, or about ${duration(seconds)}`;
	return `Expect ${number(expectedRolls(pattern))} rolls on average${time}.`;
}

/** Two patterns of one length, and why one of them takes longer to come up. */
export type WaitContrast = { readonly quicker: string; readonly slower: string; readonly reasons: string[] };

/**
 * Contrasts a pattern with another. One face repeated is slower than any mixed pattern of its length, so a mixed pattern
 * is compared with all ones, and a repeated face with rising faces. Single faces all take equally long.
 */
export function waitContrast(pattern: string): WaitContrast | undefined {
	const { length } = pattern;
	if (length === 1) return undefined;

	const isOneFaceRepeated = new Set(pattern).size === 1;
	const quicker = isOneFaceRepeated ? patternOfShape('rising', length) : pattern;
	const slower = isOneFaceRepeated ? pattern : patternOfShape('same', length);

	const setback = `${slower} takes longer: a wrong roll always means starting over.`;
	const headStart = `With ${quicker}, a ${quicker.charAt(0)} that spoils a try begins the next.`;
	return { quicker, slower, reasons: [setback, headStart] };
}
