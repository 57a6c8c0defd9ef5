/**
 * While a die is rolled until a pattern comes up, the latest rolls pass leftwards along a tape of the table's cloth.
 * A "form" is one way to draw a die: in pixels if it has a `cube`, and otherwise in characters.
 * The "strip" is the room for the dice, in cells. It is the whole picture but for its last row.
 */
import { isCoinPattern, matchedFaces } from '../../core/rules/sequence.ts';
import type { Theme } from '../theme.ts';
import { Canvas, PIXELS_PER_ROW } from './canvas.ts';
import { drawCube } from './cube.ts';
import { diceOfPattern } from './dice-row.ts';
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
import { type DieSize, spanOf } from './die-size.ts';
import { centredStart, type Size } from './geometry.ts';
import { Grid } from './grid.ts';
import { paletteOf } from './palette.ts';

/** The most rolls that the tape ever shows, so a caller need keep no more. */
export const TAPE_FACES = 128;

/**
 * A form must fit as many dice along the tape as the pattern has faces, kept within these bounds.
 * The tape then shows all the dice that fit, which may be more.
 */
const DICE_WANTED = { fewest: 6, most: 8 };

/** The least bare cloth on each side of the dice, in pixels. */
const CLOTH_MARGIN = 1;

/** The cloth starts half a row down, so that it does not touch the text above it. */
const CLOTH_TOP = 1;

/** How many dice fit along the tape. Only dice that are drawn in pixels lie on the cloth. */
function slotsIn(form: DieForm, width: number): number {
	const margins = form.cube ? 2 * CLOTH_MARGIN : 0;
	return Math.min(TAPE_FACES, diceAcross(form, width - margins));
}

/** How many rows the dice of a form need, with the cloth round them. */
function heightIn(form: DieForm): number {
	if (!form.cube) return form.height;
	return Math.ceil((CLOTH_TOP + spanOf(form.cube) + 2 * CLOTH_MARGIN) / PIXELS_PER_ROW);
}

/** Picks the largest form that fits the strip and shows enough dice. Failing that, it picks the one-row `CHIP`. */
function chooseForm(pattern: string, strip: Size, theme: Theme): DieForm {
	const wanted = Math.min(DICE_WANTED.most, Math.max(DICE_WANTED.fewest, pattern.length));
	const fits = (form: DieForm) => heightIn(form) <= strip.height && slotsIn(form, strip.width) >= wanted;

	return formsOf(theme).find(fits) ?? CHIP;
}

/** Draws thrown dice on the cloth. An empty slot is bare cloth. */
function linesOnCloth(
	dice: readonly ShownFace[],
	form: DieForm,
	dieSize: DieSize,
	strip: Size,
	theme: Theme,
): string[] {
	const palette = paletteOf(theme);
	const canvas = new Canvas({ ...strip, height: heightIn(form) });
	const clothHeight = canvas.height - CLOTH_TOP;
	canvas.fill(0, CLOTH_TOP, canvas.width, clothHeight, palette.cloth);

	const firstLeft = rowStart(form, dice.length, strip.width);
	const top = CLOTH_TOP + centredStart(clothHeight, spanOf(dieSize));

	for (const [slot, { face, lit }] of dice.entries()) {
		if (face === EMPTY_SLOT) continue;

		const left = firstLeft + slot * form.width;
		const paint = lit ? palette.lucky : palette.thrown;
		drawCube(canvas, { face: Number(face), size: dieSize, left, top, paint });
	}
	return canvas.lines(theme);
}

/** The fullest label for the tape that is shorter than the room before the underline. It may be empty. */
function labelFor(isOfCoins: boolean, room: number): string {
	const name = isOfCoins ? 'Latest tosses' : 'Latest rolls';
	return [`${name} (match underlined)`, name].find((label) => label.length < room) ?? '';
}

/**
 * Draws the latest rolls, newest on the right. If they end with the pattern's start, that is highlighted and
 * underlined. The picture's last row holds the underline, and the tape's label while there is room for it.
 */
export function tapeLines(rolls: string, pattern: string, size: Size, theme: Theme): string[] {
	const strip = { ...size, height: size.height - 1 };
	const form = chooseForm(pattern, strip, theme);
	const slots = slotsIn(form, size.width);
	const matchedCount = Math.min(slots, matchedFaces(rolls, pattern));
	const firstMatched = slots - matchedCount;

	const faces = rolls.slice(-slots).padStart(slots, String(EMPTY_SLOT));
	const dice = diceOfPattern(faces).map((die, index) => ({ ...die, lit: index >= firstMatched }));
	const isOfCoins = isCoinPattern(pattern);
	const diceLines =
		form.cube && !isOfCoins
			? linesOnCloth(dice, form, form.cube, strip, theme)
			: linesInForm([dice], form, { ...size, height: form.height }, theme);

	const labelStart = rowStart(form, slots, size.width);
	const underlineStart = labelStart + firstMatched * form.width;
	const underline = theme.glyphs.baseline.repeat(Math.max(0, matchedCount * form.width - form.gap));

	// With no match the underline starts past the last die, so the grid is needed to keep the row inside the picture.
	const lastRow = new Grid({ ...size, height: 1 });
	lastRow.put(labelStart, 0, labelFor(isOfCoins, underlineStart - labelStart), theme.code.muted);
	lastRow.put(underlineStart, 0, underline, theme.code.good);
	return [...diceLines, ...lastRow.lines()];
}
