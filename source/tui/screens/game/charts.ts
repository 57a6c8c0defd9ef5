import { STARTING_CASH } from '../../../core/rules/lucky.ts';
import { dollars } from '../../../words/format.ts';
import { countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';

const FIRST_SPAN = 20;

/** The cash after each roll, with the start and a goal marked. A game in play leaves room for more rolls. */
export function cashChart(cash: readonly number[], goal: number | undefined, inPlay: boolean): LineChart {
	let span = inPlay ? FIRST_SPAN : Math.max(1, cash.length - 1);
	while (inPlay && span < 1.1 * cash.length) span *= 2;
	const start = { at: STARTING_CASH, label: inPlay ? 'start' : '', tone: 'muted' } as const;
	return {
		points: cash.map((amount, roll) => [roll, amount]),
		levels: goal ? [start, { at: goal, label: inPlay ? 'goal' : '', tone: 'good' }] : [start],
		x: countingAxis(span, 'rolls'),
		y: { low: 0, high: cash.reduce((a, b) => Math.max(a, b), goal ?? 0), label: dollars },
	};
}
