import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import { PROSE_WIDTH, useRoom } from '../room.ts';
import { type Tone, useTheme } from '../theme.ts';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

type Props = Pick<BoxProps, 'gap' | 'flexGrow' | 'marginY' | 'marginTop' | 'marginBottom'> & {
	readonly widest?: number;
	readonly children: ReactNode;
};

/** A column down the middle of the window, no wider than prose should be. */
export function Column({ widest = PROSE_WIDTH, children, ...box }: Props) {
	const { columns, margin } = useRoom();
	const width = Math.min(widest, columns - 2 * margin);
	return (
		<Box flexDirection="column" flexShrink={0} width={width} marginLeft={(columns - width) >> 1} {...box}>
			{children}
		</Box>
	);
}

/** Sets what is small in the middle of the height that is spare. */
export function Middle({ gap, children }: Pick<Props, 'gap' | 'children'>) {
	return (
		<Box flexDirection="column" flexGrow={1} flexShrink={0} justifyContent="center">
			<Stack gap={gap}>{children}</Stack>
		</Box>
	);
}

/** Things one under another, which keep their rows. */
export function Stack({ children, ...box }: BoxProps & { children: ReactNode }) {
	return (
		<Box flexDirection="column" flexShrink={0} {...box}>
			{children}
		</Box>
	);
}

/** Words in a panel's top edge, such as a chart's key. */
export type Note = readonly (readonly [text: string, tone: Tone])[];

type PanelProps = Pick<BoxProps, 'width' | 'height' | 'flexGrow' | 'paddingX' | 'paddingY'> & {
	readonly title?: string;
	/** What stands at the right of the top edge. Parts that do not fit are dropped, the first first. */
	readonly note?: string | Note;
	readonly children: ReactNode;
};

function TopEdge({ title, note = [], width }: Pick<PanelProps, 'title' | 'note'> & { width: number }) {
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
export function Panel({ title, note, paddingX = 1, paddingY = 0, children, ...sizing }: PanelProps) {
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
