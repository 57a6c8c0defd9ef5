// A framed box with text in its top edge. Ink's borders cannot hold text, so Ink draws three sides
// and `TopEdge` draws the fourth.
import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Tone, useTheme } from '../theme.ts';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** Text for a panel's top edge, such as a chart's legend, in parts that each have their own tone. */
export type Note = readonly (readonly [text: string, tone: Tone])[];

type PanelProps = Pick<BoxProps, 'width' | 'height' | 'flexGrow' | 'paddingX' | 'paddingY'> & {
	/** Stands at the left of the top edge. */
	readonly title?: string;
	/** Stands at the right of the top edge. If it does not fit, parts are dropped from its start. */
	readonly note?: string | Note;
	readonly children: ReactNode;
};

type TopEdgeProps = Pick<PanelProps, 'title' | 'note'> & { readonly width: number };

/** Each end of the top edge has a corner and one cell of line. */
const BOTH_ENDS_WIDTH = 4;

function padded(text: string): string {
	return ` ${text} `;
}

function noteWidth(note: Note): number {
	return note.reduce((width, [text]) => width + padded(text).length, 0);
}

/** Drops parts from the start of a note until the rest fits in `width` columns. */
function fitNote(note: Note, width: number): Note {
	return note.filter((_, index) => noteWidth(note.slice(index)) <= width);
}

/** Whether the top edge of a panel `width` columns wide holds both a title and the whole of a note. */
export function fitsTopEdge(title: string, note: Note, width: number): boolean {
	const titleWidth = title ? padded(title).length : 0;
	return BOTH_ENDS_WIDTH + titleWidth + noteWidth(note) <= width;
}

function TopEdge({ title, note = [], width }: TopEdgeProps) {
	const { box } = useTheme().glyphs;

	const innerWidth = width - BOTH_ENDS_WIDTH;
	const heading = title ? padded(title).slice(0, Math.max(0, innerWidth)) : '';
	const widthAfterHeading = innerWidth - heading.length;

	const wholeNote: Note = typeof note === 'string' ? [[note, 'muted']] : note;
	const shownNote = fitNote(wholeNote, widthAfterHeading);
	const lineWidth = Math.max(0, widthAfterHeading - noteWidth(shownNote));

	return (
		<Text>
			<Span tone="muted">{box.topLeft + box.top}</Span>
			<Text bold>{heading}</Text>
			<Span tone="muted">{box.top.repeat(lineWidth)}</Span>
			{shownNote.map(([text, tone]) => (
				<Span key={text} tone={tone}>
					{padded(text)}
				</Span>
			))}
			<Span tone="muted">{box.top + box.topRight}</Span>
		</Text>
	);
}

/** A rounded frame, with a title and a note set into its top edge. */
export function Panel({ title, note, paddingX = 1, paddingY = 0, children, ...sizing }: PanelProps) {
	const { glyphs, colour } = useTheme();
	const [ref, measured] = useMeasure();
	const width = typeof sizing.width === 'number' ? sizing.width : measured.width;

	// The top edge is positioned absolutely, so that its own width never keeps the panel from narrowing.
	return (
		<Box ref={ref} flexDirection="column" flexShrink={0} {...sizing}>
			<Box height={1} flexShrink={0}>
				<Box position="absolute" width={width}>
					{width > 0 && <TopEdge title={title} note={note} width={width} />}
				</Box>
			</Box>
			<Box
				borderStyle={glyphs.box}
				borderColor={colour.muted}
				borderTop={false}
				flexDirection="column"
				flexGrow={1}
				paddingX={paddingX}
				paddingY={paddingY}
			>
				{children}
			</Box>
		</Box>
	);
}
