import { cashOf, peakOf, totalsOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { closingLines, gameReview, goalCredit, rollVerdict } from '../../../words/game/play.ts';
import { featNews } from '../../../words/records/records.ts';
import { aboutReplay } from '../../../words/seed.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { TotalsPanel } from '../../parts/charts.tsx';
import { LargeCash } from '../../parts/counters.tsx';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Centred, Lines, NewsText } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { SMALLEST_FIGURE_HEIGHT } from './cash.tsx';
import { GameTable } from './table.tsx';
import { shownThrowOf } from './use-game-clock.ts';

/** With fewer rolls than this, the chart of totals has no shape worth showing. */
const MIN_ROLLS_FOR_TOTALS = 15;

/** The chart of totals takes this share of the window's height, in a large window. */
const TOTALS_HEIGHT_SHARE = 0.25;

/** A game that falls to $0 comes to this screen at once, so its last roll has to be reported here. */
function losingRollLine(game: Game): string | undefined {
	const lastRoll = game.rolls.at(-1);
	return lastRoll?.cash === 0 ? rollVerdict(lastRoll) : undefined;
}

/** The good news of a game: the goal that it reached, and the record that it set. */
function useGoodNews(game: Game): string[] {
	const { state } = useView();
	if (game.rolls.length === 0) return [];

	return [goalCredit(peakOf(game)), featNews(state, 'game')].filter((news) => news !== undefined);
}

function ClosingLines({ game }: { game: Game }) {
	return (
		<>
			<Centred tone="muted">{losingRollLine(game)}</Centred>
			<Lines lines={closingLines(cashOf(game), game.rolls.length)} centred bold />
		</>
	);
}

/** The good news, and then a few figures on how the game went. */
function Review({ game }: { game: Game }) {
	const goodNews = useGoodNews(game);

	return (
		<Stack>
			{goodNews.map((news) => (
				<NewsText key={news}>{news}</NewsText>
			))}
			<Lines lines={gameReview(game)} centred />
		</Stack>
	);
}

/** The layout for a roomy window: the gaming table as it was left, over the review. */
function RoomyEnding({ game }: { game: Game }) {
	const { rows, fitsThreePanels, fitsBlankLines, isTall } = useView();
	const showsTotals = fitsThreePanels && isTall && game.rolls.length >= MIN_ROLLS_FOR_TOTALS;

	// The dice are at rest, so they get no time to tumble.
	// A winning last roll was celebrated when it landed, so `won` is cleared to keep that from playing again.
	const shownThrow = { ...shownThrowOf(game, 0), won: false };

	// In a tall window the choices under the review have a top margin, so the review needs no bottom margin.
	return (
		<>
			<GameTable game={game} shownThrow={shownThrow}>
				<ClosingLines game={game} />
			</GameTable>
			{showsTotals && <TotalsPanel totals={totalsOf(game)} height={Math.round(TOTALS_HEIGHT_SHARE * rows)} />}
			<Stack marginTop={isTall ? 1 : 0} marginBottom={fitsBlankLines && !isTall ? 1 : 0}>
				<Review game={game} />
			</Stack>
		</>
	);
}

/** The layout for a small window, with everything in one column. */
function CompactEnding({ game }: { game: Game }) {
	const { isShort } = useView();
	const goodNews = useGoodNews(game);

	// A window with few rows cannot hold both two pieces of news and the cash in large digits.
	const showsLargeCash = !isShort || goodNews.length < 2;

	return (
		<VerticallyCentred gap={isShort ? 0 : 1}>
			{showsLargeCash && <LargeCash cash={cashOf(game)} height={SMALLEST_FIGURE_HEIGHT} />}
			<Stack>
				<ClosingLines game={game} />
			</Stack>
			<Review game={game} />
		</VerticallyCentred>
	);
}

/** A finished game: its closing lines, its cash, and how its dice compare with fair ones. */
export function FinishedGameScreen({ game }: { game: Game }) {
	const { fitsTwoPanels } = useView();
	const Layout = fitsTwoPanels ? RoomyEnding : CompactEnding;
	const helpNote = game.rolls.length > 0 ? aboutReplay(game.seed) : undefined;

	return (
		<ScreenPage title="Game over" helpNote={helpNote}>
			<Layout game={game} />
		</ScreenPage>
	);
}
