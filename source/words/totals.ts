import { TOTALS, waysToRoll } from '../core/rules/lucky.ts';
import { countRolls } from '../state/game-figures.ts';
import { shareTable } from './charts/share-table.ts';

export const TOTALS_TITLE = 'Totals rolled';

function rowsOf(totals: readonly number[]) {
	return TOTALS.map((total, index) => ({
		label: String(total),
		count: totals[index] ?? 0,
		exact: waysToRoll(total) / 36,
	}));
}

/** The totals that were rolled beside the fair triangle, as a table of plain text. */
export function totalsTable(totals: readonly number[], spoken: boolean): string[] {
	return shareTable(['Total', 'Times', 'Fair'], rowsOf(totals), countRolls(totals).rolls, spoken);
}
