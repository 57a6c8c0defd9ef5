import { Box } from 'ink';
import { expectedRolls, waitingChance } from '../../../core/odds/waiting.ts';
import { isSpeedingUp } from '../../../core/simulation/pace.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { lastRolls } from '../../../state/search/search.ts';
import { counted, number, rate } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { spaced } from '../../../words/pattern.ts';
import { bestSoFar, finishedByNow } from '../../../words/search/search.ts';
import { TAPE_FACES, tapeLines } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, choice, usualKeys } from '../../keys/common.ts';
import { Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Large, Picture } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, Live, Span } from '../../parts/text.tsx';
import type { Room } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';

/** The height of the tape, which is the row of dice that shows the latest rolls going by. */
function tapeHeightIn({ rows, roomy, low, tall }: Room): number {
	if (!roomy) return low ? 2 : 6;

	// One more row holds the rule under the dice that match the pattern.
	const diceHeight = Math.floor(rows / (tall ? 4.4 : 4));
	return diceHeight + 1;
}

/**
 * A search under way: its latest rolls, its count of rolls, and the share of all searches that have
 * finished by now.
 */
function SearchingScreen({ screen: { search } }: { screen: ScreenOf<'searching'> }) {
	const view = useView();
	const { roomy } = view;
	const { seed, pattern, progress, paused } = search;
	const expectedRollsText = number(expectedRolls(pattern));
	const bestMatchLine = bestSoFar(progress.best, pattern);

	const speedText = isSpeedingUp(search) ? 'speeding up' : 'full speed';
	const status = paused ? <Span tone="accent">paused</Span> : speedText;

	return (
		<ScreenPage title={ENTRIES.search.name} status={status}>
			<Panel
				title={`Looking for ${roomy ? spaced(pattern) : pattern}`}
				note={roomy ? bestMatchLine : undefined}
				paddingX={0}
			>
				<Picture
					height={tapeHeightIn(view)}
					draw={(size, theme) => tapeLines(lastRolls(seed, progress.rolls, TAPE_FACES), pattern, size, theme)}
				/>
			</Panel>
			{!roomy && <Centred tone="muted">{bestMatchLine}</Centred>}
			<Large longest={expectedRollsText} minHeight={1}>
				{number(progress.rolls)}
			</Large>
			<Column marginBottom={roomy ? 1 : 0}>
				<Box columnGap={3} justifyContent={roomy ? 'space-between' : 'center'} flexWrap="wrap">
					<Live bold>{counted(progress.rolls, 'roll')}</Live>
					{roomy && <Live>{paused ? '' : `${rate(progress.perSecond)} a second`}</Live>}
					{roomy && <Span tone="muted">{`expected: ${expectedRollsText}`}</Span>}
				</Box>
				<ProgressBar share={waitingChance(pattern)(progress.rolls)} />
				<Stack minHeight={roomy ? 1 : 2}>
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
