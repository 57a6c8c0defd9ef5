import { chancesOf, type Die, facesOf, kindOf } from '../../../core/fair/die.ts';
import { fairRange, unusualFacesOf } from '../../../core/fair/intervals.ts';
import { sum } from '../../../core/sum.ts';
import { number, shortNumber } from '../../../words/format.ts';
import type { Bar, ColumnChart } from '../../charts/columns.ts';

/** The axis reaches at least this count, so that the first few rolls do not fill the chart. */
const MIN_AXIS_TOP = 5;

/** From this count on, the caption on a bar is abbreviated. */
const ABBREVIATE_FROM = 10_000;

/**
 * A bar chart of how often each face came up, against what a fair die would give. The faces that the verdict names
 * as too common or too rare are marked.
 */
export function facesChart(die: Die): ColumnChart {
	const rolls = sum(die.counts);
	const chances = chancesOf(die);
	const unusualFaces = unusualFacesOf(die);

	/**
	 * A face gets the range of counts that a fair die usually gives. If the "die" is really the total of two dice,
	 * each total gets only its expected count, because eleven ranges would hide the triangle that the totals make.
	 */
	function fairMarksFor(chance: number): Partial<Bar> {
		if (die.totals) return { exact: rolls * chance };
		if (rolls === 0) return {};

		const { low, high } = fairRange(rolls, chance, chances.length);
		return { range: [low, high] };
	}

	const bars = facesOf(kindOf(die)).map((face, index): Bar => {
		const count = die.counts[index] ?? 0;
		return {
			value: count,
			...fairMarksFor(chances[index] ?? 0),
			label: String(face),
			caption: count < ABBREVIATE_FROM ? number(count) : shortNumber(count),
			isUnusual: unusualFaces.includes(face),
		};
	});

	return { bars, scaleAtLeast: MIN_AXIS_TOP, hasWholeTicks: true, label: shortNumber };
}
