// The panel that says how the player is doing: the cash in large digits, its chart, the latest totals and the goal.

import { Box } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import { cashHistory, cashOf, goalOf, peakOf } from '../../../state/game/figures.ts';
import type { Game } from '../../../state/game/game.ts';
import { dollars, number } from '../../../words/format.ts';
import { signedDollars } from '../../../words/game/play.ts';
import type { Size } from '../../art/geometry.ts';
import { cashChart } from '../../charts/cash.ts';
import { barOf } from '../../glyphs.ts';
import { Counters, LargeCash } from '../../parts/counters.tsx';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Span } from '../../parts/text.tsx';
import { BOLD, INVERSE, styled, type Theme } from '../../theme.ts';
import { useView } from '../../view.ts';
import { waysLines } from './ways.ts';

type CashPanelProps = {
	readonly game: Game;
	readonly width: number;
	/** The rows for the cash in large digits. */
	readonly figureHeight: number;
};

/** In a narrower panel, $100 in large digits leaves no room for what the last roll won or lost. */
const MIN_WIDTH_FOR_CHANGE = 33;
/** The columns beside the large cash, which hold the last roll's change: at most `+$200`, and a space. */
const CHANGE_WIDTH = 6;
const MIN_CHART_ROWS = 3;
const TOTALS_LABEL = 'Rolled';
const TOTALS_GAP = '  ';

/** A window of at least `windowRows` rows gives `height` rows to the large digits. */
const FIGURE_SIZES = [
	{ windowRows: 46, height: 11 },
	{ windowRows: 32, height: 7 },
];
export const SMALLEST_FIGURE_HEIGHT = 4;

/** The rows to give a large amount of money, in a window of so many rows. */
export function figureHeightFor(rows: number): number {
	return FIGURE_SIZES.find(({ windowRows }) => rows >= windowRows)?.height ?? SMALLEST_FIGURE_HEIGHT;
}

/** The chart of the cash of one game, or of several. It fills the spare height. */
export function CashChart({ games }: { games: readonly Game[] }) {
	const draw = (size: Size, theme: Theme) => cashChart(games.map(cashHistory), size, theme);
	return <Picture minHeight={MIN_CHART_ROWS} draw={draw} />;
}

/** The cash in large digits, beside what the last roll won or lost. */
function CashAndChange({ game, height }: { game: Game; height: number }) {
	const change = game.rolls.at(-1)?.change;

	return (
		<Box flexShrink={0} alignItems="center">
			<Stack flexGrow={1}>
				<LargeCash cash={cashOf(game)} peak={peakOf(game)} height={height} />
			</Stack>
			<Stack minWidth={CHANGE_WIDTH} paddingRight={1}>
				{change !== undefined && (
					<>
						<Span tone="muted">last</Span>
						<Span tone="muted">roll</Span>
						<Span tone={change > 0 ? 'good' : 'accent'} bold>
							{signedDollars(change)}
						</Span>
					</>
				)}
			</Stack>
		</Box>
	);
}

/** As many of the latest totals as fit, oldest first. A win is in inverse, so that it shows without colour. */
function latestTotalsLine({ rolls }: Game, width: number, { code }: Theme): string {
	let totals = '';
	let spareWidth = width - TOTALS_LABEL.length;

	// Each total takes at least a column, so no more than `width` of them can fit.
	const newestFirst = rolls.slice(-width).reverse();
	for (const { total } of newestFirst) {
		const isWin = isLucky(total);
		const text = isWin ? ` ${total} ` : String(total);
		const gap = totals === '' ? '' : TOTALS_GAP;
		spareWidth -= text.length + TOTALS_GAP.length;
		if (spareWidth < 0) break;

		const styledText = isWin ? styled(text, BOLD, INVERSE, code.good) : text;
		totals = styledText + gap + totals;
	}
	return styled(TOTALS_LABEL, code.muted) + TOTALS_GAP + totals;
}

/** The amount of cash to aim for, and a bar that shows how near the player is to it. */
function goalLine(game: Game, width: number, { ascii, glyphs, code }: Theme): string {
	const goal = goalOf(game);
	const label = 'Goal ';
	const amount = `${dollars(goal)} `;
	const barWidth = Math.max(0, width - label.length - amount.length);

	const filled = barOf(cashOf(game) / goal, barWidth, glyphs.thinBarSteps);
	const track = ascii ? glyphs.empty : glyphs.horizontalAxis;
	const empty = track.repeat(barWidth - filled.length);
	return styled(label, code.muted) + amount + styled(filled, code.good) + styled(empty, code.muted);
}

/** The course of the game so far. Before the first roll there is none, so it shows which throws win. */
function Course({ game }: { game: Game }) {
	if (game.rolls.length === 0) return <Picture minHeight={MIN_CHART_ROWS} draw={waysLines} />;

	return (
		<>
			<CashChart games={[game]} />
			<Picture height={1} draw={({ width }, theme) => [latestTotalsLine(game, width, theme)]} />
		</>
	);
}

/** A game's cash, with the count of its rolls. It fills the spare room. */
export function CashPanel({ game, width: panelWidth, figureHeight }: CashPanelProps) {
	const { fitsBlankLines, isTall } = useView();
	const spacing = isTall ? 1 : 0;
	const showsChange = !game.over && panelWidth >= MIN_WIDTH_FOR_CHANGE;

	return (
		<Panel title="Cash" note={`Rolls ${number(game.rolls.length)}`} flexGrow={1} paddingX={0}>
			<Stack marginTop={fitsBlankLines ? 1 : 0} marginBottom={spacing}>
				{showsChange ? (
					<CashAndChange game={game} height={figureHeight} />
				) : (
					<LargeCash cash={cashOf(game)} peak={peakOf(game)} height={figureHeight} />
				)}
			</Stack>
			<Stack flexGrow={1} paddingX={1 + spacing} gap={spacing} marginBottom={spacing}>
				{!game.over && <Picture height={1} draw={({ width }, theme) => [goalLine(game, width, theme)]} />}
				<Course game={game} />
			</Stack>
		</Panel>
	);
}

/** The cash and the number of rolls, for the header of a window that has no room for the panel. */
export function GameCounters({ game }: { game: Game }) {
	return <Counters cash={cashOf(game)} count={['Rolls', number(game.rolls.length)]} />;
}
