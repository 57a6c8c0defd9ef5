import type { Canvas } from './canvas.ts';
import { type Cube, thicknessOf } from './cube.ts';
import { SMALL_FONT } from './fonts.ts';
import { drawLetters } from './lettering.ts';

/** Draws a coin in the room of a die, with the letter of its side. */
export function drawCoin(canvas: Canvas, side: string, { size, left, top, paint }: Omit<Cube, 'face'>): void {
	const span = size.edge + thicknessOf(size);
	const scale = Math.max(1, Math.floor(span / 8));
	// The disc and the letter are both odd or both even across, so that one is in the middle of the other.
	const radius = (span - ((span - scale) % 2)) / 2;
	for (let y = 0; y < 2 * radius; y++) {
		const reach = Math.round(radius - Math.sqrt(radius ** 2 - (y + 0.5 - radius) ** 2));
		canvas.fill(left + reach, top + y, 2 * (radius - reach), 1, paint.shades.at(-2) ?? paint.shades[0] ?? 0);
	}
	const setting = { font: SMALL_FONT, scale, grain: 1, width: 3 * scale, height: 5 * scale };
	drawLetters(canvas, side, setting, [left + radius - 1.5 * scale, top + radius - 2.5 * scale], paint.pip);
}
