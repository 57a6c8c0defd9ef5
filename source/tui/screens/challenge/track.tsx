// The track is the strip across the top of the challenge, with a cell for each of a run's twelve throws.
// A cell shows how many times the bet its throw pays and, under that, what the throw won or lost.

import { changeOf, REROLLS, type Run, type Throw, wins } from '../../../core/challenge/run.ts';
import type { Size } from '../../art/geometry.ts';
import { Grid } from '../../art/grid.ts';
import type { Glyphs } from '../../glyphs.ts';
import { Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { BOLD, INVERSE, type Theme, useTheme } from '../../theme.ts';

const MAX_CELL_WIDTH = 12;
const MIN_WIDTH_FOR_PADDING = 4;
const MIN_WIDTH_FOR_AMOUNT = 6;

/** A throw that is still to come is bold if it pays more than this many times the bet. */
const ORDINARY_PAYOUT = 4;

/** Text, and the terminal style codes to draw it in. */
type StyledText = { readonly text: string; readonly codes: readonly string[] };

/** What one cell shows: a label with the payout, and perhaps a note under it. */
type TrackCell = { readonly label: StyledText; readonly note?: StyledText };

/**
 * What a settled throw won or lost: the amount, or in a narrow cell only a star or a dash. A reroll adds
 * its mark.
 */
function resultText(thrown: Throw, cellWidth: number, glyphs: Glyphs): string {
	const isWin = wins(thrown.dice);
	const rerollMark = thrown.answer === 'reroll' ? glyphs.spent : '';
	if (cellWidth < MIN_WIDTH_FOR_AMOUNT) return (isWin ? glyphs.star : '-') + rerollMark;

	const plusSign = isWin ? '+' : '';
	return `${plusSign}${changeOf(thrown)}${rerollMark}`;
}

/** Decides what the cell of a throw shows. The throw may be settled, never reached, next, or further ahead. */
function cellFor(run: Run, throwIndex: number, cellWidth: number, { glyphs, code }: Theme): TrackCell {
	const payout = run.pays[throwIndex] ?? 0;
	const padding = cellWidth >= MIN_WIDTH_FOR_PADDING ? ' ' : '';
	const text = `${padding}${payout}${glyphs.times}${padding}`;

	const settledThrow = run.throws[throwIndex];
	if (settledThrow) {
		const resultCodes = wins(settledThrow.dice) ? [BOLD, code.good] : [code.muted];
		return {
			label: { text, codes: [code.muted] },
			note: { text: resultText(settledThrow, cellWidth, glyphs), codes: resultCodes },
		};
	}

	const emphasis = payout > ORDINARY_PAYOUT ? [BOLD] : [];
	if (run.ending) return { label: { text, codes: [...emphasis, code.muted] } };

	const isNext = throwIndex === run.throws.length;
	if (isNext) {
		return {
			label: { text, codes: [BOLD, INVERSE, code.accent] },
			note: { text: glyphs.here, codes: [code.accent] },
		};
	}

	return { label: { text, codes: emphasis } };
}

/** Draws the cells side by side in the middle of the width, with each text centred in its cell. */
function trackLines(run: Run, size: Size, theme: Theme): string[] {
	const grid = new Grid(size);
	const cellCount = run.pays.length;
	const cellWidth = Math.min(MAX_CELL_WIDTH, Math.floor(size.width / cellCount));
	const trackLeft = Math.floor((size.width - cellWidth * cellCount) / 2);

	function putCentred(throwIndex: number, row: number, { text, codes }: StyledText): void {
		const cellLeft = trackLeft + throwIndex * cellWidth;
		const indent = Math.ceil((cellWidth - text.length) / 2);
		grid.put(cellLeft + indent, row, text, ...codes);
	}

	for (let throwIndex = 0; throwIndex < cellCount; throwIndex++) {
		const { label, note } = cellFor(run, throwIndex, cellWidth, theme);
		putCentred(throwIndex, 0, label);
		if (note) putCentred(throwIndex, 1, note);
	}
	return grid.lines();
}

/** The rerolls that are left, as a number and as a row of full and empty tokens. */
export function rerollsText(rerollsLeft: number, glyphs: Glyphs): string {
	const tokens = glyphs.held.repeat(rerollsLeft) + glyphs.spent.repeat(REROLLS - rerollsLeft);
	return `Rerolls ${rerollsLeft} ${tokens}`;
}

type TrackProps = {
	readonly run: Run;
	/** The rerolls that are left. When this is given, the track gets a frame whose top edge shows them. */
	readonly rerolls?: number;
	/** A height of 1 shows the payouts without the results under them. */
	readonly height?: number;
};

/** The track of a run, with its next throw marked. */
export function Track({ run, rerolls, height = 2 }: TrackProps) {
	const { glyphs } = useTheme();
	const track = <Picture height={height} draw={(size, theme) => trackLines(run, size, theme)} />;
	if (rerolls === undefined) return track;

	return (
		<Panel title="What each throw pays" note={[[rerollsText(rerolls, glyphs), 'accent']]}>
			{track}
		</Panel>
	);
}
