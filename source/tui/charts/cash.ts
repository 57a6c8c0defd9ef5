/**
 * The chart of cash. Each roll is a bar from the cash before it to the cash after it, so a loss steps down and a win
 * steps up. Once there are more rolls than columns, a bar covers several rolls, from their lowest cash to their highest.
 * A row of characters is two pixels tall, since a cell can be filled by halves.
 */
import { MONEY_STEP, STARTING_CASH } from '../../core/rules/lucky.ts';
import { dollars } from '../../words/format.ts';
import { PIXELS_PER_ROW } from '../art/canvas.ts';
import { centredStart, type Size } from '../art/geometry.ts';
import { Grid } from '../art/grid.ts';
import { INVERSE, type Theme } from '../theme.ts';
import { verticalAxisWidth, verticalTicks } from './axis.ts';
import { fitScale, rowsUp, type Scale } from './scale.ts';

/** One game's cash, at the start and after each roll. */
type CashHistory = readonly number[];

/** Some neighbouring columns of the chart. */
type Columns = { readonly left: number; readonly width: number };

/** The lowest and the highest of some amounts of cash. */
type CashRange = { readonly low: number; readonly high: number };

type Bar = Columns & CashRange & { readonly isGain: boolean };

/** A chart that is being drawn. `rows` is the height of its plot, which leaves out the names of the games. */
type Drawing = { readonly grid: Grid; readonly theme: Theme; readonly scale: Scale; readonly rows: number };

const FEWEST_ROWS = 2;
/** A game is spaced as if it had at least this many rolls, so that its first bar is not as wide as the chart. */
const FEWEST_BARS = 3;
/** The axis covers at least this many dollars, so that the first bar is not as tall as the chart. */
const SMALLEST_SPAN = 15;
/** Bars of at least this width give up their last column, to stand apart. */
const MIN_WIDTH_FOR_GAP = 4;
/** The least that a game takes: one column for a bar, and one to part it from the next game. */
const MIN_COLUMNS_PER_GAME = 2;

function rangeOf(amounts: readonly number[]): CashRange {
	// A long game has too many rolls to spread into the arguments of Math.min.
	const low = amounts.reduce((lowest, cash) => Math.min(lowest, cash));
	const high = amounts.reduce((highest, cash) => Math.max(highest, cash));
	return { low, high };
}

/** Fits a scale to the cash so far. It is fitted in steps of $5, so that every tick is a possible amount. */
function scaleFor(games: readonly CashHistory[], rowsAboveBottom: number): Scale {
	const { low, high } = rangeOf(games.flat());
	const bottom = Math.min(low, high - SMALLEST_SPAN);
	const scale = fitScale(bottom / MONEY_STEP, high / MONEY_STEP, rowsAboveBottom, { wholeStepsOnly: true });

	return { ...scale, low: scale.low * MONEY_STEP, step: scale.step * MONEY_STEP };
}

/** Spreads a game's rolls over some columns. */
function barsOf(history: CashHistory, { left, width }: Columns): Bar[] {
	const rollCount = history.length - 1;
	const barCount = Math.min(rollCount, width);
	const spacing = width / Math.min(width, Math.max(FEWEST_BARS, barCount));
	const gap = spacing >= MIN_WIDTH_FOR_GAP ? 1 : 0;

	return Array.from({ length: barCount }, (_, index) => {
		const firstRoll = Math.floor((index * rollCount) / barCount);
		const lastRoll = Math.floor(((index + 1) * rollCount) / barCount);
		const amounts = history.slice(firstRoll, lastRoll + 1);
		const isGain = (amounts.at(-1) ?? 0) > (amounts[0] ?? 0);

		const start = Math.round(index * spacing);
		const end = Math.round((index + 1) * spacing);
		return { ...rangeOf(amounts), isGain, left: left + start, width: end - start - gap };
	});
}

/** How many pixels below the top of the plot an amount is. The scale starts in the middle of the bottom row. */
function pixelsDown(cash: number, { scale, rows }: Drawing): number {
	return Math.round(PIXELS_PER_ROW * (rows - 0.5 - rowsUp(scale, cash)));
}

/** The character for a cell of a bar that has its upper half, its lower half, or both. */
function barCell(hasUpper: boolean, hasLower: boolean, theme: Theme): { glyph: string; style: string } {
	if (theme.ascii) return { glyph: '#', style: '' };
	if (hasUpper && hasLower) return { glyph: '█', style: '' };
	if (hasLower) return { glyph: '▄', style: '' };

	// In some fonts the upper half block falls short of the top of its cell. The lower one in inverse does not.
	return theme.colours === 0 ? { glyph: '▀', style: '' } : { glyph: '▄', style: INVERSE };
}

function drawBar(drawing: Drawing, bar: Bar): void {
	const { grid, theme } = drawing;
	const colour = bar.isGain ? theme.code.good : theme.code.accent;

	// However small a change is, its bar is one pixel tall.
	const top = pixelsDown(bar.high, drawing);
	const bottom = Math.max(top + 1, pixelsDown(bar.low, drawing));

	for (let row = Math.floor(top / PIXELS_PER_ROW); PIXELS_PER_ROW * row < bottom; row++) {
		const upperPixel = PIXELS_PER_ROW * row;
		const { glyph, style } = barCell(upperPixel >= top, upperPixel + 1 < bottom, theme);
		grid.put(bar.left, row, glyph.repeat(bar.width), style, colour);
	}
}

/** The row, counted from the top, that holds the cash that every game starts with. */
function rowOfStart(drawing: Drawing): number {
	return Math.floor(pixelsDown(STARTING_CASH, drawing) / PIXELS_PER_ROW);
}

/** Draws the vertical axis, and gives the number of columns that it takes. */
function drawAxis(drawing: Drawing): number {
	const { grid, theme, scale, rows } = drawing;
	const { glyphs, code } = theme;

	// The starting cash is always labelled, to explain its dotted line. Drawn last, it replaces any tick in its row.
	// A tick's `at` counts rows up from the bottom, whereas the grid counts them down from the top.
	const startTick = { at: rows - 1 - rowOfStart(drawing), label: dollars(STARTING_CASH) };
	const ticks = [...verticalTicks(scale, rows - 1, dollars), startTick];
	const width = verticalAxisWidth(ticks);

	for (let row = 0; row < rows; row++) grid.put(width - 1, row, glyphs.verticalAxis, code.muted);
	for (const { at, label } of ticks) {
		grid.put(0, rows - 1 - at, label.padStart(width - 1) + glyphs.verticalAxisTick, code.muted);
	}
	return width;
}

/** Draws a game's bars over a dotted line at the cash that it started with. */
function drawGame(drawing: Drawing, history: CashHistory, columns: Columns): void {
	const { grid, theme } = drawing;
	const dot = theme.ascii ? '.' : '·';

	grid.put(columns.left, rowOfStart(drawing), dot.repeat(columns.width), theme.code.muted);
	for (const bar of barsOf(history, columns)) drawBar(drawing, bar);
}

/** Writes `Game 2` under a game, or as much of that as fits. */
function drawGameName({ grid, theme, rows }: Drawing, gameNumber: number, { left, width }: Columns): void {
	const name = [`Game ${gameNumber}`, String(gameNumber)].find(({ length }) => length <= width);
	if (name) grid.put(left + centredStart(width, name.length), rows, name, theme.code.muted);
}

/** Draws several games side by side, each as wide as the others. If they cannot all fit, the latest are drawn. */
function drawGames(drawing: Drawing, games: readonly CashHistory[], plot: Columns): void {
	const { grid, theme, rows } = drawing;
	const shownGames = games.slice(-Math.floor(plot.width / MIN_COLUMNS_PER_GAME));
	const firstGameNumber = games.length - shownGames.length + 1;
	// Each game's share includes the column that parts it from the next. The last game needs none, hence the + 1.
	const spacing = Math.floor((plot.width + 1) / shownGames.length);

	for (const [index, history] of shownGames.entries()) {
		const columns = { left: plot.left + index * spacing, width: spacing - 1 };
		drawGame(drawing, history, columns);
		drawGameName(drawing, firstGameNumber + index, columns);
		if (index === 0) continue;

		for (let row = 0; row < rows; row++) {
			grid.put(columns.left - 1, row, theme.glyphs.verticalAxis, theme.code.muted);
		}
	}
}

/** Charts the cash of one game, or of several on one axis. It gives no lines if the size is too small for a chart. */
export function cashChart(games: readonly CashHistory[], size: Size, theme: Theme): string[] {
	const [firstGame] = games;
	const hasSeveralGames = games.length > 1;
	const rows = hasSeveralGames ? size.height - 1 : size.height;
	if (!firstGame || rows < FEWEST_ROWS) return [];

	const drawing = { grid: new Grid(size), theme, rows, scale: scaleFor(games, rows - 1) };
	const axisWidth = drawAxis(drawing);
	const plot = { left: axisWidth, width: size.width - axisWidth };
	if (plot.width < MIN_COLUMNS_PER_GAME) return [];

	if (hasSeveralGames) drawGames(drawing, games, plot);
	else drawGame(drawing, firstGame, plot);

	return drawing.grid.lines();
}
