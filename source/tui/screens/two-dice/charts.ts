import { fairRange } from '../../../core/fair/intervals.ts';
import { WIN_CHANCE } from '../../../core/rules/lucky.ts';
import { type Throws, winsIn } from '../../../core/simulation/throws.ts';
import { short } from '../../../words/format.ts';
import { axisPercent } from '../../charts/axis.ts';
import type { LineChart, Point } from '../../charts/line.ts';

const STEPS_A_DECADE = 5;

const band: (readonly [low: Point, high: Point])[] = [];

/** The exact shares between which 95% of runs lie, for counts up to a power of ten. Each is worked out once. */
function bandTo(decades: number): Point[][] {
	while (band.length <= decades * STEPS_A_DECADE) {
		const count = Math.round(10 ** (band.length / STEPS_A_DECADE));
		const { low, high } = fairRange(count, WIN_CHANCE, 1);
		band.push([
			[Math.log10(count), low / count],
			[Math.log10(count), high / count],
		]);
	}
	const within = band.slice(0, decades * STEPS_A_DECADE + 1);
	return [within.map(([low]) => low), within.map(([, high]) => high)];
}

/** The share of 7 or 11 as it settles on 2 in 9, on an axis where each step is ten times the throws. */
export function shareChart(throws: Throws): LineChart {
	const { count, trace } = throws;
	const decades = Math.max(2, Math.ceil(Math.log10(count)));
	const counted = count > 0 ? [...trace, [count, winsIn(throws)] as const] : [];
	return {
		points: counted.map(([made, wins]) => [Math.log10(made), wins / made]),
		guides: bandTo(decades),
		levels: [{ at: WIN_CHANCE, label: '2 in 9', tone: 'exact' }],
		x: {
			span: decades,
			unit: '',
			ticks: () => Array.from({ length: decades + 1 }, (_, at) => ({ at, label: short(10 ** at) })),
		},
		y: { low: 0, high: 0.5, label: axisPercent },
	};
}
