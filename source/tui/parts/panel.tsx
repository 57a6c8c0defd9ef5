import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Tone, useTheme } from '../theme.ts';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** Words in a panel's top edge, such as a chart's key. */
export type Note = readonly (readonly [text: string, tone: Tone])[];

type Props = Pick<BoxProps, 'width' | 'height' | 'flexGrow' | 'paddingX' | 'paddingY'> & {
	readonly title?: string;
	/** What stands at the right of the top edge. Parts that do not fit are dropped, the first first. */
	readonly note?: string | Note;
	readonly children: ReactNode;
};

function TopEdge({ title, note = [], width }: Pick<Props, 'title' | 'note'> & { width: number }) {
	const { box } = useTheme().glyphs;
	const heading = title ? ` ${title} `.slice(0, Math.max(0, width - 4)) : '';
	const parts: Note = typeof note === 'string' ? [[note, 'muted']] : note;
	const spareWith = (kept: Note) =>
		kept.reduce((spare, [text]) => spare - text.length - 2, width - 4 - heading.length);
	const kept = parts.filter((_, index) => spareWith(parts.slice(index)) >= 0);
	return (
		<Text>
			<Span tone="muted">{box.topLeft + box.top}</Span>
			<Text bold>{heading}</Text>
			<Span tone="muted">{box.top.repeat(Math.max(0, spareWith(kept)))}</Span>
			{kept.map(([text, tone]) => (
				<Span key={text} tone={tone}>{` ${text} `}</Span>
			))}
			<Span tone="muted">{box.top + box.topRight}</Span>
		</Text>
	);
}

/** A rounded frame, with its title set into the top edge. */
export function Panel({ title, note, paddingX = 1, paddingY = 0, children, ...sizing }: Props) {
	const { glyphs, colour } = useTheme();
	const [ref, measured] = useMeasure();
	const width = typeof sizing.width === 'number' ? sizing.width : measured.width;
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
