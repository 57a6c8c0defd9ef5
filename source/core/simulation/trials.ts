import { firstGroup, nextFairWord, Stream, secondGroup } from '../dice/faces.ts';
import { type Generator, generatorFor, nextWord } from '../dice/generator.ts';
import { betOf, payout } from '../rules/lucky.ts';
import {
	type Experiment,
	exactRolls,
	type GameExperiment,
	patternsIn,
	type RaceExperiment,
	tossesCoin,
} from './experiment.ts';
import { createMatcher, matchWord, UNMATCHED } from './matcher.ts';
import { scan } from './scan.ts';

/** The length of each trial of a batch, and 1 where it was a hit. */
export type Outcomes = { readonly rolls: Float64Array; readonly hits: Uint8Array };

/** A numbered batch of trials, with room for its outcomes. */
export type Batch = Outcomes & {
	readonly seed: string;
	readonly experiment: Experiment;
	readonly index: number;
};

export const MAX_BATCH = 8192;

/** How many trials make a batch: a few milliseconds of them. A seed's results depend on this. */
export function batchSize(experiment: Experiment): number {
	const rolls = experiment.kind === 'game' ? 2 ** 20 : 2 ** 24;
	return Math.max(1, Math.min(MAX_BATCH, Math.floor(rolls / exactRolls(experiment))));
}

// Each kind of trial is one flat loop. With a loop a trial inside it, Node 24 compiles the inner loop alone
// and then bails out of it at the end of every trial.

function waitFor(pattern: string, generator: Generator, { rolls, hits }: Outcomes): void {
	const matcher = createMatcher(pattern);
	hits.fill(0);
	for (let trial = 0, passed = 0; trial < rolls.length; ) {
		const faces = scan(generator, matcher, Stream.BlockWords);
		passed += faces || Stream.BlockFaces;
		if (faces === 0) continue;

		rolls[trial++] = passed;
		passed = 0;
		matcher.state = UNMATCHED;
	}
}

function race({ first, second }: RaceExperiment, generator: Generator, { rolls, hits }: Outcomes): void {
	const one = createMatcher(first);
	const other = createMatcher(second);
	for (let trial = 0, words = 0; trial < rolls.length; ) {
		const word = nextFairWord(generator);
		const head = firstGroup(word);
		const tail = secondGroup(word);
		const oneAt = matchWord(one, head, tail);
		const otherAt = matchWord(other, head, tail);
		words++;
		if (oneAt === 0 && otherAt === 0) continue;

		const firstWon = otherAt === 0 || (oneAt !== 0 && oneAt < otherAt);
		rolls[trial] = (words - 1) * Stream.WordFaces + (firstWon ? oneAt : otherAt);
		hits[trial++] = firstWon ? 1 : 0;
		words = 0;
		one.state = UNMATCHED;
		other.state = UNMATCHED;
	}
}

/** A word is 32 tosses, lowest bit first, and 1 is heads. With one pattern there is no race, and so no hit. */
function toss(
	[first = '', second = first]: readonly string[],
	generator: Generator,
	{ rolls, hits }: Outcomes,
): void {
	const bitsOf = (pattern: string) => [...pattern].reduce((bits, side) => 2 * bits + Number(side === 'H'), 0);
	const [one, other] = [bitsOf(first), bitsOf(second)];
	const [oneMask, otherMask] = [(1 << first.length) - 1, (1 << second.length) - 1];
	for (let trial = 0, count = 0, latest = 0, word = 0, left = 0; trial < rolls.length; ) {
		if (left === 0) {
			word = nextWord(generator) | 0;
			left = 32;
		}
		latest = (latest << 1) | (word & 1);
		word >>= 1;
		left--;
		count++;
		const otherWon = (latest & otherMask) === other && count >= second.length;
		if (!otherWon && ((latest & oneMask) !== one || count < first.length)) continue;

		rolls[trial] = count;
		hits[trial++] = otherWon ? 0 : 1;
		count = 0;
	}
}

function play(game: GameExperiment, generator: Generator, { rolls, hits }: Outcomes): void {
	const { rules, stake, goal } = game;
	// A fair word's last ten base-6 digits are five throws of two dice.
	let throws = 0;
	let throwsLeft = 0;
	let cash = game.cash;
	let peak = cash;
	for (let trial = 0, count = 0; trial < rolls.length; ) {
		if (throwsLeft === 0) {
			throws = (nextFairWord(generator) % (Stream.Groups * Stream.Groups)) | 0;
			throwsLeft = Stream.WordFaces / 2;
		}
		const pair = throws % 36;
		throws = (throws / 36) | 0;
		throwsLeft--;
		cash += payout(rules, betOf(cash, stake), (pair % 6) + ((pair / 6) | 0) + 2);
		if (cash > peak) peak = cash;
		count++;
		if (cash > 0) continue;

		rolls[trial] = count;
		hits[trial++] = peak >= goal ? 1 : 0;
		count = 0;
		cash = game.cash;
		peak = cash;
	}
}

/** Runs a batch and fills in its outcomes. They depend on its number, never on the thread that runs it. */
export function runBatch(batch: Batch): void {
	const { experiment, seed, index } = batch;
	// Naming the pattern keeps the two sides of a comparison independent.
	const use = experiment.kind === 'sequence' ? `trials ${experiment.pattern}` : `trials ${experiment.kind}`;
	const generator = generatorFor(seed, use, index);
	if (tossesCoin(experiment)) toss(patternsIn(experiment), generator, batch);
	else if (experiment.kind === 'sequence') waitFor(experiment.pattern, generator, batch);
	else if (experiment.kind === 'race') race(experiment, generator, batch);
	else play(experiment, generator, batch);
}
