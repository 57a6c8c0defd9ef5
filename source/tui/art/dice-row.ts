/** Pictures of dice at rest: a pattern of faces, and the tape, which is a strip that shows the latest rolls. */
import { matchedFaces } from '../../core/rules/sequence.ts';
import type { Theme } from '../theme.ts';
import {
	CHIP,
	type DieForm,
	diceAcross,
	EMPTY_SLOT,
	formsOf,
	linesInForm,
	rowStart,
	type ShownFace,
} from './die-forms.ts';
import type { Size } from './geometry.ts';
import { Grid } from './grid.ts';

/** Up to this many dice are kept on one row if possible, where they read as a sequence. */
const DICE_IN_SEQUENCE = 8;

/** The tape makes room for enough dice to see most of a pattern go by, and no more than a glance can take in. */
const TAPE_DICE_WANTED = { fewest: 6, most: 8 };

/** The most rolls that the tape ever shows, so a caller need keep no more. */
export const TAPE_FACES = 128;

function rowsNeeded(count: number, form: DieForm, width: number): number {
	return Math.ceil(count / diceAcross(form, width));
}

/** Picks the largest form that keeps the dice on few rows. Failing that, it picks the smallest picture that fits. */
function chooseForm(count: number, size: Size, theme: Theme): DieForm {
	const rowsIn = (form: DieForm) => rowsNeeded(count, form, size.width);
	const fitting = formsOf(theme).filter((form) => form !== CHIP && rowsIn(form) * form.height <= size.height);
	const rowsWanted = Math.ceil(count / DICE_IN_SEQUENCE);

	return fitting.find((form) => rowsIn(form) <= rowsWanted) ?? fitting.at(-1) ?? CHIP;
}

/** Draws dice as large as they fit, shared evenly between as many rows as they need. */
export function diceRows(dice: readonly ShownFace[], size: Size, theme: Theme): string[] {
	const form = chooseForm(dice.length, size, theme);
	const rowCount = Math.min(dice.length, rowsNeeded(dice.length, form, size.width));
	const perRow = Math.ceil(dice.length / rowCount);
	const rows = Array.from({ length: rowCount }, (_, row) => dice.slice(row * perRow, (row + 1) * perRow));

	return linesInForm(rows, form, size, theme);
}

/** The dice or coins of a pattern such as `123` or `HHT`, with the first few highlighted. */
export function diceOfPattern(pattern: string, litCount = 0): ShownFace[] {
	return [...pattern].map((face, index) => ({
		face: /\d/.test(face) ? Number(face) : face,
		lit: index < litCount,
	}));
}

/** Picks the largest form that shows enough dice and leaves a row for the underline. */
function chooseTapeForm(pattern: string, size: Size, theme: Theme): DieForm {
	const wanted = Math.min(TAPE_DICE_WANTED.most, Math.max(TAPE_DICE_WANTED.fewest, pattern.length));
	const fits = (form: DieForm) => form.height < size.height && diceAcross(form, size.width) >= wanted;

	return formsOf(theme).find(fits) ?? CHIP;
}

/** Draws the latest rolls, newest on the right. If they end with the pattern's start, that is highlighted and underlined. */
export function tapeLines(rolls: string, pattern: string, size: Size, theme: Theme): string[] {
	const form = chooseTapeForm(pattern, size, theme);
	const slots = Math.min(TAPE_FACES, diceAcross(form, size.width));
	const matchedCount = Math.min(slots, matchedFaces(rolls, pattern));
	const firstMatched = slots - matchedCount;

	const faces = rolls.slice(-slots).padStart(slots, String(EMPTY_SLOT));
	const dice = diceOfPattern(faces).map((die, index) => ({ ...die, lit: index >= firstMatched }));
	const diceLines = linesInForm([dice], form, { ...size, height: form.height }, theme);

	const indent = rowStart(form, slots, size.width) + firstMatched * form.width;
	const underline = theme.glyphs.baseline.repeat(Math.max(0, matchedCount * form.width - form.gap));

	// With no match the indent lies past the last die, so the grid is needed to keep it inside the picture.
	const underlineRow = new Grid({ ...size, height: 1 });
	underlineRow.put(indent, 0, underline, theme.code.good);
	return [...diceLines, ...underlineRow.lines()];
}
