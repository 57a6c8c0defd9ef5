// The p-value of a die with too few rolls for the chi-square distribution. Many fair dice are rolled as
// often as the tested die was, and the p-value is the share of them whose statistic is at least as large.
//
// Dice are compared by a "score", Σ weight × count² over the faces, where a face's weight is inversely
// proportional to its chance. For a given number of rolls, chi-square rises with the score. Unlike
// chi-square, the score is a whole number, so ties are exact.

import { type Generator, generatorFor, nextWord } from '../dice/generator.ts';
import { sum } from '../sum.ts';
import { type Die, waysOf } from './die.ts';

/** How many fair dice are simulated. */
export const SIMULATED_TESTS = 100_000;

/** A total of two dice can be rolled in 1 to 6 ways. All of those divide 60, so the weights are whole. */
const COMMON_MULTIPLE_OF_WAYS = 60;

/**
 * The counts of all the dice are far too many for a processor's cache, so each pass over the dice gives
 * every die this many rolls. Random words are still drawn one roll at a time across all the dice, so this
 * number has no effect on a p-value.
 */
const ROLLS_PER_PASS = 16;

/** Fair dice of one kind, all rolled equally often. A face is held as its index, from 0. */
type Simulation = {
	readonly generator: Generator;
	/** The weight of each face in the score. */
	readonly weights: Uint8Array;
	/** The face that each equally likely outcome gives. */
	readonly faceByOutcome: Uint8Array;
	/**
	 * The count of each face, die after die. A die is simulated only until its rarest face is expected 5 times.
	 * By then no face is expected more than 30 times, so a byte is plenty.
	 */
	readonly counts: Uint8Array;
	/** The current score of each die. */
	readonly scores: Uint32Array;
	/** `histograms[rolls][score]` is how many of the dice had that score after that many rolls. */
	readonly histograms: Uint32Array[];
};

// A simulation only ever gains rolls from a fixed seed, so caching it changes no answer, and testing a die
// again after one more roll is cheap.
const simulationCache = new Map<string, Simulation>();

function simulationFor(die: Die): Simulation {
	const waysByFace = waysOf(die);
	// This text identifies the kind of die, and is also the simulation's seed.
	const key = waysByFace.join();
	const cached = simulationCache.get(key);
	if (cached) return cached;

	const simulation = {
		generator: generatorFor(key, 'fair', 0),
		weights: Uint8Array.from(waysByFace, (ways) => (die.totals ? COMMON_MULTIPLE_OF_WAYS / ways : 1)),
		faceByOutcome: Uint8Array.from(waysByFace.flatMap((ways, face) => new Array<number>(ways).fill(face))),
		counts: new Uint8Array(SIMULATED_TESTS * waysByFace.length),
		scores: new Uint32Array(SIMULATED_TESTS),
		// Before any roll, every die scores 0.
		histograms: [Uint32Array.of(SIMULATED_TESTS)],
	};
	simulationCache.set(key, simulation);
	return simulation;
}

function drawFaces({ generator, faceByOutcome }: Simulation, count: number): Uint8Array {
	// A word is a random 32-bit number. Scaling it favours no outcome by more than 1 part in 40 million.
	const scale = faceByOutcome.length / 2 ** 32;
	const faces = new Uint8Array(count);
	for (let index = 0; index < count; index++) {
		const outcome = (nextWord(generator) * scale) | 0;
		faces[index] = faceByOutcome[outcome] ?? 0;
	}
	return faces;
}

/**
 * Adds rolls to the dice. `faces` holds one roll for every die, then the next roll for every die, and so
 * on. The result is laid out in the same way, and holds each die's score after each of its rolls.
 */
function addRolls({ weights, counts, scores }: Simulation, faces: Uint8Array): Uint32Array {
	const scoresAfter = new Uint32Array(faces.length);
	for (let die = 0; die < SIMULATED_TESTS; die++) {
		let score = scores[die] ?? 0;
		for (let index = die; index < faces.length; index += SIMULATED_TESTS) {
			const face = faces[index] ?? 0;
			const count = counts[die * weights.length + face] ?? 0;
			counts[die * weights.length + face] = count + 1;
			// (count + 1)² is count² + 2 × count + 1.
			score += (weights[face] ?? 0) * (2 * count + 1);
			scoresAfter[index] = score;
		}
		scores[die] = score;
	}
	return scoresAfter;
}

function histogramOf(scores: Uint32Array): Uint32Array {
	let highest = 0;
	for (let die = 0; die < scores.length; die++) highest = Math.max(highest, scores[die] ?? 0);

	const histogram = new Uint32Array(highest + 1);
	for (let die = 0; die < scores.length; die++) {
		const score = scores[die] ?? 0;
		histogram[score] = (histogram[score] ?? 0) + 1;
	}
	return histogram;
}

/** Rolls the fair dice as often as `die` was rolled, in short steps. Before each it yields the share that is done. */
export function* stepsOfSimulation(die: Die): Iterable<number> {
	const simulation = simulationFor(die);
	const { histograms } = simulation;
	const rolls = sum(die.counts);

	while (histograms.length <= rolls) {
		yield histograms.length / rolls;

		const rollsDone = histograms.length - 1;
		const newRolls = Math.min(ROLLS_PER_PASS, rolls - rollsDone);
		const scores = addRolls(simulation, drawFaces(simulation, newRolls * SIMULATED_TESTS));
		for (let start = 0; start < scores.length; start += SIMULATED_TESTS) {
			histograms.push(histogramOf(scores.subarray(start, start + SIMULATED_TESTS)));
		}
	}
}

/** The share of fair dice that score at least as high as `die`. `die` is counted among them, so the share is never 0. */
export function simulatedPValue(die: Die): number {
	// Run whatever steps are left, all at once.
	Array.from(stepsOfSimulation(die));

	const { weights, histograms } = simulationFor(die);
	const score = sum(die.counts.map((count, face) => (weights[face] ?? 0) * count ** 2));
	const histogram = histograms[sum(die.counts)] ?? new Uint32Array();
	const diceScoringAsHigh = histogram.subarray(score).reduce((total, dice) => total + dice, 0);
	return (diceScoringAsHigh + 1) / (SIMULATED_TESTS + 1);
}
