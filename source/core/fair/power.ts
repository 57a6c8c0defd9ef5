import { chancesOf, type Die } from './die.ts';
import { criticalValueOf } from './pearson.ts';
import { chiSquareTail, turningPoint } from './tails.ts';

const BIAS = 1 / 5;
const POWER = 4 / 5;

// Each is well beyond what 100 sides need.
const MOST_SHIFT = 100;
const TERMS = 120;

/** The non-centrality at which the test catches a bias 4 times in 5. Its tail is a Poisson mixture of central ones. */
function shiftNeeded(freedom: number): number {
	const critical = criticalValueOf(freedom);
	const tails = Array.from({ length: TERMS }, (_, term) => chiSquareTail(critical, freedom + 2 * term));
	return turningPoint(0, MOST_SHIFT, (shift) => {
		let power = 0;
		let weight = Math.exp(-shift / 2);
		for (const [term, tail] of tails.entries()) {
			power += weight * tail;
			weight *= shift / 2 / (term + 1);
		}
		return power > POWER;
	});
}

const shifts = new Map<number, number>();

/**
 * The rolls, to two figures, that catch a face coming up too often by a share of its chance, 4 times in 5. Of totals it is the 7.
 * With the other faces giving way in proportion, each roll adds bias² × p / (1 − p) to the non-centrality.
 */
export function rollsNeeded(die: Die, bias = BIAS): number {
	const freedom = die.counts.length - 1;
	const shift = shifts.get(freedom) ?? shiftNeeded(freedom);
	shifts.set(freedom, shift);
	const chance = Math.max(...chancesOf(die));
	return Number(((shift * (1 - chance)) / (bias ** 2 * chance)).toPrecision(2));
}
