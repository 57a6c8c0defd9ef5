import { Box, Text } from 'ink';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';

type ChoicesProps = {
	readonly labels: readonly string[];
	/** The index of the highlighted choice. */
	readonly highlight: number;
	/** Whether the choices stand one under another, and not in a row. */
	readonly isVertical?: boolean;
};

/** One choice. When highlighted it has a pointer and inverse text, so that it stands out without colour. */
export function ChoiceLabel({ label, isHighlighted }: { label: string; isHighlighted: boolean }) {
	const { glyphs, colour } = useTheme();

	return (
		<Box flexShrink={0}>
			<Span tone="accent">{isHighlighted ? glyphs.pointer : ' '}</Span>
			<Text bold={isHighlighted} inverse={isHighlighted} color={isHighlighted ? colour.accent : undefined}>
				{` ${label} `}
			</Text>
		</Box>
	);
}

/** The choices that a screen offers, in a centred row that wraps, or in a column. */
export function Choices({ labels, highlight, isVertical }: ChoicesProps) {
	return (
		<Box
			flexShrink={0}
			flexDirection={isVertical ? 'column' : 'row'}
			flexWrap={isVertical ? 'nowrap' : 'wrap'}
			justifyContent="center"
		>
			{labels.map((label, index) => (
				<ChoiceLabel key={label} label={label} isHighlighted={index === highlight} />
			))}
		</Box>
	);
}
