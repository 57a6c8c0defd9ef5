// A search rolls a die until a pattern of faces comes up. This lesson compares two patterns of one length, to show
// why one takes more rolls on average than the other.

import { expectedRolls } from '../../../core/odds/waiting.ts';
import { DEFAULT_FACES } from '../../../core/rules/sequence.ts';
import { number } from '../../../words/format.ts';
import { ABOUT_SEARCH, type WaitContrast, waitContrast } from '../../../words/search/form.ts';
import { barOf } from '../../glyphs.ts';
import { Column, Stack } from '../../parts/layout.tsx';
import { Table, type TableCell } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { type Room, useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';

const BAR_WIDTH = 36;

type ContrastProps = {
	readonly contrast: WaitContrast;
	/** Whichever of the two patterns is in the field. */
	readonly chosen: string;
};

/** The average waits of two patterns, as bars on one scale. The pattern in the field has the coloured bar. */
function WaitBars({ contrast, chosen }: ContrastProps) {
	const { glyphs } = useTheme();
	const longestWait = expectedRolls(contrast.slower);

	function rowFor(pattern: string): TableCell[] {
		const wait = expectedRolls(pattern);
		const isChosen = pattern === chosen;
		const textTone = isChosen ? undefined : 'muted';

		return [
			{ text: pattern, tone: textTone, bold: isChosen },
			{
				text: barOf(wait / longestWait, BAR_WIDTH, glyphs.thinBarSteps),
				tone: isChosen ? 'accent' : 'muted',
			},
			{ text: number(wait), tone: textTone, bold: isChosen },
		];
	}

	return <Table rows={[contrast.quicker, contrast.slower].map(rowFor)} align="llr" />;
}

/** Why one pattern takes longer than the other. A small window has no bars, and runs the sentences together. */
function Contrast({ contrast, chosen }: ContrastProps) {
	const { fitsTwoPanels, isTall } = useRoom();
	if (!fitsTwoPanels) return <Centred tone="muted">{contrast.reasons.join(' ')}</Centred>;

	return (
		<>
			<WaitBars contrast={contrast} chosen={chosen} />
			<Stack marginTop={isTall ? 1 : 0}>
				<Lines lines={contrast.reasons} tone="muted" centred />
			</Stack>
		</>
	);
}

/** The rows kept for the lesson, whichever text is on show, so that nothing moves as the last face is typed. */
function lessonHeight(patternLength: number, { fitsTwoPanels, isTall }: Room): number {
	// Two bars and two sentences take a row each. A tall window has a blank row between the bars and the sentences.
	if (fitsTwoPanels) return isTall ? 5 : 4;

	// The text quotes two patterns, so in a narrow window longer patterns take another row.
	return patternLength > DEFAULT_FACES ? 4 : 3;
}

type WaitLessonProps = {
	/** The pattern in the field, once it is whole. */
	readonly pattern: string | undefined;
	readonly patternLength: number;
};

/** Says what a search is. Once there is a whole pattern, it shows instead why some patterns take longer than others. */
export function WaitLesson({ pattern, patternLength }: WaitLessonProps) {
	const room = useRoom();
	const contrast = pattern ? waitContrast(pattern) : undefined;

	return (
		<Column>
			<Stack minHeight={lessonHeight(patternLength, room)} justifyContent="center">
				<Stack>
					{pattern && contrast ? (
						<Contrast contrast={contrast} chosen={pattern} />
					) : (
						<Lines lines={ABOUT_SEARCH} centred />
					)}
				</Stack>
			</Stack>
		</Column>
	);
}
