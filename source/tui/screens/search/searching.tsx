import { Box } from 'ink';
import { expectedRolls, waitingChance } from '../../../core/odds/waiting.ts';
import { isSpeedingUp } from '../../../core/simulation/pace.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { lastRolls } from '../../../state/search/search.ts';
import { spaced } from '../../../words/dice.ts';
import { counted, number, rate } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { bestSoFar, finishedByNow } from '../../../words/search/search.ts';
import { TAPE_FACES, tapeLines } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, choice, usualKeys } from '../../keys/common.ts';
import { Column, Panel, Stack } from '../../parts/layout.tsx';
import { Large, Picture } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, Live, Span } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

/** A search under way: the tape of its last rolls, its counter, and how it compares with all searches. */
function SearchingScreen({ screen: { search } }: { screen: ScreenOf<'searching'> }) {
	const { rows, roomy, low, tall } = useView();
	const { seed, pattern, progress, paused } = search;
	const expected = number(expectedRolls(pattern));
	const best = bestSoFar(progress.best, pattern);
	const pace = paused ? 'paused' : isSpeedingUp(search) ? 'speeding up' : 'full speed';
	return (
		<ScreenPage title={ENTRIES.search.name} status={paused ? <Span tone="accent">{pace}</Span> : pace}>
			<Panel
				title={`Looking for ${roomy ? spaced(pattern) : pattern}`}
				note={roomy ? best : undefined}
				paddingX={0}
			>
				<Picture
					height={roomy ? Math.floor(rows / (tall ? 4.4 : 4)) + 1 : low ? 2 : 6}
					draw={(size, theme) => tapeLines(lastRolls(seed, progress.rolls, TAPE_FACES), pattern, size, theme)}
				/>
			</Panel>
			{!roomy && <Centred tone="muted">{best}</Centred>}
			<Large longest={expected} minHeight={1}>
				{number(progress.rolls)}
			</Large>
			<Column marginBottom={roomy ? 1 : 0}>
				<Box columnGap={3} justifyContent={roomy ? 'space-between' : 'center'} flexWrap="wrap">
					<Live bold>{counted(progress.rolls, 'roll')}</Live>
					{roomy && <Live>{paused ? '' : `${rate(progress.perSecond)} a second`}</Live>}
					{roomy && <Span tone="muted">{`expected: ${expected}`}</Span>}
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
