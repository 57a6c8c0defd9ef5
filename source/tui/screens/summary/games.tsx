// The top of the summary, which says how the games went in this visit. A visit is one run of the program.

import { Box } from 'ink';
import { cashOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { closingLines, signedDollars } from '../../../words/game/play.ts';
import { allGamesTitle, gamesTotalLine, lastGameTitle, netWinningsOf } from '../../../words/summary/visit.ts';
import { LargeAmount, LargeCash } from '../../parts/counters.tsx';
import { DicePanel } from '../../parts/dice-panel.tsx';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { useMeasure } from '../../parts/use-measure.ts';
import { useView } from '../../view.ts';
import { CashChart, figureHeightFor, SMALLEST_FIGURE_HEIGHT } from '../game/cash.tsx';
import { shownThrowOf } from '../game/use-game-clock.ts';

type GamesProps = {
	/** At least one game, oldest first. */
	readonly games: readonly Game[];
	readonly lastGame: Game;
};

/** The share of the width that the figures take when the chart is beside them. */
const FIGURES_SHARE = 0.48;
const MIN_DICE_ROWS = 5;

function ClosingLines({ game }: { game: Game }) {
	return <Lines lines={closingLines(cashOf(game), game.rolls.length)} centred bold />;
}

/** A visit's only game: its cash and its closing lines, under its last dice if there are rows to spare. */
function OnlyGame({ game }: { game: Game }) {
	const { rows, isTall } = useView();
	const [ref, room] = useMeasure();
	const padding = isTall ? 1 : 0;
	const figureHeight = figureHeightFor(rows);

	// The dice have a blank row above them, and another below.
	const rowsForDice = room.height - figureHeight - 2;

	// The dice lie still. They do not tumble, and `won: false` keeps a win from being celebrated again.
	const tumbleMs = 0;
	const lastThrow = { ...shownThrowOf(game, tumbleMs), won: false };

	return (
		<Panel title="Your game" flexGrow={1}>
			<Box ref={ref} flexDirection="column" justifyContent="center" flexGrow={1} flexShrink={0}>
				{rowsForDice >= MIN_DICE_ROWS && (
					<Stack flexGrow={1} marginY={1}>
						<DicePanel shown={lastThrow} />
					</Stack>
				)}
				<LargeCash cash={cashOf(game)} height={figureHeight} />
			</Box>
			<Stack marginY={padding}>
				<ClosingLines game={game} />
			</Stack>
		</Panel>
	);
}

/** What several games won or lost together, and then the closing lines of the last one, in a panel of their own. */
function SeveralGames({ games, lastGame }: GamesProps) {
	const { isTall } = useView();
	const padding = isTall ? 1 : 0;
	const winnings = netWinningsOf(games);

	return (
		<>
			<Panel title={allGamesTitle(games)} flexGrow={1} paddingY={padding}>
				<LargeAmount tone={winnings > 0 ? 'good' : 'accent'} minHeight={SMALLEST_FIGURE_HEIGHT}>
					{signedDollars(winnings)}
				</LargeAmount>
				<Centred bold>{gamesTotalLine(games)}</Centred>
			</Panel>
			<Panel title={lastGameTitle(games)} paddingY={padding}>
				<ClosingLines game={lastGame} />
			</Panel>
		</>
	);
}

function GameFigures({ games, lastGame }: GamesProps) {
	return games.length === 1 ? (
		<OnlyGame game={lastGame} />
	) : (
		<SeveralGames games={games} lastGame={lastGame} />
	);
}

/** The figures of a visit's games and, in a roomy window, one chart of all their cash beside them. */
export function GamesOfVisit({ width, ...gamesProps }: GamesProps & { width: number }) {
	const { fitsTwoPanels, isTall } = useView();
	if (!fitsTwoPanels) {
		return (
			<Stack flexGrow={1} width={width}>
				<GameFigures {...gamesProps} />
			</Stack>
		);
	}

	const figuresWidth = Math.round(FIGURES_SHARE * width);

	return (
		<Box flexGrow={1} flexShrink={0}>
			<Stack width={figuresWidth}>
				<GameFigures {...gamesProps} />
			</Stack>
			<Panel title="Cash, roll by roll" width={width - figuresWidth}>
				<Stack flexGrow={1} marginTop={1} marginBottom={isTall ? 1 : 0}>
					<CashChart games={gamesProps.games} />
				</Stack>
			</Panel>
		</Box>
	);
}
