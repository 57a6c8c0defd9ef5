import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/program.js';

const SOURCE = join(ROOT, 'source');
const INTERFACE = ['session', 'words', 'state', 'core', 'io'];
const MAY_IMPORT = {
	core: [],
	clipboard: ['state'],
	decode: [],
	environment: [],
	io: ['core', 'decode'],
	report: ['words', 'io'],
	state: ['core'],
	workers: ['core'],
	words: ['state', 'core'],
	storage: ['state', 'core', 'decode'],
	session: ['state', 'core'],
	plain: INTERFACE,
	tui: [...INTERFACE, 'environment', 'report'],
	commands: ['words', 'state', 'core', 'workers', 'storage', 'io'],
	play: ['tui', 'plain', 'session', 'storage', 'workers', 'state', 'commands', 'environment', 'clipboard'],
};

const layerOf = (path) => relative(SOURCE, path).split(sep)[0].replace(/\.ts$/, '');
const files = readdirSync(SOURCE, { recursive: true })
	.filter((name) => /\.tsx?$/.test(name) && name !== 'cli.ts')
	.map((name) => {
		const path = join(SOURCE, name);
		const code = readFileSync(path, 'utf8');
		const imports = [...code.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => target);
		return { name, path, code, imports, layer: layerOf(path) };
	});

test('imports point one way', () => {
	const wrong = files.flatMap(({ name, path, layer, imports }) =>
		imports
			.filter((target) => /^\..*\.tsx?$/.test(target))
			.filter((target) => ![layer, ...MAY_IMPORT[layer]].includes(layerOf(join(dirname(path), target))))
			.map((target) => `${name} -> ${target}`),
	);
	expect(wrong).toEqual([]);
});

/** The files that a file imports from the project, for their types or for anything else. */
function importedBy(file) {
	const paths = file.imports
		.filter((target) => target.startsWith('.'))
		.map((target) => join(dirname(file.path), target));
	return files.filter(({ path }) => paths.includes(path));
}

test.each(['core', join('tui', 'charts')])('no files in %s import one another in a circle', (folder) => {
	const inFolder = files.filter(({ name }) => name.startsWith(folder + sep));
	expect(inFolder.length).toBeGreaterThan(1);

	const circles = [];
	const finished = new Set();
	const follow = (file, trail) => {
		if (trail.includes(file)) {
			const circle = [...trail.slice(trail.indexOf(file)), file];
			circles.push(circle.map(({ name }) => name).join(' -> '));
			return;
		}
		if (finished.has(file) || !inFolder.includes(file)) return;

		for (const imported of importedBy(file)) follow(imported, [...trail, file]);
		finished.add(file);
	};
	for (const file of inFolder) follow(file, []);
	expect(circles).toEqual([]);
});

test('only the full screen knows of React and Ink', () => {
	const users = files.filter(({ imports }) => imports.some((target) => /^(react|ink)/.test(target)));
	expect(new Set(users.map(({ layer }) => layer))).toEqual(new Set(['tui']));
});

test('what starts with the program loads the decoder only to read', () => {
	const named = (pattern) => files.filter(({ code }) => pattern.test(code)).map(({ path }) => basename(path));
	expect(named(/encoding-sniffer/)).toEqual(['decode.ts']);
	expect(named(/import\('[./]+decode\.ts'\)/).sort()).toEqual(['history.ts', 'io.ts']);
});

test('core, state and words use no clock, no chance and no I/O', () => {
	const impure = /Math\.random|Date\.now|new Date\(\)|performance\.|process\.|setTimeout|'node:(?!crypto)/;
	const pure = files.filter(({ layer }) => ['core', 'state', 'words'].includes(layer));
	expect(pure.filter(({ code }) => impure.test(code)).map(({ name }) => name)).toEqual([]);
});

test.each([
	['ink', 'source/tui'],
	['react', 'source/tui'],
	['ink-text-input', 'source/tui'],
	['vitest', 'test'],
	['ink-testing-library', 'test/support'],
])('%s is a dependency, and %s uses it', (name, folder) => {
	const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
	expect(devDependencies).toHaveProperty([name]);
	const code = readdirSync(join(ROOT, folder), { recursive: true })
		.filter((file) => /\.tsx?$/.test(file))
		.map((file) => readFileSync(join(ROOT, folder, file), 'utf8'));
	expect(code.some((text) => text.includes(` from '${name}';`))).toBe(true);
});

test('a name is exported once, so it has one meaning', () => {
	const names = files.flatMap(({ code }) => code.match(/(?<=^export (async )?(\w+\*? ))\w+/gm) ?? []);
	const exported = names.filter((name) => name !== 'function');
	expect(exported.length).toBeGreaterThan(500);
	expect(exported.filter((name, index) => exported.indexOf(name) !== index)).toEqual([]);
});
