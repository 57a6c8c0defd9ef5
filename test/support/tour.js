import { ctrl, DOWN, ENTER, ESC, LEFT, RIGHT, UP } from './keys.js';

const BIG = '9'.repeat(30);

/**
 * A walk through every screen at its fullest, with the seed `0`. Each step has a name, its keys (in a list where they need pauses), and words that
 * must be in sight at any size. Only a step marked `long` may scroll, and only in a window under 80x24.
 */
export const TOUR = [
	['menu', '', ['Welcome to the 7-11 Game', 'Q Quit']],
	['help', '?', ['Move the highlight'], 'long'],
	['game', `${ESC}l`, ['(y for yes, n for no)', 'you lose', 'Cash out']],
	['goal', `${RIGHT.repeat(4)} `, ['YOU WIN $200.00', 'reached the $200 goal! Next: $400', 'Cash out']],
	['loss', ' ', ['Sorry you lose', 'You have $200.00 left', '(y for yes n for no)', '[$100]']],
	['finished game', 'n', ['You rolled the dice 2 times', 'The most you had', 'Quit']],
	['rules', `${ESC}t`, ['7 or 11 wins', 'Start']],
	['no stake', ENTER, ['Left or Right', 'sets your stake.', '$5 $10', 'Rules']],
	['challenge', [RIGHT + RIGHT, 'y'], ['You win $20', 'Throw 2 pays 2x on 7 or 11.', '[$10]', 'Rerolls 5']],
	['reroll', [`${RIGHT} `, 'y'], ['Reroll the 2 and keep the 6?', 'Need a 1 or a 5', 'Take the loss']],
	['challenge over', ['n', `${RIGHT}${RIGHT}y`, 'n', ' ', 'n'], ['You ran out of cash', 'See the review']],
	['review', ENTER, ['Wild', 'Luck', 'points you', 'Practice']],
	['reviewed throw', DOWN.repeat(3), ['Rolled 8 and lost $25', 'a loss']],
	['practice', 'p', ['8 Summit', '$100 into $500, with 5 rerolls']],
	['twist', ['7', ENTER, RIGHT], ['Throw 1 pays', 'in 36', 'Rerolls 4']],
	['count', `${ESC}b${BIG}${ENTER}-${BIG}${ENTER}${BIG}${ENTER}`, [BIG]],
	['count refused', `${ESC}a5${ENTER}5${ENTER}9`, ['than the starting number!']],
	['roman', `${ESC}c3888`, ['3888 is MMMDCCCLXXXVIII', '500 1000']],
	['search form', `${ESC}d123456`, ['Expect 46,656 rolls on average.']],
	['found', ENTER, ['It took', 'of searches', 'Yes No']],
	[
		'long search form',
		`y${ENTER}${ctrl('u')}${UP.repeat(10)}${'1'.repeat(16)}`,
		['3,385,331,888,946 rolls', 'begins the next'],
	],
	['searching', `${ENTER}${'s'.repeat(12)}`, ['Best match so far', 'by this roll', 'Single roll']],
	['lab', `${ESC}${ESC}o`, ['A thousand players']],
	['lab form', `1${DOWN}${DOWN}${ctrl('u')}500`, ['until 111111?']],
	['waiting', ENTER, ['500 searches', 'Run again'], 'long'],
	['race', `${ESC}${ESC}${DOWN}${ENTER}${ENTER}`, ['Races won by 111111', 'Best reply'], 'long'],
	['one race', 'w', ['came first, at roll', 'Another race']],
	['players', `${ESC}${ESC}${ESC}${DOWN}${ENTER}${ENTER}`, ['Still playing'], 'long'],
	['two dice', `${ESC}${ESC}4nnn`, ['1,000 throws', 'To 10,000']],
	['the 36 throws', DOWN, ['The 36 throws', 'To 10,000']],
	['share of 7 or 11', DOWN, ['2 in 9', 'To 10,000']],
	['fair', `${ESC}5${'6162636465'.repeat(2)}`, ['20 rolls', 'Counts or file']],
	['fair form', `${RIGHT}${ENTER}23 12`, ['Type 6 counts']],
	[
		'groups',
		` 5 5 5 10${ENTER}9 9 9 9 9 15${ENTER}9 9 9 9 9 5${ENTER}`,
		['Group 3 has 50 rolls', "group 4's"],
	],
	[
		'mystery',
		`${ESC}${RIGHT.repeat(2)}${ENTER}${RIGHT}${ENTER}${RIGHT}${ENTER}`,
		['100 rolls', 'It was', 'My die'],
		'long',
	],
	['twenty sides', `${LEFT}${ENTER}${DOWN.repeat(4)}17 12 3 20 1 `, ['5 rolls', '[20]']],
	['working', `${RIGHT.repeat(3)}${ENTER}`, ['Expected', 'Chart'], 'long'],
	['records', `${ESC}${ESC}r`, ['Best games'], 'long'],
	['calendar', ENTER, ['December 2026', '31', 'not played yet']],
	['day', ENTER, ['Practise Classic', 'Practise Tightrope', 'no rerolls']],
	['summary', 'q', ['You have $200.00 in Cash', 'Good-bye!!!', 'Leave'], 'long'],
];
