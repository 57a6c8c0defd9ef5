// A search rolls one die until a pattern of faces comes up. Its luck is judged by `chanceWithin`: the exact chance that
// a search for the same pattern finishes within as many rolls as this one took. The smaller that is, the luckier.

export type Luck = 'lucky' | 'average' | 'unlucky';

const LUCKY_UNDER = 0.25;
const UNLUCKY_OVER = 0.75;

/** The quickest quarter of searches are lucky, and the slowest quarter are unlucky. */
export function luckOf(chanceWithin: number): Luck {
	if (chanceWithin < LUCKY_UNDER) return 'lucky';
	return chanceWithin > UNLUCKY_OVER ? 'unlucky' : 'average';
}
