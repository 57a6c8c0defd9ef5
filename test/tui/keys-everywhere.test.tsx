// Two properties of the key filter, tried on every screen of the tour.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reduce } from '../../source/state/reducer.ts';
import { App } from '../../source/tui/app.tsx';
import { viewOf } from '../../source/tui/screens/views.ts';
import { createTheme } from '../../source/tui/theme.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { DOWN, ENTER, RIGHT } from '../support/keys.js';
import { memoryHistory } from '../support/session.ts';
import { TOUR } from '../support/tour.js';

const SEED = 711;
const THEME = createTheme({ ascii: true, colours: 0, animate: false });

/** The actions that spend, end or wipe something. The game's Roll is left out, because it is meant to repeat. */
const CANNOT_BE_TAKEN_BACK = [
	'challenge/roll',
	'challenge/reroll',
	'challenge/pass',
	'game/cashOut',
	'game/new',
	'lab/runAgain',
	'twoDice/reset',
	'fair/clear',
	'fair/newMystery',
	'app/leave',
];

/** Walks the tour. Gives the state at each step, and a function that tries keys from any state. */
async function everyScreen() {
	fakeTheClock();
	const app = openApp({ seed: '0', history: memoryHistory(), columns: 40, rows: 16 });

	const screens = [];
	for (const [name, keys] of TOUR) {
		for (const burst of [keys].flat()) await app.advance(1100).press(burst).advance(30).settle();
		screens.push({ name, state: { ...app.session.getState(), notice: undefined } });
	}

	let tries = 0;

	/** Presses each key after its gap, and gives the actions that the keys brought. No timer or job moves the state. */
	function actionsFrom(startingState, presses) {
		let state = startingState;
		let onChange = () => {};
		const actions = [];

		const session = {
			getState: () => state,
			subscribe(listener) {
				onChange = listener;
				return () => {};
			},
			dispatch(action) {
				if (action.type === 'timer/ended' || state.hasQuit) return;
				actions.push(action);
				state = reduce(state, action);
				onChange();
			},
		};

		// A new React key gives a new app, which remembers no earlier press.
		app.show(<App key={tries++} session={session} theme={THEME} />);
		for (const { gap, key } of presses) app.advance(gap).press(key);
		app.advance(400);
		return actions;
	}

	return { screens, actionsFrom };
}

/** Every way to act on a screen: Space, each choice's own letter, and Enter with each choice highlighted. */
function waysToAct(state) {
	const choices = viewOf(state).choices?.(state.screen, state) ?? [];
	if (choices.length === 0) return [{ state, key: ENTER }];

	const letters = choices.map(({ key }) => key).filter((key) => key?.length === 1);
	return [
		...[' ', ...letters].map((key) => ({ state, key })),
		...choices.map((_, index) => ({ state: reduce(state, { type: 'app/highlight', index }), key: ENTER })),
	];
}

test('on every screen, a held key makes at most one move that cannot be taken back', async () => {
	const { screens, actionsFrom } = await everyScreen();
	const ways = screens.flatMap(({ name, state }) => waysToAct(state).map((way) => ({ name, ...way })));

	const anyTiming = fc.record({
		delay: fc.integer({ min: 250, max: 660 }),
		every: fc.integer({ min: 30, max: 250 }),
	});
	const timings = fc.sample(anyTiming, { seed: SEED, numRuns: ways.length });
	const movesSeen = new Set();

	for (const [index, { name, state, key }] of ways.entries()) {
		const { delay, every } = timings[index];
		const presses = [0, delay, every, every].map((gap) => ({ gap, key }));
		const types = actionsFrom(state, presses).map(({ type }) => type);
		const moves = types.filter((type) => CANNOT_BE_TAKEN_BACK.includes(type));

		expect(moves.slice(1), `${name}: ${JSON.stringify({ key, delay, every })}`).toEqual([]);
		for (const move of moves) movesSeen.add(move);
	}

	// Otherwise an action could be renamed, and go unchecked.
	expect([...movesSeen].sort()).toEqual(CANNOT_BE_TAKEN_BACK.toSorted());
});

test('on every screen, presses 400 ms apart do all that they do when far apart', async () => {
	const { screens, actionsFrom } = await everyScreen();

	// The middle key comes twice, because the same key again is the hard case.
	const anyKey = fc.constantFrom(ENTER, ENTER, ENTER, ' ', 'y', 'y', 'n', 'u', 'q', '?', '1', DOWN, RIGHT);
	const anyKeys = fc
		.tuple(anyKey, anyKey, anyKey)
		.map(([first, second, third]) => [first, second, second, third]);
	const keyLists = fc.sample(anyKeys, { seed: SEED, numRuns: screens.length });

	for (const [index, { name, state }] of screens.entries()) {
		const keys = keyLists[index];
		const actionsAt = (gap) =>
			actionsFrom(
				state,
				keys.map((key) => ({ gap, key })),
			);

		expect(actionsAt(400), `${name}: ${JSON.stringify(keys)}`).toEqual(actionsAt(1500));
	}
});
