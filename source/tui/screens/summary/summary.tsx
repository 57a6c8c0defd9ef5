import { gamesOfVisit, peakOf } from '../../../state/game/figures.ts';
import type { State } from '../../../state/state.ts';
import { streakText } from '../../../words/challenge/records.ts';
import { goalCredit } from '../../../words/game/play.ts';
import { featsSet } from '../../../words/records/records.ts';
import { GOOD_BYE, lastClosingLines, NOTHING_PLAYED, runLines } from '../../../words/summary/summary.ts';
import { titleLines } from '../../art/title.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { back, choice, QUIT, usualKeys } from '../../keys/common.ts';
import { CentredColumn, Column } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred, Lines, NewsText } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { GameResult } from '../game/cash.tsx';

/**
 * The good news of this visit: the streak if a challenge was played, a goal that was reached, and any new
 * records.
 */
function goodNewsOf(state: State): string[] {
	const game = gamesOfVisit(state).at(-1);
	const streakNews = state.challenges.length > 0 ? streakText(state) : undefined;
	const goalNews = game ? goalCredit(peakOf(game)) : undefined;

	return [streakNews, goalNews, ...featsSet(state)].filter((news) => news !== undefined);
}

/** The summary of this visit, shown before leaving. The good-bye stays in sight, however long the summary is. */
function SummaryScreen() {
	const { state, rows, isLow } = useView();
	const game = gamesOfVisit(state).at(-1);
	const activityLines = runLines(state);
	const hasActivity = activityLines.length > 0;

	// With nothing to list, the title picture takes the spare room.
	const pictureHeight = Math.max(4, Math.floor(rows / 4.5));
	const titleHeight = hasActivity ? pictureHeight : 2 * pictureHeight;

	const goodByeAndChoices = (
		<>
			<Centred tone="accent" bold>
				{GOOD_BYE}
			</Centred>
			<ScreenChoices />
		</>
	);

	return (
		<ScreenPage title="Summary" pinned={goodByeAndChoices}>
			<CentredColumn gap={isLow ? 0 : 1}>
				{game ? (
					<GameResult game={game} height={pictureHeight} />
				) : (
					<Picture draw={titleLines} height={titleHeight} />
				)}
				<Column>
					<Lines lines={lastClosingLines(state)} centred bold />
					{hasActivity ? (
						<Panel title="This time">
							<Lines lines={activityLines} />
						</Panel>
					) : (
						<Centred tone="muted">{NOTHING_PLAYED}</Centred>
					)}
					{goodNewsOf(state).map((news) => (
						<NewsText key={news}>{news}</NewsText>
					))}
				</Column>
			</CentredColumn>
		</ScreenPage>
	);
}

export const summaryView: ScreenView = {
	Component: SummaryScreen,
	takesText: true,
	choices: () => [
		choice('Leave', { type: 'app/leave' }, 'q', 'Leave the program'),
		choice('Go back', { type: 'app/back' }),
	],

	keys(source) {
		const bindings = usualKeys(source, back('go back', 'Go back to where you were'));
		// Elsewhere `q` opens this summary. Here it belongs to Leave.
		return bindings.filter((binding) => binding !== QUIT);
	},
};
