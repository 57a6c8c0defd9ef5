import { Box } from 'ink';
import { cashOf, lastPlayed, peakOf } from '../../../state/game/figures.ts';
import { streakText } from '../../../words/challenge/records.ts';
import { goalCredit } from '../../../words/game/play.ts';
import { featsSet } from '../../../words/records/records.ts';
import { GOOD_BYE, lastClosingLines, NOTHING_PLAYED, runLines } from '../../../words/summary/summary.ts';
import { titleLines } from '../../art/title.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { choice, usualKeys } from '../../keys/choices.ts';
import { back, QUIT } from '../../keys/common.ts';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred, Lines, News } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { Track } from '../challenge/track.tsx';
import { CashPanel, LargeCash, LastDice } from '../game/parts.tsx';

/** The summary of this run. The good-bye stays in sight, however long its list. */
function SummaryScreen() {
	const { state, columns, rows, roomy, low, tall } = useView();
	const game = lastPlayed(state);
	const last = state.challenges.findLast(({ run }) => run.throws.length > 0);
	const played = runLines(state);
	const feats = [...(last ? [streakText(state)] : []), ...featsSet(state)].filter(
		(news) => news !== undefined,
	);
	const art = Math.max(
		4,
		Math.floor(tall ? Math.min(rows / 4.5, (rows - 19 - played.length - feats.length) / 2) : rows / 6),
	);
	const half = columns >> 1;

	const closing = (
		<Stack>
			{lastClosingLines(state).map((line) => (
				<Centred key={line} bold>
					{line}
				</Centred>
			))}
			<News>{game && goalCredit(peakOf(game))}</News>
		</Stack>
	);
	const list = (
		<Column>
			{played.length === 0 ? (
				<Centred tone="muted">{NOTHING_PLAYED}</Centred>
			) : (
				<Panel title="This time">
					<Lines lines={played} />
				</Panel>
			)}
			{feats.map((news) => (
				<News key={news}>{news}</News>
			))}
		</Column>
	);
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
			{game && roomy ? (
				<Stack flexGrow={1} gap={tall ? 1 : 0} marginBottom={tall ? 1 : 0}>
					<Box flexGrow={1}>
						<Panel width={half} paddingX={0}>
							<Middle gap={tall || played.length < 3 ? 1 : 0}>
								<LargeCash cash={cashOf(game)} height={art} />
								{closing}
								<LastDice game={game} height={art} />
							</Middle>
						</Panel>
						<CashPanel game={game} width={columns - half} />
					</Box>
					{list}
				</Stack>
			) : (
				<Middle gap={low ? 0 : 1}>
					{game ? (
						<LargeCash cash={cashOf(game)} height={art} />
					) : last ? (
						<>
							<LargeCash cash={last.run.position.cash} height={art} won={last.run.ending === 'goal'} />
							<Column>
								<Track run={last.run} />
							</Column>
						</>
					) : (
						<Picture draw={titleLines} height={Math.floor(0.4 * rows)} />
					)}
					{closing}
					{list}
				</Middle>
			)}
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
