import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { STAND_INS } from './stand-ins.js';

/** Ink loads its developer tools only on request, and they need packages that we do not ship. */
function withoutDevtools(bundler) {
	bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
}

/** The full screen is a bundle of its own, so that nothing else pays for parsing React. */
function separateFullScreen(bundler) {
	bundler.onResolve({ filter: /^\.\/tui\/run\.tsx$/ }, () => ({ path: './tui.mjs', external: true }));
}

/** Swaps in the stand-ins, which alone may load the packages that they replace. */
function withStandIns(bundler) {
	for (const [name, path] of Object.entries(STAND_INS)) {
		bundler.onResolve({ filter: new RegExp(`^${name}$`) }, ({ importer }) =>
			importer === path ? undefined : { path },
		);
	}
}

/** Minifying drops the licences of the packages in the bundle, which must travel with it. */
function licencesOf(inputs) {
	const folders = new Set(
		inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
	);
	return [...folders].sort().map((folder) => {
		const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
		const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
		return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
	});
}

const common = {
	outdir: 'dist',
	bundle: true,
	minify: true,
	metafile: true,
	platform: 'node',
	target: 'node20.19',
	legalComments: 'none',
};
const plugins = (...setups) => setups.map((setup) => ({ name: setup.name, setup }));

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
	// Commands are CommonJS, which Node starts sooner.
	build({
		...common,
		entryPoints: { cli: 'source/cli.ts', worker: 'source/workers/worker.ts' },
		format: 'cjs',
		define: { 'import.meta.url': 'moduleUrl' },
		banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename);' },
		plugins: plugins(separateFullScreen),
	}),
	// Ink awaits at the top level, which only an ES module can.
	build({
		...common,
		entryPoints: { tui: 'source/tui/run.tsx' },
		outExtension: { '.js': '.mjs' },
		format: 'esm',
		// Without `fetch`, Ink's layout engine decodes its own WebAssembly instead of starting an HTTP client to do it.
		define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '""', fetch: 'undefined' },
		// As strings, string-width's huge Unicode patterns are not compiled until they are needed.
		supported: { 'regexp-set-notation': false },
		// The CommonJS packages in the bundle call `require` for Node's own modules.
		banner: { js: 'const require = process.getBuiltinModule;' },
		plugins: plugins(withoutDevtools, withStandIns),
	}),
]);
const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/licenses.txt', licencesOf(inputs).join(`\n${'-'.repeat(80)}\n\n`));
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
chmodSync('dist/cli.js', 0o755);
