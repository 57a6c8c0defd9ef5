import { Box, Text } from 'ink';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';

type Props = { readonly labels: readonly string[]; readonly highlight: number; readonly upright?: boolean };

/** One choice. The highlighted one has a pointer and is inverse, so that it shows without colour. */
export function ChoiceLabel({ label, highlighted }: { label: string; highlighted: boolean }) {
	const { glyphs, colour } = useTheme();
	return (
		<Box flexShrink={0}>
			<Span tone="accent">{highlighted ? glyphs.pointer : ' '}</Span>
			<Text bold={highlighted} inverse={highlighted} color={highlighted ? colour.accent : undefined}>
				{` ${label} `}
			</Text>
		</Box>
	);
}

/** What can be done on a screen, in a centred row or one under another. */
export function Choices({ labels, highlight, upright }: Props) {
	return (
		<Box
			flexShrink={0}
			flexDirection={upright ? 'column' : 'row'}
			flexWrap={upright ? 'nowrap' : 'wrap'}
			justifyContent="center"
		>
			{labels.map((label, index) => (
				<ChoiceLabel key={label} label={label} highlighted={index === highlight} />
			))}
		</Box>
	);
}
