import { TOTALS, waysToRoll } from '../../core/rules/lucky.ts';
import { countRolls } from '../../state/game-figures.ts';
import type { Pen } from '../pen.ts';
import type { Size } from './axes.ts';
import { columnChart, columnsKey } from './columns.ts';
import { shareTable } from './share-table.ts';

export const TOTALS_TITLE = 'Totals rolled';

function rowsOf(totals: readonly number[]) {
	return TOTALS.map((total, index) => ({
		label: String(total),
		count: totals[index] ?? 0,
		exact: waysToRoll(total) / 36,
	}));
}

/** Draws the totals that were rolled beside the fair triangle, under a line of title. */
export function totalsChart(totals: readonly number[], size: Size, pen: Pen): string[] {
	const { rolls } = countRolls(totals);
	const columns = rowsOf(totals).map((row) => ({ ...row, share: row.count / Math.max(1, rolls) }));
	return [
		`${pen.paint('strong', TOTALS_TITLE)}  ${columnsKey('yours', 'fair dice', pen)}`,
		...columnChart({ columns, unit: '', labelsAt: 'middle' }, { ...size, height: size.height - 1 }, pen),
	];
}

/** The same comparison as a table of plain text. */
export function totalsTable(totals: readonly number[], spoken: boolean): string[] {
	return shareTable(['Total', 'Times', 'Fair'], rowsOf(totals), countRolls(totals).rolls, spoken);
}
