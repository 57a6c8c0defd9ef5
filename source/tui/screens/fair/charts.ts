import type { Die } from '../../../core/fair/die.ts';
import { fairRange } from '../../../core/fair/intervals.ts';
import { sum } from '../../../core/sum.ts';
import { number, short } from '../../../words/format.ts';
import type { ColumnChart } from '../../charts/columns.ts';

const LEAST_TOP = 5;

/** How often each face came up, with the range that a fair die would give. A face outside it stands out. */
export function facesChart({ counts }: Die): ColumnChart {
	const rolls = sum(counts);
	const { low, high } = rolls > 0 ? fairRange(rolls, 1 / counts.length, counts.length) : { low: 0, high: 0 };
	return {
		columns: counts.map((count, at) => ({
			value: count,
			range: rolls > 0 ? [low, high] : undefined,
			label: String(at + 1),
			caption: count < 10_000 ? number(count) : short(count),
			tone: count < low || count > high ? 'bad' : 'accent',
		})),
		top: LEAST_TOP,
		whole: true,
		label: short,
	};
}
