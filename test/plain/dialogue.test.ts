import { describe, expect, test } from 'vitest';
import { listLog } from '../../source/state/records/log.ts';
import { EMPTY_RECORD_BOOK } from '../../source/state/records/record-book.ts';
import { entriesIn, run, scratch, start } from '../support/program.js';
import { memoryHistory, SECRET_THAT_WINS, sessionOf } from '../support/session.ts';
import { talk } from '../support/talk.ts';

const SEARCH = ['d', '123459', '123456', 'maybe', 'yes', '654321', 'no', 'q'];
const GAME = ['l', 'y', 'sure', 'Y', 'n', 'q'];
const typed = (answers) => `${answers.join('\n')}\n`;

test.each([
	['search', SEARCH],
	['game', GAME],
])('the %s transcript', async (name, answers) => {
	const { status, stdout, stderr } = await run('--seed fig', { input: typed(answers) });
	expect([status, stderr]).toEqual([0, '']);
	await expect(stdout).toMatchFileSnapshot(`../fixtures/transcript-${name}.txt`);
});

describe('input as people type and save it gives the same dialogue', () => {
	const answers = [...SEARCH.slice(0, -1), ...GAME.slice(0, -1), 'c', '1994', 'a', '1', '2', '9', 'q'];
	const clean = typed(answers);
	test.each([
		['upper case', clean.toUpperCase()],
		['CRLF and a byte-order mark', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
		['UTF-16', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
		['blank lines and spaces', `\n${clean.replaceAll('\n', ' \n\t\n ')}`],
		['spaces between faces', clean.replace('123456', '1 2 3 4 5 6')],
		['full-width digits', clean.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))],
		['1,994', clean.replace('1994', '1,994')],
		['no last newline', clean.trimEnd()],
	])('%s', async (_, input) => {
		expect(await talk(input)).toBe(await talk(clean));
	});
});

test('input that ends at any prompt quits cleanly', async () => {
	const answers = [
		'l',
		'y',
		'n',
		'd',
		'123456',
		'no',
		'a',
		'1',
		'2',
		'9',
		'c',
		'4',
		'o',
		'2',
		'12',
		'21',
		'5',
	];
	const whole = await talk(typed(answers));
	for (const index of answers.keys())
		expect(whole.startsWith(await talk(typed(answers.slice(0, index))))).toBe(true);
	const { status, stdout } = await run('--seed fig', { input: 'l\ny' });
	expect(status).toBe(0);
	expect(stdout).toMatch(/You have \$95\.00 in Cash\nYou rolled the dice 1 time\n.*\nGood-bye!!!\n$/);
});

test.each([
	[['x', 'q'], 'Please select a menu item.\nPlease select a menu item. Type L, T, A, B, C, D, O, R or Q.\n'],
	[['l', 'yes'], 'Please only type y or n\nDo you want to play the dice game?'],
	[['l', '50'], 'Please only type y or n\nTo set the stake, type $50.'],
	[['l', '$7'], 'n for no)\nThe stake must be $5, $10, $25, $50 or $100.\nDo you want'],
	[['l', 'back'], 'Please only type y or n\nDo you want to play the dice game?'],
	[['l', '?'], 'y rolls the dice, and n cashes out.'],
	[['a', '1', 'Back', 'c', '4'], '4 is IV'],
	[['o', 'back', 'c', '4'], '4 is IV'],
	[['d', '123456', 'back', 'c', '4'], '4 is IV'],
	[['a', '7', 'back', 'a'], 'choice!\nEnter the starting number:\n'],
	[['c', 'HELP', '4'], 'such as XIV.\nType back for the menu.\nEnter a number or a Roman numeral:\n4 is IV'],
	[['?'], 'Please select a menu item.\nL  Lucky Dice'],
	[['d', 'length 2', '16'], 'sequence of 2 die face values.\nIt took 10 rolls'],
	[['d', 'length 2', 'length 3'], 'sequence of 3 die face values.'],
	[['d', 'length 17'], 'must be from 1 to 16.\nPlease enter a sequence of 6'],
	[['o', '3', '100', '30'], 'With so few trials'],
	[['o', '5', '3', 'clear'], 'done:\nNo rolls yet.'],
	[
		['l', '$50'],
		'you lose $50.00.\nChance of reaching $200: 30.1% at this stake.\nDo you want to play the dice game?',
	],
	[['l', '$25', 'y'], 'Sorry you lose $25.00\nYou have $75.00 left'],
	[['l', '$100', 'y'], 'You have $0.00 left\nYou have $0.00 in Cash\nYou rolled the dice 1 time\n'],
	[
		['a', '1', '0', '2', '2', '9'],
		'the starting number!\nWhat is the maximum value you want to go to?\n1 3 5 7 9\n',
	],
	[['b', 'abc', '10', '-5', '4'], '\n10 5 0 -5\n'],
	[['c', 'IIII', 'mcmxciv'], 'MCMXCIV is 1994\n1994 = M + CM + XC + IV\n'],
	[['c', '\x1b[2J'], '\\x1b is not a Roman letter'],
	[
		['c', 'I'.repeat(5000), 'I'],
		'the limit is 4,096 characters.\nEnter a number or a Roman numeral:\nI is 1',
	],
	[['o', '', '', '', '100'], '100 searches for 111111'],
	[['o', '1', '6', 'none', ''], 'How many rolls of one die until 6?'],
	[['o', '2', '56', '', ''], 'Enter a pattern to race against it: [15]\nHow many trials? [10000]'],
	[['o', '3', '', ''], 'A fair win would pay $17.50'],
])('%j gives %j', async (answers, words) => {
	expect(await talk(typed(answers))).toContain(words);
});

test('a screen reader gets words and figures, and no drawings', async () => {
	const output = await talk(typed(['l', 'y', 'n', 'o', '3', '', '']), { spoken: true });
	expect(output).toContain('The dice show five and one.');
	expect(output).not.toMatch(/[|#]/);
});

describe('aloud', () => {
	const heard = (answers, options) => talk(typed(answers), { spoken: true, ...options });

	test('a roll is said once, and a new goal is announced', async () => {
		expect(await heard(['l', '$50', 'y'], { seed: 'c' })).toMatch(
			/no\)\nThe dice show \w+ and \w+\.\nYou rolled a - Lucky 7.*\n.*\nYou reached the \$200 goal!\nThe next goal is \$400\./,
		);
	});

	test('an experiment gives its conclusion first, and no rows of numbers', async () => {
		const report = (await heard(['o', '1', '', '', '1000'])).split('Press Enter for 50000.\n')[1];
		expect(report).toMatch(/^1 2 3 4 5 6 took [\d,]+ rolls on average\.\n1 1 1 1 1 1 took/);
		expect(report).toContain('The commonest length was 1 to 15,000 rolls');
		expect(report).not.toMatch(/\d {2,}\d/);
	});

	test('a pattern is said face by face, and a default in words', async () => {
		const answers = ['o', '1', '?', '', '', '100', 'o', '2', '', '11', '', '100', 'd', '123456', 'no', 'r'];
		const said = await heard(answers, { given: false, history: memoryHistory() });
		expect(said).toContain('Press Enter for 1 2 3 4 5 6.');
		expect(said.replace(/seed:? \w+/gi, '')).not.toMatch(/[1-6]{6}|\[/);
		expect((await run('odds race 211111 111111', { env: { ACCESSIBLE: '1' } })).stdout).not.toMatch(
			/[1-6]{5}\b(?<!15552)/,
		);
	});

	test('the menu is read out once, and then on request', async () => {
		const listings = async (answers) => (await heard(answers)).match(/R {2}Records/g).length;
		expect([await listings(['c', '4', 'c', '5']), await listings(['c', '4', '?'])]).toEqual([1, 2]);
	});
});

test('a record is known before the first roll is answered, however slow the history', async () => {
	let finishReading = null;
	const read = () =>
		new Promise((resolve) => {
			finishReading = () => resolve(EMPTY_RECORD_BOOK);
		});
	const session = sessionOf({ seed: SECRET_THAT_WINS, given: false, history: { ...memoryHistory(), read } });
	for (const action of [{ type: 'app/open', target: 'game' }, { type: 'game/roll' }])
		session.dispatch(action);
	setImmediate(() => finishReading());
	await session.settled();
	session.dispatch({ type: 'app/leave' });
	expect(listLog(session.getState().log)[0].feat).toBe('firstCashOut');
});

test.each([
	['SIGTERM', 143, ({ child }) => child.kill('SIGTERM')],
	['a closed pipe', 0, ({ child }) => child.stdout.destroy() && child.stdin.write('y\n')],
])('%s keeps the open game', async (_, status, interrupt) => {
	const home = scratch();
	const program = start('--seed fig', { env: { LUCKY_DICE_HOME: home } });
	program.child.stdin.write('l\ny\n');
	await expect.poll(() => program.stdout).toContain('play again');
	interrupt(program);
	expect(await program.ended).toMatchObject({ status, stderr: '' });
	expect(entriesIn(home)).toHaveLength(1);
});

test('q ends the program while its input is still open', async () => {
	const { child, ended } = start('');
	child.stdin.write('q\n');
	expect((await ended).status).toBe(0);
});
