import { hasPip } from '../../words/dice.ts';
import type { Canvas } from './canvas.ts';
import type { Paint } from './palette.ts';
import { type Rotation, SQUARE_ON, type Vector, within } from './rotation.ts';

/** A size of die in pixels: its edge, a pip's width, and the step from one pip to the next. */
export type DieSize = { readonly edge: number; readonly pip: number; readonly step: number };

/** An edge and its pip are both odd or both even, so that every pip of a resting die lies on whole pixels. */
export const DIE_SIZES: readonly DieSize[] = (
	[
		[7, 1, 2],
		[10, 2, 3],
		[12, 2, 3],
		[14, 2, 4],
		[18, 4, 5],
		[22, 4, 6],
		[27, 5, 7],
		[34, 6, 9],
		[39, 7, 10],
		[44, 8, 12],
		[52, 10, 14],
	] as const
).map(([edge, pip, step]) => ({ edge, pip, step }));

/** A die whose face, when square on, has its top left corner at `left` and `top`. */
export type Cube = {
	readonly face: number;
	readonly size: DieSize;
	readonly left: number;
	readonly top: number;
	readonly paint: Paint;
	readonly rotation?: Rotation;
};

/** The faces to the right of and below each face, as on a real die. Opposite faces add up to 7. */
const RIGHT_OF = [2, 3, 1, 2, 1, 3];
const BELOW = [3, 1, 2, 1, 3, 2];

/** The edges are rounded off by three cylinders, of this radius in edges. A sharp corner is at 0.707. */
const ROUNDING = 0.655;
const LIGHT: Vector = [-0.42, -0.56, 0.71];
/** A face turned further from the viewer than this is too narrow for pips. */
const GRAZING = 0.3;

/** How many pixels of a resting die's right and lower sides show. */
export function thicknessOf({ edge }: DieSize): number {
	return edge < 10 ? 0 : Math.round(edge / 9);
}

/** The faces that a die's own x, y and z axes point out of. */
export function facesAlong(face: number): Vector {
	return [RIGHT_OF[face - 1] ?? 0, BELOW[face - 1] ?? 0, face];
}

function isPip(face: number, across: number, down: number, { pip, step }: DieSize): boolean {
	const column = Math.round(across / step);
	const row = Math.round(down / step);
	if (Math.abs(column) > 1 || Math.abs(row) > 1 || !hasPip(face, column + 1, row + 1)) return false;
	const [x, y] = [Math.abs(across - column * step), Math.abs(down - row * step)];
	// A circle of four pixels across looks like a cross.
	return (pip > 4 ? Math.hypot(x, y) : Math.max(x, y)) <= pip / 2;
}

/** Where the latest ray entered the solid: how far along, and through a face (0 to 2) or a rounded edge (3 to 5). */
const hit = { near: 0, surface: 0 };
const from = new Float64Array(3);

/** The solid is convex, so a ray is inside it from its last entry into any bound to its first exit. */
function cast(ray: Vector, half: number, radius: number): boolean {
	let far = Number.POSITIVE_INFINITY;
	hit.near = Number.NEGATIVE_INFINITY;
	for (let surface = 0; surface < 6; surface++) {
		let middle: number;
		let reach: number;
		if (surface < 3) {
			const speed = ray[surface] || 1e-9;
			middle = -(from[surface] ?? 0) / speed;
			reach = half / Math.abs(speed);
		} else {
			const a = from[(surface + 1) % 3] ?? 0;
			const b = from[(surface + 2) % 3] ?? 0;
			const speedA = ray[(surface + 1) % 3] ?? 0;
			const speedB = ray[(surface + 2) % 3] ?? 0;
			const speed = speedA * speedA + speedB * speedB || 1e-18;
			middle = -(a * speedA + b * speedB) / speed;
			const square = middle * middle - (a * a + b * b - radius * radius) / speed;
			if (square < 0) return false;
			reach = Math.sqrt(square);
		}
		if (middle - reach > hit.near) {
			hit.near = middle - reach;
			hit.surface = surface;
		}
		far = Math.min(far, middle + reach);
		if (hit.near > far) return false;
	}
	return true;
}

/**
 * Draws a die by casting one ray for each pixel. The rays slant, which shows two sides of a resting die
 * and yet leaves its face a true square on whole pixels.
 */
export function drawCube(canvas: Canvas, { face, size, left, top, paint, rotation = SQUARE_ON }: Cube): void {
	const half = size.edge / 2;
	const radius = ROUNDING * size.edge * (size.edge < 10 ? 2 : 1);
	const slant = thicknessOf(size) / size.edge;
	const ray = within(rotation, [-slant, -slant, -1]);
	const light = within(rotation, LIGHT);
	const faces = facesAlong(face);
	const { shades, edge } = paint;
	const at = (axis: number) => (from[axis % 3] ?? 0) + hit.near * (ray[axis % 3] ?? 0);

	const colourOfHit = (): number => {
		const { surface } = hit;
		const a = at(surface + 1);
		const b = at(surface + 2);
		let lit: number;
		if (surface < 3) {
			const side = Math.sign(at(surface));
			const shown = side > 0 ? (faces[surface] ?? 0) : 7 - (faces[surface] ?? 0);
			if (Math.abs(ray[surface] ?? 0) > GRAZING && isPip(shown, a, b, size)) return paint.pip;
			lit = side * (light[surface] ?? 0);
		} else lit = (a * (light[(surface + 1) % 3] ?? 0) + b * (light[(surface + 2) % 3] ?? 0)) / radius;
		return (
			shades[Math.max(0, Math.min(shades.length - 1, Math.floor(((lit + 0.7) / 1.85) * shades.length)))] ?? 0
		);
	};
	/** The face that the hit is on or, on a rounded edge, nearest to. */
	const faceOfHit = () =>
		[0, 1, 2].reduce((best, axis) => (Math.abs(at(axis)) > Math.abs(at(best)) ? axis : best));

	const spill = Math.ceil((rotation === SQUARE_ON ? 0 : 0.4 * size.edge) + thicknessOf(size));
	const span = size.edge + 2 * spill;
	const [firstX, firstY] = [Math.round(left) - spill, Math.round(top) - spill];
	const above = new Int8Array(span + 1).fill(-1);
	for (let y = firstY; y < firstY + span; y++) {
		for (let x = firstX, column = 1; column <= span; x++, column++) {
			const [across, down] = [x + 0.5 - left - half, y + 0.5 - top - half];
			for (let axis = 0; axis < 3; axis++) {
				const own = rotation[axis] ?? LIGHT;
				from[axis] = own[0] * across + own[1] * down + own[2] * half;
			}
			const struck = cast(ray, half, radius);
			const on = struck && edge !== undefined ? faceOfHit() : -1;
			const differs = (other = -1) => other >= 0 && other !== on;
			// At rest the line runs just outside the face's square, or it would run into the pips.
			const onLine =
				rotation === SQUARE_ON
					? Math.floor(Math.max(across, down) - half) === 0
					: differs(above[column]) || differs(above[column - 1]);
			above[column] = on;
			if (struck) canvas.set(x, y, edge !== undefined && onLine ? edge : colourOfHit());
		}
	}
}
