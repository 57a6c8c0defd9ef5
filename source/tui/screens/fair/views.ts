// The choices and keys of the screen that tests whether a die is fair, and of its form, in which a class's groups
// enter their counts. The working is the test's calculation. A mystery die is rolled by the program, and may be
// loaded.

import { facesOf, highestFace, needsSeparators } from '../../../core/fair/die.ts';
import type { RollsSource } from '../../../core/fair/input.ts';
import { cycle } from '../../../core/lists.ts';
import { canTakeBackInForm, fieldText } from '../../../state/fair/correcting.ts';
import { isWorkingShown, type OpenFair } from '../../../state/fair/fair.ts';
import { compareRollCounts, groupsOf } from '../../../state/fair/groups.ts';
import { OWN_KINDS, ownKind } from '../../../state/fair/own-die.ts';
import { hasSeveralGroups, nextSplit, type Split } from '../../../state/fair/shown-die.ts';
import { isMidValue, openNumber } from '../../../state/fair/typing.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { Action, State } from '../../../state/state.ts';
import { NO_HIGHLIGHT } from '../../../state/state.ts';
import { splitLabel } from '../../../words/fair/entry.ts';
import { type Binding, bind, stepper, UP_DOWN } from '../../keys/binding.ts';
import {
	back,
	type Choice,
	CLEAR_FIELD,
	choice,
	HELP,
	type KeySource,
	QUIT,
	SIDEWAYS,
	submitKey,
	TO_LAB,
	usualKeys,
} from '../../keys/common.ts';
import type { ScreenView } from '../../view.ts';
import { FairScreen } from './fair.tsx';

const SHOW_OWN_DIE = choice('My die', { type: 'fair/showOwn' });

/** The choice that reads a file again, split by its next column. There is none if no column could split it. */
function splitChoices(source: RollsSource, current: Split): Choice[] {
	if (current.columns.length === 0) return [];

	const split = nextSplit(current);
	return [choice(splitLabel(split.by), { type: 'fair/split', source, split })];
}

/** The choices depend on which die is on show: the player's own, a group's, a die from a file, or a mystery die. */
function fairChoices(_screen: OpenFair, state: State): Choice[] {
	const { shownDie } = state.fair;
	const toggleWorking = choice(isWorkingShown(state) ? 'Chart' : 'Working', { type: 'fair/toggleWorking' });

	if (!shownDie) {
		const eachGroup = hasSeveralGroups(state) ? [choice('Each group', { type: 'fair/showGroups' })] : [];
		return [
			choice('Counts or file', { type: 'fair/openForm' }),
			...eachGroup,
			choice('Spot a loaded die', { type: 'fair/newMystery' }),
			toggleWorking,
			choice('Clear', { type: 'fair/clear' }),
		];
	}

	if (shownDie.kind === 'group') {
		return [
			choice('Next group', { type: 'fair/nextDie' }),
			toggleWorking,
			choice('Whole class', { type: 'fair/showOwn' }),
		];
	}

	if (shownDie.kind === 'file') {
		const hasSeveralDice = shownDie.reading.dice.length > 1;
		const nextDie = hasSeveralDice ? [choice('Next die', { type: 'fair/nextDie' })] : [];
		return [...nextDie, SHOW_OWN_DIE, toggleWorking, ...splitChoices(shownDie.source, shownDie.split)];
	}

	return [
		choice('Roll 10', { type: 'fair/rollMystery', rolls: 10 }),
		choice('Roll 100', { type: 'fair/rollMystery', rolls: 100 }),
		shownDie.revealed
			? choice('New', { type: 'fair/newMystery' })
			: choice('Reveal', { type: 'fair/reveal' }),
		toggleWorking,
		SHOW_OWN_DIE,
	];
}

/** The action that types a key into the rolls. Space and Enter both type a space, which ends a roll. */
function typeKey(key: string): Action {
	const character = key === 'space' || key === 'enter' ? ' ' : key;
	return { type: 'fair/type', character };
}

const UNDO = bind(['backspace'], 'undo', 'Take back the last roll, counts, paste or Clear', {
	type: 'fair/takeBack',
});

// `typed` marks keys that are data, so that the filter of typed words never drops them.
const SEPARATORS: Binding = { keys: ['space', ',', ';'], typed: true, press: typeKey };

/**
 * Every other character is passed on too, so that digits inside a typed word are not mistaken for rolls.
 * `stray` says that such a key is likely to begin a word.
 */
const OTHER_CHARACTERS: Binding = { keys: /^.$/u, typed: true, stray: true, press: typeKey };

/** The keys that enter the rolls of the player's own die, and that pick its kind. */
function ownDieKeys({ state, glyphs }: KeySource): Binding[] {
	const kind = ownKind(state);
	const digits: Binding = {
		keys: [...'0123456789'],
		label: `${facesOf(kind)[0]}-${highestFace(kind)}`,
		hint: 'add',
		help: 'Add a roll. A list of rolls can be pasted too.',
		typed: true,
		// Where a face may have two digits, an Enter straight after a digit ends the roll, and must not be ignored.
		leadsToEnter: needsSeparators(kind),
		press: typeKey,
	};
	const pickKind = stepper(
		[glyphs.upDown, 'sides', 'Choose another die. Each keeps its own rolls.'],
		UP_DOWN,
		(direction) => ({ type: 'fair/pick', kind: cycle(OWN_KINDS, kind, direction) }),
	);

	return [digits, UNDO, pickKind];
}

/**
 * The keys while no choice is highlighted, as after a typed roll. Enter then only ends that roll.
 * Right enters the row of choices at its start, so that one press of it never lands on Clear, which is last.
 */
function unhighlightedKeys({ state, glyphs, choices }: KeySource): Binding[] {
	const endRoll: Binding = {
		keys: ['enter'],
		label: 'enter',
		// An open number is one that may still get another digit. Without a hint, the footer leaves the key out.
		hint: openNumber(state) ? 'next roll' : undefined,
		help: 'End a roll',
		press: typeKey,
	};
	const sayWhatToPress: Binding = {
		keys: ['enter'],
		press: () => ({ type: 'app/notify', notice: { kind: 'rollOrChoose' } }),
	};
	const enterChoices = stepper([glyphs.leftRight, 'choose', 'Move the highlight'], SIDEWAYS, (direction) => ({
		type: 'app/highlight',
		index: direction === 1 ? 0 : choices.length - 1,
	}));

	return [enterChoices, isMidValue(state) ? endRoll : sayWhatToPress];
}

export const fairView: ScreenView<'fair'> = {
	Component: FairScreen,
	choices: fairChoices,

	keys(source, { pendingRead }) {
		const isOwnDie = source.state.fair.shownDie === undefined;
		const rollKeys = isOwnDie ? ownDieKeys(source) : [];
		const escapeKey = pendingRead ? back('cancel', 'Stop reading') : TO_LAB;

		const choosingKeys =
			highlightOf(source.state) === NO_HIGHLIGHT
				? [...unhighlightedKeys(source), escapeKey, HELP, QUIT]
				: usualKeys(source, escapeKey, source.glyphs.leftRight, SIDEWAYS);

		return [...rollKeys, ...choosingKeys, SEPARATORS, OTHER_CHARACTERS];
	},
};

/** A `final` binding never repeats, so a Backspace held to empty the field does not also take back the groups. */
const TAKE_BACK_GROUP: Binding = {
	...bind(['backspace'], 'undo', '', { type: 'fair/takeBackInForm' }),
	final: true,
};

/** Jumps to a group whose total of rolls differs from the others', which may be a slip in typing. */
const TO_UNLIKE_GROUP = bind(['tab'], undefined, '', { type: 'fair/jumpToUnlikeGroup' });

/** The form's keys. The footer names each only while it does something. */
function formKeys({ state, glyphs }: KeySource): Binding[] {
	const groups = groupsOf(state);
	const isFieldEmpty = fieldText(state) === '';
	const clearKeys = isFieldEmpty ? [] : [CLEAR_FIELD];
	const undoKeys = canTakeBackInForm(state) ? [TAKE_BACK_GROUP] : [];
	if (groups.length === 0)
		return [submitKey(isFieldEmpty ? 'done' : 'add'), ...undoKeys, back('done'), ...clearKeys];

	const stepGroup = stepper([glyphs.upDown, 'correct a group'], UP_DOWN, (by) => ({
		type: 'fair/stepGroup',
		by,
	}));
	const hasUnlikeGroups = compareRollCounts(groups).unlikeGroups.length > 0;
	const groupKeys = hasUnlikeGroups ? [stepGroup, TO_UNLIKE_GROUP] : [stepGroup];

	if (state.fair.correcting) {
		const cancel = bind(['esc'], 'cancel', '', { type: 'fair/stopCorrecting' });
		return [submitKey(isFieldEmpty ? 'remove' : 'save'), ...groupKeys, cancel, ...clearKeys];
	}

	const addKeys = isFieldEmpty ? [] : [submitKey('add')];
	return [...addKeys, ...groupKeys, ...undoKeys, back('done'), ...clearKeys];
}

export const fairFormView: ScreenView<'fairForm'> = {
	Component: FairScreen,
	takesText: true,
	keys: formKeys,
};
