import { TOTALS, waysToRoll } from '../core/rules/lucky.ts';
import { countRolls } from '../state/game/figures.ts';
import { counted } from './format.ts';
import { shareTable } from './share-table.ts';

export const TOTALS_TITLE = 'Totals rolled';

function rowsOf(totals: readonly number[]) {
	return TOTALS.map((total, index) => ({
		label: String(total),
		count: totals[index] ?? 0,
		exact: waysToRoll(total) / 36,
	}));
}

/** The totals that were rolled, as a table beside the fair triangle or, aloud, as a sentence. */
export function totalsLines(totals: readonly number[], spoken: boolean): string[] {
	const rows = rowsOf(totals);
	if (spoken)
		return [`${rows.map(({ label, count }) => `${label} came ${counted(count, 'time')}`).join(', ')}.`];
	return shareTable(['Total', 'Times', 'Fair'], rows, countRolls(totals).rolls);
}
