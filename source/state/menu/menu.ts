/**
 * The main menu's items, in the order of line mode (the plain-text interface). The full screen lists them by `group`.
 * `letter` is the key that opens an item, and `target` is what it opens.
 */
export const MENU = [
	{ letter: 'l', target: 'game', group: 'dice' },
	{ letter: 't', target: 'challenge', group: 'dice' },
	{ letter: 'a', target: 'countTo', group: 'numbers' },
	{ letter: 'b', target: 'countTimes', group: 'numbers' },
	{ letter: 'c', target: 'roman', group: 'numbers' },
	{ letter: 'd', target: 'search', group: 'dice' },
	{ letter: 'o', target: 'lab', group: 'dice' },
	{ letter: 'r', target: 'records', group: 'dice' },
	{ letter: 'q', target: 'summary', group: 'leaving' },
] as const;

const GROUPS = ['dice', 'numbers', 'leaving'] as const;

/** The main menu's items, in the full screen's order. */
export const GROUPED_MENU = GROUPS.flatMap((group) => MENU.filter((item) => item.group === group));

/** The lab's list of experiments, in order. */
export const LAB_MENU = [
	{ letter: '1', target: 'waiting' },
	{ letter: '2', target: 'race' },
	{ letter: '3', target: 'players' },
	{ letter: '4', target: 'twoDice' },
	{ letter: '5', target: 'fair' },
] as const;

export type MenuItem = (typeof MENU | typeof LAB_MENU)[number];

/** Everything that a menu item can open: a kind of screen, or the summary that is shown on quitting. */
export type Target = MenuItem['target'];
