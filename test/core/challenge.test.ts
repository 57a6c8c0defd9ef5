import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealtFaces, dealtTrack } from '../../source/core/challenge/deal.ts';
import { chanceNow, reviewOf, worstOf } from '../../source/core/challenge/review.ts';
import { newRun, positionAfter, withMove, withMoves } from '../../source/core/challenge/run.ts';
import { Solver } from '../../source/core/challenge/solver.ts';
import { CLASSIC } from '../../source/core/challenge/tables.ts';
import { SEVEN_OR_ELEVEN } from '../../source/core/challenge/targets.ts';
import { bestStreakOf, isDate, streakOf, weeksOf, withDateAdded } from '../../source/core/days.ts';
import { anyRun, playOut } from '../support/challenge.ts';

const STAKES = [5, 10, 25, 50, 100];
const FACES = [1, 2, 3, 4, 5, 6];

const paysOf = (seed) => dealtTrack(seed, CLASSIC).map(({ pays }) => pays);

/** The solver of the classic table with its payouts in some order. */
function solverFor(payouts) {
	const track = payouts.map((pays) => ({ target: SEVEN_OR_ELEVEN, pays }));
	return new Solver(CLASSIC, track);
}

describe('the deal', () => {
	// Worked out by a separate program, from the definition in the manual.
	test.each([
		['2026-12-25', '253242463534', '166521563231325116626155662413213544'],
		['2027-01-01', '452363235442', '153254355563542634123633631555421215'],
		['fig', '253454326423', '514536541612112632214422146562314441'],
		['0', '225424533463', '652165264663552623515441664634535641'],
	])('of %s never changes', (seed, pays, faces) => {
		expect([paysOf(seed).join(''), dealtFaces(seed, CLASSIC)]).toEqual([pays, faces]);
	});

	test('puts the 6 in every place about as often', () => {
		const places = Array.from({ length: 3600 }, (_, seed) => paysOf(String(seed)).indexOf(6));
		for (let place = 0; place < 12; place++)
			expect(Math.abs(places.filter((at) => at === place).length - 300)).toBeLessThan(60);
	});

	test('gives everyone the same dice, whatever they choose', () => {
		fc.assert(
			fc.property(anyRun, ({ seed, throws }) => {
				for (const [index, { firstDice: first, dice, answer }] of throws.entries()) {
					const [a, b, again] = [...dealtFaces(seed, CLASSIC).slice(3 * index)].map(Number);
					expect(first).toEqual([a, b]);
					expect(dice.toSorted()).toEqual((answer === 'reroll' ? [Math.max(a, b), again] : first).toSorted());
				}
			}),
		);
	});
});

describe('the rules', () => {
	test('a miss waits for its answer, and takes only one', () => {
		const missed = withMove(newRun('fig'), 25);
		expect([missed.position.cash, missed.miss.dice]).toEqual([100, [5, 1]]);
		expect(withMove(missed, 5)).toBeUndefined();
		expect(withMove(missed, 'pass').position).toEqual({ throwsMade: 1, cash: 75, rerolls: 5 });
		expect(withMove(missed, 'reroll').position).toEqual({ throwsMade: 1, cash: 75, rerolls: 4 });
		expect(withMoves(missed, ['reroll', 'reroll'])).toBeUndefined();
		expect(withMove(newRun('fig'), 7)).toBeUndefined();
	});

	test('the last dollar can still be saved by a reroll, and a short player bets what is left', () => {
		const allIn = withMoves(newRun('fig'), [25, 'pass', 100]);
		expect([allIn.ending, allIn.miss.bet]).toEqual([undefined, 75]);
		expect(withMove(allIn, 'pass').ending).toBe('broke');
		expect(withMove(allIn, 'reroll').position.cash).toBe(450);
	});

	test('a run ends just when its chance is 0 or 1, and says why', () => {
		const endings = new Set();
		for (const run of fc.sample(anyRun, 300)) {
			const { cash, throwsMade } = run.position;
			const chances = reviewOf(run).throws.map(({ chance }) => chance);
			expect(chances.pop()).toBe(cash >= 500 ? 1 : 0);
			expect(chances.filter((chance) => chance === 0 || chance === 1)).toEqual([]);
			expect(run.ending).toBe(
				cash >= 500 ? 'goal' : cash === 0 ? 'broke' : throwsMade === 12 ? 'lastThrow' : 'outOfReach',
			);
			expect(withMove(run, 5)).toBeUndefined();
			endings.add(run.ending);
		}
		expect(endings.size).toBe(4);
	});
});

describe('the solver', () => {
	const RISING = [2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6];
	const MIXED = [4, 2, 6, 3, 5, 2, 3, 4, 2, 5, 3, 4];
	const LATE = [
		0.3950617283950617, 0.3950617283950617, 0.3950617283950617, 0.5294924554183813, 0.5294924554183813,
	];
	test.each([
		[
			RISING,
			0,
			100,
			5,
			[0.5805351046917733, 0.5737339156404291, 0.564642390101028, 0.5408542243893227, 0.3624930539321491],
		],
		[
			RISING,
			4,
			35,
			2,
			[0.2530634376180347, 0.2470252208156962, 0.24485942690101245, 0.22015131739473515, 0.22015131739473515],
		],
		[RISING, 9, 320, 0, LATE],
		[
			MIXED,
			0,
			100,
			5,
			[0.622789517231938, 0.625071005584815, 0.6343418476850605, 0.6238056916278053, 0.4166666666666667],
		],
		[
			MIXED,
			4,
			35,
			2,
			[0.22911165392700747, 0.23055279463420428, 0.2581322038862276, 0.263153178573888, 0.263153178573888],
		],
		[MIXED, 9, 320, 0, LATE],
	])('%j after %d throws with $%d and %d rerolls', (pays, throwsMade, cash, rerolls, byStake) => {
		const [solver, position] = [solverFor(pays), { throwsMade, cash, rerolls }];
		expect(solver.chance(position)).toBeCloseTo(Math.max(...byStake), 12);
		for (const [index, stake] of STAKES.entries())
			expect(solver.ofStake(position, stake)).toBeCloseTo(byStake[index], 12);
	});

	/** Tries every stake on all 36 throws, and every miss both ways on all six faces. */
	function counted([pays, ...later], cash, rerolls) {
		if (cash >= 500 || cash === 0 || !pays) return cash >= 500 ? 1 : 0;
		const mean = (of) => FACES.reduce((sum, face) => sum + of(face), 0) / 6;
		const worths = STAKES.map((stake) => {
			const bet = Math.min(stake, cash);
			const results = (left) => [counted(later, cash - bet, left), counted(later, cash + pays * bet, left)];
			const [kept, spent] = [results(rerolls), rerolls > 0 ? results(rerolls - 1) : [0, 0]];
			const won = (total) => Number(total === 7 || total === 11);
			const ofThrow = (a, b) =>
				won(a + b)
					? kept[1]
					: Math.max(
							kept[0],
							mean((c) => spent[won(Math.max(a, b) + c)]),
						);
			return mean((a) => mean((b) => ofThrow(a, b)));
		});
		return Math.max(...worths);
	}

	test('agrees with counting every outcome of a short track', () => {
		const solver = solverFor([3, 6, 2]);
		for (const cash of [5, 35, 100, 215, 495]) {
			for (const rerolls of [0, 1, 2, 5])
				expect(solver.chance({ throwsMade: 0, cash, rerolls })).toBeCloseTo(
					counted([3, 6, 2], cash, rerolls),
					12,
				);
		}
	});
});

describe('the review', () => {
	function ofReroll(solver, { from, firstDice, bet, pays }) {
		const change = (face) => ([7, 11].includes(Math.max(...firstDice) + face) ? pays * bet : -bet);
		return FACES.reduce((sum, face) => sum + solver.chance(positionAfter(from, change(face), true)), 0) / 6;
	}

	test('start + luck - cost is the result, where luck is what each fall of the dice did', () => {
		fc.assert(
			fc.property(anyRun, (run) => {
				const { chanceAtStart, luck, cost } = reviewOf(run);
				const solver = new Solver(CLASSIC, run.track);
				let [fell, soFar] = [0, newRun(run.seed)];
				for (const move of run.moves) {
					const { position, miss } = soFar;
					soFar = withMove(soFar, move);
					if (move === 'pass') continue;
					const chosen = miss ? ofReroll(solver, miss) : solver.ofStake(position, move);
					fell += chanceNow(soFar) - chosen;
				}
				expect(luck).toBeCloseTo(fell, 11);
				expect(chanceAtStart + fell - cost).toBeCloseTo(run.ending === 'goal' ? 1 : 0, 11);
			}),
		);
	});

	test('best play costs exactly 0, whichever of equal choices it makes', () => {
		let ties = 0;
		fc.assert(
			fc.property(fc.string({ minLength: 1 }), fc.nat(), (seed, pick) => {
				const solver = solverFor(paysOf(seed));
				const run = playOut(seed, ({ position, miss }) => {
					const options = miss
						? [
								['reroll', ofReroll(solver, miss)],
								['pass', solver.chance(positionAfter(position, -miss.bet, false))],
							]
						: STAKES.map((stake) => [stake, solver.ofStake(position, stake)]);
					const best = options.filter(([, chance]) => options.every(([, other]) => other - chance < 1e-14));
					ties += best.length - 1;
					return best[pick % best.length][0];
				});
				expect([reviewOf(run).cost, worstOf(reviewOf(run))]).toEqual([0, undefined]);
			}),
		);
		expect(ties).toBeGreaterThan(50);
	});

	test('rounding never comes near the least real difference between two stakes', () => {
		const solver = solverFor(paysOf('fig'));
		const gaps = Array.from({ length: 12 * 99 * 6 }, (_, at) => {
			const position = {
				throwsMade: at % 12,
				cash: 5 + 5 * (Math.floor(at / 12) % 99),
				rerolls: Math.floor(at / 1188),
			};
			return STAKES.map((stake) => solver.chance(position) - solver.ofStake(position, stake));
		}).flat();
		expect(gaps.filter((gap) => gap > 1e-15 && gap < 1e-11)).toEqual([]);
	});
});

test('a streak counts days in a row in any order, over month ends, and lasts through the next day', () => {
	const days = ['2027-01-01', '2026-12-28', '2026-12-30', '2026-12-31', '2026-12-31'].reduce(
		withDateAdded,
		[],
	);
	const streaks = ['2026-12-27', '2026-12-29', '2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'];
	expect(streaks.map((today) => streakOf(days, today))).toEqual([0, 1, 2, 3, 3, 0]);
	expect(streakOf(withDateAdded(days, '2026-12-29'), '2027-01-01')).toBe(5);
	expect([bestStreakOf(days), days.length]).toEqual([3, 2]);
});

test('a month is whole weeks from Monday, and a date is one that exists', () => {
	const ends = (date) => [weeksOf(date, 1)[0][0], weeksOf(date, 1).at(-1).at(-1)];
	expect(['2026-12-25', '2027-02-28', '2026-11-01'].map(ends)).toEqual([
		['2026-11-30', '2027-01-03'],
		['2027-02-01', '2027-02-28'],
		['2026-10-26', '2026-12-06'],
	]);
	expect(['2028-02-29', '2027-02-29', '2026-12', '5', 'x'].map(isDate)).toEqual([
		true,
		false,
		false,
		false,
		false,
	]);
});
