import type { SeedSource, SeedUse } from '../core/dice/seed.ts';
import type { DieKind } from '../core/fair/die.ts';
import type { Problem } from '../core/input/problem.ts';
import type { Rules } from '../core/rules/lucky.ts';
import type { OwnMove } from './challenge/copies.ts';
import type { FeatureAction, Screen, Slices } from './features.ts';
import type { Target } from './menu/menu.ts';
import type { Book, Dated } from './records/book.ts';
import type { Log } from './records/log.ts';

export type Settings = {
	readonly seeds: SeedSource;
	readonly rules: Rules;
	readonly animate: boolean;
	readonly ascii?: boolean;
	/** Whether the rolls entered for the fair-die test are saved from launch, and not only once the player asks. */
	readonly savesRollsFromStart: boolean;
};

export type Notice =
	| { readonly kind: 'yesOrNo' | 'playedElsewhere' | 'stillReading' | 'notOwnDie' | 'typedText' }
	| { readonly kind: 'dayToCome' | 'copied' | 'notCopied' }
	| { readonly kind: 'notTap'; readonly value: string; readonly die: DieKind }
	| { readonly kind: 'refused'; readonly problem: Problem }
	| { readonly kind: 'notListed'; readonly letters: readonly string[] }
	| { readonly kind: 'tooManyValues'; readonly values: number; readonly fields: number }
	| { readonly kind: 'jobFailed' | 'notKept' | 'notRead'; readonly reason: string };

/** What the features keep, and what they all share. */
export type State = Slices & {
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
	/** How many seeds each kind of run has used, and how many job ids have been given out. */
	readonly used: Readonly<Record<SeedUse | 'jobs', number>>;
	/** What this run has added to the history, in order. The session saves each new one. */
	readonly log: Log;
	readonly history: 'off' | 'unread' | 'read';
	/** Why some of the log has not reached the history yet. */
	readonly unsaved?: string;
	/** The log, together with the history once that has been read. */
	readonly book: Book;
	/** This machine's rolls a second, measured once some work looks long. */
	readonly speed?: number;
	readonly notice?: Notice;
};

export type Direction = 1 | -1;

/** What a person asks for. Each one clears the notice, which they have had the chance to read. */
export type Request =
	| FeatureAction
	| { readonly type: 'app/open'; readonly target: Target }
	| { readonly type: 'app/highlight'; readonly index: number }
	| { readonly type: 'app/back' | 'app/toggleHelp' };

/** What a job says, which counts only while the job with that id is the one that is wanted. */
type JobReport =
	| { readonly type: 'job/reported'; readonly id: number; readonly action: FeatureAction }
	| { readonly type: 'job/failed'; readonly id: number; readonly reason: string };

/** What happens by itself: timers, jobs, the history file, and the end of the program. */
type Event =
	| JobReport
	| { readonly type: 'timer/ended'; readonly action: FeatureAction }
	| { readonly type: 'history/read'; readonly book: Book }
	| { readonly type: 'history/saved'; readonly failure?: string }
	| { readonly type: 'history/grew'; readonly moves: readonly Dated[]; readonly own?: OwnMove }
	| { readonly type: 'app/measured'; readonly speed: number }
	| { readonly type: 'app/clock'; readonly now: string }
	| { readonly type: 'app/notify'; readonly notice: Notice }
	| { readonly type: 'app/leave' };

export type Action = Request | Event;
