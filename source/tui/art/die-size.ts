/** The measurements of a die, in pixels. */
export type DieSize = {
	/** The length of one edge of the cube. */
	readonly edge: number;
	/** The width of a pip, which is one of the dots on a face. */
	readonly pip: number;
	/** The distance from the centre of one pip to the centre of the next. */
	readonly pipSpacing: number;
};

/**
 * The sizes that a die can be drawn at, from the smallest up. An edge and its pip are both odd or both even, so
 * that every pip of a resting die lies on whole pixels.
 */
export const DIE_SIZES: readonly DieSize[] = [
	{ edge: 7, pip: 1, pipSpacing: 2 },
	{ edge: 10, pip: 2, pipSpacing: 3 },
	{ edge: 12, pip: 2, pipSpacing: 3 },
	{ edge: 14, pip: 2, pipSpacing: 4 },
	{ edge: 18, pip: 4, pipSpacing: 5 },
	{ edge: 22, pip: 4, pipSpacing: 6 },
	{ edge: 27, pip: 5, pipSpacing: 7 },
	{ edge: 34, pip: 6, pipSpacing: 9 },
	{ edge: 39, pip: 7, pipSpacing: 10 },
	{ edge: 44, pip: 8, pipSpacing: 12 },
	{ edge: 52, pip: 10, pipSpacing: 14 },
];

const SMALLEST_DETAILED_EDGE = 10;
/** A die's visible sides are one pixel thick for every so many pixels of its edge. */
const EDGE_PER_PIXEL_OF_THICKNESS = 9;

/** Whether a die is too small to have visible sides or rounded edges. */
export function isTiny(size: DieSize): boolean {
	return size.edge < SMALLEST_DETAILED_EDGE;
}

/** How many pixels of a resting die's right and lower sides show. */
export function thicknessOf(size: DieSize): number {
	return isTiny(size) ? 0 : Math.round(size.edge / EDGE_PER_PIXEL_OF_THICKNESS);
}

/** The width and height that a resting die takes in pixels: its face and its visible sides. */
export function spanOf(size: DieSize): number {
	return size.edge + thicknessOf(size);
}
