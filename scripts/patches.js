import { readFileSync } from 'node:fs';

const YOGA_BINARY = 'node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
const BASE64 = /(?<=;base64,)[\w+/=]+/g;

/** The WebAssembly of Yoga, Ink's layout engine, which the package holds as a string. */
export function yogaWasm() {
	return Buffer.from(readFileSync(YOGA_BINARY, 'utf8').match(BASE64)[0], 'base64');
}

/** Changes made to dependencies as they are bundled. The build fails unless each is found `times` times. */
export const PATCHES = [
	// Ink awaits its developer tools at the top level, which CommonJS cannot. They need packages we do not ship.
	{ file: 'node_modules/ink/build/reconciler.js', find: /isDev\(\)/g, times: 2, put: 'false' },

	// Yoga awaits its WebAssembly at the top level too. Emscripten's hook for loading it lets it start at once.
	{
		file: 'node_modules/yoga-layout/dist/src/index.js',
		find: /const Yoga = wrapAssembly\(await loadYoga\(\)\);/g,
		times: 1,
		put: `const wasm = new WebAssembly.Module(require('node:fs').readFileSync(__dirname + '/yoga.wasm'));
			const engine = { instantiateWasm: (imports, done) => done(new WebAssembly.Instance(wasm, imports)) };
			loadYoga(engine);
			const Yoga = wrapAssembly(engine);`,
	},
	// With the WebAssembly in a file, its string is 95 KB that would be parsed for nothing.
	{ file: YOGA_BINARY, find: BASE64, times: 1, put: '' },

	// Commander loads child_process, and with it Node's networking, for subcommands that are other programs.
	{
		file: 'node_modules/commander/lib/command.js',
		find: /(?<=const childProcess = )require\('node:child_process'\)/g,
		times: 1,
		put: 'undefined',
	},

	// Ink would load child_process too, to ask for the size of a terminal that the host always tells it.
	{
		file: 'node_modules/ink/build/ink.js',
		find: /import terminalSize from 'terminal-size';/g,
		times: 1,
		put: '',
	},

	// Ink's page for an error loads a parser of stacks. The host leaves the screen and reports errors itself.
	{
		file: 'node_modules/ink/build/components/ErrorBoundary.js',
		find: /import ErrorOverview from '.\/ErrorOverview.js';/g,
		times: 1,
		put: 'const ErrorOverview = () => null;',
	},

	// The first Intl.Segmenter is slow to make, and slice-ansi makes one whether or not any text is ever cut.
	{
		file: 'node_modules/slice-ansi/tokenize-ansi.js',
		find: /(?<=const GRAPHEME_SEGMENTER = )(new Intl\.Segmenter\(.*\));/g,
		times: 1,
		put: '{ segment(text) { return (this.real ??= $1).segment(text); } };',
	},

	// csv-parse builds an error for each row of another length, even when told to allow them: twenty times the work.
	{
		file: 'node_modules/csv-parse/lib/api/index.js',
		find: /(?<=if \()recordLength !== this\.state\.expectedRecordLength/g,
		times: 1,
		put: '!relax_column_count && $&',
	},

	// On X11 the clipboard tool holds the copied text, so it must be detached to outlive the terminal. On Windows,
	// detaching would open a console. macOS's tool garbles text unless its locale is UTF-8.
	{
		file: 'node_modules/tinyclip/dist/index.js',
		find: /stdio: \['pipe', 'ignore', 'pipe'\],/g,
		times: 1,
		put: `$&
			detached: process.platform !== 'win32',
			env: process.platform === 'darwin' ? { ...process.env, LC_ALL: 'en_US.UTF-8' } : process.env,`,
	},
];

/** Applies a patch to a file's text, or throws if the file is no longer what the patch was written for. */
export function patched(text, { file, find, times, put }) {
	const found = text.match(find)?.length ?? 0;
	if (found !== times) throw new Error(`${file} has changed: ${find} is in it ${found} times, not ${times}.`);
	return text.replace(find, put);
}
