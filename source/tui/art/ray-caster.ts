/**
 * Finds where the line of sight through a pixel, called a ray, meets a die.
 *
 * A die is modelled as the overlap of six shapes, two for each axis: a slab, which is the space between two opposite
 * faces, and a cylinder, which rounds off the four edges that run along that axis. All six are convex, so a ray is
 * inside the die from its last entry into any of them until its first exit from any of them.
 *
 * The work is done in the die's own coordinates, in pixels from its centre. Axes 0, 1 and 2 are x, y and z.
 * A ray is the points origin + t × direction, and its "speed" along an axis is that coordinate of its direction.
 * `middle` and `halfLength` describe the range of t over which it is inside one shape.
 */
import { type DieSize, isTiny, thicknessOf } from './die-size.ts';
import { inDieCoordinates, type Rotation, type Vector } from './rotation.ts';

export const AXES = 3;

/** The radius of the cylinders, as a share of the die's edge. From 0.707, half a face's diagonal, they cut nothing off. */
const ROUNDING_RADIUS = 0.655;
const NO_ROUNDING_RADIUS = 2 * ROUNDING_RADIUS;

/** Stands in for a speed of zero, so that a ray parallel to a surface needs no case of its own. */
const TINY_SPEED = 1e-9;
const TINY_SPEED_SQUARED = 1e-18;

/** Casts rays at one die. It runs for every pixel of every frame, so it keeps the latest hit in its own fields. */
export class RayCaster {
	/** The direction of every ray. */
	readonly direction: Vector;
	/** The radius of the cylinders. */
	readonly radius: number;
	/** Whether the latest hit is on a flat face, rather than on a rounded edge. */
	isHitOnFace = true;
	/** The axis of the slab or cylinder that the latest hit is on. */
	hitAxis = 0;

	readonly #rotation: Rotation;
	readonly #halfEdge: number;
	/** The point that the latest ray was cast from. */
	readonly #origin = new Float64Array(AXES);
	/** The part of the ray that is inside every shape tried so far, in multiples of `direction` from the origin. */
	#entry = Number.NEGATIVE_INFINITY;
	#exit = Number.POSITIVE_INFINITY;

	constructor(size: DieSize, rotation: Rotation) {
		// The rays slant, which shows two sides of a resting die and yet leaves its face a true square on whole pixels.
		const slant = thicknessOf(size) / size.edge;
		this.direction = inDieCoordinates(rotation, [-slant, -slant, -1]);
		this.radius = (isTiny(size) ? NO_ROUNDING_RADIUS : ROUNDING_RADIUS) * size.edge;
		this.#rotation = rotation;
		this.#halfEdge = size.edge / 2;
	}

	/** Casts a ray through a point on the screen, measured from the die's centre, and says whether it hits the die. */
	cast(across: number, down: number): boolean {
		// The ray starts level with the front face of a resting die, at (across, down, half an edge) on the screen.
		// A dot product with each of the die's axes puts that point into the die's coordinates.
		for (let axis = 0; axis < AXES; axis++) {
			const dieAxis = this.#rotation[axis];
			if (dieAxis) this.#origin[axis] = dieAxis[0] * across + dieAxis[1] * down + dieAxis[2] * this.#halfEdge;
		}
		this.#entry = Number.NEGATIVE_INFINITY;
		this.#exit = Number.POSITIVE_INFINITY;

		for (let axis = 0; axis < AXES; axis++) {
			if (!this.#clipToSlab(axis)) return false;
		}
		for (let axis = 0; axis < AXES; axis++) {
			if (!this.#clipToCylinder(axis)) return false;
		}
		return true;
	}

	/** One coordinate of the latest hit. The axes wrap round, so the axis after z is x. */
	hitCoordinate(axis: number): number {
		return (this.#origin[axis % AXES] ?? 0) + this.#entry * (this.direction[axis % AXES] ?? 0);
	}

	/** The axis of the face that the latest hit is on or, on a rounded edge, is nearest to. */
	nearestFaceAxis(): number {
		let nearest = 0;
		for (let axis = 1; axis < AXES; axis++) {
			if (Math.abs(this.hitCoordinate(axis)) > Math.abs(this.hitCoordinate(nearest))) nearest = axis;
		}
		return nearest;
	}

	/** Cuts the ray down to the part inside a slab, and says whether any is left. */
	#clipToSlab(axis: number): boolean {
		const speed = this.direction[axis] || TINY_SPEED;
		const middle = -(this.#origin[axis] ?? 0) / speed;
		const halfLength = this.#halfEdge / Math.abs(speed);

		if (middle - halfLength > this.#entry) {
			this.#entry = middle - halfLength;
			this.hitAxis = axis;
			this.isHitOnFace = true;
		}
		this.#exit = Math.min(this.#exit, middle + halfLength);
		return this.#entry <= this.#exit;
	}

	/** Cuts the ray down to the part inside a cylinder, and says whether any is left. */
	#clipToCylinder(axis: number): boolean {
		// Seen along its axis the cylinder is a circle, in the plane of the other two axes, u and v.
		const u = this.#origin[(axis + 1) % AXES] ?? 0;
		const v = this.#origin[(axis + 2) % AXES] ?? 0;
		const speedU = this.direction[(axis + 1) % AXES] ?? 0;
		const speedV = this.direction[(axis + 2) % AXES] ?? 0;

		// The ray crosses the circle at the roots of (u + t speedU)² + (v + t speedV)² = radius².
		const speedSquared = speedU * speedU + speedV * speedV || TINY_SPEED_SQUARED;
		const middle = -(u * speedU + v * speedV) / speedSquared;
		const halfLengthSquared = middle * middle - (u * u + v * v - this.radius * this.radius) / speedSquared;
		if (halfLengthSquared < 0) return false;

		const halfLength = Math.sqrt(halfLengthSquared);
		if (middle - halfLength > this.#entry) {
			this.#entry = middle - halfLength;
			this.hitAxis = axis;
			this.isHitOnFace = false;
		}
		this.#exit = Math.min(this.#exit, middle + halfLength);
		return this.#entry <= this.#exit;
	}
}
