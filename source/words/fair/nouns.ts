// The words that differ between the three things that can be tested: a die, a coin and the totals of two dice.
// A coin has rolls and faces too, because the lines and columns that scripts read call them so.

import { isCoin } from '../../core/fair/coin.ts';
import type { Die } from '../../core/fair/die.ts';

const DIE_NOUNS = {
	dice: 'dice',
	face: 'face',
	/** What stands before a face's number at the start of a sentence. */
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

/** The words that suit what is being tested. Each key is the word for an ordinary die: for a coin, `dice` is `coins`. */
export function nounsFor(die: Die): Nouns {
	if (isCoin(die)) return COIN_NOUNS;
	return die.totals ? TOTALS_NOUNS : DIE_NOUNS;
}
