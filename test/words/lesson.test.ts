import { expect, test } from 'vitest';
import { newRun, withMoves } from '../../source/core/challenge/run.ts';
import { tableNamed } from '../../source/core/challenge/tables.ts';
import { DOUBLES, SEVEN_OR_ELEVEN, TWO_SIXES } from '../../source/core/challenge/targets.ts';
import { lowestGoodPayoutWithReroll } from '../../source/core/challenge/value.ts';
import { lessonLines } from '../../source/words/challenge/lesson.ts';
import { rankedScore } from '../../source/words/challenge/review.ts';

/** Replays a run. In `moves`, a number is a stake, `r` is a reroll and `p` is a pass. */
function lessonOf(date, tableName, moves) {
	const parsed = moves.split(' ').map((move) => ({ r: 'reroll', p: 'pass' })[move] ?? Number(move));
	return lessonLines(withMoves(newRun(date, tableNamed(tableName)), parsed));
}

test('one costly throw is not called a habit, and the other blunders are named', () => {
	expect(lessonOf('2027-01-06', 'sixes', '50 50 5 5 p 5 5 p 5 50 r 5 5 p 25 50 r')).toEqual([
		'You bet too little when you had cash that you could afford to lose.',
		'Throw 10 cost 22.5 of the 47 points you lost. Other blunders: throws 2, 8.',
	]);
});

test('a run that scores 97 is praised before it is corrected', () => {
	expect(lessonOf('2027-01-07', 'totals', '25 r 5 5 10 5 50 r 50 r 5 p 5 5 50 r')).toEqual([
		'Little to fix: you lost only 3 points.',
		'You bet too little with cash that you could afford to lose.',
	]);
});

test('a lesson about rerolls gives the payout to look for', () => {
	expect(lessonOf('2027-01-04', 'classic', '5 p 5 25 r 5 p 5 p 10 p 5 5 25 100')).toEqual([
		'You bet too little: a reroll makes 7 or 11 a good bet from 2x up.',
		'Throw 8 cost 2.9 of the 5 points you lost.',
	]);

	// With a reroll, doubles win 11 times in 36, and two sixes win 1 + 10/6 times.
	expect([SEVEN_OR_ELEVEN, DOUBLES, TWO_SIXES].map(lowestGoodPayoutWithReroll)).toEqual([2, 3, 13]);
});

test('a grade is shown with the next one up', () => {
	expect([53, 90, 100].map(rankedScore)).toEqual([
		'53 out of 100: Wild (75 is Steady)',
		'90 out of 100: Sharp (97 is Superb)',
		'100 out of 100: Perfect',
	]);
});
