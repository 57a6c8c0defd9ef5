import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist', 'cli.js');
export const WORKER = new URL('../../dist/worker.js', import.meta.url);

/** The path of a file in `test/fixtures`. */
export function fixture(name) {
	return join(ROOT, 'test', 'fixtures', name);
}

/** A new empty folder under the scratch root. */
export function scratch() {
	return mkdtempSync(join(process.env.LUCKY_DICE_HOME, 'home-'));
}

/** A plain environment with a history of its own, free of whatever the developer's shell has set. */
export function environment(extra = {}) {
	const { PATH, HOME } = process.env;
	return {
		PATH,
		HOME,
		LANG: 'C.UTF-8',
		TZ: 'UTC',
		TERM: 'xterm-256color',
		LUCKY_DICE_HOME: scratch(),
		...extra,
	};
}

/** Starts the built program on pipes. Its output gathers on the object given back. */
export function start(args, { env, cli = CLI, node = [] } = {}) {
	const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
	const child = spawn(process.execPath, [...node, cli, ...words], { env: environment(env) });
	const program = { child, stdout: '', stderr: '' };
	for (const name of ['stdout', 'stderr']) {
		child[name].setEncoding('utf8').on('data', (text) => {
			program[name] += text;
		});
	}
	child.stdin.on('error', () => {});
	program.ended = once(child, 'close').then(([status]) => ({
		status,
		stdout: program.stdout,
		stderr: program.stderr,
	}));
	return program;
}

/** Runs the built program to its end, with some input. */
export function run(args, { input = '', ...options } = {}) {
	const { child, ended } = start(args, options);
	child.stdin.end(input);
	return ended;
}

/** Runs a command with `--json` and gives its object. */
export async function json(args, options) {
	const { status, stdout, stderr } = await run(`${args} --json`, options);
	if (status !== 0) throw new Error(`Status ${status}: ${stderr}`);
	return JSON.parse(stdout);
}

/** The entries in a folder's history. */
export function entriesIn(home) {
	const path = join(home, 'history.jsonl');
	if (!existsSync(path)) return [];
	return readFileSync(path, 'utf8')
		.trimEnd()
		.split('\n')
		.map((line) => JSON.parse(line));
}
