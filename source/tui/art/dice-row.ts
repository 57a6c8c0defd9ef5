import { matchedFaces } from '../../core/rules/sequence.ts';
import { asciiDie } from '../../words/dice.ts';
import { BOLD, styled, type Theme } from '../theme.ts';
import { Canvas, CLEAR } from './canvas.ts';
import { drawCoin } from './coin.ts';
import { DIE_SIZES, type DieSize, drawCube, thicknessOf } from './cube.ts';
import { Grid, type Size } from './grid.ts';
import { paletteOf } from './palette.ts';

/** A face to show, lit or not. A face of 0 is a blank that is still to be filled, and a letter is a coin's. */
export type Shown = { readonly face: number | string; readonly lit?: boolean };

/** A way to draw dice at rest: the cells that each takes with the gap after it, and its size if it is a cube. */
export type DieForm = Size & { readonly gap: number; readonly cube?: DieSize };

export const ASCII_DIE: DieForm = { width: 10, height: 5, gap: 1 };
/** The last resort: `[4]`. */
const CHIP: DieForm = { width: 4, height: 1, gap: 1 };

/** The ways to draw a die, from the largest down. */
function formsOf({ ascii }: Theme): DieForm[] {
	if (ascii) return [ASCII_DIE, CHIP];
	const cubes = DIE_SIZES.map((cube) => {
		const span = cube.edge + thicknessOf(cube);
		const gap = Math.ceil(cube.edge / 10);
		return { width: span + gap, height: Math.ceil((span + 1) / 2), gap, cube };
	});
	return [...cubes.reverse(), CHIP];
}

/** The style of a die that is drawn in characters. */
export function textStyleOf(lit: boolean | undefined, { code }: Theme): string {
	return lit && code.good ? `${BOLD};${code.good}` : BOLD;
}

function textOf(face: Shown['face'], form: DieForm): string[] {
	if (typeof face === 'number') return form === ASCII_DIE ? asciiDie(face) : [`[${face || ' '}]`];
	return form === ASCII_DIE
		? ['  .---.', ' /     \\', `|   ${face}   |`, ' \\     /', "  '---'"]
		: [`(${face})`];
}

/** Draws rows of dice in one form, centred as a block. */
function drawRows(rows: readonly (readonly Shown[])[], form: DieForm, size: Size, theme: Theme): string[] {
	const left = (size.width + form.gap - (rows[0]?.length ?? 0) * form.width) >> 1;
	const top = Math.max(0, size.height - rows.length * form.height) >> 1;
	const placed = rows.flatMap((row, down) =>
		row.map((die, across) => ({ ...die, x: left + across * form.width, y: top + down * form.height })),
	);
	if (!form.cube) {
		const grid = new Grid(size);
		for (const { face, lit, x, y } of placed) {
			const lines = textOf(face, form);
			for (const [row, line] of lines.entries())
				grid.put(x, y + row, line, face ? textStyleOf(lit, theme) : theme.code.muted);
		}
		return grid.lines();
	}
	const canvas = new Canvas(size);
	const { edge } = form.cube;
	const palette = paletteOf(theme);
	for (const { face, lit, x, y } of placed) {
		const place = { size: form.cube, left: x, top: 2 * y, paint: lit ? palette.lucky : palette.plain };
		if (typeof face === 'string') drawCoin(canvas, face, place);
		else if (face) drawCube(canvas, { face, ...place });
		else {
			canvas.fill(x + 1, 2 * y, edge - 2, edge, palette.tones.muted);
			canvas.fill(x, 2 * y + 1, edge, edge - 2, palette.tones.muted);
			canvas.fill(x + 1, 2 * y + 1, edge - 2, edge - 2, CLEAR);
		}
	}
	return canvas.lines(theme);
}

/** Draws dice as large as they fit. Up to eight keep to one row, where they read as a sequence. */
export function diceRows(dice: readonly Shown[], size: Size, theme: Theme): string[] {
	const rowsIn = ({ width, gap }: DieForm) => Math.ceil(dice.length / Math.floor((size.width + gap) / width));
	const fitting = formsOf(theme).filter((form) => rowsIn(form) * form.height <= size.height);
	const drawn = fitting.filter((form) => form !== CHIP);
	const form = drawn.find((each) => rowsIn(each) <= Math.ceil(dice.length / 8)) ?? drawn.at(-1) ?? CHIP;
	const count = Math.min(dice.length, rowsIn(form));
	const perRow = Math.ceil(dice.length / count);
	const rows = Array.from({ length: count }, (_, row) => dice.slice(row * perRow, (row + 1) * perRow));
	return drawRows(rows, form, size, theme);
}

/** The dice of a pattern, with the first few lit. */
export function diceOfPattern(pattern: string, lit = 0): Shown[] {
	return [...pattern].map((face, index) => ({
		face: /\d/.test(face) ? Number(face) : face,
		lit: index < lit,
	}));
}

/** More faces than any tape can show. */
export const TAPE_FACES = 128;

/** Draws the last rolls, newest on the right. Those that begin the pattern are lit, and have a rule under them. */
export function tapeLines(rolls: string, pattern: string, size: Size, theme: Theme): string[] {
	const slotsOf = ({ width, gap }: DieForm) => Math.floor((size.width + gap) / width);
	// Enough dice to see most of the pattern go by, and no more than a glance can take in.
	const wanted = Math.min(8, Math.max(6, pattern.length));
	const form = formsOf(theme).find((each) => each.height < size.height && slotsOf(each) >= wanted) ?? CHIP;
	const slots = Math.min(TAPE_FACES, slotsOf(form));
	const matched = Math.min(slots, matchedFaces(rolls, pattern));
	const dice = diceOfPattern(rolls.slice(-slots).padStart(slots, '0')).map((die, at) => ({
		...die,
		lit: at >= slots - matched,
	}));
	const left = ((size.width + form.gap - slots * form.width) >> 1) + (slots - matched) * form.width;
	const rule = theme.glyphs.baseline.repeat(Math.max(0, matched * form.width - form.gap));
	return [
		...drawRows([dice], form, { ...size, height: form.height }, theme),
		' '.repeat(left) + styled(rule, theme.code.good),
	];
}
