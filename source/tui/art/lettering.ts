import { BOLD, type Theme, type Tone } from '../theme.ts';
import { Canvas } from './canvas.ts';
import { FONTS, type Font, SMALL_FONT } from './fonts.ts';
import { Grid, type Size } from './grid.ts';
import { paletteOf } from './palette.ts';

/** A font at a scale, and the pixels that some text takes in it. `grain` is the finest step that can be drawn. */
export type Setting = Size & { readonly font: Font; readonly scale: number; readonly grain: number };

const LARGEST_SCALE = 4;

function rowsOf(font: Font, character: string): string[] {
	return font.glyphs[character]?.split(' ') ?? [];
}

/** Every way to set a text in large letters, from the tallest down. */
export function settingsFor(text: string, { ascii }: Theme): Setting[] {
	const fonts = FONTS.filter((font) => [...text].every((character) => character in font.glyphs));
	const settings = fonts.flatMap((font) => {
		const width = [...text].reduce(
			(sum, character) => sum + (rowsOf(font, character)[0]?.length ?? 0) + 1,
			-1,
		);
		return Array.from({ length: LARGEST_SCALE }, (_, index) => index + 1)
			.filter((scale) => (ascii ? scale % 2 === 0 : scale <= font.largestScale))
			.map((scale) => ({
				font,
				scale,
				grain: ascii ? 2 : 1,
				width: width * scale,
				height: font.height * scale,
			}));
	});
	return settings.sort((a, b) => b.height - a.height);
}

/** Draws text from its top left corner. */
export function drawLetters(
	canvas: Canvas,
	text: string,
	{ font, scale, grain }: Setting,
	[left, top]: readonly [number, number],
	colour: number,
): void {
	let x = left;
	for (const character of text) {
		const rows = rowsOf(font, character);
		const isSet = (column: number, row: number) => rows[row]?.[column] === '#';
		for (const [y, row] of rows.entries()) {
			for (let at = row.indexOf('#'); at >= 0; at = row.indexOf('#', at + 1)) {
				const draw = (across: number, down: number) =>
					canvas.fill(x + at * scale + across, top + y * scale + down, scale, scale, colour);
				draw(0, 0);
				// Two pixels that meet only at a corner are joined by a slope, except in a font whose holes it would fill.
				for (const side of [-1, 1]) {
					const slopes = isSet(at + side, y + 1) && !isSet(at + side, y) && !isSet(at, y + 1);
					for (let step = grain; slopes && font !== SMALL_FONT && step < scale; step += grain)
						draw(side * step, step);
				}
			}
		}
		x += ((rows[0]?.length ?? 0) + 1) * scale;
	}
}

/** Draws text as large as `longest` would fit, so that a running counter keeps one size. */
export function largeText(text: string, longest: string, tone: Tone, size: Size, theme: Theme): string[] {
	const fitted = settingsFor(longest.length > text.length ? longest : text, theme).find(
		({ width, height }) => width + 2 <= size.width && height <= 2 * size.height,
	);
	const setting = settingsFor(text, theme).find(
		({ font, scale }) => font === fitted?.font && scale === fitted.scale,
	);
	if (!setting) return new Grid(size).centre([text], BOLD, theme.code[tone]).lines();
	const canvas = new Canvas(size);
	const top = ((canvas.height - setting.height) >> 1) & ~1;
	drawLetters(
		canvas,
		text,
		setting,
		[(canvas.width - setting.width) >> 1, top],
		paletteOf(theme).tones[tone],
	);
	return canvas.lines(theme);
}
