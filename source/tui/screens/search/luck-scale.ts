/**
 * A search rolls a die until a pattern of faces comes up. This draws a scale of how long that can take, from the
 * quickest searches on the left to the slowest on the right.
 */
import { type Luck, luckOf } from '../../../state/search/luck.ts';
import { LUCK_WORDS } from '../../../words/search/search.ts';
import { Grid } from '../../art/grid.ts';
import { BOLD, INVERSE, type Theme, type Tone } from '../../theme.ts';

const LUCK_TONES: Record<Luck, Tone> = { lucky: 'good', average: 'exact', unlucky: 'bad' };

const QUICK_END = 'quick ';
const SLOW_END = ' slow';

/** The rows of `luckScaleLines`: the word on the luck, and the scale under it. */
export const LUCK_SCALE_HEIGHT = 2;
const BADGE_ROW = 0;
const SCALE_ROW = 1;

/**
 * Draws the scale in the colours of its three kinds of luck. A search is marked at its `share`, which is the share of
 * searches that finish at least as quickly, and the word for its luck stands over the mark.
 */
export function luckScaleLines(share: number, width: number, { glyphs, code }: Theme): string[] {
	const grid = new Grid({ width, height: LUCK_SCALE_HEIGHT });
	const scaleStart = QUICK_END.length;
	const scaleWidth = width - QUICK_END.length - SLOW_END.length;
	const barStroke = glyphs.thinBarSteps.slice(-1);

	grid.put(0, SCALE_ROW, QUICK_END, code.muted);
	grid.put(scaleStart + scaleWidth, SCALE_ROW, SLOW_END, code.muted);
	for (let cell = 0; cell < scaleWidth; cell++) {
		const luckHere = luckOf((cell + 0.5) / scaleWidth);
		const stroke = luckHere === 'average' ? glyphs.horizontalAxis : barStroke;
		grid.put(scaleStart + cell, SCALE_ROW, stroke, code[LUCK_TONES[luckHere]]);
	}

	const markColumn = scaleStart + Math.min(scaleWidth - 1, Math.floor(share * scaleWidth));
	grid.put(markColumn, SCALE_ROW, glyphs.here, BOLD);

	const luck = luckOf(share);
	const badge = ` ${LUCK_WORDS[luck]} `;
	const badgeStart = Math.min(markColumn - Math.floor(badge.length / 2), width - badge.length);
	grid.put(badgeStart, BADGE_ROW, badge, BOLD, INVERSE, code[LUCK_TONES[luck]]);
	return grid.lines();
}
