// The track is the strip across the top of the challenge, with a cell for each of a run's twelve throws.
// This file lays the cells out, and `track-cells.ts` decides what each shows. A throw's terms are its target
// (what the dice must show) and its payout. The notes are the bottom row, which holds a result, a pointer or
// the ways to win. In a `TrackView`, `track` has the terms of every throw, and `throws` has only those already played.

import type { Run } from '../../../core/challenge/run.ts';
import { type ChallengeTable, hasMixedTargets } from '../../../core/challenge/tables.ts';
import type { Size } from '../../art/geometry.ts';
import { Grid } from '../../art/grid.ts';
import type { Glyphs } from '../../glyphs.ts';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { PROSE_WIDTH } from '../../room.ts';
import { type Theme, useTheme } from '../../theme.ts';
import { useView } from '../../view.ts';
import { cellFor, narrowestCell, type TrackView } from './track-cells.ts';

const MAX_CELL_WIDTH = 12;

/** The columns that a narrow track keeps at its right, to say how many throws are out of sight. */
const MORE_WIDTH = ' +9 more'.length;

/** What stands at the left of each row of a track with targets. */
const ROW_LABELS = ['Need', 'Pays', 'Ways'];
const LABEL_WIDTH = 4;
/** The columns that keep a labelled track off its frame, counting both sides. */
const LABELLED_MARGINS = 2;

/** What the track shows of a run. */
export function trackOfRun({ table, track, throws, ending }: Run): TrackView {
	return { track, showsTargets: hasMixedTargets(table), throws, stage: ending ? 'over' : 'next' };
}

/** What the track shows of a table before any run: its throws as they are before the shuffle. */
export function trackOfTable(table: ChallengeTable): TrackView {
	return { track: table.throws, showsTargets: hasMixedTargets(table), throws: [], stage: 'preview' };
}

/** The rows that the throws' terms take, without the row of notes under them. */
function termsHeight({ showsTargets }: TrackView): number {
	return showsTargets ? 2 : 1;
}

/** The throws that fit side by side in a width, as the index of the first, how many they are, and a cell's width. */
function cellsInSight(view: TrackView, width: number, glyphs: Glyphs) {
	const throwCount = view.track.length;
	const narrowest = narrowestCell(view, glyphs);
	if (narrowest * throwCount <= width) {
		return {
			first: 0,
			count: throwCount,
			cellWidth: Math.min(MAX_CELL_WIDTH, Math.floor(width / throwCount)),
		};
	}

	// The throws to come matter most, so of the settled throws only the latest is kept in sight.
	const count = Math.floor((width - MORE_WIDTH) / narrowest);
	const first = Math.max(0, Math.min(view.throws.length - 1, throwCount - count));
	return { first, count, cellWidth: narrowest };
}

/** Draws the cells side by side in the middle of the width, with each text centred in its cell. */
function trackLines(view: TrackView, size: Size, theme: Theme): string[] {
	const grid = new Grid(size);

	// The rows are labelled only if every throw still fits beside the labels.
	const wholeWidth = narrowestCell(view, theme.glyphs) * view.track.length;
	const isLabelled = view.showsTargets && wholeWidth + LABEL_WIDTH + LABELLED_MARGINS <= size.width;
	const labelWidth = isLabelled ? LABEL_WIDTH : 0;
	const width = size.width - labelWidth;
	const { first, count, cellWidth } = cellsInSight(view, width, theme.glyphs);

	const showsEveryThrow = count === view.track.length;
	const margin = showsEveryThrow ? Math.floor((width - cellWidth * count) / 2) : 0;
	const trackLeft = margin + labelWidth;

	if (isLabelled) {
		for (const [row, label] of ROW_LABELS.entries()) grid.put(margin, row, label, theme.code.muted);
	}

	for (let place = 0; place < count; place++) {
		const cell = cellFor(view, first + place, { cellWidth, isLabelled }, theme);
		for (const [row, { text, codes }] of cell.entries()) {
			const indent = Math.ceil((cellWidth - text.length) / 2);
			grid.put(trackLeft + place * cellWidth + indent, row, text, ...codes);
		}
	}

	const laterCount = view.track.length - first - count;
	if (laterCount > 0) {
		const more = `+${laterCount} more`;
		grid.put(size.width - more.length, 0, more, theme.code.muted);
	}
	return grid.lines();
}

/** The rerolls that are left, as a number and as a row of full and empty tokens. */
export function rerollsText(table: ChallengeTable, rerollsLeft: number, glyphs: Glyphs): string {
	if (table.rerolls === 0) return 'No rerolls';

	const tokens =
		glyphs.rerollLeft.repeat(rerollsLeft) + glyphs.rerollUsed.repeat(table.rerolls - rerollsLeft);
	return `Rerolls ${rerollsLeft} ${tokens}`;
}

/** The track with no frame. In a narrow window it shows the next few throws, and counts the rest. */
export function Track({ view, hasNotes = true }: { view: TrackView; hasNotes?: boolean }) {
	const height = termsHeight(view) + (hasNotes ? 1 : 0);
	return <Picture height={height} draw={(size, theme) => trackLines(view, size, theme)} />;
}

/** Every throw of a track in a small window. If they do not fit side by side, they take two strips, with no notes. */
export function CompactWholeTrack({ view }: { view: TrackView }) {
	const { glyphs, columns, margin } = useView();
	const fitsOneStrip = narrowestCell(view, glyphs) * view.track.length <= columns - 2 * margin;
	if (fitsOneStrip) return <Track view={view} />;

	const half = Math.ceil(view.track.length / 2);
	const firstHalf = { ...view, track: view.track.slice(0, half) };
	// At the stage `next`, a strip points at its first unplayed throw. Only one strip may do that, and `preview` does not.
	const isNextInFirstHalf = view.stage === 'next' && view.throws.length < half;
	const secondHalf: TrackView = {
		...view,
		track: view.track.slice(half),
		throws: view.throws.slice(half),
		stage: isNextInFirstHalf ? 'preview' : view.stage,
	};

	return (
		<>
			<Track view={firstHalf} hasNotes={false} />
			<Track view={secondHalf} hasNotes={false} />
		</>
	);
}

type TrackPanelProps = { readonly view: TrackView; readonly table: ChallengeTable; readonly rerolls: number };

/** The track in a frame, whose top edge says how to read it and shows the rerolls that are left. */
export function TrackPanel({ view, table, rerolls }: TrackPanelProps) {
	const { glyphs } = useTheme();
	const title = view.showsTargets ? 'The throws, and their ways to win in 36' : 'What each throw pays';

	return (
		<Panel title={title} note={[[rerollsText(table, rerolls, glyphs), 'accent']]} paddingX={0}>
			<Track view={view} />
		</Panel>
	);
}

/** The framed track on a page of prose. It has no margins, because at 80 columns its labels need them all. */
export function CentredTrackPanel(props: TrackPanelProps) {
	const { columns } = useView();

	return (
		<Stack width={Math.min(columns, PROSE_WIDTH)} alignSelf="center">
			<TrackPanel {...props} />
		</Stack>
	);
}
