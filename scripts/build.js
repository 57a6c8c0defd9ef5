import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Ink loads its developer tools only on request, and they need packages that we do not ship. */
const withoutDevtools = {
	name: 'without-devtools',
	setup(bundler) {
		bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
	},
};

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

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
	entryPoints: { cli: 'source/cli.ts', worker: 'source/workers/worker.ts' },
	outdir: 'dist',
	bundle: true,
	splitting: true,
	minify: true,
	metafile: true,
	format: 'esm',
	platform: 'node',
	target: 'node20.19',
	legalComments: 'none',
	define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '""' },
	// The CommonJS packages in the bundle call `require` for Node's own modules.
	banner: { js: 'const require = process.getBuiltinModule;' },
	plugins: [withoutDevtools],
});
writeFileSync('dist/licenses.txt', licencesOf(Object.keys(metafile.inputs)).join(`\n${'-'.repeat(80)}\n\n`));
chmodSync('dist/cli.js', 0o755);
