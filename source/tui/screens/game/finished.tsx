import { Box } from 'ink';
import { cashOf, peakOf, totalsOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { closingLines, gameFigures, goalCredit, verdict } from '../../../words/game/play.ts';
import { featNews } from '../../../words/records/records.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { TotalsPanel } from '../../parts/charts.tsx';
import { Stack } from '../../parts/layout.tsx';
import { Centred, Lines, News } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { CashPanel, GameCounters, GameResult } from './parts.tsx';

/** Fewer rolls than this give the chart of totals no shape. */
const SHAPELY_ROLLS = 15;

/** A finished game: its closing lines, its figures, and how its dice compare with fair ones. */
export function FinishedGameScreen({ game }: { game: Game }) {
	const { state, columns, rows, roomy, wide, low } = useView();
	const last = game.rolls.at(-1);
	const news = last && featNews(state, 'game');
	const hasTotals = game.rolls.length >= SHAPELY_ROLLS;
	const isCrowded = low && (cashOf(game) === 0 || news);
	const figures = last ? gameFigures(game).map((figure) => figure.join(': ')) : [];
	return (
		<ScreenPage title="Game over" status={<GameCounters game={game} />}>
			{!isCrowded && <GameResult game={game} height={Math.max(4, Math.floor(rows / 4.5))} />}
			<Box flexGrow={1} flexShrink={0} marginTop={low ? 0 : 1}>
				<Stack width={roomy && last ? 44 : columns} justifyContent="center" gap={low ? 0 : 1}>
					<Stack>
						{/* A game that ends at $0 leaves the table at once, so its last throw is told here. */}
						<Centred tone="muted">{last?.cash === 0 ? verdict(last) : undefined}</Centred>
						<Lines lines={closingLines(cashOf(game), game.rolls.length)} centred bold />
						<News>{goalCredit(peakOf(game))}</News>
						<News>{news}</News>
					</Stack>
					<Stack>
						<Lines lines={figures} centred tone="muted" />
					</Stack>
				</Stack>
				{roomy && last && <CashPanel game={game} />}
				{roomy && wide && hasTotals && <TotalsPanel totals={totalsOf(game)} />}
			</Box>
		</ScreenPage>
	);
}
