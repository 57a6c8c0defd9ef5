// Installs the package outside the checkout and plays it in a terminal. It checks the tarball; with
// `--git` it also checks `npx` and `npm install -g` from a git URL of the last commit, which is slower.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ENTER, UP } from '../support/keys.js';
import { ROOT, scratch } from '../support/program.js';
import makeScratchRoot from '../support/scratch-root.js';
import { MENU_SHOWN, RESTORED, Terminal } from '../support/terminal.js';

process.on('exit', makeScratchRoot());

// `npm run` describes this project in the environment, and a user's shell would have none of that.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

function npm(args, cwd = scratch()) {
	return execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Opens the menu, and runs a search that is long enough to need threads. */
async function play(how, file, args = []) {
	const options = { cwd: scratch(), env: { ...env, TERM: 'xterm-256color' } };
	const terminal = new Terminal(file, [...args, '--seed', 'fig', '--no-animation'], options);
	try {
		await terminal.until(MENU_SHOWN);
		await terminal.press(`d${UP.repeat(4)}1234561234${ENTER}`, 'It took 69,950,596 rolls');
		terminal.type(`q${ENTER}`);
		assert.equal(await terminal.ended(), 0);
		assert.deepEqual(terminal.modes, RESTORED);
		console.log(`Plays when installed ${how}.`);
	} finally {
		terminal.close();
	}
}

function installGlobally(...source) {
	const prefix = scratch();
	npm(['install', '--global', '--prefix', prefix, ...source]);
	return join(prefix, 'bin', 'lucky-dice');
}

const folder = scratch();
// npm 12 gives an object keyed by the package's name, where earlier versions give an array.
const [{ filename, files }] = Object.values(
	JSON.parse(npm(['pack', '--json', '--pack-destination', folder], ROOT)),
);
const runs =
	/^(dist\/([\w-]+\.js(\.map)?|yoga\.wasm|licenses\.txt|package\.json)|package\.json|readme\.md|license)$/;
assert.deepEqual(
	files.map(({ path }) => path).filter((path) => !runs.test(path)),
	[],
);
await play('from the tarball', installGlobally(join(folder, filename)));

if (process.argv.includes('--git')) {
	// npm 12 refuses git URLs without this option, and npm 10 ignores it.
	const url = ['--allow-git=all', `git+${pathToFileURL(ROOT)}`];
	npm(['exec', '--yes', ...url, '--', '--version']);
	await play('by npx from git', 'npx', ['--yes', ...url]);
	await play('globally from git', installGlobally(...url));
}
