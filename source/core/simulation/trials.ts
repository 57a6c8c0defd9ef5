// Runs the trials of an experiment in numbered batches. Each batch has its own generator, so any thread can
// run it. A seed's results depend on the size of a batch and on how each loop below uses its random words,
// so neither may be changed. A "fair word" is a random word that holds ten faces, as two groups of five.
//
// Each kind of trial is one flat loop, which starts the next trial in place. With an inner loop for each
// trial, Node 24 compiles the inner loop alone and then deoptimises it at the end of every trial.

import { firstGroup, nextFairWord, Stream, secondGroup } from '../dice/faces.ts';
import { type Generator, generatorFor, nextWord } from '../dice/generator.ts';
import { betOf, payout } from '../rules/lucky.ts';
import {
	type Experiment,
	exactMeanRolls,
	type GameExperiment,
	patternsIn,
	type RaceExperiment,
	tossesCoin,
} from './experiment.ts';
import { advanceMatcher, createMatcher, UNMATCHED } from './matcher.ts';
import { scan } from './scan.ts';

/** The outcomes of some trials, with one element for each trial in both arrays. */
export type Outcomes = {
	/** How many rolls the trial took. */
	readonly rolls: Float64Array;
	/** 1 if the first pattern won its race or the player reached the goal, and otherwise 0. */
	readonly hits: Uint8Array;
};

/** A batch of trials, with the arrays that its outcomes are written to. Their length is its number of trials. */
export type Batch = Outcomes & {
	readonly seed: string;
	readonly experiment: Experiment;
	/** The batch's number within its experiment, from 0. */
	readonly index: number;
};

/** The most trials in a batch. */
export const MAX_BATCH = 8192;

// A batch aims for this many rolls, which take a few milliseconds. A game's rolls are slower.
const PATTERN_ROLLS_PER_BATCH = 2 ** 24;
const GAME_ROLLS_PER_BATCH = 2 ** 20;

/** How many trials make a full batch of an experiment. */
export function batchSize(experiment: Experiment): number {
	const rolls = experiment.kind === 'game' ? GAME_ROLLS_PER_BATCH : PATTERN_ROLLS_PER_BATCH;
	const trials = Math.floor(rolls / exactMeanRolls(experiment));
	return Math.max(1, Math.min(MAX_BATCH, trials));
}

/** Each trial rolls a die until the pattern appears. The rest of its last fair word is not used. */
function runWaits(pattern: string, generator: Generator, { rolls, hits }: Outcomes): void {
	const matcher = createMatcher(pattern);
	hits.fill(0);

	let trial = 0;
	let rollCount = 0;
	while (trial < rolls.length) {
		// `scan` rolls up to one block of fair words. It gives the faces rolled until the match, or 0 if there was none.
		const facesToMatch = scan(generator, matcher, Stream.BlockWords);
		rollCount += facesToMatch === 0 ? Stream.BlockFaces : facesToMatch;
		if (facesToMatch === 0) continue;

		rolls[trial] = rollCount;
		trial++;
		rollCount = 0;
		matcher.state = UNMATCHED;
	}
}

/** Each trial rolls a die until either pattern appears. The rest of its last fair word is not used. */
function runRaces({ first, second }: RaceExperiment, generator: Generator, { rolls, hits }: Outcomes): void {
	const firstMatcher = createMatcher(first);
	const secondMatcher = createMatcher(second);

	let trial = 0;
	let wordCount = 0;
	while (trial < rolls.length) {
		const fairWord = nextFairWord(generator);
		const earlyFaces = firstGroup(fairWord);
		const lateFaces = secondGroup(fairWord);
		// Each is the face of this fair word, from 1 to 10, that completed a pattern, or 0 if none did.
		const firstEnd = advanceMatcher(firstMatcher, earlyFaces, lateFaces);
		const secondEnd = advanceMatcher(secondMatcher, earlyFaces, lateFaces);
		wordCount++;
		if (firstEnd === 0 && secondEnd === 0) continue;

		const hasFirstWon = secondEnd === 0 || (firstEnd !== 0 && firstEnd < secondEnd);
		rolls[trial] = (wordCount - 1) * Stream.WordFaces + (hasFirstWon ? firstEnd : secondEnd);
		hits[trial] = hasFirstWon ? 1 : 0;
		trial++;
		wordCount = 0;
		firstMatcher.state = UNMATCHED;
		secondMatcher.state = UNMATCHED;
	}
}

/** A pattern of tosses as a binary number, with 1 for heads and the last toss in the lowest bit. */
function tossBits(pattern: string): number {
	return [...pattern].reduce((bits, side) => 2 * bits + (side === 'H' ? 1 : 0), 0);
}

/**
 * Each trial tosses a coin until one of one or two patterns appears. A random word is 32 tosses, lowest bit
 * first. With only one pattern, that pattern is also used as the second, so that its trials are never hits.
 */
function runTosses(patterns: readonly string[], generator: Generator, { rolls, hits }: Outcomes): void {
	const [first = '', second = first] = patterns;
	const firstBits = tossBits(first);
	const secondBits = tossBits(second);
	const firstMask = (1 << first.length) - 1;
	const secondMask = (1 << second.length) - 1;

	let trial = 0;
	let tossCount = 0;
	let recentTosses = 0;
	let randomBits = 0;
	let bitsLeft = 0;
	while (trial < rolls.length) {
		if (bitsLeft === 0) {
			randomBits = nextWord(generator) | 0;
			bitsLeft = 32;
		}
		recentTosses = (recentTosses << 1) | (randomBits & 1);
		randomBits >>= 1;
		bitsLeft--;
		tossCount++;

		// `recentTosses` still holds tosses of earlier trials, which the tests of `tossCount` rule out.
		const hasSecondWon = (recentTosses & secondMask) === secondBits && tossCount >= second.length;
		// The trial goes on if neither pattern has appeared.
		if (!hasSecondWon && ((recentTosses & firstMask) !== firstBits || tossCount < first.length)) continue;

		rolls[trial] = tossCount;
		hits[trial] = hasSecondWon ? 0 : 1;
		trial++;
		tossCount = 0;
	}
}

/** Each trial plays a game until the player is broke, and notes whether the cash ever reached the goal. */
function runGames(game: GameExperiment, generator: Generator, { rolls, hits }: Outcomes): void {
	const { rules, stake, goal } = game;

	// A fair word's lowest ten base-6 digits are five throws of two dice. Each throw is one base-36 digit.
	let packedThrows = 0;
	let throwsLeft = 0;

	let trial = 0;
	let rollCount = 0;
	let cash = game.cash;
	let peakCash = cash;
	while (trial < rolls.length) {
		if (throwsLeft === 0) {
			// There are 6^5 different groups, so the remainder keeps ten digits.
			packedThrows = (nextFairWord(generator) % (Stream.Groups * Stream.Groups)) | 0;
			throwsLeft = Stream.WordFaces / 2;
		}
		const pair = packedThrows % 36;
		packedThrows = (packedThrows / 36) | 0;
		throwsLeft--;

		// Each die's digit is its face less 1.
		const total = (pair % 6) + ((pair / 6) | 0) + 2;
		cash += payout(rules, betOf(cash, stake), total);
		if (cash > peakCash) peakCash = cash;
		rollCount++;
		if (cash > 0) continue;

		rolls[trial] = rollCount;
		hits[trial] = peakCash >= goal ? 1 : 0;
		trial++;
		rollCount = 0;
		cash = game.cash;
		peakCash = cash;
	}
}

/** Runs a batch and fills in its outcomes. They depend on its index, and never on the thread that runs it. */
export function runBatch(batch: Batch): void {
	const { experiment, seed, index } = batch;
	// Each pattern has its own generator, so two patterns that are compared on one seed get independent rolls.
	const use = experiment.kind === 'sequence' ? `trials ${experiment.pattern}` : `trials ${experiment.kind}`;
	const generator = generatorFor(seed, use, index);

	if (tossesCoin(experiment)) runTosses(patternsIn(experiment), generator, batch);
	else if (experiment.kind === 'sequence') runWaits(experiment.pattern, generator, batch);
	else if (experiment.kind === 'race') runRaces(experiment, generator, batch);
	else runGames(experiment, generator, batch);
}
