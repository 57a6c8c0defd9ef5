// Installs and builds whatever is missing or stale, and nothing else. It runs before any dependency exists.
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
	existsSync,
	lstatSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	realpathSync,
	statSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';

// Standard output belongs to the program, or to `npm pack`.
const quietly = { stdio: ['ignore', 2, 2] };

/** Runs a step unless its inputs are as they were last time and its output is still there. */
function whenStale(name, inputs, output, step) {
	const hash = createHash('sha256');
	for (const input of inputs) hash.update(input).update(readFileSync(input));
	const digest = hash.digest('hex');
	const stamp = join('node_modules', `.${name}-stamp`);
	if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
	step();
	writeFileSync(stamp, digest);
}

/**
 * For `npm install -g` from git, npm links its temporary clone into the global folder and then unpacks
 * the package through that link, which is left dangling once the clone is deleted. An empty folder in
 * its place gives the package somewhere to land.
 */
function mendGlobalLink() {
	const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: nested } = process.env;
	if (!prefix || nested || !basename(process.cwd()).startsWith('git-clone')) return;
	const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'lucky-dice');
	if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync('.'))
		return;
	unlinkSync(link);
	mkdirSync(link);
}

function install() {
	// `npm install` runs this script as its last step, when there is nothing left to install.
	if (process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/esbuild')) return;
	execSync(
		'npm ci --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund',
		quietly,
	);
}

const sources = ['source', 'scripts']
	.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
	.filter((file) => statSync(file).isFile())
	.sort();

whenStale('install', ['package-lock.json'], 'node_modules/esbuild', install);
// The build writes dist/package.json last, so one that failed half way is never taken for fresh.
whenStale(
	'build',
	[...sources, 'package.json', 'package-lock.json', 'tsconfig.json'],
	'dist/package.json',
	() => execFileSync(process.execPath, ['scripts/build.js'], quietly),
);
mendGlobalLink();
