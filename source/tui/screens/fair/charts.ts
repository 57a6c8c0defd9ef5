import { chancesOf, type Die, facesOf, kindOf } from '../../../core/fair/die.ts';
import { fairRange, oddFacesOf } from '../../../core/fair/intervals.ts';
import { sum } from '../../../core/sum.ts';
import { number, short } from '../../../words/format.ts';
import type { ColumnChart } from '../../charts/columns.ts';

const LEAST_TOP = 5;

/** How often each face came up, with the range that a fair die would give. A face that the verdict names is marked. */
export function facesChart(die: Die): ColumnChart {
	const [rolls, chances, odd] = [sum(die.counts), chancesOf(die), oddFacesOf(die)];
	return {
		columns: facesOf(kindOf(die)).map((face, at) => {
			const [count = 0, chance = 0] = [die.counts[at], chances[at]];
			const range = rolls > 0 ? fairRange(rolls, chance, chances.length) : undefined;
			return {
				value: count,
				// Totals are drawn against the triangle, which eleven ranges would hide.
				...(die.totals ? { exact: rolls * chance } : { range: range && [range.low, range.high] }),
				label: String(face),
				caption: count < 10_000 ? number(count) : short(count),
				odd: odd.includes(face),
			};
		}),
		top: LEAST_TOP,
		whole: true,
		label: short,
	};
}
