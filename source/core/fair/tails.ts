import { continuedFraction, logGamma } from './numeric.ts';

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
