import { TOTALS, waysToRoll } from '../core/rules/lucky.ts';
import { countRolls } from '../state/game/figures.ts';
import { counted, number, percent, tableLines } from './format.ts';

export type ShareRow = { readonly label: string; readonly count: number; readonly exact: number };

const BAR_WIDTH = 30;
const MARK = 'o';

/** The key to some bars in plain text, and then a bar for each count, with the exact mark on it. */
export function shareBars(rows: readonly Omit<ShareRow, 'label'>[], total: number, mark: string): string[] {
	const top = Math.max(...rows.flatMap(({ count, exact }) => [count / total, exact]));
	const reach = (share: number) => Math.round((share / top) * BAR_WIDTH);
	const bars = rows.map(({ count, exact }) => {
		const cells = [...'#'.repeat(reach(count / total)).padEnd(BAR_WIDTH)];
		if (exact > 0) cells[Math.max(0, reach(exact) - 1)] = MARK;
		return cells.join('');
	});
	return [`# measured, ${MARK} ${mark}`, ...bars];
}

/** A chart for plain text: a row for each count, with its bar and the exact mark. */
export function shareTable(
	[label, count, exact]: readonly [label: string, count: string, exact: string],
	rows: readonly ShareRow[],
	total: number,
): string[] {
	const bars = shareBars(rows, total, exact.toLowerCase());
	const figures = rows.map((row) => [
		row.label,
		number(row.count),
		percent(row.count / total),
		percent(row.exact),
	]);
	return tableLines(
		[[label, count, 'Share', exact], ...figures].map((row, at) => [...row, bars[at] ?? '']),
		'rrrrl',
	);
}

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
