import { Box } from 'ink';
import { cashOf, peakOf, totalsOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { closingLines, gameFigures, goalCredit, verdict } from '../../../words/game/play.ts';
import { featNews } from '../../../words/records/records.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { Middle, Stack } from '../../parts/column.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Centred, News } from '../../parts/text.tsx';
import { TotalsPanel } from '../../parts/totals-panel.tsx';
import { useView } from '../../view.ts';
import { CashPanel, GameCounters, LargeCash, LastDice } from './parts.tsx';

/** Fewer rolls than this give the chart of totals no shape. */
const SHAPELY_ROLLS = 15;

function Ending({ game }: { game: Game }) {
	const { state } = useView();
	const last = game.rolls.at(-1);
	const [cash, rolls] = closingLines(cashOf(game), game.rolls.length);
	return (
		<Stack>
			{/* A game that ends at $0 leaves the table at once, so its last throw is told here. */}
			<Centred tone="muted">{last?.cash === 0 ? verdict(last) : undefined}</Centred>
			<Centred bold>{cash}</Centred>
			<Centred bold>{rolls}</Centred>
			<News>{goalCredit(peakOf(game))}</News>
			<News>{last && featNews(state, 'game')}</News>
		</Stack>
	);
}

/** A finished game: its closing lines, its figures, and how its dice compare with fair ones. */
export function FinishedGameScreen({ game }: { game: Game }) {
	const { state, columns, rows, roomy, low, airy, tall } = useView();
	const heading = { title: 'Game over', status: <GameCounters game={game} /> };
	const art = Math.max(4, tall ? Math.min(rows >> 2, (rows - 20) >> 1) : Math.floor(rows / 5));
	const cash = <LargeCash cash={cashOf(game)} height={art} />;
	const figures = (
		<Stack>
			{gameFigures(game).map(([label, value]) => (
				<Centred key={label} tone="muted">{`${label}: ${value}`}</Centred>
			))}
		</Stack>
	);
	const crowded = cashOf(game) === 0 || (game.rolls.length > 0 && featNews(state, 'game') !== undefined);
	if (!roomy || game.rolls.length === 0) {
		return (
			<ScreenPage {...heading}>
				<Middle gap={low ? 0 : 1}>
					{(!low || !crowded) && cash}
					<Ending game={game} />
					{game.rolls.length > 0 && figures}
					{game.rolls.length > 0 && rows >= 28 && <CashPanel game={game} height={rows - art - 18} />}
				</Middle>
			</ScreenPage>
		);
	}
	const left = Math.max(41, Math.round(0.42 * columns));
	const shapely = game.rolls.length >= SHAPELY_ROLLS;
	return (
		<ScreenPage {...heading}>
			<Box flexGrow={1}>
				<Panel width={left} paddingX={0}>
					<Middle gap={tall ? 1 : 0}>
						{cash}
						<Stack marginY={airy && !tall && cashOf(game) > 0 ? 1 : 0}>
							<Ending game={game} />
						</Stack>
						<LastDice game={game} height={tall ? art : 4} />
						{figures}
					</Middle>
				</Panel>
				<Stack width={columns - left}>
					<CashPanel game={game} flexGrow={1} />
					{shapely && <TotalsPanel totals={totalsOf(game)} height={(rows - 3) >> 1} />}
				</Stack>
			</Box>
		</ScreenPage>
	);
}
