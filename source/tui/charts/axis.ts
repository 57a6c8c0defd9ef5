import { short } from '../../words/format.ts';
import type { LineChart } from './line.ts';

/** A label at a value along an axis. */
export type Tick = { readonly at: number; readonly label: string };

/** An upright axis on which round values fall a whole number of rows apart. */
export type Scale = { readonly low: number; readonly step: number; readonly rowsPerStep: number };

/** The rows that a horizontal axis takes. */
export const AXIS_ROWS = 2;

const SLACK = 1e-9;

/** The round steps from a tenth of a span up: 1, 2, 2.5 and 5 times a power of ten. Whole ones only, if asked. */
function roundSteps(span: number, whole: boolean): number[] {
	const power = 10 ** Math.floor(Math.log10(span / 20));
	return [1, 10, 100, 1000]
		.flatMap((times) => [1, 2, 2.5, 5].map((step) => step * times * power))
		.filter((step) => !whole || (step > 1 - SLACK && Math.abs(step - Math.round(step)) < SLACK));
}

/** Fits a range to some rows: with round ticks, and with as little of the height left over as can be. */
export function fitScale(low: number, high: number, rows: number, whole = false): Scale {
	const closest = rows < 5 ? 1 : rows < 16 ? 2 : 3;
	const scales = roundSteps(high - low, whole).map((step) => {
		const from = Math.floor(low / step + SLACK) * step;
		return { low: from, step, rowsPerStep: Math.floor((rows * step) / (high - from) + SLACK) };
	});
	const usable = scales.filter(({ rowsPerStep }) => rowsPerStep >= closest && rowsPerStep <= rows);
	// A larger step must earn its place, since it means fewer ticks.
	const worth = ({ step, rowsPerStep }: Scale) => (rowsPerStep / step) * (1 - (0.3 * rowsPerStep) / rows);
	const [first = { low, step: high - low, rowsPerStep: rows }] = usable;
	return usable.reduce((best, scale) => (worth(scale) > worth(best) ? scale : best), first);
}

/** How many rows above the foot of a scale a value is. */
export function rowsUp({ low, step, rowsPerStep }: Scale, value: number): number {
	return ((value - low) / step) * rowsPerStep;
}

/** The ticks of a scale that fall within some rows, each `at` its number of rows up. */
export function ticksOf(
	{ low, step, rowsPerStep }: Scale,
	rows: number,
	label: (value: number) => string,
): Tick[] {
	return Array.from({ length: Math.floor(rows / rowsPerStep) + 1 }, (_, index) => ({
		at: index * rowsPerStep,
		label: label(Number((low + index * step).toPrecision(12))),
	}));
}

/** Round whole values from 0 to a limit, at most so many of them. */
function roundValues(limit: number, most: number): number[] {
	const step = roundSteps(limit, true).find((each) => limit / each <= most) ?? limit;
	return Array.from({ length: Math.floor(limit / step + SLACK) + 1 }, (_, index) => Math.round(index * step));
}

/** Sets labels under their columns, with the unit last. A label that would touch its neighbour is left out. */
export function labelRow(
	ticks: readonly Tick[],
	unit: string,
	width: number,
): { text: string; kept: Tick[] } {
	const room = width - (unit ? unit.length + 1 : 0);
	const kept = [];
	let text = '';
	for (const tick of ticks) {
		const start = Math.min(width - tick.label.length, Math.max(0, tick.at - ((tick.label.length - 1) >> 1)));
		if ((text && start <= text.length) || start + tick.label.length > room) continue;
		text = text.padEnd(start) + tick.label;
		kept.push(tick);
	}
	return { text: text.padEnd(width - unit.length) + unit, kept };
}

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
