import { isSpeedingUp } from '../../core/simulation/pace.ts';
import type { Action, Direction } from '../../state/actions.ts';
import { FORMS, focusedField } from '../../state/forms/table.ts';
import { LAB_MENU, MENU, type MenuItem } from '../../state/menu.ts';
import { highlightOf } from '../../state/screens.ts';
import type { Game, LabRun, OpenForm, Search, State } from '../../state/state.ts';
import type { Glyphs } from '../../words/pen.ts';
import type { Binding } from './binding.ts';

function bind(keys: string[], hint: string | undefined, help: string, action: Action): Binding {
	return { keys, label: keys[0], hint, help, press: () => action };
}

type Stepped = Extract<Action, { by: Direction }>['type'];

function stepper(
	label: string,
	hint: string,
	help: string,
	type: Stepped,
	less: string[],
	more: string[],
): Binding {
	return {
		keys: [...less, ...more],
		label,
		hint,
		help,
		press: (key) => ({ type, by: less.includes(key) ? -1 : 1 }),
	};
}

function mover(
	label: string,
	help: string,
	at: number,
	count: number,
	less: string[],
	more: string[],
): Binding {
	return {
		keys: [...less, ...more],
		label,
		hint: 'move',
		help,
		press: (key) => ({ type: 'highlight', index: (at + count + (less.includes(key) ? -1 : 1)) % count }),
	};
}

const HELP = bind(['?'], 'help', 'Show or hide these keys', { type: 'toggleHelp' });
const QUIT = bind(['q'], 'quit', 'Go to the summary', { type: 'open', target: 'summary' });

function back(hint: string, help: string): Binding {
	return bind(['esc'], hint, help, { type: 'back' });
}
const TO_MENU = back('menu', 'Go back to the menu');

function listKeys(glyphs: Glyphs, label: string, items: readonly MenuItem[], highlight: number): Binding[] {
	const targets = new Map<string, Action>(
		items.map(({ letter, target }) => [letter, { type: 'open', target }]),
	);
	const chosen = [...targets.values()][highlight];
	return [
		mover(
			glyphs.upDown,
			'Move the highlight (also j and k)',
			highlight,
			items.length,
			['up', 'k'],
			['down', 'j'],
		),
		{
			keys: ['enter'],
			label: 'enter',
			hint: 'choose',
			help: 'Open the highlighted entry',
			press: () => chosen,
		},
		{
			keys: [...targets.keys()],
			label,
			hint: 'open',
			help: 'Open an entry at once',
			press: (key) => targets.get(key),
		},
	];
}

function gameKeys(game: Game, glyphs: Glyphs): Binding[] {
	if (game.over)
		return [bind(['r'], 'new game', 'Start a new game', { type: 'newGame' }), TO_MENU, HELP, QUIT];
	const leave = [back('menu', 'Go back to the menu, keeping the game'), HELP, QUIT];
	const pace = stepper('+ -', 'speed', 'Make autoplay faster or slower', 'shiftPace', ['-', '_'], ['+', '=']);
	const autoplay = bind(['a'], 'autoplay', 'Roll by itself until the goal, $0 or any key', {
		type: 'toggleAutoplay',
	});
	if (game.autoplay) {
		return [{ ...autoplay, keys: /^(?![-_+=?q]$|esc$)/, label: 'any key', hint: 'stop' }, pace, ...leave];
	}
	return [
		bind(['space', 'enter', 'y'], 'roll', 'Roll the dice (also Enter and y)', { type: 'roll' }),
		stepper(glyphs.leftRight, 'stake', 'Lower or raise the stake', 'shiftStake', ['left'], ['right']),
		autoplay,
		{ ...pace, hint: undefined },
		bind(['n'], 'cash out', 'Cash out and end the game', { type: 'cashOut' }),
		...leave,
		{ keys: /^\p{L}$/u, press: () => ({ type: 'notify', notice: { kind: 'yesOrNo' } }) },
	];
}

function formKeys(state: State, open: OpenForm, glyphs: Glyphs): Binding[] {
	const submit = (hint: string) => bind(['enter'], hint, '', { type: 'submit' });
	const move = stepper(glyphs.upDown, 'field', '', 'moveFocus', ['up', 'shift+tab'], ['down', 'tab']);
	// The field does the clearing; this only tells of it.
	const clear: Binding = { keys: [], label: 'ctrl+u', hint: 'clear', press: () => undefined };
	switch (FORMS[open.id].kind) {
		case 'search':
			return [
				submit('search'),
				stepper(glyphs.upDown, 'length', '', 'resizePattern', ['down'], ['up']),
				TO_MENU,
				clear,
			];
		case 'roman':
			return [{ ...submit(''), label: undefined }, TO_MENU, clear];
		case 'count':
			if (focusedField(state))
				return [
					submit(open.focus < FORMS[open.id].fields.length - 1 ? 'next' : 'browse'),
					move,
					TO_MENU,
					clear,
				];
			return [
				bind(['enter', 'up', 'shift+tab'], 'edit', 'Go back to the fields', { type: 'moveFocus', by: -1 }),
				TO_MENU,
				HELP,
				QUIT,
			];
		case 'lab':
			return [submit('run'), move, back('back', ''), clear];
	}
}

function searchingKeys(search: Search, glyphs: Glyphs): Binding[] {
	const step = {
		...bind(['right'], 'step', 'Roll once, while paused', { type: 'step' }),
		label: glyphs.right,
	};
	return [
		bind(['space'], search.paused ? 'resume' : 'pause', 'Pause or resume', { type: 'togglePause' }),
		search.paused ? step : { ...step, hint: undefined },
		bind(['enter'], search.paused || isSpeedingUp(search) ? 'full speed' : undefined, 'Go to full speed', {
			type: 'fullSpeed',
		}),
		back('cancel', 'Cancel the search'),
		HELP,
		QUIT,
	];
}

function foundKeys(highlight: number, glyphs: Glyphs): Binding[] {
	const answer = (yes: boolean): Action => ({ type: yes ? 'searchAgain' : 'back' });
	return [
		{
			keys: ['y', 'n'],
			label: 'y/n',
			hint: 'answer',
			help: 'Answer yes or no',
			press: (key) => answer(key === 'y'),
		},
		mover(
			glyphs.leftRight,
			'Move between yes and no',
			highlight,
			2,
			['left', 'up', 'k'],
			['right', 'down', 'j'],
		),
		bind(['enter'], 'choose', 'Give the highlighted answer', answer(highlight === 0)),
		TO_MENU,
		HELP,
		QUIT,
	];
}

function experimentKeys(lab: LabRun): Binding[] {
	if (!lab.done) return [back('cancel', 'Cancel the trials'), HELP, QUIT];
	const reply = bind(['b'], 'best reply', 'Race the best reply to the first pattern', {
		type: 'raceBestReply',
	});
	return [
		bind(['r'], 'run again', 'Run it again with new dice', { type: 'runAgain' }),
		...(lab.form.id === 'race' ? [reply] : []),
		back('back', 'Go back to the form'),
		HELP,
		QUIT,
	];
}

/** The keys of the help itself. */
export const HELP_KEYS = [back('close', ''), { ...HELP, keys: ['?', 'enter'], label: undefined }, QUIT];

/** The keys that work on the screen that is showing, or that the help lies over. */
export function screenKeys(state: State, glyphs: Glyphs): Binding[] {
	if (state.summary) {
		const leave = bind(['enter', 'q'], 'leave', 'Leave the program (also q)', { type: 'leave' });
		return [leave, back('go back', 'Go back to where you were'), HELP];
	}
	switch (state.screen.kind) {
		case 'menu':
			return [...listKeys(glyphs, 'letter', MENU, highlightOf(state)), HELP, QUIT];
		case 'lab':
			return [...listKeys(glyphs, `1-${LAB_MENU.length}`, LAB_MENU, highlightOf(state)), TO_MENU, HELP, QUIT];
		case 'game':
			return gameKeys(state.game, glyphs);
		case 'searching':
			return searchingKeys(state.screen.search, glyphs);
		case 'found':
			return foundKeys(highlightOf(state), glyphs);
		case 'experiment':
			return experimentKeys(state.screen.run);
		case 'records':
			return [TO_MENU, HELP, QUIT];
		case 'form':
			return formKeys(state, state.screen, glyphs);
	}
}

/** Keys that the router never sees, for the help: the terminal layer's and the fields'. */
export const OTHER_KEYS: readonly { title: string; keys: readonly (readonly [string, string])[] }[] = [
	{
		title: 'Everywhere',
		keys: [
			['ctrl+c', 'Leave at once'],
			['ctrl+z', 'Suspend; fg resumes'],
		],
	},
	{
		title: 'In a field, where q and ? are text',
		keys: [
			['home/end', 'Go to the start or the end (also ctrl+a and ctrl+e)'],
			['ctrl+u/w', 'Delete back to the start, or one word'],
		],
	},
];
