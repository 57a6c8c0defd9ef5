// A search rolls a die until a pattern of faces comes up. This shows the chance that it would have ended by now.

import { Box } from 'ink';
import { waitingChance } from '../../../core/odds/waiting.ts';
import { averageLabel, finishedByNow } from '../../../words/search/search.ts';
import type { Size } from '../../art/geometry.ts';
import { barOf } from '../../glyphs.ts';
import { Column, Stack } from '../../parts/layout.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred, LiveText } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { styled, type Theme } from '../../theme.ts';

/** Beside its caption the bar has this width and this indent, which centre the two and leave room for a long caption. */
const SHORT_BAR_WIDTH = 24;
const SHORT_BAR_INDENT = 7;

function barLines(share: number, { width }: Size, { glyphs, code }: Theme): string[] {
	const filled = barOf(share, width, glyphs.thinBarSteps);
	const track = glyphs.horizontalAxis.repeat(width - filled.length);
	return [styled(filled, code.accent) + styled(track, code.muted)];
}

/** The share of all searches for a pattern that have finished by this roll, as a bar and in words. */
export function ShareFinished({ pattern, rolls }: { pattern: string; rolls: number }) {
	const { fitsTwoPanels, fitsBlankLines, isTall } = useRoom();
	const share = waitingChance(pattern)(rolls);
	const drawBar = (size: Size, theme: Theme) => barLines(share, size, theme);
	const caption = finishedByNow(pattern, rolls);

	// In a window of about 80x24, the dice leave only one row for the bar and its caption.
	if (fitsTwoPanels && !isTall) {
		return (
			<Column marginBottom={fitsBlankLines ? 1 : 0}>
				<Box columnGap={1} marginLeft={SHORT_BAR_INDENT}>
					<Picture width={SHORT_BAR_WIDTH} height={1} draw={drawBar} />
					<LiveText tone="muted">{caption}</LiveText>
				</Box>
			</Column>
		);
	}

	return (
		<Column>
			<Picture height={1} draw={drawBar} />
			{fitsTwoPanels ? (
				<Box justifyContent="space-between">
					<LiveText tone="muted">{caption}</LiveText>
					<LiveText tone="muted">{averageLabel(pattern)}</LiveText>
				</Box>
			) : (
				<Stack minHeight={2}>
					<Centred tone="muted">{caption}</Centred>
				</Stack>
			)}
		</Column>
	);
}
