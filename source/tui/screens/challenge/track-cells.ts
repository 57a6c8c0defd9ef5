// Decides what each cell of the track shows. The track is the strip across the top of the challenge, with a cell for
// each throw. If the throws have different targets (what the dice must show), a cell's rows are the target, how many
// times the bet it pays, and the ways to win out of 36. Otherwise they are the payout and, under it, the result or
// a pointer to the next throw. A throw is settled once it is won or lost for good.

import { changeOf, isWin, type Throw } from '../../../core/challenge/run.ts';
import type { ThrowTerms } from '../../../core/challenge/tables.ts';
import { PAIRS } from '../../../core/rules/two-dice.ts';
import type { Glyphs } from '../../glyphs.ts';
import { BOLD, INVERSE, type Theme } from '../../theme.ts';

const MIN_WIDTH_FOR_AMOUNT = 6;
/** Room for a target's short name, or for ways such as `11/36`, and a space. */
const MIN_WIDTH_FOR_TARGETS = 6;
const MIN_WIDTH_FOR_FULL_NAMES = 12;

const WAYS_ROW = 2;

/** A throw that is still to come is bold if it pays more than this many times the bet. */
const ORDINARY_PAYOUT = 4;

/** What the track shows of a run, or of a table on which no run has begun. */
export type TrackView = {
	/** The terms of every throw, in order. A throw's terms are its target and its payout. */
	readonly track: readonly ThrowTerms[];
	/** Whether the throws have different targets. */
	readonly showsTargets: boolean;
	/** The throws that are settled. */
	readonly throws: readonly Throw[];
	/**
	 * `next` points at the first throw that is not settled, `over` fades the throws that were never reached, and
	 * `preview` does neither.
	 */
	readonly stage: 'preview' | 'next' | 'over';
};

/** Text, and the terminal style codes to draw it in. */
type StyledText = { readonly text: string; readonly codes: readonly string[] };

/** The rows of one cell, from the top. */
export type TrackCell = readonly StyledText[];

/** How wide a cell is, and whether the track has labels that say what each of its rows holds. */
type CellRoom = { readonly cellWidth: number; readonly isLabelled: boolean };

/** What a cell says of a throw's terms, a text for each row. */
function termsTexts(
	{ target, pays }: ThrowTerms,
	view: TrackView,
	{ cellWidth, isLabelled }: CellRoom,
	glyphs: Glyphs,
): string[] {
	const payout = `${pays}${glyphs.times}`;
	if (!view.showsTargets) return [payout];

	const name = cellWidth >= MIN_WIDTH_FOR_FULL_NAMES ? target.label : target.shortName;
	const ways = isLabelled ? String(target.ways) : `${target.ways}/${PAIRS.length}`;
	return [name, payout, ways];
}

/** The narrowest cell that leaves a space between the texts of one throw and those of the next. */
export function narrowestCell({ track, showsTargets }: TrackView, glyphs: Glyphs): number {
	if (showsTargets) return MIN_WIDTH_FOR_TARGETS;

	return Math.max(...track.map(({ pays }) => `${pays}${glyphs.times} `.length));
}

/** What a settled throw won or lost: the amount, or in a narrow cell only a star or a dash. */
function resultText(thrown: Throw, cellWidth: number, glyphs: Glyphs): string {
	const isWon = isWin(thrown);
	if (cellWidth < MIN_WIDTH_FOR_AMOUNT) return isWon ? glyphs.star : '-';

	const plusSign = isWon ? '+' : '';
	return `${plusSign}${changeOf(thrown)}`;
}

/**
 * Pads texts to one width, with a space at each side if the cell has room, so that they form a rectangle when drawn
 * in inverse video.
 */
function asBlock(texts: readonly string[], cellWidth: number): string[] {
	const longest = Math.max(...texts.map((text) => text.length));

	// The same number of columns is left free on each side, so that padding does not shift a centred text.
	const margin = Math.max(0, Math.floor((cellWidth - longest - 2) / 2));

	// A block never fills its cell, so that it does not touch what stands before it.
	const width = cellWidth - Math.max(1, 2 * margin);
	return texts.map((text) => text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width));
}

/** Decides what the cell of a throw shows. The throw may be settled, never reached, next, or further ahead. */
export function cellFor(
	view: TrackView,
	throwIndex: number,
	room: CellRoom,
	{ glyphs, code }: Theme,
): TrackCell {
	const terms = view.track[throwIndex];
	if (!terms) return [];

	const texts = asBlock(termsTexts(terms, view, room, glyphs), room.cellWidth);
	const termsStyledWith = (...codes: string[]) => texts.map((text) => ({ text, codes }));

	// A settled throw keeps only its first row of text. The money that it won or lost goes in the second row.
	const settledThrow = view.throws[throwIndex];
	if (settledThrow) {
		const codes = isWin(settledThrow) ? [BOLD, code.good] : [code.muted];
		const firstRow = termsStyledWith(code.muted).slice(0, 1);
		return [...firstRow, { text: resultText(settledThrow, room.cellWidth, glyphs), codes }];
	}
	if (view.stage === 'over') return termsStyledWith(code.muted);

	const isNext = view.stage === 'next' && throwIndex === view.throws.length;
	if (isNext) {
		const block = termsStyledWith(BOLD, INVERSE, code.accent);
		return view.showsTargets ? block : [...block, { text: glyphs.here, codes: [code.accent] }];
	}

	// A high payout is bold only if every throw has the same target, because only then does it mean a better bet.
	if (!view.showsTargets) return termsStyledWith(terms.pays > ORDINARY_PAYOUT ? BOLD : '');

	// `exact` is the colour of any figure that comes from theory rather than from rolling.
	return texts.map((text, row) => ({ text, codes: row === WAYS_ROW ? [code.exact] : [] }));
}
