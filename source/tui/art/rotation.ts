/** A direction in space. On the screen x runs right, y down and z towards the viewer. */
export type Vector = readonly [x: number, y: number, z: number];

/** How a die is turned, given as the directions on the screen in which its own three axes point. */
export type Rotation = readonly [xAxis: Vector, yAxis: Vector, zAxis: Vector];

/** The rotation of a die at rest, whose front face looks straight at the viewer. */
export const SQUARE_ON: Rotation = [
	[1, 0, 0],
	[0, 1, 0],
	[0, 0, 1],
];

function dotProduct(a: Vector, b: Vector): number {
	return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function crossProduct(a: Vector, b: Vector): Vector {
	return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function normalised(vector: Vector): Vector {
	const length = Math.hypot(...vector);
	return [vector[0] / length, vector[1] / length, vector[2] / length];
}

/** Turns a rotation further, by an angle in radians about an axis of any length. */
export function rotated(rotation: Rotation, axis: Vector, angle: number): Rotation {
	const unitAxis = normalised(axis);
	const cos = Math.cos(angle);
	const sin = Math.sin(angle);

	// Rodrigues' formula turns v about the unit axis k into v cos + (k × v) sin + k (k · v)(1 - cos).
	const turn = (vector: Vector): Vector => {
		const sideways = crossProduct(unitAxis, vector);
		const alongAxis = dotProduct(unitAxis, vector) * (1 - cos);
		return [
			vector[0] * cos + sideways[0] * sin + unitAxis[0] * alongAxis,
			vector[1] * cos + sideways[1] * sin + unitAxis[1] * alongAxis,
			vector[2] * cos + sideways[2] * sin + unitAxis[2] * alongAxis,
		];
	};
	return [turn(rotation[0]), turn(rotation[1]), turn(rotation[2])];
}

/** Converts a direction on the screen to the coordinates of a die with this rotation. */
export function inDieCoordinates([xAxis, yAxis, zAxis]: Rotation, direction: Vector): Vector {
	return [dotProduct(xAxis, direction), dotProduct(yAxis, direction), dotProduct(zAxis, direction)];
}
