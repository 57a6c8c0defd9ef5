// Reads what someone types or pastes for a fairness test. That may be a count for each face, a list of
// rolls, or the path of a file. Only counts are parsed here: the rest is passed on to be read as a "sheet",
// which is any list or table of rolls, such as a spreadsheet saves.

import { MAX_LINE_LENGTH, MAX_PASTE_LENGTH } from '../input/lines.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { parseWhole } from '../input/whole-number.ts';
import { sum } from '../sum.ts';
import { type DieKind, facesOf, isFace, MAX_ROLLS, needsSeparators, USUAL_SIDES } from './die.ts';
import { splitNamedCounts } from './group-name.ts';

/** Rolls that are still to be read: from a file, or from text in any shape that a file may have. */
export type RollsSource = { readonly path: string } | { readonly text: string };

/** A count for each face, with the name of the group that rolled them if it gave one. */
export type GroupCounts = { readonly counts: readonly number[]; readonly name?: string };

/** What someone has typed or pasted for a die to be tested on. */
export type RollsInput = RollsSource | GroupCounts;

function looksLikePath(line: string): boolean {
	const startsUnlikeNumber = /^[^\d-]/u.test(line);
	const hasSlash = /[\\/]/.test(line);
	// There must be a letter beside the dot, so that a number such as `1.5` is not taken for a file's name.
	const hasExtension = /\p{L}\.\w+$|\.\p{L}+$/u.test(line);
	return startsUnlikeNumber || hasSlash || hasExtension;
}

/**
 * Splits a value such as `31452661` into single rolls, if it has more digits than the die has faces.
 * Nothing is split for a die that has faces of two digits.
 */
function splitIntoRolls(values: readonly string[], kind: DieKind): string[] {
	const faceCount = facesOf(kind).length;
	return values.flatMap((value) => {
		const isRunOfRolls = value.length > faceCount && !needsSeparators(kind);
		return isRunOfRolls ? [...value] : [value];
	});
}

/** Reads a line that can only be counts, which may follow a name. */
export function parseGroupCounts(line: string, kind: DieKind): Parsed<GroupCounts> {
	const named = splitNamedCounts(line);
	const counts = parseCounts(named?.countsText ?? line, facesOf(kind).length);
	if (counts.ok) return accept({ counts: counts.value, name: named?.name });

	// The wrong number of counts gets a refusal that is worded for someone who is typing them.
	const { problem } = counts;
	if (problem.kind !== 'countsLength') return counts;
	return refuse({ kind: 'typedCounts', given: problem.given, die: kind });
}

/**
 * Decides whether some input is counts, a list of rolls or a path.
 *
 * Input such as `3 1 4 1 5 2` could be either six counts or six rolls. It is taken as whichever was
 * `asked` for, and is refused if neither was. After a group's name it is always counts.
 */
export function parseRollsInput(
	input: string,
	kind: DieKind,
	asked?: 'counts' | 'rolls',
): Parsed<RollsInput> {
	if (input.length > MAX_PASTE_LENGTH) return refuse({ kind: 'pasteTooLong' });
	const asSheet = accept({ text: input });
	const isTooLongForCountsOrPath = input.length > MAX_LINE_LENGTH;
	if (isTooLongForCountsOrPath) return asSheet;

	const lines = input
		.split(/[\r\n]+/)
		.map(tidy)
		.filter(Boolean);
	const text = lines.join(' ');
	if (lines.length === 1 && splitNamedCounts(text)) return parseGroupCounts(text, kind);
	if (lines.length === 1 && looksLikePath(text)) return accept({ path: input.trim() });

	const values = text.split(/[ ,;]+/).filter(Boolean);
	const isTable = lines.length > 1 && values.length > lines.length;
	if (isTable) return asSheet;

	const faceCount = facesOf(kind).length;
	const rolls = splitIntoRolls(values, kind);
	const couldBeRolls = rolls.every((roll) => faceWritten(roll, kind) !== undefined);
	const counts = parseCounts(text, faceCount);

	if (counts.ok) {
		if (!couldBeRolls || asked === 'counts') return accept({ counts: counts.value });
		if (asked === 'rolls') return asSheet;
		return refuse({ kind: 'rollsOrCounts', faces: faceCount });
	}

	// Where counts were asked for, a few values too many are a typing mistake. Only a clearly longer list is rolls.
	const isLongList = (couldBeRolls && rolls.length >= 2 * faceCount) || lines.length > faceCount;
	if (asked !== 'counts' || isLongList) return asSheet;

	// The input is taken as counts that were mistyped, so that the refusal says what is wrong with them.
	return parseGroupCounts(text, kind);
}

/** The face that some digits stand for, or undefined if they are no roll of this kind of die. */
export function faceWritten(digits: string, kind: DieKind): number | undefined {
	const value = Number(digits);
	if (!/^\d+$/.test(digits)) return undefined;

	// A ten-sided die shows 10 as 0.
	if (value === 0 && kind === 10) return 10;
	return isFace(value, kind) ? value : undefined;
}

function splitCounts(text: string, faceCount: number): string[] {
	if (text === '') return [];

	// In `1,000 2,000` the commas separate thousands. That reading is used if it gives a count for each face.
	const keepingThousands = text.split(/ ?; ?| ?, | /);
	if (keepingThousands.length === faceCount) return keepingThousands;
	return text.split(/ ?[,;] ?| /);
}

/** Reads a count for each face, separated by commas, semicolons or spaces. */
export function parseCounts(input: string, faceCount = USUAL_SIDES): Parsed<number[]> {
	const withoutLastSeparator = tidy(input).replace(/ ?[,;]$/, '');

	const counts: number[] = [];
	for (const piece of splitCounts(withoutLastSeparator, faceCount)) {
		const count = parseWhole(piece);
		if (!count.ok || count.value < 0) return refuse({ kind: 'notCount', value: piece });
		counts.push(Number(count.value));
	}
	if (counts.length !== faceCount)
		return refuse({ kind: 'countsLength', given: counts.length, faces: faceCount });

	const rolls = sum(counts);
	if (rolls === 0) return refuse({ kind: 'noRolls' });
	if (rolls > MAX_ROLLS) return refuse({ kind: 'tooManyRolls' });
	return accept(counts);
}
