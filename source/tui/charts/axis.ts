/** The ticks and labels along the axes of a chart. */
import { shortNumber } from '../../words/format.ts';
import { isWholeStep, roundSteps, type Scale, TOLERANCE } from './scale.ts';

/** A labelled place along an axis. Each use says whether the place is a value, a row or a column. */
export type Tick = { readonly at: number; readonly label: string };

/** The horizontal axis of a line chart. */
export type HorizontalAxis = {
	/** The axis runs from 0 to this value. */
	readonly span: number;
	/** What the values measure, which is written at the right-hand end. */
	readonly unit: string;
	/** Gives ticks, placed by value, for an axis that has room for so many intervals between them. */
	ticks(mostIntervals: number): Tick[];
};

/** The rows that a horizontal axis takes: one for its line, and one for its labels. */
export const AXIS_ROWS = 2;

/** Rounding to these numbers of significant digits removes floating-point noise, as in 0.30000000000000004. */
const TICK_DIGITS = 12;
const PERCENT_DIGITS = 6;

/** The ticks of a vertical scale that fall within some rows, each placed by its number of rows above the bottom. */
export function verticalTicks(scale: Scale, rows: number, labelOf: (value: number) => string): Tick[] {
	const count = Math.floor(rows / scale.rowsPerStep) + 1;

	return Array.from({ length: count }, (_, index) => {
		const value = Number((scale.low + index * scale.step).toPrecision(TICK_DIGITS));
		return { at: index * scale.rowsPerStep, label: labelOf(value) };
	});
}

/** The columns that a vertical axis takes: its longest label, and one more for its line. */
export function verticalAxisWidth(ticks: readonly Tick[]): number {
	return Math.max(...ticks.map(({ label }) => label.length)) + 1;
}

/**
 * Writes the row of labels under a chart, from ticks that are placed by column, with the unit at the right-hand end.
 * A label that would touch its neighbour or the unit is left out.
 */
export function labelRow(
	ticks: readonly Tick[],
	unit: string,
	width: number,
): { text: string; labelledTicks: Tick[] } {
	const widthForLabels = unit ? width - unit.length - 1 : width;
	const labelledTicks: Tick[] = [];
	let text = '';

	for (const tick of ticks) {
		const { length } = tick.label;
		const centred = tick.at - Math.floor((length - 1) / 2);
		const start = Math.min(width - length, Math.max(0, centred));

		const touchesPrevious = text !== '' && start <= text.length;
		const overflows = start + length > widthForLabels;
		if (touchesPrevious || overflows) continue;

		text = text.padEnd(start) + tick.label;
		labelledTicks.push(tick);
	}
	return { text: text.padEnd(width - unit.length) + unit, labelledTicks };
}

/** Writes a share from 0 to 1 as a percentage, with no more decimals than it needs. */
export function axisPercent(share: number): string {
	return `${Number((100 * share).toPrecision(PERCENT_DIGITS))}%`;
}

/** Evenly spaced round whole numbers from 0 up to a limit. */
function roundValues(limit: number, mostIntervals: number): number[] {
	const wholeSteps = roundSteps(limit).filter(isWholeStep);
	const step = wholeSteps.find((candidate) => limit / candidate <= mostIntervals) ?? limit;
	const count = Math.floor(limit / step + TOLERANCE) + 1;

	return Array.from({ length: count }, (_, index) => Math.round(index * step));
}

/** A horizontal axis that counts from 0 in round steps. */
export function countingAxis(span: number, unit: string): HorizontalAxis {
	return {
		span,
		unit,
		ticks: (mostIntervals) =>
			roundValues(span, mostIntervals).map((value) => ({ at: value, label: shortNumber(value) })),
	};
}
