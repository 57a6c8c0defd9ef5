import type { Action } from '../../state/actions.ts';
import { canPick } from '../../state/forms/editing.ts';
import { FORMS, focusedField } from '../../state/forms/table.ts';
import { LAB_MENU, MENU, type MenuItem } from '../../state/menu/menu.ts';
import { highlightOf } from '../../state/screens.ts';
import type { Challenge, OpenForm, State } from '../../state/state.ts';
import type { Glyphs } from '../glyphs.ts';
import { type Binding, bind, LIST_STEPS, stepper } from './binding.ts';
import { choicesOf } from './choices.ts';

const UP_DOWN = [['up'], ['down']] as const;
const LEFT_RIGHT = [['left'], ['right']] as const;
const ANY_ARROW = [
	['left', 'up', 'shift+tab'],
	['right', 'down', 'tab'],
] as const;

const HELP = bind(['?'], 'help', 'Show or hide these keys', { type: 'toggleHelp' });
const QUIT = bind(['q'], 'quit', 'Go to the summary', { type: 'open', target: 'summary' });

function back(hint: string, help: string): Binding {
	return bind(['esc'], hint, help, { type: 'back' });
}
const TO_MENU = back('menu', 'Go back to the menu');
const TO_LAB = back('back', 'Go back to the Odds lab');

/** Moves the highlight through so many choices, and wraps. */
function highlighter(state: State, count: number) {
	return (by: number): Action => ({ type: 'highlight', index: (highlightOf(state) + by + count) % count });
}

function listKeys(state: State, glyphs: Glyphs, label: string, items: readonly MenuItem[]): Binding[] {
	const targets = new Map<string, Action>(
		items.map(({ letter, target }) => [letter, { type: 'open', target }]),
	);
	const chosen = [...targets.values()][highlightOf(state)];
	return [
		stepper(
			[glyphs.upDown, 'move', 'Move the highlight (also j and k)'],
			LIST_STEPS,
			highlighter(state, items.length),
		),
		{
			keys: ['enter'],
			label: 'enter',
			hint: 'open',
			help: 'Open the highlighted entry',
			press: () => chosen,
		},
		{ keys: [...targets.keys()], label, help: 'Open an entry at once', press: (key) => targets.get(key) },
	];
}

/** Answers a letter or digit that opens nothing, as from a keyboard set to another alphabet, by naming those that do. */
function strayInList(items: readonly MenuItem[]): Binding {
	const letters = items.map(({ letter }) => letter);
	return {
		keys: /^[\p{L}\p{N}]$/u,
		press: () => ({ type: 'notify', notice: { kind: 'notListed', letters } }),
	};
}

/** The arrows that move through a screen's choices, Enter, and each choice's own key. `between` follows the arrows. */
function choiceKeys(
	state: State,
	label: string,
	arrows: readonly [readonly string[], readonly string[]],
	...between: Binding[]
): Binding[] {
	const choices = choicesOf(state);
	const chosen = choices[highlightOf(state)];
	if (!chosen) return between;
	const move = stepper([label, 'choose', 'Move the highlight'], arrows, highlighter(state, choices.length));
	return [
		...(choices.length > 1 ? [move] : []),
		...between,
		bind(['enter'], chosen.label.toLowerCase(), 'Do what is highlighted', chosen.action),
		...choices.flatMap(({ key, help = '', action }) => (key ? [bind([key], undefined, help, action)] : [])),
	];
}

function stakeKeys(glyphs: Glyphs, type: 'shiftStake' | 'shiftBet'): Binding {
	return stepper([glyphs.leftRight, 'stake', 'Lower or raise the stake'], LEFT_RIGHT, (by) => ({ type, by }));
}

const Y_OR_N: Binding = { keys: /^\p{L}$/u, press: () => ({ type: 'notify', notice: { kind: 'yesOrNo' } }) };

function gameKeys(state: State, glyphs: Glyphs): Binding[] {
	if (state.game.over) return [...choiceKeys(state, glyphs.leftRight, ANY_ARROW), TO_MENU, HELP, QUIT];
	const leave = [back('menu', 'Go back to the menu, keeping the game'), HELP, QUIT];
	if (state.game.autoplay) {
		return [
			stepper(
				[glyphs.leftRight, 'speed', 'Roll slower or faster (also - and +)'],
				[
					['left', '-', '_'],
					['right', '+', '='],
				],
				(by) => ({ type: 'shiftPace', by }),
			),
			{ ...bind(['any key'], 'stop', 'Stop autoplay', { type: 'toggleAutoplay' }), keys: /^(?![?q]$|esc$)/ },
			...leave,
		];
	}
	return [
		...choiceKeys(state, glyphs.upDown, UP_DOWN, stakeKeys(glyphs, 'shiftStake')),
		{ keys: ['space'], press: () => ({ type: 'roll' }) },
		...leave,
		Y_OR_N,
	];
}

function challengeKeys(state: State, { run, before }: Challenge, glyphs: Glyphs): Binding[] {
	const { miss, ending } = before ?? run;
	const leave = [back('menu', 'Go back to the menu, keeping the run'), HELP, QUIT];
	if (ending) return [...choiceKeys(state, glyphs.upDown, ANY_ARROW), ...leave];
	if (miss) return [...choiceKeys(state, glyphs.upDown, ANY_ARROW), ...leave, Y_OR_N];
	return [
		...choiceKeys(state, glyphs.upDown, UP_DOWN, stakeKeys(glyphs, 'shiftBet')),
		{ keys: ['space'], press: () => ({ type: 'throw' }) },
		...leave,
	];
}

// The field does the clearing; this only tells of it.
const CLEAR: Binding = { keys: [], label: 'ctrl+u', hint: 'clear', press: () => undefined };

function formKeys(state: State, open: OpenForm, glyphs: Glyphs): Binding[] {
	const submit = (hint: string, ...also: string[]) => bind(['enter', ...also], hint, '', { type: 'submit' });
	const move = stepper(
		[glyphs.upDown, 'field', ''],
		[
			['up', 'shift+tab'],
			['down', 'tab'],
		],
		(by) => ({ type: 'moveFocus', by }),
	);
	const { kind, fields } = FORMS[open.id];
	const pick = stepper([glyphs.leftRight, 'pick', ''], LEFT_RIGHT, (by) => ({ type: 'pickPattern', by }));
	switch (kind) {
		case 'search':
			return [
				submit('search'),
				stepper([glyphs.upDown, 'length', ''], [['down'], ['up']], (by) => ({ type: 'resizePattern', by })),
				...(canPick(state, open) ? [pick] : []),
				TO_MENU,
				CLEAR,
			];
		case 'roman':
			return [submit('next', 'tab'), TO_MENU, CLEAR];
		case 'rolls':
			return [submit('test'), back('back', ''), CLEAR];
		case 'count':
			if (focusedField(state))
				return [submit(open.focus < fields.length - 1 ? 'next' : 'browse'), move, TO_MENU, CLEAR];
			return [
				bind(['enter', 'up', 'shift+tab'], 'edit', 'Go back to the fields', { type: 'moveFocus', by: -1 }),
				TO_MENU,
				HELP,
				QUIT,
			];
		case 'lab':
			return [submit('run'), move, back('back', ''), CLEAR];
	}
}

const TAP_KEYS: Binding[] = [
	{
		keys: /^[1-6]$/,
		label: '1-6',
		hint: 'add',
		help: 'Add a roll. A list of rolls can be pasted too.',
		press: (face) => ({ type: 'tap', face: Number(face) }),
	},
	bind(['backspace'], 'undo', 'Take back the last roll, paste or Clear', { type: 'takeBack' }),
];

/** The keys that stay the screen's while the answer to `Would you like to try again?` is empty. */
export const KEYS_BEFORE_ANSWER = ['q', '?', 'space'];

function foundKeys(state: State, typed: string, glyphs: Glyphs): Binding[] {
	if (typed === '') return [...choiceKeys(state, glyphs.leftRight, ANY_ARROW), TO_MENU, HELP, QUIT];
	return [
		bind(['enter'], 'answer', '', { type: 'sendAnswer' }),
		...choiceKeys(state, glyphs.upDown, UP_DOWN).slice(0, 1),
		TO_MENU,
		CLEAR,
	];
}

/** The keys of the help itself. */
export const HELP_KEYS = [back('close', ''), { ...HELP, keys: ['?', 'enter'], label: undefined }, QUIT];

/** The keys that work on the screen that is showing, or that the help lies over. */
export function screenKeys(state: State, glyphs: Glyphs): Binding[] {
	const { screen } = state;
	const choices = choiceKeys(state, glyphs.leftRight, ANY_ARROW);
	if (state.summary) return [...choices, back('go back', 'Go back to where you were'), HELP];
	switch (screen.kind) {
		case 'menu':
			return [...listKeys(state, glyphs, 'a letter', MENU), HELP, QUIT, strayInList(MENU)];
		case 'lab':
			return [
				...listKeys(state, glyphs, `1-${LAB_MENU.length}`, LAB_MENU),
				TO_MENU,
				HELP,
				QUIT,
				strayInList(LAB_MENU),
			];
		case 'game':
			return gameKeys(state, glyphs);
		case 'challenge':
			return challengeKeys(state, screen.challenge, glyphs);
		case 'rules':
			return [...choices, back('back', 'Go back'), HELP, QUIT];
		case 'review':
			return [...choices, TO_MENU, HELP, QUIT];
		case 'form':
			return formKeys(state, screen, glyphs);
		case 'searching':
			return [...choices, back('cancel', 'Cancel the search'), HELP, QUIT];
		case 'found':
			return foundKeys(state, screen.answer, glyphs);
		case 'experiment':
			return [
				...choices,
				screen.run.done ? back('back', 'Go back to the form') : back('cancel', 'Cancel the trials'),
				HELP,
				QUIT,
			];
		case 'twoDice':
			return [...choices, TO_LAB, HELP, QUIT];
		case 'fair':
			return [
				...(state.fair.other ? [] : TAP_KEYS),
				...choices,
				screen.reading ? back('cancel', 'Stop reading') : TO_LAB,
				HELP,
				QUIT,
				...TAP_KEYS.map(({ keys, press }) => ({ keys, press })),
				{
					keys: /^[\p{L}\d]$/u,
					press: (character) => ({ type: 'notify', notice: { kind: 'notTap', character } }),
				},
			];
		case 'records':
		case 'waitingForRecords':
			return [TO_MENU, HELP, QUIT];
	}
}

/** Keys that the router never sees, for the help: they are the terminal layer's. */
export const TERMINAL_KEYS = [
	['ctrl+c', 'Leave at once'],
	['ctrl+z', 'Suspend; fg resumes'],
	['ctrl+l', 'Paint the screen again'],
] as const;
