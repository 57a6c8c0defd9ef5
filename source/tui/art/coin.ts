import type { Canvas } from './canvas.ts';
import { SMALL_FONT } from './fonts.ts';
import { drawLetters } from './lettering.ts';
import type { Paint } from './palette.ts';

/** Draws a coin in the room of a die, with the letter of its side. */
export function drawCoin(
	canvas: Canvas,
	side: string,
	{ span, left, top }: Record<'span' | 'left' | 'top', number>,
	{ shades, pip }: Paint,
): void {
	const scale = Math.max(1, Math.floor(span / 8));
	// The disc and the letter are both odd or both even across, so that one is in the middle of the other.
	const size = span - ((span - scale) % 2);
	const middle = (size - 1) / 2;
	for (let y = 0; y < size; y++) {
		for (let x = 0; x < size; x++) {
			const inside = size / 2 + 0.1 - Math.hypot(x - middle, y - middle);
			if (inside > 0)
				canvas.set(left + x, top + y, shades.at(inside < 1 && x + y >= size ? -4 : -2) ?? shades[0] ?? pip);
		}
	}
	const setting = { font: SMALL_FONT, scale, grain: 1, width: 3 * scale, height: 5 * scale };
	drawLetters(
		canvas,
		side,
		setting,
		[left + (size - setting.width) / 2, top + (size - setting.height) / 2],
		pip,
	);
}
