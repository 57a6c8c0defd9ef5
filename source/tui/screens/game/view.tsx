import type { Screen } from '../../../state/features.ts';
import type { Direction, State } from '../../../state/state.ts';
import { type Binding, bind, type Steps, stepper } from '../../keys/binding.ts';
import {
	back,
	bettingKeys,
	type Choice,
	choice,
	HELP,
	type KeySource,
	QUIT,
	TO_MENU,
	usualKeys,
	Y_OR_N,
} from '../../keys/common.ts';
import { type ScreenView, useView } from '../../view.ts';
import { FinishedGameScreen } from './finished.tsx';
import { GameScreen } from './play.tsx';

function choices(_: Screen, { game: { over, autoplay } }: State): Choice[] {
	const again = choice('New game', { type: 'game/new' }, 'r', 'Start a new game');
	const quit = choice('Quit', { type: 'app/open', target: 'summary' });
	if (over) return [again, choice('Menu', { type: 'app/back' }), quit];
	const auto = 'Roll by itself until the goal, $0 or any key';
	return [
		{ ...choice('Roll', { type: 'game/roll' }, 'y', 'Roll the dice (also Space)'), word: 'yes' },
		choice(autoplay ? 'Stop' : 'Autoplay', { type: 'game/toggleAutoplay' }, 'a', auto),
		{ ...choice('Cash out', { type: 'game/cashOut' }, 'n', 'Cash out and end the game'), word: 'no' },
	];
}

const PACE_STEPS: Steps = [
	['left', '-', '_'],
	['right', '+', '='],
];

function keys(source: KeySource): Binding[] {
	const { state, glyphs } = source;
	if (state.game.over) return usualKeys(source, TO_MENU);
	const esc = back('menu', 'Go back to the menu, keeping the game');
	if (!state.game.autoplay) return [...bettingKeys(source, esc, 'game'), Y_OR_N];
	const pace = (by: Direction) => ({ type: 'game/shiftPace', by }) as const;
	const speed = stepper(
		[glyphs.leftRight, 'speed', 'Roll slower or faster (also - and +)'],
		PACE_STEPS,
		pace,
	);
	const stop = bind(['any key'], 'stop', 'Stop autoplay', { type: 'game/toggleAutoplay' });
	return [speed, { ...stop, keys: /^/ }, esc, HELP, QUIT];
}

function Component() {
	const { game } = useView().state;
	return game.over ? <FinishedGameScreen game={game} /> : <GameScreen game={game} />;
}

export const gameView: ScreenView<'game'> = { Component, choices, keys };
