// Reads the command line with the commander library. Parsing runs nothing: it returns the global options
// and the chosen command, and `cli.ts` runs that command.

import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { CHALLENGE_TABLES, tableNamed } from '../core/challenge/tables.ts';
import { parseSeed } from '../core/dice/seed.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { parseRules } from '../core/rules/lucky.ts';
import { writeOutput } from '../io.ts';
import { list } from '../words/format.ts';
import { excerpt } from '../words/visible.ts';
import { addCommands, addExamples } from './catalogue.ts';
import { BadInput, type BoundCommand, type GlobalOptions, valueOrThrow } from './context.ts';

type ParsedArguments = {
	readonly options: GlobalOptions;
	/** Absent if the arguments name no command, in which case the menu opens. */
	readonly command?: BoundCommand;
};

const MAX_THREADS = 64;

const TABLE_NAMES = list(
	CHALLENGE_TABLES.map(({ name }) => name),
	'or',
);

function tableNameOrThrow(text: string): string {
	const table = tableNamed(tidyWord(text));
	if (!table) throw new BadInput(`--table: The tables are ${TABLE_NAMES}, not "${excerpt(text)}".`);
	return table.name;
}

/**
 * Declares the global options. Commander sends its help and version to `print`, and throws instead of exiting.
 * Its own error output is silenced, because `parseArguments` reports each mistake as `BadInput`.
 */
function createProgram(print: (text: string) => void): Command {
	const program = new Command('lucky-dice')
		.description('A dice game and a lab for its odds. With no command, it opens the menu.')
		.option('--seed <text>', 'replay the dice of a seed', (text) => valueOrThrow(parseSeed(text), '--seed'))
		.option(
			'--rules <name>',
			'classic (a win pays double) or even',
			(text) => valueOrThrow(parseRules(text), '--rules'),
			'classic',
		)
		.option('--table <name>', `the challenge's table: ${TABLE_NAMES}`, tableNameOrThrow)
		.option('--threads <number>', 'worker threads (default: one a core, up to 8)', (text) =>
			valueOrThrow(parseInRange(text, 'threads', 1, MAX_THREADS), '--threads'),
		)
		.option('--json', 'print one JSON object (not for count)')
		.option('--plain', 'play line by line, not full screen')
		.option('--ascii', 'draw with ASCII only')
		.option('--no-animation', 'roll and search without animation')
		.option('--no-history', 'neither read nor write records')
		.version(packageJson.version, '--version', 'print the version')
		.helpOption('-h, --help', 'show this help')
		.helpCommand('help [command]', 'show the help of a command')
		.configureHelp({ showGlobalOptions: true })
		.configureOutput({ writeOut: print, writeErr: () => {} })
		.exitOverride();

	// The empty example is the program with no arguments.
	return addExamples(program, ['', '--plain --seed fig', 'sequence 123456', 'odds race 56 66']);
}

/** Says which subcommands may follow a command such as `odds`, or may follow `help`. */
function describeMissingSubcommand(program: Command): string {
	const parent = program.commands.find((child) => child.name() === program.args[0]) ?? program;
	const parentName = parent === program ? 'help' : parent.name();
	const childNames = parent.commands.map((child) => child.name());
	return `${parentName} needs one of these commands: ${list(childNames, 'or')}.`;
}

/** Describes a mistake in the arguments in one line. */
function describeMistake(error: CommanderError, program: Command): string {
	// Commander answers a missing subcommand with a whole page of help.
	if (error.code === 'commander.help') return describeMissingSubcommand(program);

	// Its other messages may have a suggestion on a second line.
	return error.message.replace(/^error: /, '').replace(/\n(\(Did you mean [^\n]*\))$/, ' $1');
}

/** Rejects `--seed --json` and the like, where commander would take the second option for the seed. */
function rejectMissingSeed(args: readonly string[], program: Command): void {
	if (!args.includes('--seed')) return;

	const seed = args[args.indexOf('--seed') + 1];
	const optionNames = ['-h', '--help', ...program.options.map((option) => option.long)];
	if (seed && optionNames.includes(seed)) {
		throw new BadInput(`--seed needs a value, and ${seed} is an option.`);
	}
}

/**
 * Puts the names of commands into lower case, because commander would not recognise `ROLL`.
 * An argument changes only where a command can stand, so `fair Roll` still names the file `Roll`.
 */
function withLowerCaseCommands(args: readonly string[], program: Command): string[] {
	const optionsWithValues = program.options.filter((option) => option.required).map((option) => option.long);

	// This is the latest command named so far. Only its own subcommands can come next.
	let parent = program;

	return args.map((arg, index) => {
		const isOptionValue = optionsWithValues.includes(args[index - 1] ?? '');
		if (isOptionValue || parent.commands.length === 0) return arg;

		const name = arg.toLowerCase();
		const command = parent.commands.find((child) => child.name() === name);
		if (command) parent = command;

		const isCommandName = command !== undefined || name === 'help';
		return isCommandName ? name : arg;
	});
}

/** Has commander parse the arguments, which sets the program's options and calls the named command's action. */
function runCommander(program: Command, args: string[]): void {
	// This first pass sets the global options. It leaves the commands with their arguments, and any other options.
	const { operands, unknown } = program.parseOptions(args);

	// Commander insists on a subcommand unless the program has an action of its own.
	if (operands.length === 0) program.action(() => {});

	const [first, ...rest] = [...operands, ...unknown];
	const hasOnlyGlobalOptions = first === undefined;
	if (hasOnlyGlobalOptions) return;

	// Commander's own `help` reads only one name, so it would answer `help odds race` with the help of `odds`.
	const isNestedHelp = first === 'help' && rest.length > 1;
	program.parse(isNestedHelp ? [...rest, '--help'] : args, { from: 'user' });
}

/** Reads the command line, and throws `BadInput` if it holds a mistake. */
export function parseArguments(args: readonly string[]): ParsedArguments {
	let command: BoundCommand | undefined;
	let helpOrVersion = '';

	const program = createProgram((text) => {
		helpOrVersion += text;
	});
	addCommands(program, (selected) => {
		command = selected;
	});
	rejectMissingSeed(args, program);

	try {
		runCommander(program, withLowerCaseCommands(args, program));
	} catch (error) {
		if (!(error instanceof CommanderError)) throw error;
		if (error.exitCode !== 0) throw new BadInput(describeMistake(error, program));

		// Commander also throws, with exit code 0, once it has produced the help or the version.
		command = () => writeOutput(helpOrVersion);
	}

	const options = program.opts<GlobalOptions>();
	if (options.json && !command) throw new BadInput('--json needs a command, such as roll or sequence.');
	return { options, command };
}
