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

/** Leaves the menu out of the commands' bundle, since it has its own. */
function withPlayApart(bundler) {
	bundler.onResolve({ filter: /^\.\/play\.ts$/ }, ({ importer }) =>
		importer === realpathSync('source/cli.ts') ? { path: './play.js', external: true } : undefined,
	);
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

/** Bundles a program, split at every `import()` so that it loads only what it uses. */
function split(entry) {
	return build({
		...common,
		entryPoints: [entry],
		bundle: true,
		splitting: true,
		format: 'esm',
		// React would otherwise ship its slower development build as well, and choose by the user's environment.
		define: { 'process.env.NODE_ENV': '"production"' },
		// As strings, string-width's huge Unicode patterns are not compiled until they are needed.
		supported: { 'regexp-set-notation': false },
		plugins: [withPlayApart, withStandIns, withPatches].map((setup) => ({ name: setup.name, setup })),
	});
}

// Split together, the commands and the menu would share code in dozens of small files, each slowing the start.
// Apart, each has its own copy of what both use, so only plain data may pass between them.
const programs = [await split('source/cli.ts'), await split('source/play.ts')];
const outputs = new Set(programs.flatMap(({ metafile }) => Object.keys(metafile.outputs)));

// esbuild splits only ES modules, but Node starts CommonJS sooner, so each file is then converted in place.
await build({
	...common,
	entryPoints: [...outputs].filter((file) => file.endsWith('.js')),
	allowOverwrite: true,
	format: 'cjs',
	supported: { 'dynamic-import': false },
	// CommonJS is not strict unless it says so, and has no `import.meta`. Yoga reads the URL but makes no use of it.
	define: { 'import.meta.dirname': '__dirname', 'import.meta.url': '""' },
	banner: { js: '"use strict";' },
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

const inputs = [...programs, worker].flatMap(({ metafile }) => Object.keys(metafile.inputs));
const missed = PATCHES.find(({ file }) => !inputs.some((input) => input.endsWith(file)));
if (missed) throw new Error(`${missed.file} is patched, but is no longer in the bundle.`);

writeFileSync('dist/licenses.txt', licencesOf(inputs));
writeFileSync('dist/yoga.wasm', yogaWasm());
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
