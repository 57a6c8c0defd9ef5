import { expect, test } from 'vitest';
import { explanationOf } from '../../source/words/lab/explain.ts';

const reasonFor = (first, second) => explanationOf([{ kind: 'race', first, second }]).why;

test.each([
	['THTH', 'HTHH'],
	['HTHH', 'THTH'],
])('the race of %s and %s says that the longer wait wins, and then why', (first, second) => {
	expect(reasonFor(first, second)).toContain(
		'Surprisingly, THTH has the longer wait alone, 20 tosses on average against 18, yet it comes first 9 times in 14. THTH ends with HTH',
	);
});

test.each([
	['a shorter wait wins', '56', '66'],
	['the waits are equal', 'THH', 'HHT'],
	['neither wins', 'HH', 'HT'],
])('there is no surprise where %s', (_case, first, second) => {
	expect(reasonFor(first, second)).not.toContain('longer wait');
});
