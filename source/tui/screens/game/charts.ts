import { isLucky, STARTING_CASH, TOTALS, waysToRoll } from '../../../core/rules/lucky.ts';
import { countRolls } from '../../../state/game/figures.ts';
import { dollars, short } from '../../../words/format.ts';
import { roundValues, type Tick } from '../../charts/axis.ts';
import type { ColumnChart } from '../../charts/columns.ts';
import type { LineChart } from '../../charts/line.ts';

const FIRST_SPAN = 20;

/** Writes a share for an axis. */
export function axisPercent(share: number): string {
	return `${Number((100 * share).toPrecision(6))}%`;
}

/** A horizontal axis that counts from 0 in round steps. */
export function countingAxis(span: number, unit: string): LineChart['x'] {
	return {
		span,
		unit,
		ticks: (most): Tick[] => roundValues(span, most).map((at) => ({ at, label: short(at) })),
	};
}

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

/** The totals that were rolled, beside the triangle that fair dice tend to. */
export function totalsChart(totals: readonly number[]): ColumnChart {
	const rolls = Math.max(1, countRolls(totals).rolls);
	return {
		columns: TOTALS.map((total, index) => ({
			value: (totals[index] ?? 0) / rolls,
			exact: waysToRoll(total) / 36,
			label: String(total),
			tone: isLucky(total) ? 'good' : 'accent',
		})),
		top: 0.2,
		label: axisPercent,
	};
}
