/** x runs right, y down and z towards the viewer. */
export type Vector = readonly [number, number, number];

/** Where a turned die's own three axes point. */
export type Rotation = readonly [Vector, Vector, Vector];

export const SQUARE_ON: Rotation = [
	[1, 0, 0],
	[0, 1, 0],
	[0, 0, 1],
];

/** The dot product. */
function dot(a: Vector, b: Vector): number {
	return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** Turns a rotation further, about an axis of any length, by Rodrigues' formula. */
export function turned(rotation: Rotation, axis: Vector, angle: number): Rotation {
	const length = Math.hypot(...axis);
	const [x, y, z] = [axis[0] / length, axis[1] / length, axis[2] / length];
	const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
	const turn = (v: Vector): Vector => {
		const along = dot([x, y, z], v) * (1 - cos);
		return [
			v[0] * cos + (y * v[2] - z * v[1]) * sin + x * along,
			v[1] * cos + (z * v[0] - x * v[2]) * sin + y * along,
			v[2] * cos + (x * v[1] - y * v[0]) * sin + z * along,
		];
	};
	return [turn(rotation[0]), turn(rotation[1]), turn(rotation[2])];
}

/** A direction as the turned die itself sees it. */
export function within([x, y, z]: Rotation, direction: Vector): Vector {
	return [dot(x, direction), dot(y, direction), dot(z, direction)];
}
