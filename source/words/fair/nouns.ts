// The words that differ between the three things that can be tested: a die, a coin and the totals of two dice.

import { isCoin } from '../../core/fair/coin.ts';
import type { Die } from '../../core/fair/die.ts';
import { counted } from '../format.ts';

const DIE_NOUNS = {
	dice: 'dice',
	roll: 'roll',
	rolls: 'rolls',
	face: 'face',
	/** What stands before a face's number at the start of a sentence. */
	beforeFace: 'The',
	fairDieGives: 'a fair die gives',
	fairDieStrays: 'A fair die strays',
};

type Nouns = typeof DIE_NOUNS;

const COIN_NOUNS: Nouns = {
	dice: 'coins',
	roll: 'toss',
	rolls: 'tosses',
	face: 'side',
	beforeFace: 'Side',
	fairDieGives: 'a fair coin gives',
	fairDieStrays: 'A fair coin strays',
};

const TOTALS_NOUNS: Nouns = {
	...DIE_NOUNS,
	face: 'total',
	fairDieGives: 'fair dice give',
	fairDieStrays: 'Fair dice stray',
};

/** The words to use of a die. Each is found under the word for an ordinary die: a coin's `roll` is `toss`. */
export function nounsFor(die: Die): Nouns {
	if (isCoin(die)) return COIN_NOUNS;
	return die.totals ? TOTALS_NOUNS : DIE_NOUNS;
}

/** Writes a number of rolls of a die: `1 roll`, or `20 tosses` for a coin. */
export function countedRolls(count: number, die: Die): string {
	const { roll, rolls } = nounsFor(die);
	return counted(count, roll, rolls);
}
