// What a seed deals for one run of the challenge: the order of the throws (the track), and the dice. A table is a
// set of rules, and a twist is any table but the classic. A seed must deal the same in every release, so no value or
// order of draws in this file can change.

import { facesAt } from '../dice/faces.ts';
import { generatorFor, nextBelow } from '../dice/generator.ts';
import { type ChallengeTable, isTwist, type ThrowTerms } from './tables.ts';

/** Each throw is dealt its two dice and then the face of its reroll, whether or not that is used. */
export const FACES_PER_THROW = 3;

/** This name is hashed with the seed to start the shuffle's generator, so a change to it would change every track. */
const SHUFFLE_GENERATOR_NAME = 'pays';

/** Each table deals from a seed of its own, so that playing one gives away nothing of another. */
function tableSeed(seed: string, table: ChallengeTable): string {
	return isTwist(table) ? `${seed}/${table.name}` : seed;
}

/** Shuffles a table's throws for a seed. The shuffle has its own generator, so it says nothing about the dice. */
export function dealtTrack(seed: string, table: ChallengeTable): ThrowTerms[] {
	const generator = generatorFor(tableSeed(seed, table), SHUFFLE_GENERATOR_NAME, 0);
	const remaining = [...table.throws];
	const shuffled: ThrowTerms[] = [];
	while (remaining.length > 0) {
		const index = nextBelow(generator, remaining.length);
		shuffled.push(...remaining.splice(index, 1));
	}
	return shuffled;
}

/** All the faces that a seed deals for a run on a table, as a string of digits. */
export function dealtFaces(seed: string, table: ChallengeTable): string {
	return facesAt(tableSeed(seed, table), 0, FACES_PER_THROW * table.throws.length);
}
