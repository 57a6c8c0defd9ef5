// The whole state of one visit (one run of the program), and the actions that change it.
// The full screen and line mode both draw this state, and both turn their input into these actions.
// The session is the store that holds the state. It also runs the jobs, which are slow work such as a search.

import type { SeedSource, SeedUse } from '../core/dice/seed.ts';
import type { DieKind } from '../core/fair/die.ts';
import type { Problem } from '../core/input/problem.ts';
import type { Rules } from '../core/rules/lucky.ts';
import type { OwnMove } from './challenge/copies.ts';
import type { SavedDice } from './fair/saved.ts';
import type { FeatureAction, Screen, Slices } from './features.ts';
import type { Target } from './menu/menu.ts';
import type { Dated } from './records/entry.ts';
import type { Log } from './records/log.ts';
import type { RecordBook } from './records/record-book.ts';

/** What is decided at launch, and stays the same for the whole visit. */
export type Settings = {
	readonly seeds: SeedSource;
	/** The game's rules, which decide what a win pays. */
	readonly rules: Rules;
	/** The name of the daily challenge's set of rules, if `--table` chose one. */
	readonly tableName?: string;
	readonly animate: boolean;
	/** Whether output should use ASCII characters only. */
	readonly ascii?: boolean;
	/** The day on which the calendar's weeks start, from 1 for Monday to 7 for Sunday. */
	readonly firstWeekday: number;
	/** Whether the rolls entered for the fair-die test are saved from launch, and not only once the player asks. */
	readonly savesRollsFromStart: boolean;
};

/** A passing message for the player. `words/notices.ts` has the wording of each kind. */
export type Notice =
	| { readonly kind: 'yesOrNo' | 'playedElsewhere' | 'stillReading' | 'notOwnDie' | 'typedText' }
	| { readonly kind: 'noStake' | 'typedStake' | 'gameOver' }
	| { readonly kind: 'dayToCome' | 'copying' | 'copied' | 'sentToTerminal' | 'notCopied' }
	| { readonly kind: 'rollOrChoose' }
	| { readonly kind: 'notFace'; readonly value: string; readonly die: DieKind }
	| { readonly kind: 'refused'; readonly problem: Problem }
	| { readonly kind: 'tooQuick'; readonly key: string }
	| { readonly kind: 'notListed'; readonly letters: readonly string[] }
	| { readonly kind: 'tooManyValues'; readonly values: number; readonly fields: number }
	| { readonly kind: 'jobFailed' | 'notKept' | 'notRead'; readonly reason: string };

/** The highlight while no choice has it. Like the result of a failed `indexOf`, it is the index of nothing. */
export const NO_HIGHLIGHT = -1;

/** Each feature's own state (`Slices`), together with what all the features share. */
export type State = Slices & {
	readonly settings: Settings;
	/** The time of the latest action, as an ISO 8601 timestamp. */
	readonly now: string;
	readonly screen: Screen;
	/** Whether the help is open. It covers the screen, and leaves the screen as it was. */
	readonly isHelpOpen: boolean;
	/** Whether the summary of the visit is open. It covers the screen in the same way. */
	readonly isSummaryOpen: boolean;
	/** Whether the player has quit the program. */
	readonly hasQuit: boolean;
	/** The index of the highlighted choice, by the name of its list of choices. Absent until the highlight is moved. */
	readonly highlights: Readonly<Record<string, number>>;
	/** How many seeds each activity has used, and how many job ids have been given out. */
	readonly used: Readonly<Record<SeedUse | 'jobs', number>>;
	/** The entries that this visit has added to the history. The session saves each new entry. */
	readonly log: Log;
	/** Whether the history, the file that keeps results between visits, has been read. It is `off` under `--no-history`. */
	readonly history: 'off' | 'unread' | 'read';
	/** Why the last write to the history failed. Absent when the whole log has been saved. */
	readonly saveFailure?: string;
	/** The record book: totals and bests. It adds up this visit's log, and the history too once that has been read. */
	readonly book: RecordBook;
	/** How many rolls a second this machine can search. It is measured only when a long wait has to be estimated. */
	readonly speed?: number;
	readonly notice?: Notice;
};

/** A step through a list: 1 is forward and -1 is back. */
export type Direction = 1 | -1;

/** An action that the player asks for. Each request clears the notice, which they have had the chance to read. */
export type Request =
	| FeatureAction
	| { readonly type: 'app/open'; readonly target: Target }
	| { readonly type: 'app/highlight'; readonly index: number }
	| { readonly type: 'app/back' | 'app/toggleHelp' };

/** A job's progress or failure. The report is dropped unless `id` is that of the job that should be running. */
type JobReport =
	| { readonly type: 'job/reported'; readonly id: number; readonly action: FeatureAction }
	| { readonly type: 'job/failed'; readonly id: number; readonly reason: string };

/** An action that comes from elsewhere: a timer, a job, the history file, or the end of the program. */
type Event =
	| JobReport
	| { readonly type: 'timer/ended'; readonly action: FeatureAction }
	| { readonly type: 'history/read'; readonly book: RecordBook }
	| { readonly type: 'history/saveEnded'; readonly failure?: string }
	/** The file has gained moves of a daily challenge, from this or another running instance of the program. */
	| { readonly type: 'history/grew'; readonly moves: readonly Dated[]; readonly ownMove?: OwnMove }
	/** The file has been read for the saved counts of the player's own dice, which the fair-die test uses. */
	| { readonly type: 'history/rollsRead'; readonly savedDice: SavedDice }
	| { readonly type: 'app/measured'; readonly speed: number }
	| { readonly type: 'app/clock'; readonly now: string }
	| { readonly type: 'app/notify'; readonly notice: Notice }
	| { readonly type: 'app/leave' };

export type Action = Request | Event;
