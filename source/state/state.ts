import type { SeedSource } from '../core/dice/seed.ts';
import type { Dice, Rules } from '../core/rules/lucky.ts';
import { DEFAULT_FACES } from '../core/rules/sequence.ts';
import type { LabJob, SearchProgress } from '../core/simulation/job.ts';
import type { Result } from '../core/simulation/tally.ts';
import type { Book, Entry } from './records.ts';

export const EXPERIMENTS = ['waiting', 'race', 'players'] as const;
export type ExperimentId = (typeof EXPERIMENTS)[number];
export type FormId = 'countTo' | 'countTimes' | 'roman' | 'search' | ExperimentId;
export type FieldId =
	| 'start'
	| 'interval'
	| 'maximum'
	| 'times'
	| 'roman'
	| 'pattern'
	| 'first'
	| 'compared'
	| 'rival'
	| 'stake'
	| 'trials';
export type Screen = FormId | 'menu' | 'game' | 'searching' | 'found' | 'lab' | 'experiment' | 'records';

/** The menu, in order, with the letter that opens each entry. */
export const MENU = [
	{ letter: 'l', target: 'game' },
	{ letter: 'a', target: 'countTo' },
	{ letter: 'b', target: 'countTimes' },
	{ letter: 'c', target: 'roman' },
	{ letter: 'd', target: 'search' },
	{ letter: 'o', target: 'lab' },
	{ letter: 'r', target: 'records' },
	{ letter: 'q', target: 'summary' },
] as const;
export type MenuTarget = (typeof MENU)[number]['target'];

/** An entry of the menu or of the lab's list, with the key that opens it. */
export type MenuItem = { readonly letter: string; readonly target: MenuTarget | ExperimentId };

/** The lab's list, opened by number. */
export const LAB_MENU = EXPERIMENTS.map((target, index) => ({ letter: String(index + 1), target }));

export type Settings = { readonly seeds: SeedSource; readonly rules: Rules; readonly animate: boolean };

/** One throw of the dice, with the cash after it. */
export type Roll = {
	readonly dice: Dice;
	readonly total: number;
	readonly change: number;
	readonly cash: number;
};

export type Game = {
	readonly seed: string;
	readonly rules: Rules;
	readonly stake: number;
	readonly rolls: readonly Roll[];
	/** A throw that has been decided but is still tumbling. */
	readonly inAir?: Roll;
	readonly autoplay: boolean;
	/** Autoplay's rolls a second. */
	readonly pace: number;
	readonly over: boolean;
};

export type Search = {
	/** Changes whenever the job must start afresh, so that reports from the old one are dropped. */
	readonly id: number;
	readonly seed: string;
	readonly pattern: string;
	readonly progress: SearchProgress;
	readonly paced: boolean;
	readonly paused: boolean;
};

export type LabRun = LabJob & {
	readonly id: number;
	readonly form: ExperimentId;
	readonly results: readonly Result[];
	readonly done: boolean;
};

export type Form = {
	readonly text: Readonly<Partial<Record<FieldId, string>>>;
	/** The field being edited. One past the last is the results of a count. */
	readonly focus: number;
	/** Whether Enter was pressed on text that is not right yet. */
	readonly insisted: boolean;
};

export type Notice =
	| { readonly kind: 'yesOrNo' }
	| { readonly kind: 'jobFailed' | 'notKept' | 'notRead'; readonly reason: string };

export type State = {
	readonly settings: Settings;
	readonly screen: Screen;
	/** Help and the summary lie over the screen, and leave it as it was. */
	readonly help: boolean;
	readonly summary: boolean;
	readonly left: boolean;
	readonly highlight: { readonly menu: number; readonly lab: number; readonly found: number };
	readonly form: Form;
	readonly patternLength: number;
	readonly game?: Game;
	readonly search?: Search;
	readonly lab?: LabRun;
	/** How many seeds each kind of run has used, and how many job ids have been given out. */
	readonly used: { readonly search: number; readonly lab: number; readonly jobs: number };
	/** This run's finished games and searches, in order. The session saves each new one. */
	readonly finished: readonly Entry[];
	/** When each of them was saved. */
	readonly finishedAt: readonly string[];
	/** What the history held before this run. */
	readonly history: Book | 'off' | 'unread';
	/** This machine's rolls a second, measured once some work looks long. */
	readonly speed?: number;
	readonly notice?: Notice;
};

/** The state at launch. */
export function initialState(settings: Settings, keepsHistory: boolean): State {
	return {
		settings,
		screen: 'menu',
		help: false,
		summary: false,
		left: false,
		highlight: { menu: 0, lab: 0, found: 0 },
		form: { text: {}, focus: 0, insisted: false },
		patternLength: DEFAULT_FACES,
		used: { search: 0, lab: 0, jobs: 0 },
		finished: [],
		finishedAt: [],
		history: keepsHistory ? 'unread' : 'off',
	};
}
