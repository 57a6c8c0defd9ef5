import type { Command } from 'commander';
import { STAKES, STARTING_CASH, STARTING_STAKE } from '../core/rules/lucky.ts';
import { list } from '../words/format.ts';
import type { BoundCommand } from './context.ts';

const PATTERN = '1 to 16 die faces, such as 123456';
const STUDIED = `${PATTERN}, or tosses, such as HTH`;

/** Ends a command's help with examples, each given without the program's name. */
export function withExamples(command: Command, examples: readonly string[]): Command {
	const lines = examples.map((example) => `  lucky-dice ${example}`.trimEnd());
	return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

function define(parent: Command, name: string, description: string, examples: readonly string[]): Command {
	return withExamples(parent.command(name).description(description), examples);
}

function withRace(command: Command): Command {
	return command.argument('<first>', STUDIED).argument('<second>', 'the pattern it races');
}

function withTable(command: Command): Command {
	return command
		.option('--cash <dollars>', 'the starting cash', String(STARTING_CASH))
		.option('--stake <dollars>', list(STAKES.map(String), 'or'), String(STARTING_STAKE))
		.option('--goal <dollars>', 'the cash to reach (default: the next of 200, 400, 800...)');
}

function withTrials(command: Command): Command {
	return command
		.option('--trials <number>', 'how many trials, up to 10,000,000', '10000')
		.option('--csv', 'print one row a trial');
}

function addOdds(program: Command, choose: (run: BoundCommand) => void): void {
	const load = () => import('./odds.ts');
	const sequence = 'odds sequence 111111 --within 46656';
	const race = 'odds race 56 66';
	const game = 'odds game --stake 50 --within 5';
	const odds = define(program, 'odds', 'work out exact odds', [sequence, race, game]);
	define(odds, 'sequence', 'how long a pattern takes to appear', [sequence])
		.argument('<pattern...>', STUDIED)
		.option('--within <rolls>', 'also give the chance of finishing within so many rolls')
		.action((faces, given) => choose(async (context) => (await load()).sequenceOdds(context, faces, given)));
	withRace(define(odds, 'race', 'which of two patterns comes first', [race])).action((first, second) =>
		choose(async (context) => (await load()).raceOddsCommand(context, first, second)),
	);
	withTable(define(odds, 'game', 'how a game of Lucky Dice goes', [game]))
		.option('--within <rolls>', 'also give the chance of going broke within so many rolls')
		.action((given) => choose(async (context) => (await load()).gameOdds(context, given)));
	define(odds, 'challenge', "today's payouts, and the chance with best play", [
		'odds challenge',
		'odds challenge --seed 2026-12-25',
	]).action(() => choose(async (context) => (await import('./challenge.ts')).challengeOdds(context)));
}

function addSimulate(program: Command, choose: (run: BoundCommand) => void): void {
	const load = () => import('./simulate.ts');
	const roll = 'simulate roll --trials 1000';
	const sequence = 'simulate sequence 111111 --trials 10000';
	const race = 'simulate race 56 66 --trials 10 --csv';
	const game = 'simulate game --stake 25 --trials 1000';
	const simulate = define(program, 'simulate', 'run trials beside the exact odds', [
		roll,
		sequence,
		race,
		game,
	]);
	withTrials(define(simulate, 'roll', 'throw two dice many times', [roll])).action((given) =>
		choose(async (context) => (await import('./two-dice.ts')).simulateRoll(context, given)),
	);
	withTrials(define(simulate, 'sequence', 'search for a pattern many times', [sequence]))
		.argument('<pattern...>', STUDIED)
		.action((faces, given) =>
			choose(async (context) => (await load()).simulateSequence(context, faces, given)),
		);
	withTrials(withRace(define(simulate, 'race', 'race two patterns many times', [race]))).action(
		(first, second, given) =>
			choose(async (context) => (await load()).simulateRace(context, first, second, given)),
	);
	withTrials(withTable(define(simulate, 'game', 'play many games until $0', [game]))).action((given) =>
		choose(async (context) => (await load()).simulateGame(context, given)),
	);
}

function addFair(program: Command, choose: (run: BoundCommand) => void): void {
	define(program, 'fair', 'test the rolls of a real die for bias', [
		'fair rolls.csv',
		'fair --counts 23,12,18,23,6,18',
		'fair --totals < throws.txt',
	])
		.argument('[file]', 'rolls, a tally or a class sheet (default: standard input)')
		.option('--counts <list...>', 'how often each face came up, in place of a file')
		.option('--sides <number>', 'the sides of the die, 2 to 100 (default: 6)')
		.option('--totals', 'the rolls are totals of two dice')
		.option(
			'--column <name>',
			'read this column, by name or number; may be repeated',
			(name, names: string[] = []) => [...names, name],
		)
		.option('--by <column>', 'make a die of each value of this column')
		.option('--as <shape>', 'what the file holds: rolls, counts, tally or class')
		.action((file, given) =>
			choose(async (context) => (await import('./fair.ts')).fair(context, file, given)),
		);
}

/** Declares every command and its help. A command's own code is loaded only when it runs. */
export function addCommands(program: Command, choose: (run: BoundCommand) => void): void {
	define(program, 'roll', 'roll two dice', ['roll', 'roll --seed fig --json']).action(() =>
		choose(async (context) => (await import('./roll.ts')).roll(context)),
	);
	define(program, 'faces', "print a seed's faces as one line of digits", ['faces --count 60 --seed fig'])
		.requiredOption('--count <number>', 'how many faces')
		.action((given) => choose(async (context) => (await import('./faces.ts')).faces(context, given)));
	define(program, 'sequence', 'roll one die until a pattern appears', ['sequence 123456 --seed fig'])
		.argument('<pattern...>', PATTERN)
		.action((faces) => choose(async (context) => (await import('./sequence.ts')).sequence(context, faces)));
	define(program, 'count', 'count to a maximum, or a number of times', [
		'count --start 1 --interval 2 --max 9',
		'count --start 10 --interval -5 --times 4',
	])
		.requiredOption('--start <number>', 'the first number')
		.requiredOption('--interval <number>', 'the step between numbers')
		.option('--max <number>', 'count while the value is at most this')
		.option('--times <number>', 'give this many numbers')
		.action((given) => choose(async (context) => (await import('./count.ts')).count(context, given)));
	define(program, 'roman', 'convert Roman numerals, either way', ['roman 1994 XLII', 'roman < years.txt'])
		.argument('[values...]', 'numbers or numerals (default: the lines of standard input)')
		.action((values) => choose(async (context) => (await import('./roman.ts')).roman(context, values)));
	addOdds(program, choose);
	addSimulate(program, choose);
	addFair(program, choose);
	define(program, 'records', 'show your best games and searches, and your streak', [
		'records',
		'records --json',
	]).action(() => choose(async (context) => (await import('./records.ts')).records(context)));
}
