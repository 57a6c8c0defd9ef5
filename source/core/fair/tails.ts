/** The chance that a chi-square variable reaches a value. A small tail is never found by subtracting. */
export function chiSquareTail(value: number, degreesOfFreedom: number): number {
	if (value <= 0) return 1;
	const a = degreesOfFreedom / 2;
	const x = value / 2;
	const logFront = a * Math.log(x) - x - logGamma(a);
	if (x < a + 1) {
		// The lower tail is the front times Σ x^n / (a (a + 1) ... (a + n)).
		let series = 0;
		for (let n = 0, term = 1 / a; series + term > series; term *= x / (a + ++n)) series += term;
		return 1 - Math.exp(logFront) * series;
	}
	// Legendre's fraction for the upper tail, each level divided by its own denominator.
	const level = (n: number) => x + 2 * n + 1 - a;
	const fraction = continuedFraction((n) => (n * (a - n)) / (level(n - 1) * level(n)));
	return Math.exp(logFront + Math.log(fraction / level(0)));
}

/** The regularised incomplete beta function, for x below its mean, where the fraction settles quickly. */
function lowerBeta(x: number, a: number, b: number): number {
	const logFront = logGamma(a + b) - logGamma(a) - logGamma(b) + a * Math.log(x) + b * Math.log1p(-x);
	const fraction = continuedFraction((n) => {
		const m = n >> 1;
		return (x * (n % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m))) / ((a + n - 1) * (a + n));
	});
	return (Math.exp(logFront) * fraction) / a;
}

/** The chance that a face comes up at least so many times in so many rolls. */
export function chanceOfAtLeast(times: number, rolls: number, chance: number): number {
	if (times <= 0) return 1;
	if (times > rolls) return 0;
	const rest = rolls - times + 1;
	const isUpperTail = chance < (times + 1) / (rolls + 3);
	return isUpperTail ? lowerBeta(chance, times, rest) : 1 - lowerBeta(1 - chance, rest, times);
}

/** The logarithm of Γ(x), for x > 0, by Stirling's series. From 16 up its first omitted term is under 2e-14. */
function logGamma(x: number): number {
	if (x < 16) return logGamma(x + 1) - Math.log(x);
	const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5) - 1 / (1680 * x ** 7);
	return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

const SETTLED = 1e-15;
const TINY = 1e-300;

/** Works out 1 / (1 + a(1) / (1 + a(2) / (1 + ...))) by Lentz's method, until its digits settle. */
function continuedFraction(a: (index: number) => number): number {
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
