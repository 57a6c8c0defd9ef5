import { cashHistory, cashOf, totalsOf } from '../../state/game-figures.ts';
import type { Game } from '../../state/state.ts';
import { cashChart } from '../../words/charts/cash.ts';
import { totalsChart } from '../../words/charts/totals.ts';
import { type Figure, figureLines } from '../../words/figures.ts';
import { closingLines, gameFigures } from '../../words/game.ts';
import { ENTRIES } from '../../words/menu.ts';
import { diceRow } from '../art/die.ts';
import { Page } from '../components/frame.tsx';
import { featLine } from '../components/news.ts';
import { beside, HALF, stack, wrap } from '../layout.ts';
import { useView } from '../view.ts';
import { counters, verdictLine } from './game-parts.ts';

const CHART_ROWS = { least: 6, most: 10 };

/** A finished game: its closing lines, its figures, and how its dice compare with fair ones. */
export function FinishedGameScreen({ game }: { game: Game }) {
	const view = useView();
	const { theme, room } = view;
	const last = game.rolls.at(-1);
	const closing = closingLines(cashOf(game), game.rolls.length).map((line) => theme.paint('strong', line));
	const heading = {
		title: room.roomy ? `${ENTRIES.game.name}: game over` : 'Game over',
		status: counters(game, view),
	};
	if (!last) return <Page {...heading} lines={['', ...closing]} />;

	// A game that ends at $0 leaves the table at once, so its last throw is shown here.
	const ending = last.cash === 0 ? verdictLine(last, theme) : featLine(view, 'game');
	const inSentence = ([label, value]: Figure) => `${theme.paint('muted', `${label}:`)} ${value}`;
	const facts = gameFigures(game);
	const figures = wrap(room.width, ...(room.roomy ? figureLines(facts, theme) : facts.map(inSentence)));
	const chartRows = (above: string[]) =>
		Math.max(CHART_ROWS.least, Math.min(CHART_ROWS.most, room.height - above.length));
	const totals = (width: number, height: number) => totalsChart(totalsOf(game), { width, height }, theme);
	if (!room.roomy) {
		const above = [...wrap(room.width, ending, ...closing), ...figures];
		const spaced = above.length + CHART_ROWS.least < room.height ? [...above, ''] : above;
		return <Page {...heading} lines={[...spaced, ...totals(room.width, chartRows(spaced))]} />;
	}

	const dice = diceRow(
		last.dice.map((face) => ({ face, skin: 'faint' })),
		{ width: 20, height: 4 },
		theme,
	);
	const top = beside(['', ...closing, ending ?? ''], room.width - 15, last.cash === 0 ? dice : []);
	const above = [...stack(top, figures), ''];
	const height = chartRows(above);
	const cash = [
		theme.paint('strong', 'Cash by roll'),
		...cashChart(cashHistory(game), { width: HALF - 3, height: height - 1 }, theme),
	];
	return <Page {...heading} lines={[...above, ...beside(cash, HALF, totals(HALF, height))]} />;
}
