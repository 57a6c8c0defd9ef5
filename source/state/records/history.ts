// The history is the file that keeps results after the program quits. Each entry is one thing that happened, such as
// a finished game. Several running instances of the program may append to it at once.

import type { SavedDice } from '../fair/saved.ts';
import type { Dated } from './entry.ts';
import type { RecordBook } from './record-book.ts';

/** Access to the history file. `read` and `append` throw when it cannot be used. */
export type History = {
	/** Adds up the totals and bests of what the file holds at the moment of the call, ignoring anything appended later. */
	read(signal?: AbortSignal): Promise<RecordBook>;
	/** Adds an entry to the file. If this throws, the entry is not in the file, and may be appended again. */
	append(entry: Dated): void;
	/** The moves of daily challenges that any running instance of the program has appended since `read` or the last call. */
	newDailyMoves(): Dated[];
	/** The rolls of the player's real dice as the file has them now, whoever wrote them. Undefined until `read` succeeds. */
	savedDiceNow(): SavedDice | undefined;
};
