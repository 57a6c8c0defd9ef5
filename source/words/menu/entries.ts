import { MENU, type Target } from '../../state/menu/menu.ts';
import { list } from '../format.ts';

export const WELCOME = 'Welcome to the 7-11 Game';
export const SELECT_MENU_ITEM = 'Please select a menu item.';
export const EXCELLENT = 'An excellent choice!';
export const SELECT_EXPERIMENT = 'Please select an experiment.';
export const LAB_INTRO = 'Each one runs real trials, and draws the exact answer beside them.';

const MENU_LETTERS = MENU.map(({ letter }) => letter.toUpperCase());
export const VALID_LETTERS = `Type ${list(MENU_LETTERS, 'or')}.`;

/** The name and one-line description of each item of the main menu and of the odds lab's menu. */
export const MENU_ENTRIES: Record<Target, { name: string; about: string }> = {
	game: { name: 'Lucky Dice', about: 'Roll two dice: 7 or 11 wins' },
	challenge: { name: "Today's challenge", about: 'Turn $100 into $500 in 12 throws' },
	countTo: { name: 'Count to a maximum', about: 'Count in steps, up to a limit' },
	countTimes: { name: 'Count a number of times', about: 'Count up or down, in any steps' },
	roman: { name: 'Roman numerals', about: 'Turn 1994 into MCMXCIV, and back' },
	search: { name: 'Sequence of Die Rolls', about: 'Roll one die until a pattern appears' },
	lab: { name: 'Odds lab', about: 'See why dice behave as they do' },
	records: { name: 'Records', about: 'Your best games and luckiest searches' },
	summary: { name: 'Quit', about: 'See how you did, and leave' },
	waiting: { name: 'Waiting time', about: 'Why 111111 takes longer than 123456' },
	race: { name: 'Pattern race', about: 'Which of two patterns comes first?' },
	players: { name: 'A thousand players', about: 'How long does the money last?' },
	twoDice: { name: 'Two dice', about: 'Why 7 is the commonest total' },
	fair: { name: 'Is this die fair?', about: 'Test the rolls of a real die' },
};
