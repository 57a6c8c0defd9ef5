/** The logarithm of Γ(x), for x > 0, by Stirling's series. From 16 up its first omitted term is under 2e-14. */
export function logGamma(x: number): number {
	if (x < 16) return logGamma(x + 1) - Math.log(x);
	const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5) - 1 / (1680 * x ** 7);
	return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

const SETTLED = 1e-15;
const TINY = 1e-300;

/** Works out 1 / (1 + a(1) / (1 + a(2) / (1 + ...))) by Lentz's method, until its digits settle. */
export function continuedFraction(a: (index: number) => number): number {
	let value = 1;
	let upper = 1;
	let lower = 0;
	for (let index = 1, step = 0; Math.abs(step - 1) > SETTLED; index++) {
		const term = a(index);
		upper = 1 + term / upper || TINY;
		lower = 1 / (1 + term * lower || TINY);
		step = upper * lower;
		value *= step;
	}
	return 1 / value;
}

const HALVINGS = 40;

/** Finds where a condition that is false at `low` and true at `high` turns, to 12 digits of that span. */
export function turningPoint(low: number, high: number, holds: (value: number) => boolean): number {
	let below = low;
	let above = high;
	for (let round = 0; round < HALVINGS; round++) {
		const middle = (below + above) / 2;
		if (holds(middle)) above = middle;
		else below = middle;
	}
	return above;
}
