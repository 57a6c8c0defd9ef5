import { MONEY_STEP, STARTING_CASH } from '../../core/rules/lucky.ts';
import { roundStep } from '../../core/simulation/bins.ts';
import { dollars, short } from '../format.ts';
import type { Pen } from '../pen.ts';
import { AXIS_ROWS, type Size } from './axes.ts';
import { lineChart } from './line.ts';

const FIRST_SPAN = 12;

/** Draws the cash after each roll. Every row is a round amount, and one of them is the starting cash. */
export function cashChart(cash: readonly number[], size: Size, pen: Pen): string[] {
	const gaps = size.height - AXIS_ROWS - 1;
	const rise = Math.max(...cash) - STARTING_CASH;
	const fall = STARTING_CASH - Math.min(...cash);
	const needed = (step: number) => Math.ceil(rise / step) + Math.ceil(fall / step);
	let step = MONEY_STEP;
	while (needed(step) > gaps) step = [10, 20, 25, 50].find((next) => next > step) ?? roundStep(step + 50);
	const spare = Math.floor((gaps - needed(step)) / 2);
	const below = Math.min(Math.ceil(fall / step) + spare, Math.ceil(STARTING_CASH / step));
	const low = STARTING_CASH - below * step;
	const high = low + gaps * step;

	let span = FIRST_SPAN;
	while (span < cash.length - 1) span *= 2;
	return lineChart(
		{
			values: cash,
			span,
			low,
			high,
			level: STARTING_CASH,
			gutter: dollars(high).length,
			unit: 'rolls',
			valueLabel: (value) => (value < 0 ? '' : dollars(value)),
			pointLabel: (share) => short(share * span),
		},
		size,
		pen,
	);
}
