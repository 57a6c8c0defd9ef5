/**
 * Fits a range of values to the rows of a chart. A terminal can only label whole rows, so a scale is chosen on which
 * round values, such as 0, 50 and 100, fall a whole number of rows apart.
 */

/** A vertical scale. */
export type Scale = {
	/** The value at the bottom. */
	readonly low: number;
	/** The difference in value between one tick and the next. */
	readonly step: number;
	readonly rowsPerStep: number;
};

/** Keeps a floating-point error from tipping a value over a whole number. */
export const TOLERANCE = 1e-9;

/** A round step is one of these times a power of ten. */
const ROUND_MULTIPLES = [1, 2, 2.5, 5];
const POWERS_OF_TEN = [1, 10, 100, 1000];
/** The smallest step on offer cuts a span into at least this many parts. */
const FINEST_DIVISION = 20;

/** How much of its score a scale loses if a single step takes all the rows. */
const SPARSE_TICKS_PENALTY = 0.3;

/** The round steps that might suit a span of values, from the smallest up. */
export function roundSteps(span: number): number[] {
	const smallest = 10 ** Math.floor(Math.log10(span / FINEST_DIVISION));
	return POWERS_OF_TEN.flatMap((power) => ROUND_MULTIPLES.map((multiple) => multiple * power * smallest));
}

/** Whether a step is a whole number, as it must be on an axis of counts. */
export function isWholeStep(step: number): boolean {
	return step > 1 - TOLERANCE && Math.abs(step - Math.round(step)) < TOLERANCE;
}

/** A taller chart keeps its ticks further apart. */
function fewestRowsPerStep(rows: number): number {
	if (rows < 5) return 1;
	if (rows < 16) return 2;
	return 3;
}

/** A scale scores by the rows that it gives to each unit of value, less a penalty for having few ticks. */
function scoreOf({ step, rowsPerStep }: Scale, rows: number): number {
	return (rowsPerStep / step) * (1 - (SPARSE_TICKS_PENALTY * rowsPerStep) / rows);
}

/** Fits a range to some rows, with round ticks, and with as little of the height left unused as possible. */
export function fitScale(low: number, high: number, rows: number, { wholeStepsOnly = false } = {}): Scale {
	const steps = roundSteps(high - low).filter((step) => !wholeStepsOnly || isWholeStep(step));
	const scales = steps.map((step) => {
		const roundLow = Math.floor(low / step + TOLERANCE) * step;
		const rowsPerStep = Math.floor((rows * step) / (high - roundLow) + TOLERANCE);
		return { low: roundLow, step, rowsPerStep };
	});

	const usable = scales.filter(
		({ rowsPerStep }) => rowsPerStep >= fewestRowsPerStep(rows) && rowsPerStep <= rows,
	);
	// If no round step suits, only the two ends of the range have ticks.
	if (usable.length === 0) return { low, step: high - low, rowsPerStep: rows };

	return usable.reduce((best, scale) => (scoreOf(scale, rows) > scoreOf(best, rows) ? scale : best));
}

/** How many rows above the bottom of a scale a value is. The result may be a fraction. */
export function rowsUp({ low, step, rowsPerStep }: Scale, value: number): number {
	return ((value - low) / step) * rowsPerStep;
}
