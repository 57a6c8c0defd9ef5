import type { FormId } from '../forms/table.ts';

/** Everything that can be opened from a list. */
export type Target = FormId | 'game' | 'challenge' | 'lab' | 'twoDice' | 'fair' | 'records' | 'summary';

/** An entry of the menu or of the lab's list, with the key that opens it. */
export type MenuItem = { readonly letter: string; readonly target: Target };

export const MENU = [
	{ letter: 'l', target: 'game' },
	{ letter: 't', target: 'challenge' },
	{ letter: 'a', target: 'countTo' },
	{ letter: 'b', target: 'countTimes' },
	{ letter: 'c', target: 'roman' },
	{ letter: 'd', target: 'search' },
	{ letter: 'o', target: 'lab' },
	{ letter: 'r', target: 'records' },
	{ letter: 'q', target: 'summary' },
] as const satisfies readonly MenuItem[];

export const LAB_MENU = [
	{ letter: '1', target: 'waiting' },
	{ letter: '2', target: 'race' },
	{ letter: '3', target: 'players' },
	{ letter: '4', target: 'twoDice' },
	{ letter: '5', target: 'fair' },
] as const satisfies readonly MenuItem[];
