/** The main menu's items, in order. `letter` is the key that opens an item, and `target` is what it opens. */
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
] as const;

/** The lab's list of experiments, in order. */
export const LAB_MENU = [
	{ letter: '1', target: 'waiting' },
	{ letter: '2', target: 'race' },
	{ letter: '3', target: 'players' },
	{ letter: '4', target: 'twoDice' },
	{ letter: '5', target: 'fair' },
] as const;

export type MenuItem = (typeof MENU | typeof LAB_MENU)[number];

/** Everything that a menu item can open: a kind of screen, or the summary. */
export type Target = MenuItem['target'];
