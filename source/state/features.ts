import type { Conversion } from '../core/rules/roman.ts';
import { DEFAULT_FACES } from '../core/rules/sequence.ts';
import type { Throws } from '../core/simulation/throws.ts';
import { type Calendar, type CalendarAction, reduceCalendar } from './calendar/calendar.ts';
import {
	CHALLENGE_SCREENS,
	type Challenge,
	type ChallengeAction,
	type OpenChallenge,
	reduceChallenge,
} from './challenge/challenge.ts';
import { type ClipboardAction, type Copying, reduceClipboard } from './clipboard/clipboard.ts';
import { COUNT_FORMS, type CountId } from './count/count.ts';
import { FAIR_SCREENS, type Fair, type FairAction, type OpenFair, reduceFair } from './fair/fair.ts';
import { type FormAction, reduceForm } from './forms/editing.ts';
import { type FormId, type FormText, formRules, type OpenForm } from './forms/form.ts';
import { GAME, type Game, type GameAction, newGame, reduceGame } from './game/game.ts';
import { LAB_SCREENS, type LabAction, type LabFormId, type OpenExperiment, reduceLab } from './lab/lab.ts';
import type { Target } from './menu/menu.ts';
import { ROMAN_FORM } from './roman/roman.ts';
import { type EntryRules, entryRules, type ScreenRules, stillRules } from './screen-rules.ts';
import { type OpenSearch, reduceSearch, SEARCH_SCREENS, type SearchAction } from './search/search.ts';
import type { Settings, State } from './state.ts';
import { reduceTwoDice, TWO_DICE, type TwoDice, type TwoDiceAction } from './two-dice/two-dice.ts';

/** What is on show, with whatever lasts only as long as it does. */
export type Screen =
	| { readonly kind: 'menu' | 'game' | 'lab' | 'records' | 'waitingForRecords' }
	| OpenForm<CountId | LabFormId | 'roman'>
	| OpenChallenge
	| Calendar
	| OpenSearch
	| OpenExperiment
	| TwoDice
	| OpenFair;

export type ScreenOf<Kind extends Screen['kind']> = Screen & { readonly kind: Kind };

type EveryScreen = { readonly [Kind in Screen['kind']]: ScreenRules<ScreenOf<Kind>> };
type EveryEntry = { readonly [Kind in Exclude<Target, 'summary'>]: Pick<EntryRules, 'open'> };

/** Every screen's rules. */
export const SCREENS: EveryScreen & EveryEntry = {
	menu: stillRules({ kind: 'menu' }),
	lab: entryRules({ kind: 'lab' }, { kind: 'menu' }),
	records: entryRules({ kind: 'records' }, { kind: 'menu' }),
	waitingForRecords: stillRules({ kind: 'menu' }),
	game: GAME,
	...CHALLENGE_SCREENS,
	calendar: stillRules({ kind: 'records' }),
	countTo: formRules('countTo', COUNT_FORMS.countTo, 'menu'),
	countTimes: formRules('countTimes', COUNT_FORMS.countTimes, 'menu'),
	roman: formRules('roman', ROMAN_FORM, 'menu'),
	...SEARCH_SCREENS,
	...LAB_SCREENS,
	twoDice: TWO_DICE,
	...FAIR_SCREENS,
};

/** Each feature's actions, under the prefix of their names. */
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

/** What the features keep while their screens are not on show. */
export type Slices = {
	readonly drafts: Readonly<Partial<Record<FormId, FormText>>>;
	readonly patternLength: number;
	/** The last Roman conversion that was sent with Enter. */
	readonly converted?: Conversion;
	/** The game in play, the last one played, or the first still to begin. */
	readonly game: Game;
	/** The last finished game that was rolled in. */
	readonly played?: Game;
	/** The challenges that have been opened, in order, each as it was last seen. */
	readonly challenges: readonly Challenge[];
	/** The throws of Two dice, as they were left. */
	readonly throws?: Throws;
	readonly fair: Fair;
	readonly copying?: Copying;
};

/** What they keep at launch. */
export function initialSlices(settings: Settings): Slices {
	const fair = { savesRolls: settings.savesRollsFromStart, changes: {} };
	return { drafts: {}, patternLength: DEFAULT_FACES, game: newGame(settings, 0), challenges: [], fair };
}
