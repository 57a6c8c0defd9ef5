// Tail probabilities of the chi-square and binomial distributions, and the numerical methods behind them.
// Single letters are the usual symbols of the incomplete gamma function Q(a, x) and beta function I(x; a, b).

/** The chance that a chi-square variable is at least `value`, which is Q(degrees of freedom / 2, value / 2). */
export function chiSquareTail(value: number, degreesOfFreedom: number): number {
	if (value <= 0) return 1;

	const a = degreesOfFreedom / 2;
	const x = value / 2;
	// Both methods below are multiplied by x^a e^−x / Γ(a).
	const logFactor = a * Math.log(x) - x - logGamma(a);

	// Here the upper tail is large, so subtracting the lower tail from 1 loses no digits that matter.
	if (x < a + 1) return 1 - Math.exp(logFactor) * lowerGammaSeries(a, x);

	// Legendre's continued fraction gives a small tail directly.
	// `continuedFraction` needs denominators of 1, so each term is divided by its own denominator and the one before.
	const denominator = (n: number) => x + 2 * n + 1 - a;
	const fraction = continuedFraction((n) => (n * (a - n)) / (denominator(n - 1) * denominator(n)));
	return Math.exp(logFactor + Math.log(fraction / denominator(0)));
}

/** Sums x^n / (a (a + 1) ... (a + n)) from n = 0, until a term is too small to change the sum. */
function lowerGammaSeries(a: number, x: number): number {
	let total = 0;
	let term = 1 / a;
	for (let n = 1; total + term > total; n++) {
		total += term;
		term *= x / (a + n);
	}
	return total;
}

/** The binomial tail: the chance that a face of this chance comes up at least `times` times in `rolls` rolls. */
export function chanceOfAtLeast(times: number, rolls: number, chance: number): number {
	if (times <= 0) return 1;
	if (times > rolls) return 0;

	// The tail is I(chance; a, b), which also equals 1 − I(1 − chance; b, a).
	const a = times;
	const b = rolls - times + 1;
	const convergesQuickly = chance < (a + 1) / (a + b + 2);
	return convergesQuickly ? incompleteBeta(chance, a, b) : 1 - incompleteBeta(1 - chance, b, a);
}

/** The regularised incomplete beta function. Its fraction converges quickly for x below (a + 1) / (a + b + 2). */
function incompleteBeta(x: number, a: number, b: number): number {
	const logFactor = logGamma(a + b) - logGamma(a) - logGamma(b) + a * Math.log(x) + b * Math.log1p(-x);
	const fraction = continuedFraction((n) => {
		const m = Math.floor(n / 2);
		const coefficient = n % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
		return (x * coefficient) / ((a + n - 1) * (a + n));
	});
	return (Math.exp(logFactor) * fraction) / a;
}

/** From here up, the first term that `logGamma` omits from Stirling's series is under 2e-14. */
const STIRLING_ACCURATE_FROM = 16;

/** The logarithm of Γ(x), for x > 0, by Stirling's series. A small x is first raised by Γ(x) = Γ(x + 1) / x. */
function logGamma(x: number): number {
	if (x < STIRLING_ACCURATE_FROM) return logGamma(x + 1) - Math.log(x);

	const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5) - 1 / (1680 * x ** 7);
	return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

const FRACTION_TOLERANCE = 1e-15;
const NEARLY_ZERO = 1e-300;

/** Lentz's method replaces a zero that it is about to divide by. */
function nonZero(value: number): number {
	return value || NEARLY_ZERO;
}

/**
 * Evaluates 1 / (1 + t(1) / (1 + t(2) / (1 + ...))), where t is `termAt`, by Lentz's method. That tracks
 * the ratios of successive numerators and denominators, and stops when a level no longer changes the value.
 */
function continuedFraction(termAt: (level: number) => number): number {
	let value = 1;
	let numeratorRatio = 1;
	let denominatorRatio = 0;
	let change = 0;
	for (let level = 1; Math.abs(change - 1) > FRACTION_TOLERANCE; level++) {
		const term = termAt(level);
		numeratorRatio = nonZero(1 + term / numeratorRatio);
		denominatorRatio = 1 / nonZero(1 + term * denominatorRatio);
		change = numeratorRatio * denominatorRatio;
		value *= change;
	}
	return 1 / value;
}

/** Forty halvings narrow a range to 12 digits of its width. */
const HALVINGS = 40;

/** Finds by bisection where a condition that is false at `low` and true at `high` becomes true. */
export function turningPoint(low: number, high: number, isTrueAt: (value: number) => boolean): number {
	let below = low;
	let above = high;
	for (let round = 0; round < HALVINGS; round++) {
		const middle = (below + above) / 2;
		if (isTrueAt(middle)) above = middle;
		else below = middle;
	}
	return above;
}
