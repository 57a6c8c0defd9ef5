/** The running count of a search's rolls. Its last digit stays in one place, and it grows leftwards as an odometer does. */
import { counted, number } from '../../../words/format.ts';
import { Canvas, PIXELS_PER_ROW } from '../../art/canvas.ts';
import { centredStart, type Size } from '../../art/geometry.ts';
import { Grid } from '../../art/grid.ts';
import { drawLetters, type Lettering, letteringsFor } from '../../art/lettering.ts';
import { paletteOf } from '../../art/palette.ts';
import { cellsOf } from '../../terminal/cells.ts';
import { BOLD, styled, type Theme } from '../../theme.ts';

/** The columns kept for the unit, which follows the digits. */
const UNIT_WIDTH = '  rolls'.length;

/** The digits are sized for a search this many times as long as the average. About 1 in 20,000 is longer. */
const ALLOWED_OVERRUN = 10;

/**
 * The largest lettering in which a count fits beside its unit, with room below it for the tail of a comma.
 * A lettering is a font at some scale, with the size of one text in it. That size is in pixels, each one column wide.
 */
function largestLettering(count: number, size: Size, theme: Theme): Lettering | undefined {
	return letteringsFor(number(count), theme).find(
		({ width, height, scale }) =>
			width + UNIT_WIDTH <= size.width && height + scale <= PIXELS_PER_ROW * size.height,
	);
}

/** How wide a count is in the font and scale of a lettering. */
function widthLike(lettering: Lettering, count: number, theme: Theme): number {
	const isAlike = ({ font, scale }: Lettering) => font === lettering.font && scale === lettering.scale;
	return letteringsFor(number(count), theme).find(isAlike)?.width ?? 0;
}

/** Draws the count in large digits, placed so that an average search would end centred. Failing that, it is plain text. */
export function rollCounterLines(rolls: number, averageRolls: number, size: Size, theme: Theme): string[] {
	const lettering = largestLettering(Math.max(rolls, ALLOWED_OVERRUN * averageRolls), size, theme);
	if (!lettering) {
		const grid = new Grid(size);
		grid.putCentred([counted(rolls, 'roll')], BOLD, theme.code.accent);
		return grid.lines();
	}

	const averageWidth = widthLike(lettering, averageRolls, theme);
	const centredEnd = centredStart(size.width, averageWidth + UNIT_WIDTH) + averageWidth;
	// `lettering.width` is that of the largest count allowed for, which must not run off the left edge.
	const digitsEnd = Math.max(centredEnd, lettering.width);

	const canvas = new Canvas(size);
	const corner = { x: digitsEnd - widthLike(lettering, rolls, theme), y: 0 };
	drawLetters(canvas, number(rolls), lettering, corner, paletteOf(theme).tones.accent);

	// The unit stands on the last row that the digits fill.
	const unitRow = Math.floor(lettering.height / PIXELS_PER_ROW) - 1;
	const unit = styled(rolls === 1 ? 'roll' : 'rolls', BOLD);
	return canvas.lines(theme).map((line, row) => {
		if (row !== unitRow) return line;

		const padding = ' '.repeat(digitsEnd - cellsOf(line).length);
		return `${line}${padding}  ${unit}`;
	});
}
