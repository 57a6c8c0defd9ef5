import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CLI, run, scratch } from '../support/program.js';
import { openMenu } from '../support/pty.js';

const DIST = dirname(CLI);
const read = (file) => readFileSync(file, 'utf8');
const sourcesOf = (file) => JSON.parse(read(`${file}.map`)).sources;
const packagesOf = (file) => sourcesOf(file).flatMap((path) => /(?<=node_modules\/)[^/]+/.exec(path) ?? []);
const holdsReact = (file) => read(file).includes('react.transitional.element');

/** The program's files that V8 ran, by its own account, so it does not matter how they were loaded. */
async function filesLoadedBy(act) {
	const folder = scratch();
	await act({ NODE_V8_COVERAGE: folder });
	return readdirSync(folder)
		.flatMap((name) => JSON.parse(read(join(folder, name))).result)
		.flatMap(({ url }) => (url.startsWith('file:') ? fileURLToPath(url) : []));
}

const loadedByCommand = (args) =>
	filesLoadedBy(async (env) => expect((await run(args, { env, input: 'l\ny\n' })).status).toBe(0));

test.concurrent.for(['roll', 'roman 5', 'simulate game', 'records', '--plain'])(
	'%s loads no React',
	async (args) => {
		const files = await loadedByCommand(args);
		expect(files).toContain(CLI);
		expect(files.filter(holdsReact)).toEqual([]);
	},
);

test.concurrent.for(['roll', 'odds game'])('%s loads no package but commander', async (args) => {
	expect(new Set((await loadedByCommand(args)).flatMap(packagesOf))).toEqual(new Set(['commander']));
});

test('the full screen loads React, but no command and no reader of CSV or encodings', async () => {
	const files = await filesLoadedBy(async (env) => {
		const terminal = await openMenu('--no-history', { env });
		terminal.type('\x03');
		await terminal.ended();
	});
	expect(files.some(holdsReact)).toBe(true);
	expect(files.flatMap(sourcesOf).join('\n')).not.toMatch(/commands\/odds|csv-parse|encoding-sniffer/);
});

test('the error that cli.ts knows by its class is in one file, so the menu has no copy to throw', () => {
	const holders = readdirSync(DIST)
		.filter((name) => name.endsWith('.js'))
		.filter((name) => sourcesOf(join(DIST, name)).includes('../source/commands/context.ts'));
	expect(holders).toHaveLength(1);
});

test.each(['cli.js', 'play.js'])(
	'no module is in two files of %s, where its classes and state would be doubled',
	(entry) => {
		const files = new Set([entry]);
		for (const file of files) {
			for (const [, name] of read(join(DIST, file)).matchAll(/require\("\.\/([\w-]+\.js)"\)/g)) {
				if (name !== 'play.js') files.add(name);
			}
		}
		const sources = [...files]
			.flatMap((name) => sourcesOf(join(DIST, name)))
			.filter((path) => path.startsWith('../'));
		expect(sources).toContain('../source/decode.ts');
		expect(sources.filter((path, index) => sources.indexOf(path) !== index)).toEqual([]);
	},
);
