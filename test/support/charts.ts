import { countingAxis } from '../../source/tui/charts/axis.ts';
import { dollars } from '../../source/words/format.ts';

/** A plain line chart of some amounts of money, one for each roll. */
export function dollarsChart(amounts) {
	return {
		points: amounts.map((amount, roll) => [roll, amount]),
		x: countingAxis(amounts.length - 1, 'rolls'),
		y: { low: 0, high: Math.max(...amounts), label: dollars },
	};
}
