import { type Result, survivorsOf } from '../../core/simulation/tally.ts';
import { number } from '../format.ts';
import { shareTable } from '../share-table.ts';

/** The histogram as a table of plain text. A race has none. */
export function histogramTable({ histogram, trials }: Result): string[] {
	if (histogram.length === 0) return [];
	const rows = histogram.map(({ from, to, count, chance }) => ({
		label:
			to === null ? `${number(from)} or more` : from === to ? number(to) : `${number(from)} to ${number(to)}`,
		count,
		exact: chance,
	}));
	return shareTable(['Rolls', 'Trials', 'Exact'], rows, trials);
}

/** How many players still have money after so many rolls, as a table of plain text. */
export function survivalTable(result: Result): string[] {
	const rows = survivorsOf(result).map((row) => ({ ...row, label: number(row.rolls) }));
	return shareTable(['After roll', 'Still playing', 'Exact'], rows, result.trials);
}
