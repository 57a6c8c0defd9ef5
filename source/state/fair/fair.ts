// The state, actions and screens of the test of whether a die is fair. The work is done by the files beside this one:
// `own-die.ts` changes the player's rolls, `typing.ts` and `input.ts` take rolls in, `groups.ts` and `correcting.ts`
// look after the counts that groups of pupils in a class call out, and `shown-die.ts` shows other dice.
// One of those is the mystery die, which the program rolls. The player guesses whether it is loaded, and then reveals it.

import type { DieKind } from '../../core/fair/die.ts';
import { type GroupCounts, parseRollsInput, type RollsSource } from '../../core/fair/input.ts';
import type { Parsed } from '../../core/input/problem.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { formRules, formScreen, type OpenForm } from '../forms/form.ts';
import { type OpenableRules, openableRules } from '../screen-rules.ts';
import { type Direction, NO_HIGHLIGHT, type State } from '../state.ts';
import {
	type Correcting,
	jumpToUnlikeGroup,
	stepThroughGroups,
	stopCorrecting,
	takeBackInForm,
} from './correcting.ts';
import { correctGroup, type Group } from './groups.ts';
import {
	FAIR_FORM,
	jobOfPendingRead,
	type ScreenThatReads,
	startReading,
	takeInput,
	takeReading,
} from './input.ts';
import {
	type CountChange,
	changeCounts,
	ownDie,
	ownKind,
	startSavingRolls,
	undoLastChange,
	withRoll,
} from './own-die.ts';
import {
	hasSeveralGroups,
	revealMystery,
	rollMystery,
	type ShownDie,
	type Split,
	showDie,
	showFirstGroup,
	showNewMystery,
	showNextDie,
} from './shown-die.ts';
import { endsInSlip, type Typing, typeCharacter } from './typing.ts';

/** What the test remembers for the whole visit. */
export type Fair = {
	/** The kind of die that rolls are being entered for. Absent until the player picks a kind or enters a roll. */
	readonly kind?: DieKind;
	/** Whether the player's rolls are saved in the history, and so include those of earlier visits. */
	readonly savesRolls: boolean;
	/** This visit's latest change to each kind of die. */
	readonly changes: Readonly<Partial<Record<DieKind, CountChange>>>;
	readonly typing?: Typing;
	readonly correcting?: Correcting;
	/** The group whose counts have just been undone in the form. */
	readonly takenBack?: Group;
	/** The die on show in place of the player's own, if there is one. */
	readonly shownDie?: ShownDie;
};

type VerdictScreen = {
	readonly kind: 'fair';
	/** Whether the working (the calculation behind the verdict) is on show, in place of the chart. */
	readonly working?: boolean;
};

/** One of the test's two screens: the verdict on a die, or the form for counts and files. */
export type OpenFair = ScreenThatReads & (VerdictScreen | OpenForm<'fairForm'>);

export type FairAction =
	| { readonly type: 'fair/takeBack' | 'fair/clear' | 'fair/showOwn' | 'fair/nextDie' }
	| { readonly type: 'fair/openForm' | 'fair/showGroups' | 'fair/newMystery' | 'fair/reveal' }
	| { readonly type: 'fair/takeBackInForm' | 'fair/stopCorrecting' | 'fair/jumpToUnlikeGroup' }
	/** Brings the previous or the next group's counts into the form's field, to be corrected. */
	| { readonly type: 'fair/stepGroup'; readonly by: Direction }
	| { readonly type: 'fair/correct'; readonly group: Group; readonly corrected: GroupCounts }
	/** Reads a file again, split in another way. */
	| { readonly type: 'fair/split'; readonly source: RollsSource; readonly split: Split }
	/** Switches between the chart and the working. */
	| { readonly type: 'fair/toggleWorking' }
	/** Starts saving rolls in the history. */
	| { readonly type: 'fair/startSaving' }
	| { readonly type: 'fair/pick'; readonly kind: DieKind }
	| { readonly type: 'fair/type'; readonly character: string }
	/** Adds one roll. */
	| { readonly type: 'fair/addRoll'; readonly face: number }
	| { readonly type: 'fair/rollMystery'; readonly rolls: number }
	/** Takes rolls, counts or the path of a file. */
	| {
			readonly type: 'fair/enter';
			readonly text: string;
			/** How to read numbers that could be either counts or rolls. */
			readonly asked?: 'counts' | 'rolls';
			/** Whether counts take the place of the rolls so far, and are not added to them. */
			readonly replaces?: boolean;
	  }
	/** The report of the job that reads text or a file. */
	| { readonly type: 'fair/read'; readonly source: RollsSource; readonly reading: Parsed<Reading> };

/** Names the list of choices on show once there are several groups. It has one more choice, and its own highlight. */
const CLASS_CHOICES = 'class';

/** Whether the working (the calculation behind the verdict) is on show, in place of the chart. */
export function isWorkingShown({ screen }: State): boolean {
	return screen.kind === 'fair' && screen.working === true;
}

function endTyping(state: State): State {
	return { ...state, fair: { ...state.fair, typing: undefined } };
}

/** Takes the highlight off the choices, so that an Enter from habit chooses nothing. An arrow brings it back. */
function withoutHighlight(state: State): State {
	return { ...state, highlights: { ...state.highlights, fair: NO_HIGHLIGHT, [CLASS_CHOICES]: NO_HIGHLIGHT } };
}

/**
 * Opens the form. If several groups are entered there, the verdict comes back with the list `CLASS_CHOICES`.
 * That list's highlight is therefore put on its first choice, which is the one that opens the form.
 */
function openForm(state: State): State {
	return {
		...state,
		screen: formScreen('fairForm'),
		fair: { ...state.fair, takenBack: undefined },
		highlights: { ...state.highlights, [CLASS_CHOICES]: 0 },
	};
}

function clearRolls(state: State): State {
	const { counts } = ownDie(state);
	return sum(counts) > 0 ? changeCounts(state, 'clear', { removed: counts }) : state;
}

/** Changes the kind of die. The new screen drops any read under way, which was for the kind picked before. */
function pickKind(state: State, kind: DieKind): State {
	return {
		...state,
		screen: { kind: 'fair', working: isWorkingShown(state) },
		fair: { ...state.fair, kind },
	};
}

/** Applies an action to the test. Every action but a typed character forgets what was being typed. */
export function reduceFair(stateWithTyping: State, action: FairAction): State {
	const state = endTyping(stateWithTyping);
	const showsOwnDie = state.fair.shownDie === undefined;

	switch (action.type) {
		case 'fair/type':
			if (!showsOwnDie) return { ...state, notice: { kind: 'notOwnDie' } };
			return withoutHighlight(typeCharacter(stateWithTyping, action.character));
		case 'fair/addRoll':
			return withRoll(state, action.face);
		case 'fair/takeBack':
			// A mistyped key added no roll, so the Backspace that follows it undoes none.
			return showsOwnDie && !endsInSlip(stateWithTyping) ? undoLastChange(state) : state;
		case 'fair/clear':
			return withoutHighlight(clearRolls(state));
		case 'fair/pick':
			return pickKind(state, action.kind);
		case 'fair/startSaving':
			return startSavingRolls(state);
		case 'fair/toggleWorking':
			return { ...state, screen: { kind: 'fair', working: !isWorkingShown(state) } };
		case 'fair/openForm':
			return openForm(state);
		case 'fair/takeBackInForm':
			return takeBackInForm(state);
		case 'fair/stepGroup':
			return stepThroughGroups(state, action.by);
		case 'fair/jumpToUnlikeGroup':
			return jumpToUnlikeGroup(state);
		case 'fair/stopCorrecting':
			return stopCorrecting(state);
		case 'fair/correct':
			return correctGroup(state, action.group, action.corrected);
		case 'fair/split':
			return startReading(state, action.source, action.split);
		case 'fair/enter': {
			const input = parseRollsInput(action.text, ownKind(state), action.asked);
			return takeInput(state, input, { replaces: action.replaces });
		}
		case 'fair/read':
			return takeReading(state, action.source, action.reading);
		case 'fair/showOwn':
			return showDie(state, undefined);
		case 'fair/showGroups':
			return showFirstGroup(state);
		case 'fair/nextDie':
			return showNextDie(state);
		case 'fair/newMystery':
			return showNewMystery(state);
		case 'fair/rollMystery':
			return rollMystery(state, action.rolls);
		case 'fair/reveal':
			return revealMystery(state);
	}
}

function isRevealedMystery(shownDie: ShownDie | undefined): boolean {
	return shownDie?.kind === 'mystery' && shownDie.revealed;
}

const VERDICT_SCREEN_RULES: OpenableRules<OpenFair> = {
	...openableRules({ screen: { kind: 'fair' }, parent: { kind: 'lab' } }),
	// During a read, Esc only cancels the read.
	parent: ({ pendingRead }) => ({ kind: pendingRead ? 'fair' : 'lab' }),
	// Each list of choices has its own name, under which its highlight is remembered.
	choiceSet(_screen, state) {
		const { shownDie } = state.fair;
		if (isRevealedMystery(shownDie)) return 'revealed';
		if (!shownDie && hasSeveralGroups(state)) return CLASS_CHOICES;

		// Splitting a file changes its choices, so the highlight must start afresh.
		return shownDie?.kind === 'file' ? `file ${shownDie.split.by ?? ''}` : shownDie?.kind;
	},
	// A key that is typed on coming back starts afresh, and does not join the half-typed text.
	beforeHiding: endTyping,
	// A held key must not dismiss the answer to a mystery.
	result: (_screen, { fair }) => (isRevealedMystery(fair.shownDie) ? fair.shownDie : undefined),
	job: jobOfPendingRead,
};

export const FAIR_SCREEN_RULES = {
	fair: VERDICT_SCREEN_RULES,
	fairForm: {
		...formRules('fairForm', FAIR_FORM, 'fair'),
		beforeHiding: stopCorrecting,
		job: jobOfPendingRead,
	},
};
