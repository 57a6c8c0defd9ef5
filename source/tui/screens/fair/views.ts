import type { Action } from '../../../state/actions.ts';
import type { OpenFair } from '../../../state/fair/fair.ts';
import type { State } from '../../../state/state.ts';
import { type Binding, bind } from '../../keys/binding.ts';
import { type Choice, choice, usualKeys } from '../../keys/choices.ts';
import { back, CLEAR_FIELD, submitKey, TO_LAB } from '../../keys/common.ts';
import type { ScreenView } from '../../view.ts';
import { FairFormScreen, FairScreen } from './fair.tsx';

function choices(_: OpenFair, { fair: { shownDie } }: State): Choice[] {
	const own = choice('My die', { type: 'fair/showOwn' });
	const open = choice('Counts or file', { type: 'app/open', target: 'fairForm' });
	const mystery = (label: string) => choice(label, { type: 'fair/newMystery' });
	if (!shownDie) return [open, mystery('Mystery'), choice('Clear', { type: 'fair/clear' })];
	if (shownDie.kind === 'file')
		return [
			...(shownDie.reading.dice.length > 1 ? [choice('Next die', { type: 'fair/nextDie' })] : []),
			own,
			open,
		];
	const rolls = [10, 100].map((rolls) => choice(`Roll ${rolls}`, { type: 'fair/rollMystery', rolls }));
	return [...rolls, shownDie.revealed ? mystery('New') : choice('Reveal', { type: 'fair/reveal' }), own];
}

const type = (key: string): Action => ({ type: 'fair/type', character: key === 'space' ? ' ' : key });

const TAP_KEYS: Binding[] = [
	{
		keys: [...'123456'],
		label: '1-6',
		hint: 'add',
		help: 'Add a roll. A list of rolls can be pasted too.',
		typed: true,
		press: type,
	},
	bind(['backspace'], 'undo', 'Take back the last roll, paste or Clear', { type: 'fair/takeBack' }),
];

export const fairView: ScreenView<'fair'> = {
	Component: FairScreen,
	choices,
	keys: (source, { reading }) => [
		// Another die takes no taps, and says so.
		...TAP_KEYS.map((binding) => (source.state.fair.shownDie ? { ...binding, label: undefined } : binding)),
		...usualKeys(source, reading ? back('cancel', 'Stop reading') : TO_LAB),
		{ keys: ['space', ',', ';'], typed: true, press: type },
		{ keys: /^.$/u, typed: true, stray: true, press: type },
	],
};

export const fairFormView: ScreenView<'fairForm'> = {
	Component: FairFormScreen,
	takesText: true,
	keys: () => [submitKey('test'), back('back'), CLEAR_FIELD],
};
