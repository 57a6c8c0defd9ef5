/**
 * Pictures of a pattern of faces, as rows of dice at rest. A "row" here is a row of dice, and a height is in lines of
 * text. A "form" is one size and style of drawing a die. The last resort is `CHIP`, which is a single line of text.
 */
import type { Theme } from '../theme.ts';
import { CHIP, type DieForm, diceAcross, formsOf, linesInForm, type ShownFace } from './die-forms.ts';
import type { Size } from './geometry.ts';

/** Up to this many dice are kept on one row if possible, where they read as a sequence. */
const DICE_IN_SEQUENCE = 8;

function rowsNeeded(count: number, form: DieForm, width: number): number {
	return Math.ceil(count / diceAcross(form, width));
}

/** Picks the largest form that keeps the dice on few rows. Failing that, it picks the smallest that fits, or `CHIP`. */
function chooseForm(count: number, size: Size, theme: Theme): DieForm {
	const rowsIn = (form: DieForm) => rowsNeeded(count, form, size.width);
	const fitting = formsOf(theme).filter((form) => form !== CHIP && rowsIn(form) * form.height <= size.height);
	const rowsWanted = Math.ceil(count / DICE_IN_SEQUENCE);

	return fitting.find((form) => rowsIn(form) <= rowsWanted) ?? fitting.at(-1) ?? CHIP;
}

/** How many lines the dice of `diceRows` take when it is offered `size`. If no form fits, this exceeds `size.height`. */
export function heightOfDice(count: number, size: Size, theme: Theme): number {
	const form = chooseForm(count, size, theme);
	return rowsNeeded(count, form, size.width) * form.height;
}

/** Draws dice as large as they fit, shared evenly between as many rows as they need. */
export function diceRows(dice: readonly ShownFace[], size: Size, theme: Theme): string[] {
	const form = chooseForm(dice.length, size, theme);
	// If the width has no room for even one die, `rowsNeeded` is infinite, and each die gets a row of its own.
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
