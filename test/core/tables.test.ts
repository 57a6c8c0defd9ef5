import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealtFaces } from '../../source/core/challenge/deal.ts';
import { lessonOfRun } from '../../source/core/challenge/lesson.ts';
import { bestPlay, chanceNow, scoreOf } from '../../source/core/challenge/review.ts';
import { newRun, withMove } from '../../source/core/challenge/run.ts';
import { CHALLENGE_TABLES, tableNamed, twistOn } from '../../source/core/challenge/tables.ts';
import { daysAfter } from '../../source/core/days.ts';
import { facesAt } from '../../source/core/dice/faces.ts';
import { lessonLines } from '../../source/words/challenge/lesson.ts';
import { anyRunOn, playOut } from '../support/challenge.ts';
import { sum } from '../support/obvious.js';
import { firstBest, meets, obviousSolver, savesWith, waysOf } from '../support/obvious-challenge.js';

/** Each twist from Monday on: its name, goal, rerolls, percentage won by best play, and throws before the shuffle. */
const TWISTS = [
	['doubles', 400, 8, 58, 'doubles: 1 1 1 2 2 2 3 6 7 8 9 10'],
	['high', 500, 3, 65, '8 or more: 2 2 3; 9 or more: 1 1 4; 10 or more: 1 2 7; 11 or more: 3 4 5'],
	['sixes', 500, 3, 61, 'no six: 1 1 1; a six: 1 1 3 4; 12: 6 8 10 12 15'],
	['totals', 400, 6, 55, '2: 10; 3: 6; 4: 3; 5: 11; 6: 2 9; 7: 7 8; 8: 9; 10: 4; 11: 7; 12: 12'],
	['tightrope', 300, 0, 49, 'even: 2 2; a six: 1 4; 7 or 11: 1 2 6; doubles: 2 3; 4 or less: 2 3 8'],
	[
		'bargains',
		500,
		4,
		59,
		'even: 2; 8 or more: 2; a six: 3; 5 or less: 4; 7: 7; 9 or more: 1; 7 or 11: 1; doubles: 2; 4 or less: 2; 4: 5; 11: 6; 12: 10',
	],
	['summit', 1000, 6, 51, 'even: 2 3; a six: 1 4 5; 7 or 11: 1 7; doubles: 2 9; 3 or less: 3 4 5'],
];

const termsText = ({ target, pays }) => `${target.name} pays ${pays}`;

describe.each(TWISTS)('%s', (name, goal, rerolls, percentWon, listed) => {
	const table = tableNamed(name);

	test('has its goal, its rerolls and its throws, which can never change', () => {
		const throws = listed.split('; ').flatMap((group) => {
			const [target, payouts] = group.split(': ');
			return payouts.split(' ').map((pays) => `${target} pays ${pays}`);
		});
		expect([table.goal, table.rerolls, table.throws.map(termsText)]).toEqual([goal, rerolls, throws]);
	});

	test('is won by best play about as often as it was tuned to be', () => {
		const chances = Array.from({ length: 40 }, (_, seed) => chanceNow(newRun(String(seed), table)));
		expect(Math.abs((100 * sum(chances)) / chances.length - percentWon)).toBeLessThan(3);
	});

	test('deals from the seed with its name added, and shuffles as the classic does', () => {
		expect(dealtFaces('fig', table)).toBe(facesAt(`fig/${name}`, 0, 36));

		// The classic on that seed shows where the shuffle takes each place.
		const classic = newRun(`fig/${name}`);
		const order = classic.track.map((terms) => classic.table.throws.indexOf(terms));
		expect(newRun('fig', table).track).toEqual(order.map((index) => table.throws[index]));
	});
});

test('each day of the week has its twist', () => {
	const week = TWISTS.map((_, day) => twistOn(daysAfter('2026-12-28', day)).name);
	expect(week).toEqual(TWISTS.map(([name]) => name));
});

/** Each decision of a run as the obvious solver judges it. */
function judgedMoves(run, optionsFor) {
	let soFar = newRun(run.seed, run.table);
	return run.moves.map((move) => {
		const options = optionsFor(soFar);
		const best = firstBest(options);
		expect(chanceNow(soFar)).toBeCloseTo(best.chance, 12);

		const { throwsMade, cash, rerolls } = soFar.position;
		const cost = best.chance - options.find((option) => option.move === move).chance;
		soFar = withMove(soFar, move);
		const extraRisk = options.find((option) => option.move === move).afterLoss - best.afterLoss;
		return { move, extraRisk, best: best.move, cost, cash, rerolls, throwsMade, ...run.track[throwsMade] };
	});
}

/** How many of 36 bets would win if every miss were rerolled. */
function waysWithReroll(name) {
	const faces = [1, 2, 3, 4, 5, 6];
	const chanceOf = (a, b) => (meets(name, a, b) ? 1 : Math.max(savesWith(name, a), savesWith(name, b)) / 6);
	return sum(faces.flatMap((a) => faces.map((b) => chanceOf(a, b))));
}

/** What each lesson claims of every decision that it counts. */
function claimsAbout(run) {
	const returnOf = ({ target, pays }) => waysOf(target.name) * (pays + 1);
	const reachesGoal = ({ cash, pays, best }) => cash + pays * Math.min(cash, best) >= run.table.goal;

	return [
		[/too much on .* less than (its|their) odds/, (made) => made.move > made.best && returnOf(made) < 36],
		[/one bigger win/, (made) => reachesGoal(made) && !reachesGoal({ ...made, best: made.move })],
		[/afford to lose/, (made) => made.move < made.best && made.extraRisk < 0.01],
		[/more than you needed/, (made) => made.move > made.best && reachesGoal(made)],
		[/risked too much at once/, (made) => made.move > made.best && returnOf(made) >= 36],
		[/too little on .* more than (its|their) odds/, (made) => made.move < made.best && returnOf(made) > 36],
		[
			/too little: a reroll makes/,
			({ move, best, rerolls, target, pays }) =>
				move < best && rerolls > 0 && waysWithReroll(target.name) * (pays + 1) > 36,
		],
		[/safe when the goal called for a risk/, (made) => made.move < made.best && returnOf(made) <= 36],
		[/never used|did not use them all/, ({ move }) => move === 'pass' && run.position.rerolls > 0],
		[/worth a reroll/, ({ move }) => move === 'pass'],
		[/worth more later/, ({ move }) => move === 'reroll'],
	];
}

function expectTrueLesson(run, judged) {
	const [headline, detail] = lessonLines(run);
	const allPoints = 100 * sum(judged.map(({ cost }) => cost));
	if (allPoints < 1) return expect(headline).toBe('Nothing to fix.');

	const isNearlyBest = allPoints <= 3;
	const sentence = isNearlyBest ? detail : headline;
	const [, isTrueOf] = claimsAbout(run).find(([words]) => words.test(sentence));
	const counted = lessonOfRun(run).decisions.map(({ thrown, made }) =>
		judged.find(({ throwsMade, move }) => throwsMade === thrown.from.throwsMade && move === made.move),
	);
	expect(counted.filter((made) => made.cost <= 0 || !isTrueOf(made))).toEqual([]);

	const pointsLost = Math.ceil(allPoints);
	if (isNearlyBest) return expect(headline).toBe(`Little to fix: you lost only ${pointsLost} points.`);

	const points = 100 * sum(counted.map(({ cost }) => cost));
	const which = counted.length === 1 ? `Throw ${counted[0].throwsMade + 1}` : `${counted.length} throws`;
	expect(detail).toContain(`${which} cost ${points.toFixed(1)} of the ${pointsLost} points you lost.`);
}

describe.each(CHALLENGE_TABLES)('on $name', (table) => {
	test.each(['fig', '2026-12-25'])(
		'the chance, best play, the score and the lesson of %s agree with the obvious solver',
		(seed) => {
			const optionsFor = obviousSolver(newRun(seed, table));
			const best = playOut(seed, (soFar) => firstBest(optionsFor(soFar)).move, table);
			expect([bestPlay(best).moves, scoreOf(best)]).toEqual([best.moves, 100]);

			// Each of these players makes the best move, except for one habit.
			const habits = [
				() => undefined,
				({ miss }) => (miss ? 'pass' : undefined),
				({ miss }) => (miss ? 'reroll' : undefined),
				({ miss, position }) => (miss && position.throwsMade < 3 ? 'pass' : undefined),
				...[5, 10, 25, 50, 100].map((stake) => (soFar) => (soFar.miss ? undefined : stake)),
			];
			for (const habit of habits) {
				const run = playOut(seed, (soFar) => habit(soFar) ?? firstBest(optionsFor(soFar)).move, table);
				const judged = judgedMoves(run, optionsFor);
				const pointsLost = 100 * sum(judged.map(({ cost }) => cost));

				expect(scoreOf(run)).toBe(Math.max(0, Math.floor(100 - pointsLost + 1e-10)));
				expectTrueLesson(run, judged);
			}
		},
	);

	test('a reroll keeps the die that more faces would save, and is offered only if some face would', () => {
		for (const { faces, throws } of fc.sample(anyRunOn(table), { numRuns: 30, seed: 4 })) {
			for (const [index, { target, firstDice: first, dice, answer, from }] of throws.entries()) {
				const [a, b, again] = [...faces.slice(3 * index)].map(Number);
				const [kept] = [a, b].sort((x, y) => savesWith(target.name, y) - savesWith(target.name, x) || y - x);
				const isOffered = !meets(target.name, a, b) && from.rerolls > 0 && savesWith(target.name, kept) > 0;

				expect([first, answer !== undefined]).toEqual([[a, b], isOffered]);
				expect(dice.toSorted()).toEqual((answer === 'reroll' ? [kept, again] : first).toSorted());
			}
		}
	});

	test('its words fit the places that show them', () => {
		expect(table.idea.length).toBeLessThanOrEqual(50);
		expect(table.throws.filter(({ target }) => target.shortName.length > 5)).toEqual([]);
	});
});
