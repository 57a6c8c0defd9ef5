import { describe, expect, test } from 'vitest';
import { facesAt } from '../../source/core/dice/faces.ts';
import { cashOf } from '../../source/state/game/figures.ts';
import { listLog } from '../../source/state/records/log.ts';
import { after, open, start, times } from '../support/state.ts';

const stake = (amount) => ({ type: 'game/setStake', stake: amount });

describe('the game', () => {
	test("takes its seed's faces in pairs, and ends at $0", () => {
		const { game, log } = after([open('game'), ...times(500, 'game/roll')]);
		expect(game.rolls.flatMap(({ dice }) => dice).join('')).toBe(facesAt('fig', 0, 2 * game.rolls.length));
		expect(game.over).toBe(true);
		expect(game.rolls.findIndex(({ cash }) => cash === 0)).toBe(game.rolls.length - 1);
		expect(listLog(log)).toMatchObject([{ entry: { kind: 'game', cash: 0, seeded: true } }]);
	});

	test.each([
		['classic', [95, 90, 85, 80, 90]],
		['even', [95, 90, 85, 80, 85]],
	])('pays by the %s rules', (rules, cash) => {
		expect(
			after([open('game'), ...times(5, 'game/roll')], start({ rules })).game.rolls.map((roll) => roll.cash),
		).toEqual(cash);
	});

	test('a player short of the stake bets what is left', () => {
		expect(after([open('game'), 'game/roll', stake(100), 'game/roll']).game.rolls[1]).toMatchObject({
			change: -95,
			cash: 0,
		});
	});

	test('a throw changes nothing until it lands, and keeps the stake it was thrown at', () => {
		const thrown = after([open('game'), 'game/roll', stake(50)], start({ animate: true }));
		expect(cashOf(thrown.game)).toBe(100);
		expect(cashOf(after(['game/land'], thrown).game)).toBe(95);
	});

	test.each(['game/roll', 'app/back', 'game/cashOut', 'app/leave', 'app/toggleHelp', open('summary')])(
		'%o lands a tumble',
		(action) => {
			const { game } = after([open('game'), 'game/roll', action], start({ animate: true }));
			expect([game.rolls.length, game.inAir]).toEqual([1, undefined]);
		},
	);

	test('Esc and the summary keep it, and it is finished only once', () => {
		const kept = after([
			open('game'),
			'game/roll',
			'app/back',
			open('game'),
			open('summary'),
			'app/back',
			'game/roll',
		]);
		expect([kept.game.rolls.length, kept.log.length]).toEqual([2, 0]);
		expect(
			listLog(after(['game/cashOut', 'game/cashOut', 'game/roll', 'app/leave', 'app/leave'], kept).log),
		).toMatchObject([{ entry: { cash: 90 } }]);
	});

	test('a later game has a seed of its own, which replays it', () => {
		const { game } = after([open('game'), 'game/roll', 'game/cashOut', 'game/new', ...times(3, 'game/roll')]);
		expect(game.seed).not.toBe('fig');
		expect(after([open('game'), ...times(3, 'game/roll')], start({ seed: game.seed })).game).toEqual(game);
	});

	test('a game of no rolls is not kept, and does not use up the seed', () => {
		expect(after([open('game'), 'game/cashOut', 'game/new'])).toMatchObject({
			log: { length: 0 },
			game: { seed: 'fig' },
		});
	});

	test('autoplay stops at the goal, and at $0', () => {
		const played = (seed) =>
			after([open('game'), stake(100), 'game/toggleAutoplay', ...times(50, 'game/autoRoll')], start({ seed }))
				.game;
		expect(played('0')).toMatchObject({ autoplay: false, over: false, rolls: [{ cash: 300 }] });
		expect(played('fig')).toMatchObject({ autoplay: false, over: true });
	});
});
