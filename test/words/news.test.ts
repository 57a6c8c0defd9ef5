import { expect, test } from 'vitest';
import { recordsHeld } from '../../source/words/records/news.ts';
import { rankAndAverageLine, rankLine } from '../../source/words/search/search.ts';

// A search for 123456 is lucky up to 13,425 rolls, and unlucky from 64,677.
const search = (feat, rolls) => ({ entry: { kind: 'search', pattern: '123456', rolls }, feat });

test.each([
	['firstSearch', 13_425, 'your luckiest'],
	['firstSearch', 64_677, undefined],
	['luckiest', 13_425, 'your luckiest'],
	['luckiest', 13_426, undefined],
	['unluckiest', 64_676, undefined],
	['unluckiest', 64_677, 'your unluckiest'],
])('the feat %s in %d rolls is celebrated as %s', (feat, rolls, record) => {
	expect(recordsHeld([search(feat, rolls)])).toEqual([record]);
});

test('a record is marked only on the search that still holds it', () => {
	const searches = [search('firstSearch', 900), search('unluckiest', 90_000), search('luckiest', 50)];
	expect(recordsHeld(searches)).toEqual([undefined, 'your unluckiest', 'your luckiest']);
});

// A search for one face takes over n rolls with chance (5/6)^n.
test.each([
	[1, 'Quicker than 83% of searches'],
	[4, 'Quicker than 48% of searches'],
	[5, 'Slower than 52% of searches'],
	[100, 'Slower than over 99.99% of searches'],
])('one face in %d rolls is ranked without the searches that tie with it', (rolls, line) => {
	expect(rankLine({ pattern: '6', rolls })).toBe(line);
});

test.each([
	[1, 'Quicker than 83% of searches. The average is 6 rolls.'],
	[3, 'Quicker than 58% of searches. Rare long waits lift the average to 6.'],
	[5, 'Slower than 52% of searches. Rare long waits lift the average to 6.'],
	[6, 'Slower than 60% of searches. The average is 6 rolls.'],
])('one face in %d rolls is told why only if it beat the average without being lucky', (rolls, line) => {
	expect(rankAndAverageLine({ pattern: '6', rolls })).toBe(line);
});
