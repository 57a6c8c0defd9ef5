import type { Canvas } from './canvas.ts';
import type { Cube } from './cube.ts';
import { spanOf } from './die-size.ts';
import { SMALL_FONT } from './fonts.ts';
import { drawLetters } from './lettering.ts';
import { brightShadeOf } from './palette.ts';

/** The width of H and of T in the small font, in pixels. */
const LETTER_WIDTH = 3;
/** The letter's magnification is the coin's width in pixels divided by this, rounded down. */
const PIXELS_PER_SCALE = 8;

function drawDisc(canvas: Canvas, left: number, top: number, radius: number, colour: number): void {
	for (let row = 0; row < 2 * radius; row++) {
		const belowCentre = row + 0.5 - radius;
		const inset = Math.round(radius - Math.sqrt(radius ** 2 - belowCentre ** 2));
		canvas.fill(left + inset, top + row, 2 * (radius - inset), 1, colour);
	}
}

/** Draws a coin in the space that a die would take, with the letter of the side that shows. */
export function drawCoin(
	canvas: Canvas,
	letter: string,
	{ size, left, top, paint }: Omit<Cube, 'face'>,
): void {
	const span = spanOf(size);
	const scale = Math.max(1, Math.floor(span / PIXELS_PER_SCALE));
	const width = LETTER_WIDTH * scale;
	const height = SMALL_FONT.height * scale;

	// The widths of the disc and the letter are both odd or both even, so that the letter is exactly centred.
	// `LETTER_WIDTH` is odd, so the letter's width is odd exactly when `scale` is.
	const diameter = span - ((span - scale) % 2);
	const radius = diameter / 2;
	drawDisc(canvas, left, top, radius, brightShadeOf(paint) ?? paint.shades[0] ?? 0);

	const lettering = { font: SMALL_FONT, scale, finestStep: 1, width, height };
	const corner = { x: left + radius - width / 2, y: top + radius - height / 2 };
	drawLetters(canvas, letter, lettering, corner, paint.pip);
}
