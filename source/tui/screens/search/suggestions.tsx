import { Box } from 'ink';
import type { Suggestion } from '../../../state/search/pattern.ts';
import { SHAPE_NAMES } from '../../../words/search/form.ts';
import { centredStart } from '../../art/geometry.ts';
import { Stack } from '../../parts/layout.tsx';
import { Span } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';

/** Each suggestion is as wide as the longest name or as its pattern, with a column on each side for brackets. */
const LONGEST_NAME = Math.max(...Object.values(SHAPE_NAMES).map((name) => name.length));
const BRACKETS_WIDTH = 2;

/** The two arrows at the ends of the row take a column each. */
const ARROWS_WIDTH = 2;
const MAX_GAP = 3;

type SuggestionsProps = {
	/** Their patterns all have the same length. */
	readonly suggestions: readonly Suggestion[];
	/** The index of the suggestion that is in the form's text field, or -1. */
	readonly selectedIndex: number;
	/** Whether Left and Right step through the suggestions now. If not, they are grey and have no arrows. */
	readonly isActive: boolean;
};

/** A row of suggested patterns of faces, each over its name. If they do not all fit, it scrolls to the selected one. */
export function Suggestions({ suggestions, selectedIndex, isActive }: SuggestionsProps) {
	const { columns } = useRoom();
	const { glyphs } = useTheme();

	const patternLength = suggestions[0]?.pattern.length ?? 0;
	const width = Math.max(LONGEST_NAME, patternLength) + BRACKETS_WIDTH;
	const shownCount = Math.min(suggestions.length, Math.floor((columns - ARROWS_WIDTH) / width));
	const firstShown = Math.max(0, selectedIndex + 1 - shownCount);
	const shown = suggestions.slice(firstShown, firstShown + shownCount);

	const spareColumns = columns - ARROWS_WIDTH - shownCount * width;
	const gap = Math.min(MAX_GAP, Math.floor(spareColumns / (shownCount + 1)));
	const plainTone = isActive ? undefined : 'muted';

	return (
		<Box flexShrink={0} justifyContent="center" columnGap={gap}>
			<Span tone="accent">{isActive ? glyphs.backPointer : ' '}</Span>
			{shown.map(({ shape, pattern }, index) => {
				const isSelected = firstShown + index === selectedIndex;
				return (
					<Stack key={shape} width={width}>
						<Span tone={isSelected ? 'accent' : plainTone} bold={isActive}>
							{centred(isSelected ? `[${pattern}]` : pattern, width)}
						</Span>
						<Span tone={isSelected ? 'accent' : 'muted'}>{centred(SHAPE_NAMES[shape], width)}</Span>
					</Stack>
				);
			})}
			<Span tone="accent">{isActive ? glyphs.pointer : ' '}</Span>
		</Box>
	);
}

function centred(text: string, width: number): string {
	return ' '.repeat(centredStart(width, text.length)) + text;
}
