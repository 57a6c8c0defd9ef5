import { THROWS } from '../../../core/challenge/deal.ts';
import type { Review } from '../../../core/challenge/review.ts';
import { axisPercent, type Tick } from '../../charts/axis.ts';
import type { ColumnChart } from '../../charts/columns.ts';
import type { LineChart } from '../../charts/line.ts';

const LEAST_BARS = 8;

function throwTicks(step: number): Tick[] {
	return Array.from({ length: THROWS / step + 1 }, (_, index) => ({
		at: index * step,
		label: String(index * step),
	}));
}

/** The chance of the goal with best play, at the start and after each throw. */
export function chanceChart({ chanceAtStart, throws }: Review): LineChart {
	return {
		points: [chanceAtStart, ...throws.map(({ chance }) => chance)].map((chance, made) => [made, chance]),
		levels: [{ at: chanceAtStart, label: '', tone: 'muted' }],
		x: { span: THROWS, unit: '', ticks: (most) => throwTicks(most < 6 ? 3 : 1) },
		y: { low: 0, high: 1, most: 1, label: axisPercent },
	};
}

/** What each recent run's decisions cost, in points. A player who is improving sees the bars fall. */
export function costsChart(costs: readonly number[]): ColumnChart {
	const columns = Array.from({ length: Math.max(LEAST_BARS, costs.length) }, (_, index) => {
		const cost = costs[index];
		const label = index === costs.length - 1 ? 'latest' : undefined;
		return { value: 100 * (cost ?? 0), caption: cost === undefined ? '' : (100 * cost).toFixed(0), label };
	});
	return { columns, top: 10, whole: true, label: String };
}
