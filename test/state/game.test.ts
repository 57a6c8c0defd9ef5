import { describe, expect, test } from 'vitest';
import { facesAt } from '../../source/core/dice/faces.ts';
import { cashOf } from '../../source/state/game/figures.ts';
import { listLog } from '../../source/state/records/log.ts';
import { after, open, start, times } from '../support/state.ts';

const setStake = (amount) => ({ type: 'game/setStake', stake: amount });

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
		const { game } = after([open('game'), ...times(5, 'game/roll')], start({ rules }));
		expect(game.rolls.map((roll) => roll.cash)).toEqual(cash);
	});

	test('a player short of the stake bets what is left', () => {
		const { game } = after([open('game'), 'game/roll', setStake(100), 'game/roll']);
		expect(game.rolls[1]).toMatchObject({ change: -95, cash: 0 });
	});

	test('a throw changes nothing until it lands, and keeps the stake it was thrown at', () => {
		const thrown = after([open('game'), 'game/roll', setStake(50)], start({ animate: true }));
		expect(cashOf(thrown.game)).toBe(100);
		expect(cashOf(after(['game/land'], thrown).game)).toBe(95);
	});

	test.each(['game/roll', 'app/back', 'game/cashOut', 'app/leave', 'app/toggleHelp', open('summary')])(
		'%o lands a tumble',
		(action) => {
			const { game } = after([open('game'), 'game/roll', action], start({ animate: true }));
			expect(game.rolls).toHaveLength(1);
			expect(game.inAir).toBeUndefined();
		},
	);

	test('goes on after Esc and the summary, and is logged only once', () => {
		const resumed = after([
			open('game'),
			'game/roll',
			'app/back',
			open('game'),
			open('summary'),
			'app/back',
			'game/roll',
		]);
		expect(resumed.game.rolls).toHaveLength(2);
		expect(resumed.log).toHaveLength(0);

		const ended = after(['game/cashOut', 'game/cashOut', 'game/roll', 'app/leave', 'app/leave'], resumed);
		expect(listLog(ended.log)).toMatchObject([{ entry: { cash: 90 } }]);
	});

	test('a later game has a seed of its own, which replays it', () => {
		const { game } = after([open('game'), 'game/roll', 'game/cashOut', 'game/new', ...times(3, 'game/roll')]);
		expect(game.seed).not.toBe('fig');
		expect(after([open('game'), ...times(3, 'game/roll')], start({ seed: game.seed })).game).toEqual(game);
	});

	test('a game of no rolls is not logged, and does not use up the seed', () => {
		expect(after([open('game'), 'game/cashOut', 'game/new'])).toMatchObject({
			log: { length: 0 },
			game: { seed: 'fig' },
		});
	});

	test('autoplay stops at the goal, and at $0', () => {
		const actions = [open('game'), setStake(100), 'game/toggleAutoplay', ...times(50, 'game/autoRoll')];
		const autoplayed = (seed) => after(actions, start({ seed })).game;

		expect(autoplayed('0')).toMatchObject({ autoplay: false, over: false, rolls: [{ cash: 300 }] });
		expect(autoplayed('fig')).toMatchObject({ autoplay: false, over: true });
	});
});
