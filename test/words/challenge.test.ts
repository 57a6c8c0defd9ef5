import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
	bestPlay,
	gradeOf,
	lastDecision,
	reviewOf,
	scoreOf,
	worstOf,
} from '../../source/core/challenge/review.ts';
import { newRun, withMoves } from '../../source/core/challenge/run.ts';
import { SEVEN_OR_ELEVEN } from '../../source/core/challenge/targets.ts';
import { rerollOffer } from '../../source/words/challenge/play.ts';
import { causeOf, reasonRows, whyBest } from '../../source/words/challenge/reasons.ts';
import { luckRemarkOf, scoreWord } from '../../source/words/challenge/review.ts';
import { shareLines } from '../../source/words/challenge/share.ts';
import { anyRun, playOut } from '../support/challenge.ts';
import { sum } from '../support/obvious.js';
import { start } from '../support/state.ts';

const STAKES = [5, 10, 25, 50, 100];
const FACES = [1, 2, 3, 4, 5, 6];
const RUNS = fc.sample(anyRun, { numRuns: 12, seed: 21 });

/** The obvious solver: every stake on all 36 throws, and every miss both ways on all six faces. */
function obviousSolver(pays) {
	const known = new Map();
	const mean = (of) => sum(FACES.map(of)) / 6;
	const wins = (total) => total === 7 || total === 11;
	const ends = (made, cash, rerolls, stake) => {
		const bet = Math.min(stake, cash);
		return [cash + pays[made] * bet, cash - bet].map((left) => ({
			cash: left,
			chance: value(made + 1, left, rerolls),
		}));
	};
	const ofReroll = ([win, loss], kept) => mean((face) => (wins(kept + face) ? win : loss).chance);
	function ofStake(made, cash, rerolls, stake) {
		const [win, loss] = ends(made, cash, rerolls, stake);
		const again = rerolls > 0 && ends(made, cash, rerolls - 1, stake);
		const missed = FACES.map((kept) => Math.max(loss.chance, again ? ofReroll(again, kept) : 0));
		return mean((a) => mean((b) => (wins(a + b) ? win.chance : missed[Math.max(a, b) - 1])));
	}
	function value(made, cash, rerolls) {
		if (cash >= 500 || cash === 0 || made === 12) return Number(cash >= 500);
		const key = 10_000 * made + 10 * cash + rerolls;
		if (!known.has(key))
			known.set(key, Math.max(...STAKES.map((stake) => ofStake(made, cash, rerolls, stake))));
		return known.get(key);
	}
	/** The choices as a run stands, the safer first. */
	return ({ position: { throwsMade: made, cash, rerolls }, miss }) => {
		if (!miss)
			return STAKES.map((move) => ({
				move,
				chance: ofStake(made, cash, rerolls, move),
				to: ends(made, cash, rerolls, move),
			}));
		const [[, loss], again] = [rerolls, rerolls - 1].map((left) => ends(made, cash, left, miss.stake));
		return [
			{ move: 'pass', chance: loss.chance, to: [undefined, loss] },
			{ move: 'reroll', chance: ofReroll(again, Math.max(...miss.firstDice)), to: again },
		];
	};
}

const firstBest = (options) =>
	options.find(({ chance }) => options.every((other) => other.chance - chance < 1e-12));

test.each(RUNS)('the score, the reasons and best play of $seed agree with the obvious solver', (run) => {
	const payouts = run.track.map(({ pays }) => pays);
	const optionsAt = obviousSolver(payouts);
	const decisions = reviewOf(run).throws.flatMap((each) => each.decisions);
	const costs = run.moves.map((move, at) => {
		const options = optionsAt(withMoves(newRun(run.seed), run.moves.slice(0, at)));
		const [made, best] = [options.find((option) => option.move === move), firstBest(options)];
		const cost = best.chance - made.chance;
		const rows = reasonRows(decisions[at], false);
		expect(rows).toHaveLength(cost > 1e-12 ? 2 : 1);
		for (const [index, [, ...cells]] of rows.entries()) {
			const { to, chance } = [made, best][index];
			const figures = cells.map((cell) => cell.match(/[\d.]+/g)?.map(Number));
			for (const [side, end] of to.entries()) {
				expect(figures[side]?.[0]).toBe(end?.cash);
				if (end) expect(Math.abs(figures[side][1] - 100 * end.chance)).toBeLessThan(1);
			}
			expect(Math.abs(figures[2][0] - 100 * chance)).toBeLessThan(0.051);
		}
		if (cost > 1e-12) {
			const [safe, bold] = [made, best].sort((a, b) => options.indexOf(a) - options.indexOf(b));
			const why = whyBest(decisions[at]);
			const said = [...why.matchAll(/changes little|(adds|costs) (\d+)/g)].map(([, way, size = 0]) =>
				way === 'costs' ? -size : +size,
			);
			for (const side of [0, 1])
				expect(
					Math.abs(said[side] - 100 * (bold.to[side].chance - (safe.to[side] ?? safe.to[1]).chance)),
				).toBeLessThanOrEqual(1);
			expect(why.includes('not worth it')).toBe(made.move === 'reroll');
			const { throwsMade, rerolls } = decisions[at].thrown.from;
			const pays = payouts[throwsMade];
			// The payout is given as a reason only if it points the same way as the best stake.
			const isPayoutReason = bold.move !== 'reroll' && pays > 3.5 === (bold === best);
			expect(why.includes(`a fair payout is 3.5x, and this paid ${pays}x`)).toBe(isPayoutReason);
			const highest = Math.max(...payouts.slice(throwsMade + 1));
			// The cause is the first of these facts that holds. Only when none does is there no cause.
			const facts = [
				[`You had ${rerolls} reroll.* and ${11 - throwsMade} more`, bold.move === 'reroll'],
				['only with more than', bold === best && bold.to[0].cash >= 500 && safe.to[0]?.cash < 500],
				['No throw to come', bold === best && highest <= pays],
				['already reaches', safe === best && safe.to[0]?.cash >= 500],
				['ends the run', safe === best && bold.to[1].chance === 0 && safe.to[1].chance > 0],
				[`for the ${highest}x`, safe === best && highest > pays],
			];
			const [words] = facts.find(([, holds]) => holds) ?? [];
			expect(causeOf(decisions[at])).toEqual(words && expect.stringMatching(words));
		}
		return cost;
	});
	expect(scoreOf(run)).toBe(Math.max(0, Math.floor(100 - 100 * sum(costs))));
	expect(worstOf(reviewOf(run)).cost).toBeCloseTo(Math.max(...costs), 11);
	const best = playOut(run.seed, (soFar) => firstBest(optionsAt(soFar)).move);
	expect([bestPlay(run).moves, scoreOf(best)]).toEqual([best.moves, 100]);
});

test('a reason gives the figures that were worked out apart for throw 9 of Christmas Day', () => {
	const run = withMoves({ ...newRun('2026-12-25'), position: { throwsMade: 8, cash: 155, rerolls: 2 } }, [5]);
	expect(reasonRows(lastDecision(run), true)).toEqual([
		['You: $5', '$170 50%', '$150 50%', '50.1%'],
		['Best: $50', '$305 76%', '$105 42%', '54.3%'],
	]);
});

test.each([
	[{ throwsMade: 11, cash: 200 }, 5, 'A win reaches $500 only with more than $5.'],
	[{ throwsMade: 8, cash: 50 }, 5, 'No throw to come pays more than this one.'],
	[{ throwsMade: 0, cash: 490 }, 100, 'A win at $5 already reaches $500.'],
	[{ throwsMade: 0, cash: 100 }, 100, /^Losing the larger bet ends the run, and losing \$\d+ does not/],
	[{ throwsMade: 0, cash: 150 }, 100, /^The smaller bet keeps cash for the 6x throw/],
])('from %o, the cause against a stake of $%d is: %s', (from, stake, cause) => {
	const run = withMoves({ ...newRun('fig'), position: { ...from, rerolls: 2 } }, [stake]);
	expect(causeOf(lastDecision(run))).toMatch(cause);
});

test('best play spends a reroll only where saving it would be worse', () => {
	for (let seed = 0; seed < 60; seed++) {
		const first = newRun(`${seed}`);
		const { moves } = bestPlay(first);
		for (const at of [...moves.keys()].filter((index) => moves[index] === 'reroll'))
			expect(lastDecision(withMoves(first, [...moves.slice(0, at), 'pass'])).cost).toBeGreaterThan(0);
	}
});

test('the words and the grades change just where they should', () => {
	expect([100, 99, 97, 96, 90, 89, 75, 74].map(scoreWord).join(' ')).toBe(
		'Perfect Superb Superb Sharp Sharp Steady Steady Wild',
	);
	expect([0.0049, 0.005, 0.0299, 0.03].map((cost) => gradeOf({ cost }))).toEqual([
		'good',
		'slip',
		'slip',
		'blunder',
	]);
});

test('a good run that lost is told so, and so is a wild one that won', () => {
	const seeds = Array.from({ length: 20 }, (_, seed) => `${seed}`);
	const good = seeds.map((seed) => bestPlay(newRun(seed)));
	const wild = seeds
		.map((seed) => playOut(seed, ({ miss }) => (miss ? 'pass' : 100)))
		.filter((run) => scoreOf(run) < 75);
	const told = (runs, won) =>
		new Set(runs.filter(({ ending }) => (ending === 'goal') === won).map(luckRemarkOf));
	expect(
		[told(good, false), told(wild, true), told(good, true), told(wild, false)].map((words) => [...words]),
	).toEqual([
		[expect.stringContaining('Well played')],
		[expect.stringContaining('Wild play')],
		[undefined],
		[undefined],
	]);
});

test('a reroll says what it needs, and doubles are not asked about twice', () => {
	expect(rerollOffer({ target: SEVEN_OR_ELEVEN, firstDice: [6, 6], bet: 5, pays: 2 })).toMatchObject({
		question: 'Reroll one 6 and keep the other?',
		need: 'Need a 1 or a 5',
	});
	expect(rerollOffer({ target: SEVEN_OR_ELEVEN, firstDice: [1, 4], bet: 5, pays: 2 })).toMatchObject({
		need: 'Need a 3',
		odds: '1 in 6 to win $10',
	});
});

test.each([
	[{}, { good: '🟩', slip: '🟨', blunder: '🟥' }, ''],
	[{ ascii: true }, { good: '+', slip: '-', blunder: 'X' }, ' '],
])('the text to share is made of the result and the decisions alone: %o', (settings, marks, gap) => {
	for (const run of RUNS) {
		const score = scoreOf(run);
		expect(shareLines({ ...start(), settings }, { run, daily: false })).toEqual([
			`Lucky Dice practice: ${run.ending === 'goal' ? 'won' : 'lost'}, ${score} ${scoreWord(score)}`,
			reviewOf(run)
				.throws.map((each) => marks[gradeOf(each)])
				.join(gap),
			`lucky-dice --seed ${run.seed}`,
		]);
	}
});

test.each(["it's a $seed", 'день', 'a\tb', '2026-12-25'])('its command gives a shell the seed %j', (seed) => {
	const [, marks, command] = shareLines(start(), { run: bestPlay(newRun(seed)), daily: false }, true);
	expect(marks).toMatch(/^\d+ good throws?, 0 slips and 0 blunders$/);
	expect(
		execFileSync('bash', ['-c', command.replace('lucky-dice --seed', 'printf %s')], { encoding: 'utf8' }),
	).toBe(seed);
});

test('the dice are blamed for a loss only if best play loses on them too', () => {
	const lost = Array.from({ length: 40 }, (_, seed) =>
		playOut(`${seed}`, ({ miss }) => (miss ? 'reroll' : 50)),
	);
	const praised = lost.filter((run) => luckRemarkOf(run)?.startsWith('Well played'));
	const pairs = praised.map(
		(run) => `${luckRemarkOf(run).includes('dice')} ${bestPlay(run).ending !== 'goal'}`,
	);
	expect(new Set(pairs)).toEqual(new Set(['true true', 'false false']));
});
