// The ways in which a sheet may name a face: `3`, `#3`, `3s`, `Threes`, a picture of a die, or a form's question.

import { type DieKind, MAX_SIDES } from '../fair/die.ts';
import { tidyWord } from '../input/tidy.ts';
import { faceShown, wholeOf } from './cells.ts';

const NUMBER_NAMES = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The name of a number, in the singular or the plural: `six` or `sixes`. */
const NUMBER_NAME = new RegExp(`\\b(${NUMBER_NAMES.join('|')})(?:e?s)?\\b`, 'g');

/** Unicode's pictures of a die that shows 1 to 6. */
const PICTURES_OF_FACES = [...'\u2680\u2681\u2682\u2683\u2684\u2685'];

/** Wording that marks a question or a heading about one face: `How many 3s?`, `No. of 3s` or `Face 3`. */
const ASKS_ABOUT_FACE = /how (many|often)|(number|no\.?|#) of|count|times|rolled an? |\b(face|side)\b/;

/** Text that is nothing but a number in the plural: `1s` or `1's`. */
const ONLY_PLURAL = /^(\d+)\W?s$/;
const ANY_PLURAL = /(\d+)['\u2019]?s\b/;
const LAST_NUMBER = /(\d+)\D*$/;

/** Writes each name of a number as a plural in figures, so that `one` and `ones` both become `1s`. */
function withNamesAsPlurals(text: string): string {
	return text.replace(NUMBER_NAME, (_, name: string) => `${NUMBER_NAMES.indexOf(name) + 1}s`);
}

/** The face in words such as `1s`, `Ones` or `How many 1s in your 30 rolls?`, or NaN. */
function faceInWords(cell: string): number {
	if (PICTURES_OF_FACES.includes(cell)) return PICTURES_OF_FACES.indexOf(cell) + 1;

	const text = withNamesAsPlurals(tidyWord(cell));
	if (!ASKS_ABOUT_FACE.test(text)) return Number(ONLY_PLURAL.exec(text)?.[1]);

	// A question may hold other numbers too. The face is the one in the plural, or else the last.
	const match = ANY_PLURAL.exec(text) ?? LAST_NUMBER.exec(text);
	return Number(match?.[1]);
}

/** A label without the `#` of `#3`, or the colon of `3:`. */
export function withoutLabelMarks(cell: string): string {
	return cell.replace(/^#|:$/, '');
}

/**
 * The face that a cell stands for, or NaN. The face may be too high for this die, but not for the largest die.
 * `kind` only decides whether 0 is the highest face, as it is on ten sides.
 */
export function faceNamed(cell: string, kind: DieKind): number {
	const number = wholeOf(withoutLabelMarks(cell));
	const face = Number.isNaN(number) ? faceInWords(cell) : number;
	return face <= MAX_SIDES ? faceShown(face, kind) : Number.NaN;
}
