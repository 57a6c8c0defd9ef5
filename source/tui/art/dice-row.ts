/** Pictures of a pattern of faces, as rows of dice at rest. */
import type { Theme } from '../theme.ts';
import { CHIP, type DieForm, diceAcross, formsOf, linesInForm, type ShownFace } from './die-forms.ts';
import type { Size } from './geometry.ts';

/** Up to this many dice are kept on one row if possible, where they read as a sequence. */
const DICE_IN_SEQUENCE = 8;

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

/** How many rows `diceRows` fills when it is offered `size`. It needs more than that if no dice are small enough. */
export function heightOfDice(count: number, size: Size, theme: Theme): number {
	const form = chooseForm(count, size, theme);
	return rowsNeeded(count, form, size.width) * form.height;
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
