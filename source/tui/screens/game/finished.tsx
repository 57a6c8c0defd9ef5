import { Box } from 'ink';
import { cashOf, peakOf, totalsOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { closingLines, gameFigures, goalCredit, rollVerdict } from '../../../words/game/play.ts';
import { featNews } from '../../../words/records/records.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { TotalsPanel } from '../../parts/charts.tsx';
import { Stack } from '../../parts/layout.tsx';
import { Centred, Lines, NewsText } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { CashPanel, GameCounters, GameResult } from './cash.tsx';

/** With fewer rolls than this, the chart of totals has no shape worth showing. */
const MIN_ROLLS_FOR_TOTALS = 15;

/** The width of the text when there are charts beside it. */
const TEXT_WIDTH = 44;

/** A finished game: its closing lines, its figures, and how its dice compare with fair ones. */
export function FinishedGameScreen({ game }: { game: Game }) {
	const { state, columns, rows, fitsTwoPanels, fitsThreePanels, isLow } = useView();
	const lastRoll = game.rolls.at(-1);
	const recordNews = lastRoll ? featNews(state, 'game') : undefined;
	const figureLines = lastRoll ? gameFigures(game).map((figure) => figure.join(': ')) : [];

	// A game that falls to $0 comes to this screen at once, so its last roll has to be reported here.
	const losingRollLine = lastRoll?.cash === 0 ? rollVerdict(lastRoll) : undefined;

	// In a low window, either of those extra lines takes the room of the cash in large digits.
	const hasExtraLine = Boolean(losingRollLine || recordNews);
	const showsLargeResult = !isLow || !hasExtraLine;
	const showsCashChart = fitsTwoPanels && lastRoll !== undefined;
	const showsTotalsChart = fitsTwoPanels && fitsThreePanels && game.rolls.length >= MIN_ROLLS_FOR_TOTALS;
	const spacing = isLow ? 0 : 1;

	return (
		<ScreenPage title="Game over" status={<GameCounters game={game} />}>
			{showsLargeResult && <GameResult game={game} height={Math.max(4, Math.floor(rows / 4.5))} />}
			<Box flexGrow={1} flexShrink={0} marginTop={spacing}>
				<Stack width={showsCashChart ? TEXT_WIDTH : columns} justifyContent="center" gap={spacing}>
					<Stack>
						<Centred tone="muted">{losingRollLine}</Centred>
						<Lines lines={closingLines(cashOf(game), game.rolls.length)} centred bold />
						<NewsText>{goalCredit(peakOf(game))}</NewsText>
						<NewsText>{recordNews}</NewsText>
					</Stack>
					<Stack>
						<Lines lines={figureLines} centred tone="muted" />
					</Stack>
				</Stack>
				{showsCashChart && <CashPanel game={game} />}
				{showsTotalsChart && <TotalsPanel totals={totalsOf(game)} />}
			</Box>
		</ScreenPage>
	);
}
