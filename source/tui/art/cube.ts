/**
 * Draws one die in three dimensions. The ray caster finds the point of the die that each pixel shows, and this file
 * gives that point its colour: a pip, a shade of the body, or the line between two faces.
 */
import { hasPip } from '../../words/dice.ts';
import type { Canvas } from './canvas.ts';
import { type DieSize, thicknessOf } from './die-size.ts';
import type { Paint } from './palette.ts';
import { AXES, RayCaster } from './ray-caster.ts';
import { inDieCoordinates, type Rotation, SQUARE_ON, type Vector } from './rotation.ts';

/** A die to draw. */
export type Cube = {
	/** The face that is towards the viewer when the die is not rotated. */
	readonly face: number;
	readonly size: DieSize;
	/** Where the top left corner of that face is, in pixels, when the die is not rotated. */
	readonly left: number;
	readonly top: number;
	readonly paint: Paint;
	/** Absent for a die at rest. */
	readonly rotation?: Rotation;
};

/** The faces to the right of and below each of the faces 1 to 6, as on a real die. */
const FACE_TO_THE_RIGHT = [2, 3, 1, 2, 1, 3];
const FACE_BELOW = [3, 1, 2, 1, 3, 2];
const SUM_OF_OPPOSITE_FACES = 7;

/** The light is above the viewer and to the left. */
const TOWARDS_LIGHT: Vector = [-0.42, -0.56, 0.71];
/** A surface's brightness is the cosine of its angle to the light. The shades are spread evenly over this range. */
const DARKEST = -0.7;
const BRIGHTNESS_RANGE = 1.85;

/** A face is too foreshortened for pips when the cosine of its angle to the rays is this or less. */
const GRAZING_COSINE = 0.3;
/** Pips up to this width are square, because a circle of four pixels across looks like a cross. */
const WIDEST_SQUARE_PIP = 4;
/** How far a rotated die's corners can reach beyond its resting square, as a share of its edge. */
const CORNER_OVERHANG = 0.4;
/** Stands for the face's axis at a pixel that shows no face. */
const NO_FACE = -1;

/** The faces that a die's own x, y and z axes point out of, given the face at its front. */
export function facesAlong(face: number): Vector {
	return [FACE_TO_THE_RIGHT[face - 1] ?? 0, FACE_BELOW[face - 1] ?? 0, face];
}

/** The face on the other side of a die. */
export function oppositeFace(face: number): number {
	return SUM_OF_OPPOSITE_FACES - face;
}

/** Whether a point on a face, measured from the face's centre, is inside a pip. */
function isOnPip(face: number, across: number, down: number, { pip, pipSpacing }: DieSize): boolean {
	// Pips lie on a grid of three by three, whose columns and rows are -1, 0 and 1 here.
	const column = Math.round(across / pipSpacing);
	const row = Math.round(down / pipSpacing);
	if (Math.abs(column) > 1 || Math.abs(row) > 1) return false;
	if (!hasPip(face, column + 1, row + 1)) return false;

	const offsetX = Math.abs(across - column * pipSpacing);
	const offsetY = Math.abs(down - row * pipSpacing);
	const distance = pip > WIDEST_SQUARE_PIP ? Math.hypot(offsetX, offsetY) : Math.max(offsetX, offsetY);
	return distance <= pip / 2;
}

function shadeFor(brightness: number, { shades }: Paint): number {
	const index = Math.floor(((brightness - DARKEST) / BRIGHTNESS_RANGE) * shades.length);
	return shades[Math.max(0, Math.min(shades.length - 1, index))] ?? 0;
}

/** Makes a function that gives the colour of the point that the caster hit last. */
function createShader(caster: RayCaster, { face, size, paint, rotation = SQUARE_ON }: Cube): () => number {
	const light = inDieCoordinates(rotation, TOWARDS_LIGHT);
	const faces = facesAlong(face);

	return () => {
		// `axis` is the one that the face points along, or that the rounded edge runs along.
		// The hit's coordinates along the other two axes are u and v.
		const axis = caster.hitAxis;
		const u = caster.hitCoordinate(axis + 1);
		const v = caster.hitCoordinate(axis + 2);

		if (!caster.isHitOnFace) {
			// A rounded edge is part of a cylinder round the axis, so it faces in the direction (u, v) / radius.
			const lightU = light[(axis + 1) % AXES] ?? 0;
			const lightV = light[(axis + 2) % AXES] ?? 0;
			return shadeFor((u * lightU + v * lightV) / caster.radius, paint);
		}

		const side = Math.sign(caster.hitCoordinate(axis));
		const faceOnAxis = faces[axis] ?? 0;
		const faceHit = side > 0 ? faceOnAxis : oppositeFace(faceOnAxis);
		const showsPips = Math.abs(caster.direction[axis] ?? 0) > GRAZING_COSINE;
		if (showsPips && isOnPip(faceHit, u, v, size)) return paint.pip;

		return shadeFor(side * (light[axis] ?? 0), paint);
	};
}

function isAnotherFace(faceAxis: number, neighbourAxis = NO_FACE): boolean {
	return neighbourAxis !== NO_FACE && neighbourAxis !== faceAxis;
}

/** Draws a die by casting one ray for each pixel that it might cover. */
export function drawCube(canvas: Canvas, cube: Cube): void {
	const { size, left, top, paint, rotation = SQUARE_ON } = cube;
	const isAtRest = rotation === SQUARE_ON;
	const halfEdge = size.edge / 2;
	const caster = new RayCaster(size, rotation);
	const colourOfHit = createShader(caster, cube);

	// Only a paint with a single shade has lines between its faces, since shading cannot tell them apart.
	const { lineColour } = paint;

	const overhang = isAtRest ? 0 : CORNER_OVERHANG * size.edge;
	const margin = Math.ceil(overhang + thicknessOf(size));
	const span = size.edge + 2 * margin;
	const firstX = Math.round(left) - margin;
	const firstY = Math.round(top) - margin;

	// The axis of the face last seen in each column: in this row up to the current pixel, and in the row above from
	// there on. Columns count from 1, so that the first has a neighbour to its left.
	const faceAxes = new Int8Array(span + 1).fill(NO_FACE);

	for (let y = firstY; y < firstY + span; y++) {
		for (let column = 1; column <= span; column++) {
			const x = firstX + column - 1;
			const across = x + 0.5 - left - halfEdge;
			const down = y + 0.5 - top - halfEdge;

			if (!caster.cast(across, down)) {
				faceAxes[column] = NO_FACE;
				continue;
			}
			if (lineColour === undefined) {
				canvas.set(x, y, colourOfHit());
				continue;
			}

			// A line is drawn where a pixel's face differs from that of the pixel above it or to its left.
			// At rest that would cut the pips, so the line runs just outside the front face's right and lower sides.
			const faceAxis = caster.nearestFaceAxis();
			const isOnLine = isAtRest
				? Math.floor(Math.max(across, down) - halfEdge) === 0
				: isAnotherFace(faceAxis, faceAxes[column]) || isAnotherFace(faceAxis, faceAxes[column - 1]);
			faceAxes[column] = faceAxis;
			canvas.set(x, y, isOnLine ? lineColour : colourOfHit());
		}
	}
}
