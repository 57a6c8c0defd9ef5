import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { parseSeed } from '../core/dice/seed.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { parseRules } from '../core/rules/lucky.ts';
import { write } from '../io.ts';
import { list } from '../words/format.ts';
import { addCommands, withExamples } from './catalogue.ts';
import { BadInput, type BoundCommand, type Options, required } from './context.ts';

const MAX_THREADS = 64;

function createProgram(print: (text: string) => void): Command {
	const program = new Command('lucky-dice')
		.description('A dice game and a lab for its odds. With no command, it opens the menu.')
		.option('--seed <text>', 'replay the dice of a seed', (text) => required(parseSeed(text), '--seed'))
		.option(
			'--rules <name>',
			'classic (a win pays double) or even',
			(text) => required(parseRules(text), '--rules'),
			'classic',
		)
		.option('--threads <number>', 'worker threads (default: one a core, up to 8)', (text) =>
			required(parseInRange(text, 'threads', 1, MAX_THREADS), '--threads'),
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
	return withExamples(program, ['', '--plain --seed fig', 'sequence 123456', 'odds race 56 66']);
}

function namesIn(command: Command): string[] {
	return command.commands.flatMap((child) => [child.name(), ...namesIn(child)]);
}

/** Commander answers a missing subcommand with a page of help, and other mistakes with up to two lines. */
function asOneLine(error: CommanderError, program: Command): string {
	if (error.code !== 'commander.help') {
		return error.message.replace(/^error: /, '').replace(/\n(\(Did you mean [^\n]*\))$/, ' $1');
	}
	const parent = program.commands.find((child) => child.name() === program.args[0]) ?? program;
	const names = parent.commands.map((child) => child.name());
	return `${parent === program ? 'help' : parent.name()} needs one of these commands: ${list(names, 'or')}.`;
}

/** Puts right what commander would misread: a command in capitals, and a seed left out. */
function asMeant(argv: readonly string[], program: Command): string[] {
	const afterSeed = argv.includes('--seed') ? argv[argv.indexOf('--seed') + 1] : undefined;
	if (afterSeed && ['-h', '--help', ...program.options.map(({ long }) => long)].includes(afterSeed)) {
		throw new BadInput(`--seed needs a value, and ${afterSeed} is an option.`);
	}
	const names = ['help', ...namesIn(program)];
	return argv.map((arg) => names.find((name) => name === arg.toLowerCase()) ?? arg);
}

/** Reads the command line. With no command to run, the program is to be played. */
export function parseArguments(argv: readonly string[]): { options: Options; command?: BoundCommand } {
	let command: BoundCommand | undefined;
	let help = '';
	const program = createProgram((text) => {
		help += text;
	});
	addCommands(program, (run) => {
		command = run;
	});
	const args = asMeant(argv, program);

	try {
		const { operands, unknown } = program.parseOptions(args);
		// Without a command there is nothing to run, and an action keeps commander from asking for one.
		if (operands.length === 0) program.action(() => {});
		const [first, ...rest] = [...operands, ...unknown];
		// Commander's own `help` reads one name, and so would answer `help odds race` with the help of `odds`.
		if (first === 'help' && rest.length > 1) program.parse([...rest, '--help'], { from: 'user' });
		else if (first !== undefined) program.parse(args, { from: 'user' });
	} catch (error) {
		if (!(error instanceof CommanderError)) throw error;
		if (error.exitCode !== 0) throw new BadInput(asOneLine(error, program));
		command = () => write(help);
	}

	const options = program.opts<Options>();
	if (options.json && !command) throw new BadInput('--json needs a command, such as roll or sequence.');
	return { options, command };
}
