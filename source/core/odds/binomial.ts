// The binomial distribution: how many of some independent attempts are hits. Chances are held as natural
// logarithms, so that one far too small for a double keeps its digits. An impossible event is −Infinity.

export type Binomial = {
	readonly attempts: number;
	readonly hitChance: number;
	/** One minus `hitChance`. It is given separately because that subtraction would lose a tiny chance of a miss. */
	readonly missChance: number;
};

/** From here up, the first term that `stirlingError` omits from its series is under 2e-14. */
const SERIES_ACCURATE_FROM = 16;

/** How far Stirling's formula, √(2πn) (n/e)^n, falls short of n!, as a logarithm. */
function stirlingError(n: number): number {
	// A small n is worked out from n + 1, by a step that follows exactly from (n + 1)! = (n + 1) × n!.
	if (n < SERIES_ACCURATE_FROM) return stirlingError(n + 1) + (n + 0.5) * Math.log1p(1 / n) - 1;
	return 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5) - 1 / (1680 * n ** 7);
}

/** count × log(count / mean) − (count − mean), which is 0 at the mean and grows on either side of it. */
function deviance(count: number, mean: number): number {
	const gap = count - mean;
	return count * Math.log1p(gap / mean) - gap;
}

/** The same attempts, with the misses counted in place of the hits. */
function ofMisses({ attempts, hitChance, missChance }: Binomial): Binomial {
	return { attempts, hitChance: missChance, missChance: hitChance };
}

function logOfAllHits({ attempts, hitChance, missChance }: Binomial): number {
	// A chance of a hit that is close to 1 has lost digits that the chance of a miss still holds.
	const logHitChance = hitChance < 0.5 ? Math.log(hitChance) : Math.log1p(-missChance);
	return attempts * logHitChance;
}

/**
 * The logarithm of the chance of exactly `hits` hits. Each factorial of the usual formula is replaced by
 * Stirling's formula and its error. The huge terms then cancel algebraically, so no precision is lost to them.
 */
export function logChanceOfExactly(hits: number, binomial: Binomial): number {
	const { attempts, hitChance, missChance } = binomial;
	const misses = attempts - hits;
	if (misses === 0) return logOfAllHits(binomial);
	if (hits === 0) return logOfAllHits(ofMisses(binomial));

	const errors = stirlingError(attempts) - stirlingError(hits) - stirlingError(misses);
	const deviances = deviance(hits, attempts * hitChance) + deviance(misses, attempts * missChance);
	return errors - deviances + Math.log(attempts / (2 * Math.PI * hits * misses)) / 2;
}

/** Adds up the chances from `hits` upwards. `hits` must be above the mean, so that each chance is less than the one before. */
function logOfFallingTail(hits: number, binomial: Binomial): number {
	const { attempts, hitChance, missChance } = binomial;

	// The terms are multiples of the first, so none underflows while it still matters.
	let total = 0;
	let term = 1;
	for (let count = hits; total + term > total; count++) {
		total += term;
		term *= ((attempts - count) * hitChance) / ((count + 1) * missChance);
	}
	return logChanceOfExactly(hits, binomial) + Math.log(total);
}

/** The logarithm of the chance of `hits` hits or more. */
export function logChanceOfAtLeast(hits: number, binomial: Binomial): number {
	const { attempts, hitChance } = binomial;
	if (hits <= 0) return 0;
	if (hits > attempts) return -Infinity;
	if (hits > attempts * hitChance) return logOfFallingTail(hits, binomial);

	// This tail holds the mean, so it is large, and taking the other tail from 1 loses nothing.
	const logOfFewerHits = logOfFallingTail(attempts - hits + 1, ofMisses(binomial));
	return Math.log1p(-Math.exp(logOfFewerHits));
}

/** The logarithm of the chance of `hits` hits or fewer. */
export function logChanceOfAtMost(hits: number, binomial: Binomial): number {
	return logChanceOfAtLeast(binomial.attempts - hits, ofMisses(binomial));
}
