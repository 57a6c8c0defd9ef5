// The words that differ between the three things that can be tested: a die, a coin and the totals of two dice.
// A coin's tosses and sides are still called rolls and faces, because the output that scripts read calls them so.

import { isCoin } from '../../core/fair/coin.ts';
import type { Die } from '../../core/fair/die.ts';

const DIE_NOUNS = {
	dice: 'dice',
	face: 'face',
	/** What stands before a face's number at the start of a sentence: `The 6` for a die, `Face 1` for a coin. */
	beforeFace: 'The',
	fairDieGives: 'a fair die gives',
	fairDieStrays: 'A fair die strays',
};

type Nouns = typeof DIE_NOUNS;

const COIN_NOUNS: Nouns = {
	...DIE_NOUNS,
	dice: 'coins',
	beforeFace: 'Face',
	fairDieGives: 'a fair coin gives',
	fairDieStrays: 'A fair coin strays',
};

const TOTALS_NOUNS: Nouns = {
	...DIE_NOUNS,
	face: 'total',
	fairDieGives: 'fair dice give',
	fairDieStrays: 'Fair dice stray',
};

/** The words that suit what is being tested. The keys are named for an ordinary die: for a coin, `dice` is `coins`. */
export function nounsFor(die: Die): Nouns {
	if (isCoin(die)) return COIN_NOUNS;
	return die.totals ? TOTALS_NOUNS : DIE_NOUNS;
}
