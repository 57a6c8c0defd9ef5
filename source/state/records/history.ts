import type { SavedDice } from '../fair/saved.ts';
import type { Dated } from './entry.ts';
import type { RecordBook } from './record-book.ts';

/** The file in which entries are saved between visits. `read` and `append` throw when it cannot be used. */
export type History = {
	/** Builds the record book from what the file holds at the moment of the call, ignoring anything appended later. */
	read(signal?: AbortSignal): Promise<RecordBook>;
	/** Adds an entry to the file. If this throws, the entry is not in the file, and may be appended again. */
	append(entry: Dated): void;
	/** The moves of daily runs that any copy of the program has appended since `read`, or since the last call. */
	newDailyMoves(): Dated[];
	/** The saved dice as the file has them now, whichever copies wrote to it. Undefined until `read` has succeeded. */
	savedDiceNow(): SavedDice | undefined;
};
