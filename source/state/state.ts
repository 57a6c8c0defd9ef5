import type { Run } from '../core/challenge/run.ts';
import type { SeedSource, SeedUse } from '../core/dice/seed.ts';
import type { RollsSource } from '../core/fair/input.ts';
import type { Problem } from '../core/input/problem.ts';
import type { Dice, Rules } from '../core/rules/lucky.ts';
import type { Conversion } from '../core/rules/roman.ts';
import type { Reading } from '../core/sheet/reading.ts';
import type { LabJob, SearchProgress } from '../core/simulation/job.ts';
import type { Result } from '../core/simulation/tally.ts';
import type { Throws } from '../core/simulation/throws.ts';
import type { FormText } from './forms/form.ts';
import type { FormId, FormOf } from './forms/table.ts';
import type { Book, Dated, Feat, SearchEntry } from './records/book.ts';

export type Settings = { readonly seeds: SeedSource; readonly rules: Rules; readonly animate: boolean };

/** One throw of the dice, with the cash after it. */
export type Roll = {
	readonly dice: Dice;
	readonly total: number;
	readonly change: number;
	readonly cash: number;
	/** The goal that it reached, if it reached one for the first time. */
	readonly reached?: number;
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

export type Challenge = {
	readonly run: Run;
	readonly daily: boolean;
	readonly stake: number;
	/** The run before its last move, which stays on show while that move's dice tumble. */
	readonly before?: Run;
};

export type Search = {
	readonly kind: 'search';
	/** Changes whenever the job must start afresh, so that reports from the old one are dropped. */
	readonly id: number;
	readonly seed: string;
	readonly pattern: string;
	readonly progress: SearchProgress;
	readonly paced: boolean;
	readonly paused: boolean;
};

export type LabRun = LabJob & {
	readonly kind: 'lab';
	readonly id: number;
	/** The form that it came from, as it was left. */
	readonly form: OpenForm & { readonly id: FormOf<'lab'> };
	readonly results: readonly Result[];
	readonly done: boolean;
};

export type TwoDice = {
	readonly kind: 'twoDice';
	readonly throws: Throws;
	/** The throws with one more, which is still tumbling. */
	readonly inAir?: Throws;
	/** The count that it is running to, while it runs. */
	readonly until?: number;
};

/** The rolls of someone's own die, with the last change to them and what they were before it. */
export type Tapped = {
	readonly counts: readonly number[];
	/** A face that was tapped, or many rolls at once. */
	readonly change?: number | 'list' | 'counts' | 'clear';
	readonly before?: Tapped;
};

/** The test of a die. Another die may be on show, which leaves what was tapped as it is. */
export type Fair = {
	readonly tapped: Tapped;
	readonly other?:
		| { readonly kind: 'mystery'; readonly seed: string; readonly rolls: number; readonly revealed: boolean }
		| { readonly kind: 'file'; readonly reading: Reading; readonly index: number };
};

export type RollsJob = { readonly kind: 'rolls'; readonly id: number; readonly source: RollsSource };

export type OpenForm = {
	readonly kind: 'form';
	readonly id: FormId;
	/** The field being edited. One past the last is the results of a count. */
	readonly focus: number;
	/** Whether Enter was pressed on text that is not right yet. */
	readonly insisted: boolean;
	/** Which ready pattern is in the search's field, until it is edited. */
	readonly picked?: number;
};

/** What is on show, with whatever lasts only as long as it does. */
export type Screen =
	| { readonly kind: 'menu' | 'game' | 'lab' | 'records' | 'waitingForRecords' }
	| { readonly kind: 'rules' | 'challenge' | 'review'; readonly challenge: Challenge }
	| OpenForm
	| TwoDice
	| { readonly kind: 'fair'; readonly reading?: RollsJob }
	| { readonly kind: 'searching'; readonly search: Search }
	| {
			readonly kind: 'found';
			readonly found: SearchEntry;
			readonly answer: string;
			readonly refused: boolean;
	  }
	| { readonly kind: 'experiment'; readonly run: LabRun };

/** Something that this run has added to the history, and the record that it set. */
export type Logged = { readonly entry: Dated; readonly feat?: Feat };

export type Notice =
	| { readonly kind: 'yesOrNo' | 'playedElsewhere' | 'stillReading' | 'notOwnDie' }
	| { readonly kind: 'notTap'; readonly character: string }
	| { readonly kind: 'refused'; readonly problem: Problem }
	| { readonly kind: 'notListed'; readonly letters: readonly string[] }
	| { readonly kind: 'tooManyValues'; readonly values: number; readonly fields: number }
	| { readonly kind: 'jobFailed' | 'notKept' | 'notRead'; readonly reason: string };

export type State = {
	readonly settings: Settings;
	/** The time of the latest action, as an ISO 8601 timestamp. */
	readonly now: string;
	readonly screen: Screen;
	/** Help and the summary lie over the screen, and leave it as it was. */
	readonly help: boolean;
	readonly summary: boolean;
	readonly left: boolean;
	/** The highlighted choice in each place that has one. */
	readonly highlights: Readonly<Record<string, number>>;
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
	/** How many seeds each kind of run has used, and how many job ids have been given out. */
	readonly used: Readonly<Record<SeedUse | 'jobs', number>>;
	/** What this run has added to the history, in order. The session saves each new one. */
	readonly log: readonly Logged[];
	readonly history: 'off' | 'unread' | 'read';
	/** Whether the log is reaching the history: it is not off, and the last write did not fail. */
	readonly saving: boolean;
	/** The log, together with the history once that has been read. */
	readonly book: Book;
	/** This machine's rolls a second, measured once some work looks long. */
	readonly speed?: number;
	readonly notice?: Notice;
};
