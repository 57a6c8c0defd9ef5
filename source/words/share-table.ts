// Bar charts in plain text. Each row has a bar of `#` for the share of the total that was measured,
// and an `o` at the share that the exact odds give.

import { PAIRS, TOTALS, waysToRoll } from '../core/rules/two-dice.ts';
import { countRolls } from '../state/game/figures.ts';
import { counted, number, percent } from './format.ts';
import { tableLines } from './table.ts';

/** How many times an outcome happened, and its exact chance from 0 to 1. */
type Bar = { readonly count: number; readonly exact: number };

type LabelledBar = Bar & { readonly label: string };

type BarChart = {
	readonly bars: readonly Bar[];
	/** The number of trials or rolls that each count is a share of. */
	readonly total: number;
	/** What the legend calls the mark at the exact share. */
	readonly markName: string;
};

export const TOTALS_TITLE = 'Totals rolled';

const BAR_WIDTH = 30;
const EXACT_MARK = 'o';

/** Draws the bars to one scale, on which the largest share fills the width. */
function drawBars({ bars, total }: BarChart): string[] {
	const largestShare = Math.max(...bars.flatMap(({ count, exact }) => [count / total, exact]));
	const lengthOf = (share: number) => Math.round((share / largestShare) * BAR_WIDTH);

	return bars.map(({ count, exact }) => {
		const measuredBar = '#'.repeat(lengthOf(count / total));
		const cells = [...measuredBar.padEnd(BAR_WIDTH)];
		if (exact > 0) cells[Math.max(0, lengthOf(exact) - 1)] = EXACT_MARK;
		return cells.join('');
	});
}

/** Lays out a table of four columns with a chart on its right. The first row, of headings, gets the legend. */
export function tableWithBars(rows: readonly string[][], chart: BarChart): string[] {
	const legend = `# measured, ${EXACT_MARK} ${chart.markName}`;
	const chartColumn = [legend, ...drawBars(chart)];
	const rowsWithBars = rows.map((row, index) => [...row, chartColumn[index] ?? '']);
	return tableLines(rowsWithBars, 'rrrrl');
}

/** A table that gives each outcome's label, count, measured share, exact share and bar. */
export function shareTable(
	headings: { readonly label: string; readonly count: string; readonly exact: string },
	bars: readonly LabelledBar[],
	total: number,
): string[] {
	const headingRow = [headings.label, headings.count, 'Share', headings.exact];
	const rows = bars.map(({ label, count, exact }) => [
		label,
		number(count),
		percent(count / total),
		percent(exact),
	]);
	return tableWithBars([headingRow, ...rows], { bars, total, markName: headings.exact.toLowerCase() });
}

/** Charts how often each total of two dice came, from 2 to 12. A screen reader gets a sentence instead. */
export function totalsLines(counts: readonly number[], isSpoken: boolean): string[] {
	const bars = TOTALS.map((diceTotal, index) => ({
		label: String(diceTotal),
		count: counts[index] ?? 0,
		exact: waysToRoll(diceTotal) / PAIRS.length,
	}));

	if (isSpoken) {
		const phrases = bars.map(({ label, count }) => `${label} came ${counted(count, 'time')}`);
		return [`${phrases.join(', ')}.`];
	}

	return shareTable({ label: 'Total', count: 'Times', exact: 'Fair' }, bars, countRolls(counts).rolls);
}
