import { isLucky, PAIRS } from '../../../core/rules/lucky.ts';
import type { Throws } from '../../../core/simulation/throws.ts';
import { counted } from '../../../words/format.ts';
import { Grid, type Size } from '../../art/grid.ts';
import { barOf } from '../../glyphs.ts';
import { BOLD, INVERSE, type Theme } from '../../theme.ts';

const GUTTER = 2;
const LARGEST = { width: 20, height: 4 };
/** Bars are scaled to at least this count, so that the first throws do not fill their cells. */
const LEAST_TOP = 3;

/**
 * Draws the 36 throws, first die down and second across. Each cell has its total, lit for 7 and 11, and a bar
 * for how often it came; with rows to spare it has the count too.
 */
export function pairsLines({ grid: counts, last }: Throws, size: Size, { glyphs, code }: Theme): string[] {
	const grid = new Grid(size);
	const width = Math.min(LARGEST.width, Math.floor((size.width - GUTTER) / 6));
	const height = Math.max(1, Math.min(LARGEST.height, Math.floor((size.height - 1) / 6)));
	const left = GUTTER + ((size.width - GUTTER - 6 * width) >> 1);
	const top = 1 + (Math.max(0, size.height - 1 - 6 * height + (height > 2 ? 1 : 0)) >> 1);
	const most = Math.max(LEAST_TOP, ...counts);
	for (let face = 1; face <= 6; face++) {
		grid.put(left + (face - 1) * width + 1, top - 1, String(face), code.muted);
		grid.put(left - GUTTER, top + (face - 1) * height, String(face), code.muted);
	}
	for (const [at, pair] of PAIRS.entries()) {
		const [x, y] = [left + (pair[1] - 1) * width, top + (pair[0] - 1) * height];
		const [total, count = 0] = [pair[0] + pair[1], counts[at]];
		const tone = isLucky(total) ? code.good : code.accent;
		grid.put(x, y, String(total).padStart(2), ...(isLucky(total) ? [BOLD, INVERSE, tone] : []));
		if (height === 1) grid.put(x + 2, y, barOf(count / most, width - 3, glyphs.thin), tone);
		else {
			grid.put(x, y + 1, barOf(count / most, width - 1, height > 2 ? glyphs.filling : glyphs.thin), tone);
			const times = counted(count, 'time');
			if (count > 0 && times.length < width - 4) grid.put(x + 4, y, times, code.muted);
		}
		if (pair === last) grid.put(x - 1, y, glyphs.pointer, BOLD);
	}
	return grid.lines();
}
