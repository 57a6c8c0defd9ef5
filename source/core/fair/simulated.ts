import { type Generator, generatorFor, nextWord } from '../dice/generator.ts';
import { sum } from '../sum.ts';
import { type Die, waysOf } from './die.ts';

export const SIMULATED_TESTS = 100_000;

/** Every number of ways, 1 to 6, divides this. */
const WAYS_MULTIPLE = 60;

/**
 * Fair dice of one kind, all rolled equally often. For a given number of rolls, chi-square rises with the
 * score Σ weight × count², which is a whole number, so ties are exact.
 */
type FairDice = {
	readonly generator: Generator;
	readonly weights: Uint8Array;
	/** The face that each equally likely outcome gives. */
	readonly faces: Uint8Array;
	readonly counts: Uint16Array;
	readonly scores: Uint32Array;
	/** For each number of rolls so far, how many of the dice had each score. */
	readonly tallies: Uint32Array[];
};

// These dice only ever gain rolls from a fixed seed, so keeping them changes no answer and makes the next roll cheap.
const simulations = new Map<string, FairDice>();

function fairDiceLike(die: Die): FairDice {
	const ways = waysOf(die);
	const kind = ways.join();
	const fair = simulations.get(kind) ?? {
		generator: generatorFor(kind, 'fair', 0),
		weights: Uint8Array.from(ways, (count) => (die.totals ? WAYS_MULTIPLE / count : 1)),
		faces: Uint8Array.from(ways.flatMap((count, face) => new Array<number>(count).fill(face))),
		counts: new Uint16Array(SIMULATED_TESTS * ways.length),
		scores: new Uint32Array(SIMULATED_TESTS),
		tallies: [Uint32Array.of(SIMULATED_TESTS)],
	};
	simulations.set(kind, fair);
	return fair;
}

function rollAll({ generator, weights, faces, counts, scores, tallies }: FairDice): void {
	const scale = faces.length / 2 ** 32;
	let highest = 0;
	for (let die = 0; die < SIMULATED_TESTS; die++) {
		// Scaling a word favours no outcome by more than 1 part in 40 million.
		const face = faces[(nextWord(generator) * scale) | 0] ?? 0;
		const at = die * weights.length + face;
		const count = counts[at] ?? 0;
		const score = (scores[die] ?? 0) + (weights[face] ?? 0) * (2 * count + 1);
		counts[at] = count + 1;
		scores[die] = score;
		if (score > highest) highest = score;
	}
	const tally = new Uint32Array(highest + 1);
	for (let die = 0; die < SIMULATED_TESTS; die++) {
		const score = scores[die] ?? 0;
		tally[score] = (tally[score] ?? 0) + 1;
	}
	tallies.push(tally);
}

/** The share of simulated fair dice that stray at least as far. The die itself counts as one, so it is never 0. */
export function simulatedPValue(die: Die): number {
	const fair = fairDiceLike(die);
	const rolls = sum(die.counts);
	while (fair.tallies.length <= rolls) rollAll(fair);
	const score = sum(die.counts.map((count, face) => (fair.weights[face] ?? 0) * count ** 2));
	const asFar = fair.tallies[rolls]?.subarray(score).reduce((total, dice) => total + dice, 0) ?? 0;
	return (asFar + 1) / (SIMULATED_TESTS + 1);
}
