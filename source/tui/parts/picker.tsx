import { Box } from 'ink';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';

type PickerProps = {
	readonly label: string;
	readonly options: readonly string[];
	/** The index of the chosen option. */
	readonly chosen: number;
	/** Whether the keys that change the choice are Up and Down, and not Left and Right. */
	readonly usesUpAndDown?: boolean;
};

/** A row of options with the chosen one in brackets. Arrows at its ends show which keys change the choice. */
export function Picker({ label, options, chosen: chosenIndex, usesUpAndDown }: PickerProps) {
	const { glyphs } = useTheme();
	const previousArrow = usesUpAndDown ? glyphs.up : glyphs.backPointer;
	const nextArrow = usesUpAndDown ? glyphs.down : glyphs.pointer;

	return (
		<Box flexShrink={0}>
			<Span tone="muted">{`${label} ${previousArrow} `}</Span>
			{options.map((option, index) => {
				const isChosen = index === chosenIndex;
				return (
					<Span key={option} tone={isChosen ? 'accent' : undefined} bold={isChosen}>
						{isChosen ? `[${option}]` : ` ${option} `}
					</Span>
				);
			})}
			<Span tone="muted">{` ${nextArrow}`}</Span>
		</Box>
	);
}
