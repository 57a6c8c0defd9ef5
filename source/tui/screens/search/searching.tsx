import { Box } from 'ink';
import { expectedRolls, waitingChance } from '../../../core/odds/waiting.ts';
import { isSpeedingUp } from '../../../core/simulation/pace.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { lastRolls } from '../../../state/search/search.ts';
import { counted, number, rate } from '../../../words/format.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { spacedFaces } from '../../../words/pattern.ts';
import { bestSoFar, finishedByNow } from '../../../words/search/search.ts';
import { TAPE_FACES, tapeLines } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, choice, usualKeys } from '../../keys/common.ts';
import { Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { LargeText, Picture } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, LiveText, Span } from '../../parts/text.tsx';
import type { Room } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';

/** The height of the tape, which is the row of dice that shows the latest rolls going by. */
function tapeHeightIn({ rows, fitsTwoPanels, isLow, fitsPadding }: Room): number {
	if (!fitsTwoPanels) return isLow ? 2 : 6;

	// One more row holds the rule under the dice that match the pattern.
	const diceHeight = Math.floor(rows / (fitsPadding ? 4.4 : 4));
	return diceHeight + 1;
}

/**
 * A search under way: its latest rolls, its count of rolls, and the share of all searches that have
 * finished by now.
 */
function SearchingScreen({ screen: { search } }: { screen: ScreenOf<'searching'> }) {
	const view = useView();
	const { fitsTwoPanels } = view;
	const { seed, pattern, progress, paused } = search;
	const expectedRollsText = number(expectedRolls(pattern));
	const bestMatchLine = bestSoFar(progress.best, pattern);

	const speedText = isSpeedingUp(search) ? 'speeding up' : 'full speed';
	const status = paused ? <Span tone="accent">paused</Span> : speedText;

	return (
		<ScreenPage title={MENU_ENTRIES.search.name} status={status}>
			<Panel
				title={`Looking for ${fitsTwoPanels ? spacedFaces(pattern) : pattern}`}
				note={fitsTwoPanels ? bestMatchLine : undefined}
				paddingX={0}
			>
				<Picture
					height={tapeHeightIn(view)}
					draw={(size, theme) => tapeLines(lastRolls(seed, progress.rolls, TAPE_FACES), pattern, size, theme)}
				/>
			</Panel>
			{!fitsTwoPanels && <Centred tone="muted">{bestMatchLine}</Centred>}
			<LargeText longest={expectedRollsText} minHeight={1}>
				{number(progress.rolls)}
			</LargeText>
			<Column marginBottom={fitsTwoPanels ? 1 : 0}>
				<Box columnGap={3} justifyContent={fitsTwoPanels ? 'space-between' : 'center'} flexWrap="wrap">
					<LiveText bold>{counted(progress.rolls, 'roll')}</LiveText>
					{fitsTwoPanels && <LiveText>{paused ? '' : `${rate(progress.perSecond)} a second`}</LiveText>}
					{fitsTwoPanels && <Span tone="muted">{`expected: ${expectedRollsText}`}</Span>}
				</Box>
				<ProgressBar share={waitingChance(pattern)(progress.rolls)} />
				<Stack minHeight={fitsTwoPanels ? 1 : 2}>
					<Centred tone="muted">{finishedByNow(pattern, progress.rolls)}</Centred>
				</Stack>
			</Column>
		</ScreenPage>
	);
}

export const searchingView: ScreenView<'searching'> = {
	Component: SearchingScreen,
	choices: ({ search }) => [
		choice('Full speed', { type: 'search/fullSpeed' }),
		choice(search.paused ? 'Resume' : 'Pause', { type: 'search/togglePause' }, 'space', 'Pause or resume'),
		choice('Step', { type: 'search/step' }, 's', 'Pause, and roll once'),
	],
	keys: (source) => usualKeys(source, back('cancel', 'Cancel the search')),
};
