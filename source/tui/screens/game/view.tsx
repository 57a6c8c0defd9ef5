// The choices and keys of the dice game: while betting, during autoplay, and once the game is over.

import type { Screen } from '../../../state/features.ts';
import type { State } from '../../../state/state.ts';
import { type Binding, type Steps, stepper } from '../../keys/binding.ts';
import {
	back,
	bettingKeys,
	type Choice,
	catchStrayKeys,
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

const GAME_OVER_CHOICES: Choice[] = [
	choice('New game', { type: 'game/new' }, 'r', 'Start a new game'),
	choice('Menu', { type: 'app/back' }),
	choice('Quit', { type: 'app/open', target: 'summary' }),
];

/** The keys that roll must not start a game, since they may be pressed before the player sees that this one is over. */
const ROLL_AFTER_END = catchStrayKeys(['y', 'space'], () => ({ kind: 'gameOver' }));

// Before each roll the game asks a question, to which Roll is yes and Cash out is no. `word` gives that answer in
// full, so that a player who types "yes" rolls once, and the "e" and "s" are ignored.
const ROLL: Choice = {
	...choice('Roll', { type: 'game/roll' }, 'y', 'Roll the dice (also Space)'),
	word: 'yes',
};
const CASH_OUT: Choice = {
	...choice('Cash out', { type: 'game/cashOut' }, 'n', 'Cash out and end the game'),
	word: 'no',
};

function gameChoices(_screen: Screen, { game }: State): Choice[] {
	if (game.over) return GAME_OVER_CHOICES;

	const toggleAutoplay = choice(
		game.autoplay ? 'Stop' : 'Autoplay',
		{ type: 'game/toggleAutoplay' },
		'a',
		'Roll by itself until the goal, $0 or any key',
	);
	return [ROLL, { ...toggleAutoplay, word: 'autoplay' }, CASH_OUT];
}

/** Minus and plus work with or without Shift. */
const SPEED_STEPS: Steps = [
	['left', '-', '_'],
	['right', '+', '='],
];

/** The pattern matches every key name, so this takes any key that has no binding of its own. */
const STOP_AUTOPLAY: Binding = {
	keys: /^/,
	label: 'any key',
	hint: 'stop',
	help: 'Stop autoplay',
	press: () => ({ type: 'game/toggleAutoplay' }),
};

function gameKeys(source: KeySource): Binding[] {
	const { game } = source.state;
	if (game.over) return [...usualKeys(source, TO_MENU), ROLL_AFTER_END];

	const toMenu = back('menu', 'Go back to the menu, keeping the game');
	if (!game.autoplay) return [...bettingKeys(source, toMenu, 'game'), Y_OR_N];

	const changeSpeed = stepper(
		[source.glyphs.leftRight, 'speed', 'Roll slower or faster (also - and +)'],
		SPEED_STEPS,
		(direction) => ({ type: 'game/shiftPace', by: direction }),
	);
	return [changeSpeed, STOP_AUTOPLAY, toMenu, HELP, QUIT];
}

function GameOrResultScreen() {
	const { game } = useView().state;
	return game.over ? <FinishedGameScreen game={game} /> : <GameScreen game={game} />;
}

export const gameView: ScreenView<'game'> = {
	Component: GameOrResultScreen,
	choices: gameChoices,
	keys: gameKeys,
};
