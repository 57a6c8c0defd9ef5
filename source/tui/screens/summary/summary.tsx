import { lastPlayed, peakOf } from '../../../state/game/figures.ts';
import { streakText } from '../../../words/challenge/records.ts';
import { goalCredit } from '../../../words/game/play.ts';
import { featsSet } from '../../../words/records/records.ts';
import { GOOD_BYE, lastClosingLines, NOTHING_PLAYED, runLines } from '../../../words/summary/summary.ts';
import { titleLines } from '../../art/title.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { back, choice, QUIT, usualKeys } from '../../keys/common.ts';
import { Column, Middle, Panel } from '../../parts/layout.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred, Lines, News } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { GameResult } from '../game/parts.tsx';

/** The summary of this run. The good-bye stays in sight, however long its list. */
function SummaryScreen() {
	const { state, rows, low } = useView();
	const game = lastPlayed(state);
	const played = runLines(state);
	const feats = [
		state.challenges.length > 0 && streakText(state),
		game && goalCredit(peakOf(game)),
		...featsSet(state),
	];
	const art = Math.max(4, Math.floor(rows / 4.5));
	const goodBye = (
		<>
			<Centred tone="accent" bold>
				{GOOD_BYE}
			</Centred>
			<ScreenChoices />
		</>
	);
	return (
		<ScreenPage title="Summary" pinned={goodBye}>
			<Middle gap={low ? 0 : 1}>
				{game && <GameResult game={game} height={art} />}
				{!game && <Picture draw={titleLines} height={played.length > 0 ? art : 2 * art} />}
				<Column>
					<Lines lines={lastClosingLines(state)} centred bold />
					{played.length === 0 && <Centred tone="muted">{NOTHING_PLAYED}</Centred>}
					{played.length > 0 && (
						<Panel title="This time">
							<Lines lines={played} />
						</Panel>
					)}
					{feats.map((news) => news && <News key={news}>{news}</News>)}
				</Column>
			</Middle>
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
	keys: (source) =>
		usualKeys(source, back('go back', 'Go back to where you were')).filter((key) => key !== QUIT),
};
