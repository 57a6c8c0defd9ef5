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
	/** No face is expected more than 30 times, so a byte is plenty. */
	readonly counts: Uint8Array;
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
		counts: new Uint8Array(SIMULATED_TESTS * ways.length),
		scores: new Uint32Array(SIMULATED_TESTS),
		tallies: [Uint32Array.of(SIMULATED_TESTS)],
	};
	simulations.set(kind, fair);
	return fair;
}

/**
 * The counts are far too many for a processor's cache, so each visit to a die gives it this many rolls.
 * The words are still drawn a roll at a time across all the dice, which is what fixes the p-values.
 */
const ROLLS_A_VISIT = 16;

function drawFaces({ generator, faces }: FairDice, count: number): Uint8Array {
	const scale = faces.length / 2 ** 32;
	const drawn = new Uint8Array(count);
	// Scaling a word favours no outcome by more than 1 part in 40 million.
	for (let at = 0; at < count; at++) drawn[at] = faces[(nextWord(generator) * scale) | 0] ?? 0;
	return drawn;
}

/** Adds the faces to their dice, and gives each die's score after each. */
function scoresAfter({ weights, counts, scores }: FairDice, drawn: Uint8Array): Uint32Array {
	const after = new Uint32Array(drawn.length);
	for (let die = 0; die < SIMULATED_TESTS; die++) {
		let score = scores[die] ?? 0;
		for (let roll = die; roll < drawn.length; roll += SIMULATED_TESTS) {
			const face = drawn[roll] ?? 0;
			const count = counts[die * weights.length + face] ?? 0;
			counts[die * weights.length + face] = count + 1;
			score += (weights[face] ?? 0) * (2 * count + 1);
			after[roll] = score;
		}
		scores[die] = score;
	}
	return after;
}

function tallyOf(scores: Uint32Array): Uint32Array {
	let highest = 0;
	for (let die = 0; die < scores.length; die++) highest = Math.max(highest, scores[die] ?? 0);
	const tally = new Uint32Array(highest + 1);
	for (let die = 0; die < scores.length; die++) {
		const score = scores[die] ?? 0;
		tally[score] = (tally[score] ?? 0) + 1;
	}
	return tally;
}

/** Rolls the fair dice as often as this one was, in short steps, and gives the share that is done before each. */
export function* stepsOfSimulation(die: Die): Iterable<number> {
	const fair = fairDiceLike(die);
	const rolls = sum(die.counts);
	while (fair.tallies.length <= rolls) {
		yield fair.tallies.length / rolls;
		const more = Math.min(ROLLS_A_VISIT, rolls + 1 - fair.tallies.length);
		const scores = scoresAfter(fair, drawFaces(fair, more * SIMULATED_TESTS));
		for (let at = 0; at < scores.length; at += SIMULATED_TESTS)
			fair.tallies.push(tallyOf(scores.subarray(at, at + SIMULATED_TESTS)));
	}
}

/** The share of simulated fair dice that stray at least as far. The die itself counts as one, so it is never 0. */
export function simulatedPValue(die: Die): number {
	Array.from(stepsOfSimulation(die));
	const { weights, tallies } = fairDiceLike(die);
	const score = sum(die.counts.map((count, face) => (weights[face] ?? 0) * count ** 2));
	const asFar = tallies[sum(die.counts)]?.subarray(score).reduce((total, dice) => total + dice, 0) ?? 0;
	return (asFar + 1) / (SIMULATED_TESTS + 1);
}
