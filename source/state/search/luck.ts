// Judges the luck of a search by its share: the exact chance that a search for the same pattern
// finishes within as many rolls as this one took. The smaller the share, the luckier the search.

export type Luck = 'lucky' | 'average' | 'unlucky';

const LUCKY_UNDER = 0.25;
const UNLUCKY_OVER = 0.75;

/** The quickest quarter of searches are lucky, and the slowest quarter are unlucky. */
export function luckOf(share: number): Luck {
	if (share < LUCKY_UNDER) return 'lucky';
	return share > UNLUCKY_OVER ? 'unlucky' : 'average';
}
