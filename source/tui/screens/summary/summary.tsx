import { gamesOfVisit, peakOf } from '../../../state/game/figures.ts';
import type { State } from '../../../state/state.ts';
import { streakText } from '../../../words/challenge/records.ts';
import { goalCredit } from '../../../words/game/play.ts';
import { featNews } from '../../../words/records/records.ts';
import { GOOD_BYE } from '../../../words/summary/summary.ts';
import { activitiesOf, INVITATION, NOTHING_PLAYED } from '../../../words/summary/visit.ts';
import { titleLines } from '../../art/title.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { back, choice, QUIT, usualKeys } from '../../keys/common.ts';
import { Stack } from '../../parts/layout.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred, NewsText } from '../../parts/text.tsx';
import { PROSE_WIDTH } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';
import { Activities } from './activities.tsx';
import { GamesOfVisit } from './games.tsx';

/** In a wider window, the eye would lose its way along the rows of the list. */
const MAX_WIDTH_WITH_GAMES = 150;

/** The rows that the header, the panels of several games, the good-bye, the choices and the footer need. */
const ROWS_AROUND_LIST = 16;

/** The streak of daily challenges, the highest cash goal reached, and any new record that the list does not show. */
function goodNewsOf(state: State, showsList: boolean): string[] {
	const peak = gamesOfVisit(state).reduce((highest, game) => Math.max(highest, peakOf(game)), 0);
	const streakNews = state.challenges.length > 0 ? streakText(state) : undefined;
	const recordNews = showsList ? undefined : featNews(state, 'game');

	return [streakNews, goalCredit(peak), recordNews].filter((news) => news !== undefined);
}

function NothingPlayed() {
	return (
		<Stack marginBottom={1}>
			<Centred bold>{NOTHING_PLAYED}</Centred>
			<Centred tone="muted">{INVITATION}</Centred>
		</Stack>
	);
}

/** The title picture, which takes the place of the games when there were none. */
function TitlePicture() {
	const { columns } = useView();

	return (
		<Stack flexGrow={1} width={columns} marginY={1}>
			<Picture draw={titleLines} />
		</Stack>
	);
}

/**
 * The summary of this visit (one run of the program), shown before leaving. It has the visit's games, above a list of
 * everything that was done. The good-bye stays in sight, however long the list is.
 */
function SummaryScreen() {
	const { state, columns, rows, isTall } = useView();
	const games = gamesOfVisit(state);
	const lastGame = games.at(-1);
	const activities = activitiesOf(state);
	const width = Math.min(columns, lastGame ? MAX_WIDTH_WITH_GAMES : PROSE_WIDTH);

	// A list of one game would only repeat what stands above it.
	const isOneGameAlone = lastGame !== undefined && activities.length === 1;
	const showsList = activities.length > 0 && !isOneGameAlone;
	const goodNews = goodNewsOf(state, showsList);

	// The blank rows around the list give way before the page has to scroll.
	// A tall window needs no gap below the list, because it has a margin there.
	const spareRows = rows - ROWS_AROUND_LIST - activities.length - goodNews.length;
	const hasGapBelow = showsList && !isTall && spareRows >= 1;
	const hasGapAbove = showsList && spareRows >= 2;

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
			<Stack flexGrow={1} alignItems="center" marginY={isTall ? 1 : 0}>
				{lastGame ? <GamesOfVisit games={games} lastGame={lastGame} width={width} /> : <TitlePicture />}
				<Stack width={width} marginTop={hasGapAbove ? 1 : 0} marginBottom={hasGapBelow ? 1 : 0}>
					{activities.length === 0 && <NothingPlayed />}
					{showsList && <Activities activities={activities} width={width} />}
					{goodNews.map((news) => (
						<NewsText key={news}>{news}</NewsText>
					))}
				</Stack>
			</Stack>
		</ScreenPage>
	);
}

export const summaryView: ScreenView = {
	Component: SummaryScreen,
	// There is no field here, but this stops the key filter from ignoring keys as the rest of a typed word.
	// So the Enter after a typed `quit` is obeyed.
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
