// Declares every command to the commander library, with its arguments, options and help. An action here only
// selects its command. The command's own code is imported when it runs, so that no command slows another's start.
import type { Command } from 'commander';
import { STAKES, STARTING_CASH, STARTING_STAKE } from '../core/rules/lucky.ts';
import { list } from '../words/format.ts';
import type { BoundCommand } from './context.ts';

/** Receives the function that will run the chosen command. The function runs later, once parsing is over. */
type SelectCommand = (command: BoundCommand) => void;

const DIE_PATTERN_HELP = '1 to 16 die faces, such as 123456';
const DIE_OR_COIN_PATTERN_HELP = `${DIE_PATTERN_HELP}, or tosses, such as HTH`;

/** Adds examples to the end of a command's help. Each is given without the program's name. */
export function addExamples(command: Command, examples: readonly string[]): Command {
	const lines = examples.map((example) => `  lucky-dice ${example}`.trimEnd());
	return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

function addSubcommand(
	parent: Command,
	name: string,
	description: string,
	examples: readonly string[],
): Command {
	return addExamples(parent.command(name).description(description), examples);
}

function addRaceArguments(command: Command): void {
	command.argument('<first>', DIE_OR_COIN_PATTERN_HELP).argument('<second>', 'the pattern it races');
}

function addGameOptions(command: Command): void {
	command
		.option('--cash <dollars>', 'the starting cash', String(STARTING_CASH))
		.option('--stake <dollars>', list(STAKES.map(String), 'or'), String(STARTING_STAKE))
		.option('--goal <dollars>', 'the cash to reach (default: the next of 200, 400, 800...)');
}

function addTrialOptions(command: Command): void {
	command
		.option('--trials <number>', 'how many trials, up to 10,000,000', '10000')
		.option('--csv', 'print one row a trial');
}

function addRoll(program: Command, select: SelectCommand): void {
	const roll = addSubcommand(program, 'roll', 'roll two dice', ['roll', 'roll --seed fig --json']);
	roll.action(() =>
		select(async (context) => {
			const { runRoll } = await import('./roll.ts');
			return runRoll(context);
		}),
	);
}

function addFaces(program: Command, select: SelectCommand): void {
	addSubcommand(program, 'faces', "print a seed's faces as one line of digits", [
		'faces --count 60 --seed fig',
	])
		.requiredOption('--count <number>', 'how many faces')
		.action((options) =>
			select(async (context) => {
				const { runFaces } = await import('./faces.ts');
				return runFaces(context, options);
			}),
		);
}

function addSequence(program: Command, select: SelectCommand): void {
	addSubcommand(program, 'sequence', 'roll one die until a pattern appears', ['sequence 123456 --seed fig'])
		.argument('<pattern...>', DIE_PATTERN_HELP)
		.action((patternParts) =>
			select(async (context) => {
				const { runSequence } = await import('./sequence.ts');
				return runSequence(context, patternParts);
			}),
		);
}

function addCount(program: Command, select: SelectCommand): void {
	const examples = ['count --start 1 --interval 2 --max 9', 'count --start 10 --interval -5 --times 4'];
	addSubcommand(program, 'count', 'count to a maximum, or a number of times', examples)
		.requiredOption('--start <number>', 'the first number')
		.requiredOption('--interval <number>', 'the step between numbers')
		.option('--max <number>', 'count while the value is at most this')
		.option('--times <number>', 'give this many numbers')
		.action((options) =>
			select(async (context) => {
				const { runCount } = await import('./count.ts');
				return runCount(context, options);
			}),
		);
}

function addRoman(program: Command, select: SelectCommand): void {
	const examples = ['roman 1994 XLII', 'roman < years.txt'];
	addSubcommand(program, 'roman', 'convert Roman numerals, either way', examples)
		.argument('[values...]', 'numbers or numerals (default: the lines of standard input)')
		.action((values) =>
			select(async (context) => {
				const { runRoman } = await import('./roman.ts');
				return runRoman(context, values);
			}),
		);
}

function addOddsRoll(odds: Command, select: SelectCommand): void {
	const examples = [
		'odds roll',
		'odds roll --dice 3 --total 9',
		'odds roll --total 12 --throws 24',
		'odds roll --dice 1 --total 6 --throws 12 --times 2',
	];
	addSubcommand(odds, 'roll', 'the chance of a total, in one throw or in many', examples)
		.option('--dice <number>', 'how many dice, 1 to 20', '2')
		.option('--sides <number>', 'the sides of each die, 2 to 100', '6')
		.option('--total <list...>', 'the totals that count, such as 7,11 or 10-12')
		.option('--throws <number>', 'with --total: how many throws, up to 100,000')
		.option('--times <number>', 'with --throws: how often a total should come (default: 1)')
		.action((options) =>
			select(async (context) => {
				const { runOddsRoll } = await import('./odds-roll.ts');
				return runOddsRoll(context, options);
			}),
		);
}

function addOdds(program: Command, select: SelectCommand): void {
	const examples = {
		roll: 'odds roll --dice 1 --total 6 --throws 4',
		sequence: 'odds sequence 111111 --within 46656',
		race: 'odds race 56 66',
		game: 'odds game --stake 50 --within 5',
	};
	const odds = addSubcommand(program, 'odds', 'work out exact odds', Object.values(examples));

	addOddsRoll(odds, select);

	addSubcommand(odds, 'sequence', 'how long a pattern takes to appear', [examples.sequence])
		.argument('<pattern...>', DIE_OR_COIN_PATTERN_HELP)
		.option('--within <rolls>', 'also give the chance of finishing within so many rolls')
		.action((patternParts, options) =>
			select(async (context) => {
				const { runOddsSequence } = await import('./odds.ts');
				return runOddsSequence(context, patternParts, options);
			}),
		);

	const race = addSubcommand(odds, 'race', 'which of two patterns comes first', [examples.race]);
	addRaceArguments(race);
	race.action((first, second) =>
		select(async (context) => {
			const { runOddsRace } = await import('./odds.ts');
			return runOddsRace(context, first, second);
		}),
	);

	const game = addSubcommand(odds, 'game', 'how a game of Lucky Dice goes', [examples.game]);
	addGameOptions(game);
	game.option('--within <rolls>', 'also give the chance of going broke within so many rolls');
	game.action((options) =>
		select(async (context) => {
			const { runOddsGame } = await import('./odds.ts');
			return runOddsGame(context, options);
		}),
	);

	const challenge = addSubcommand(odds, 'challenge', "today's payouts, and the chance with best play", [
		'odds challenge',
		'odds challenge --seed 2026-12-25',
	]);
	challenge.action(() =>
		select(async (context) => {
			const { runOddsChallenge } = await import('./challenge.ts');
			return runOddsChallenge(context);
		}),
	);
}

function addSimulate(program: Command, select: SelectCommand): void {
	const examples = {
		roll: 'simulate roll --trials 1000',
		sequence: 'simulate sequence 111111 --trials 10000',
		race: 'simulate race 56 66 --trials 10 --csv',
		game: 'simulate game --stake 25 --trials 1000',
	};
	const simulate = addSubcommand(
		program,
		'simulate',
		'run trials beside the exact odds',
		Object.values(examples),
	);

	const roll = addSubcommand(simulate, 'roll', 'throw two dice many times', [examples.roll]);
	addTrialOptions(roll);
	roll.action((options) =>
		select(async (context) => {
			const { runSimulateRoll } = await import('./two-dice.ts');
			return runSimulateRoll(context, options);
		}),
	);

	const sequence = addSubcommand(simulate, 'sequence', 'search for a pattern many times', [
		examples.sequence,
	]);
	sequence.argument('<pattern...>', DIE_OR_COIN_PATTERN_HELP);
	addTrialOptions(sequence);
	sequence.action((patternParts, options) =>
		select(async (context) => {
			const { runSimulateSequence } = await import('./simulate.ts');
			return runSimulateSequence(context, patternParts, options);
		}),
	);

	const race = addSubcommand(simulate, 'race', 'race two patterns many times', [examples.race]);
	addRaceArguments(race);
	addTrialOptions(race);
	race.action((first, second, options) =>
		select(async (context) => {
			const { runSimulateRace } = await import('./simulate.ts');
			return runSimulateRace(context, first, second, options);
		}),
	);

	const game = addSubcommand(simulate, 'game', 'play many games until $0', [examples.game]);
	addGameOptions(game);
	addTrialOptions(game);
	game.action((options) =>
		select(async (context) => {
			const { runSimulateGame } = await import('./simulate.ts');
			return runSimulateGame(context, options);
		}),
	);
}

function addFair(program: Command, select: SelectCommand): void {
	const examples = ['fair rolls.csv', 'fair --counts 23,12,18,23,6,18', 'fair --totals < throws.txt'];
	addSubcommand(program, 'fair', 'test the rolls of a real die for bias', examples)
		.argument('[file]', 'rolls, a tally or a class sheet (default: standard input)')
		.option('--counts <list...>', 'how often each face came up, in place of a file')
		.option('--sides <number>', 'the sides of the die, 2 to 100 (default: 6)')
		.option('--totals', 'the rolls are totals of two dice')
		.option(
			'--column <name>',
			'read this column, by name or number; may be repeated',
			(name, earlierNames: string[] = []) => [...earlierNames, name],
		)
		.option('--by <column>', 'make a die of each value of this column')
		.option('--as <shape>', 'what the file holds: rolls, counts, tally or class')
		.action((file, options) =>
			select(async (context) => {
				const { runFair } = await import('./fair.ts');
				return runFair(context, file, options);
			}),
		);
}

function addRecords(program: Command, select: SelectCommand): void {
	const records = addSubcommand(program, 'records', 'show your best games and searches, and your streak', [
		'records',
		'records --json',
	]);
	records.action(() =>
		select(async (context) => {
			const { runRecords } = await import('./records.ts');
			return runRecords(context);
		}),
	);
}

/** Declares every command, in the order in which the help lists them. */
export function addCommands(program: Command, select: SelectCommand): void {
	addRoll(program, select);
	addFaces(program, select);
	addSequence(program, select);
	addCount(program, select);
	addRoman(program, select);
	addOdds(program, select);
	addSimulate(program, select);
	addFair(program, select);
	addRecords(program, select);
}
