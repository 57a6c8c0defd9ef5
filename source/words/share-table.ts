import { tableLines } from './figures.ts';
import { number, percent } from './format.ts';

export type ShareRow = { readonly label: string; readonly count: number; readonly exact: number };

const BAR_WIDTH = 30;
const MARK = 'o';

/** A chart for plain text: a row for each count, with its bar and the exact mark. */
export function shareTable(
	headings: readonly [label: string, count: string, exact: string],
	rows: readonly ShareRow[],
	total: number,
): string[] {
	const top = Math.max(...rows.flatMap(({ count, exact }) => [count / total, exact]));
	const reach = (share: number) => Math.round((share / top) * BAR_WIDTH);
	const drawn = ({ count, exact }: ShareRow) => {
		const cells = [...'#'.repeat(reach(count / total)).padEnd(BAR_WIDTH)];
		if (exact > 0) cells[Math.max(0, reach(exact) - 1)] = MARK;
		return cells.join('');
	};
	const [label, count, exact] = headings;
	return tableLines(
		[
			[label, count, 'Share', exact, `# measured, ${MARK} ${exact.toLowerCase()}`],
			...rows.map((row) => [
				row.label,
				number(row.count),
				percent(row.count / total),
				percent(row.exact),
				drawn(row),
			]),
		],
		'rrrrl',
	);
}
