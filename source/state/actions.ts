import type { OwnMove } from './challenge/copies.ts';
import type { FeatureAction } from './features.ts';
import type { Target } from './menu/menu.ts';
import type { Book, Dated } from './records/book.ts';
import type { Notice } from './state.ts';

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
