import { beside } from '../../../core/beside.ts';
import { facesOf, highestFace, needsParting } from '../../../core/fair/die.ts';
import { isWorking, type OpenFair } from '../../../state/fair/fair.ts';
import { OWN_KINDS, ownKind } from '../../../state/fair/own.ts';
import { openNumber } from '../../../state/fair/typing.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { Action, Direction, State } from '../../../state/state.ts';
import { type Binding, bind, stepper, UP_DOWN } from '../../keys/binding.ts';
import {
	back,
	type Choice,
	CLEAR_FIELD,
	choice,
	type KeySource,
	SIDEWAYS,
	submitKey,
	TO_LAB,
	usualKeys,
} from '../../keys/common.ts';
import type { ScreenView } from '../../view.ts';
import { FairScreen } from './fair.tsx';

function choices(_: OpenFair, state: State): Choice[] {
	const { shownDie } = state.fair;
	const own = choice('My die', { type: 'fair/showOwn' });
	const open = choice('Counts or file', { type: 'fair/openForm' });
	const turn = choice(isWorking(state) ? 'Chart' : 'Working', { type: 'fair/turn' });
	const mystery = (label: string) => choice(label, { type: 'fair/newMystery' });
	if (!shownDie) return [open, mystery('Mystery'), turn, choice('Clear', { type: 'fair/clear' })];
	if (shownDie.kind === 'file')
		return [
			...(shownDie.reading.dice.length > 1 ? [choice('Next die', { type: 'fair/nextDie' })] : []),
			own,
			turn,
		];
	const rolls = [10, 100].map((rolls) => choice(`Roll ${rolls}`, { type: 'fair/rollMystery', rolls }));
	return [
		...rolls,
		shownDie.revealed ? mystery('New') : choice('Reveal', { type: 'fair/reveal' }),
		turn,
		own,
	];
}

const type = (key: string): Action => ({
	type: 'fair/type',
	character: key === 'space' || key === 'enter' ? ' ' : key,
});

const UNDO = bind(['backspace'], 'undo', 'Take back the last roll, counts, paste or Clear', {
	type: 'fair/takeBack',
});

/** The keys of the player's own die. Where a roll may have two digits, Enter ends one as Space does. */
function ownKeys({ state, glyphs }: KeySource): Binding[] {
	const kind = ownKind(state);
	const digits: Binding = {
		keys: [...'0123456789'],
		label: `${facesOf(kind)[0]}-${highestFace(kind)}`,
		hint: 'add',
		help: 'Add a roll. A list of rolls can be pasted too.',
		typed: true,
		leadsToEnter: needsParting(kind),
		press: type,
	};
	const pick = (by: Direction): Action => ({ type: 'fair/pick', kind: beside(OWN_KINDS, kind, by) });
	// Moving the highlight shows that Enter is meant for a choice.
	const ends = openNumber(state) && highlightOf(state) === 0;
	return [
		digits,
		...(ends ? [{ keys: ['enter'], label: 'enter', hint: 'next roll', borrows: true, press: type }] : []),
		UNDO,
		stepper([glyphs.upDown, 'sides', 'Pick another die. Each keeps its own rolls.'], UP_DOWN, pick),
	];
}

export const fairView: ScreenView<'fair'> = {
	Component: FairScreen,
	choices,
	keys: (source, { reading }) => [
		...(source.state.fair.shownDie ? [] : ownKeys(source)),
		...usualKeys(
			source,
			reading ? back('cancel', 'Stop reading') : TO_LAB,
			source.glyphs.leftRight,
			SIDEWAYS,
		),
		{ keys: ['space', ',', ';'], typed: true, press: type },
		{ keys: /^.$/u, typed: true, stray: true, press: type },
	],
};

export const fairFormView: ScreenView<'fairForm'> = {
	Component: FairScreen,
	takesText: true,
	keys: () => [submitKey('add'), back('done'), CLEAR_FIELD],
};
