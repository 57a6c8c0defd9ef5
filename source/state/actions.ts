import type { Parsed } from '../core/input/problem.ts';
import type { Reading } from '../core/sheet/reading.ts';
import type { SearchProgress } from '../core/simulation/job.ts';
import type { Result } from '../core/simulation/tally.ts';
import type { Target } from './menu/menu.ts';
import type { Book, Dated } from './records/book.ts';
import type { Notice } from './state.ts';

export type Direction = 1 | -1;

export type GameAction =
	| { readonly type: 'roll' | 'cashOut' | 'newGame' | 'toggleAutoplay' }
	| { readonly type: 'setStake'; readonly stake: number }
	| { readonly type: 'shiftStake' | 'shiftPace'; readonly by: Direction };

export type ChallengeAction =
	| { readonly type: 'throw' | 'reroll' | 'pass' | 'practise' }
	| { readonly type: 'setBet'; readonly stake: number }
	| { readonly type: 'shiftBet'; readonly by: Direction }
	| { readonly type: 'show'; readonly view: 'rules' | 'challenge' | 'review' };

export type TwoDiceAction =
	| { readonly type: 'throwOnce' | 'pauseThrows' | 'resetThrows' }
	| { readonly type: 'throwTo'; readonly count: number };

export type FairAction =
	| { readonly type: 'takeBack' | 'clearRolls' | 'ownRolls' | 'nextDie' | 'newMystery' | 'reveal' }
	| { readonly type: 'tap'; readonly face: number }
	| { readonly type: 'rollMystery'; readonly rolls: number }
	| { readonly type: 'offer'; readonly text: string; readonly asked?: 'counts' | 'rolls' };

export type FormAction =
	| { readonly type: 'edit'; readonly text: string }
	| { readonly type: 'moveFocus' | 'resizePattern' | 'pickPattern'; readonly by: number }
	| { readonly type: 'fill'; readonly text: string }
	| { readonly type: 'submit' };

export type SearchAction = { readonly type: 'togglePause' | 'step' | 'fullSpeed' };

export type AnswerAction =
	{ readonly type: 'searchAgain' | 'sendAnswer' } | { readonly type: 'typeAnswer'; readonly text: string };

/** What a person asks for. Each one clears the notice, which they have had the chance to read. */
export type Request =
	| GameAction
	| ChallengeAction
	| TwoDiceAction
	| FairAction
	| FormAction
	| SearchAction
	| AnswerAction
	| { readonly type: 'open'; readonly target: Target }
	| { readonly type: 'highlight'; readonly index: number }
	| { readonly type: 'back' | 'toggleHelp' | 'runAgain' | 'raceBestReply' | 'clearForms' };

/** What happens by itself: timers, jobs, the history file, and the end of the program. */
type Event =
	| { readonly type: 'land' | 'autoRoll' | 'throwMore' | 'leave' }
	| { readonly type: 'searched'; readonly id: number; readonly progress: SearchProgress }
	| { readonly type: 'tallied'; readonly id: number; readonly results: Result[]; readonly done: boolean }
	| { readonly type: 'rollsRead'; readonly id: number; readonly reading: Parsed<Reading> }
	| { readonly type: 'failed'; readonly id: number; readonly reason: string }
	| { readonly type: 'measured'; readonly speed: number }
	| { readonly type: 'historyRead'; readonly book: Book }
	| { readonly type: 'saved'; readonly failure?: string }
	| { readonly type: 'caughtUp'; readonly moves: readonly Dated[] }
	| { readonly type: 'clock'; readonly now: string }
	| { readonly type: 'notify'; readonly notice: Notice };

export type Action = Request | Event;
