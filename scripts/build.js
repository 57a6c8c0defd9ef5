import { chmodSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';
import { PATCHES, patched, yogaWasm } from './patches.js';
import { STAND_INS } from './stand-ins.js';

/** Gives each `import` its stand-in. A `require` still gets the real thing, as it does in the tests. */
function withStandIns(bundler) {
	for (const [name, path] of Object.entries(STAND_INS)) {
		bundler.onResolve({ filter: new RegExp(`^${name}$`) }, ({ kind }) =>
			kind === 'import-statement' ? { path } : undefined,
		);
	}
}

function withPatches(bundler) {
	bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
		const patch = PATCHES.find(({ file }) => realpathSync(file) === path);
		return patch && { contents: patched(readFileSync(path, 'utf8'), patch) };
	});
}

const common = {
	outdir: 'dist',
	minify: true,
	sourcemap: true,
	sourcesContent: false,
	metafile: true,
	platform: 'node',
	target: 'node20.19',
	legalComments: 'none',
};

rmSync('dist', { recursive: true, force: true });

// The program is split at every `import()`, so a command loads only what it uses. Each module lands in
// exactly one file, so no class or state is ever duplicated.
const program = await build({
	...common,
	entryPoints: ['source/cli.ts'],
	bundle: true,
	splitting: true,
	format: 'esm',
	// React would otherwise ship its slower development build as well, and choose by the user's environment.
	define: { 'process.env.NODE_ENV': '"production"' },
	// As strings, string-width's huge Unicode patterns are not compiled until they are needed.
	supported: { 'regexp-set-notation': false },
	plugins: [withStandIns, withPatches].map((setup) => ({ name: setup.name, setup })),
});

// esbuild splits only ES modules, but Node starts CommonJS sooner, so each file is then converted in place.
await build({
	...common,
	entryPoints: Object.keys(program.metafile.outputs).filter((file) => file.endsWith('.js')),
	allowOverwrite: true,
	format: 'cjs',
	supported: { 'dynamic-import': false },
	// CommonJS has no `import.meta`, and is not strict unless it says so.
	define: { 'import.meta.url': 'moduleUrl' },
	banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
	// Exports come out as getters, which make a loop that calls into another file ten times slower.
	// A copy is as good, since no export is ever assigned again; a test keeps it so.
	footer: { js: 'module.exports = { ...module.exports };' },
});

// A thread shares no modules with the program, so it gets all it needs in one file.
const worker = await build({
	...common,
	entryPoints: ['source/workers/worker.ts'],
	bundle: true,
	format: 'cjs',
});

const inputs = [program, worker].flatMap(({ metafile }) => Object.keys(metafile.inputs));
const missed = PATCHES.find(({ file }) => !inputs.some((input) => input.endsWith(file)));
if (missed) throw new Error(`${missed.file} is patched, but is no longer in the bundle.`);

writeFileSync('dist/licenses.txt', licencesOf(inputs));
writeFileSync('dist/yoga.wasm', yogaWasm());
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
