// The one list of all the features: their screens, actions, reducers and state.
// A new feature is added to each table here, and the rest of `state/` finds it through these tables.
// A visit is one run of the program, and the lab is its menu of probability experiments.

import type { Conversion } from '../core/rules/roman.ts';
import { DEFAULT_FACES } from '../core/rules/sequence.ts';
import type { Throws } from '../core/simulation/throws.ts';
import {
	CALENDAR_SCREEN_RULES,
	type Calendar,
	type CalendarAction,
	reduceCalendar,
} from './calendar/calendar.ts';
import {
	CHALLENGE_SCREEN_RULES,
	type ChallengeAction,
	type OpenChallenge,
	reduceChallenge,
} from './challenge/challenge.ts';
import type { TableChooser } from './challenge/choosing.ts';
import type { Challenge } from './challenge/in-play.ts';
import type { WaitingForRecords } from './challenge/opening.ts';
import { type ClipboardAction, type PendingCopy, reduceClipboard } from './clipboard/clipboard.ts';
import { COUNT_FORMS, type CountId } from './count/count.ts';
import { FAIR_SCREEN_RULES, type Fair, type FairAction, type OpenFair, reduceFair } from './fair/fair.ts';
import { type FormAction, reduceForm } from './forms/editing.ts';
import { type FormId, type FormText, formRules, type OpenForm } from './forms/form.ts';
import { GAME_SCREEN_RULES, type Game, type GameAction, newGame, reduceGame } from './game/game.ts';
import {
	LAB_SCREEN_RULES,
	type LabAction,
	type LabFormId,
	type LabRun,
	type OpenSimulation,
	reduceLab,
} from './lab/lab.ts';
import type { Target } from './menu/menu.ts';
import { ROMAN_FORM } from './roman/roman.ts';
import { DEFAULT_RULES, type OpenableRules, openableRules, type ScreenRules } from './screen-rules.ts';
import { type OpenSearch, reduceSearch, SEARCH_SCREEN_RULES, type SearchAction } from './search/search.ts';
import type { Settings, State } from './state.ts';
import {
	reduceTwoDice,
	TWO_DICE_SCREEN_RULES,
	type TwoDice,
	type TwoDiceAction,
} from './two-dice/two-dice.ts';

/** The screen on show, with any state that lasts only as long as the screen does. */
export type Screen =
	| { readonly kind: 'menu' | 'game' | 'lab' | 'records' }
	| WaitingForRecords
	| TableChooser
	| OpenForm<CountId | LabFormId | 'roman'>
	| OpenChallenge
	| Calendar
	| OpenSearch
	| OpenSimulation
	| TwoDice
	| OpenFair;

/** The screen of one kind. */
export type ScreenOf<Kind extends Screen['kind']> = Screen & { readonly kind: Kind };

/** Makes the compiler ask for the rules of every kind of screen. */
type RulesForEveryScreen = { readonly [Kind in Screen['kind']]: ScreenRules<ScreenOf<Kind>> };

/** Makes the compiler ask for an `open` function for every menu item. The reducer opens the summary itself. */
type OpenerForEveryTarget = { readonly [Kind in Exclude<Target, 'summary'>]: Pick<OpenableRules, 'open'> };

/**
 * Every screen's rules, which say how it behaves, such as where Esc leads and what slow work it runs.
 * Under `DEFAULT_RULES` Esc leads to the menu. The last argument of `formRules` is where it leads from a form.
 */
export const SCREENS: RulesForEveryScreen & OpenerForEveryTarget = {
	menu: DEFAULT_RULES,
	lab: openableRules({ screen: { kind: 'lab' }, parent: { kind: 'menu' } }),
	records: openableRules({ screen: { kind: 'records' }, parent: { kind: 'menu' } }),
	waitingForRecords: DEFAULT_RULES,
	game: GAME_SCREEN_RULES,
	...CHALLENGE_SCREEN_RULES,
	calendar: CALENDAR_SCREEN_RULES,
	countTo: formRules('countTo', COUNT_FORMS.countTo, 'menu'),
	countTimes: formRules('countTimes', COUNT_FORMS.countTimes, 'menu'),
	roman: formRules('roman', ROMAN_FORM, 'menu'),
	...SEARCH_SCREEN_RULES,
	...LAB_SCREEN_RULES,
	twoDice: TWO_DICE_SCREEN_RULES,
	...FAIR_SCREEN_RULES,
};

/** Each feature's actions, under the prefix of their types: `game` for `game/roll`. */
export type FeatureActions = {
	game: GameAction;
	challenge: ChallengeAction;
	calendar: CalendarAction;
	clipboard: ClipboardAction;
	form: FormAction;
	search: SearchAction;
	lab: LabAction;
	twoDice: TwoDiceAction;
	fair: FairAction;
};

export type FeatureAction = FeatureActions[keyof FeatureActions];

/** Every feature's reducer. */
export const REDUCERS: {
	[Name in keyof FeatureActions]: (state: State, action: FeatureActions[Name]) => State;
} = {
	game: reduceGame,
	challenge: reduceChallenge,
	calendar: reduceCalendar,
	clipboard: reduceClipboard,
	form: (state, action) => reduceForm(state, SCREENS[state.screen.kind].form, action),
	search: reduceSearch,
	lab: reduceLab,
	twoDice: reduceTwoDice,
	fair: reduceFair,
};

/** The features' own state, which lasts while their screens are not on show. */
export type Slices = {
	/** The text that has been typed into each form. */
	readonly drafts: Readonly<Partial<Record<FormId, FormText>>>;
	/** How many faces a pattern to search for must have. */
	readonly patternLength: number;
	/** The last Roman conversion that was sent with Enter. */
	readonly converted?: Conversion;
	/** The current game, which may be still to begin, in play, or over. */
	readonly game: Game;
	/** The finished games of this visit that had at least one roll, oldest first. */
	readonly finishedGames: readonly Game[];
	/** The lab's simulations that this visit has run to their end, oldest first. */
	readonly finishedSimulations: readonly LabRun[];
	/** The attempts at the challenge that this visit has opened, in order, each as it was last seen. */
	readonly challenges: readonly Challenge[];
	/** The tally of the Two dice experiment, kept for when the player comes back. Absent until the first throw. */
	readonly throws?: Throws;
	/** The state of the test of whether a die is fair. */
	readonly fair: Fair;
	/** The text that is being copied to the clipboard, if any. */
	readonly copying?: PendingCopy;
};

/** The features' own state at launch. */
export function initialSlices(settings: Settings): Slices {
	const gamesPlayed = 0;
	return {
		drafts: {},
		patternLength: DEFAULT_FACES,
		game: newGame(settings, gamesPlayed),
		finishedGames: [],
		finishedSimulations: [],
		challenges: [],
		fair: { savesRolls: settings.savesRollsFromStart, changes: {} },
	};
}
