import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, environment, fixture, json, ROOT } from './support/program.js';

const inDocs = (ending) =>
	readdirSync(join(ROOT, 'docs'))
		.filter((name) => name.endsWith(ending))
		.map((name) => join(ROOT, 'docs', name));
const pages = [join(ROOT, 'readme.md'), ...inDocs('.md')].map((path) => ({
	path,
	text: readFileSync(path, 'utf8'),
}));
const page = (name) => pages.find(({ path }) => path.endsWith(name)).text;
const blocksOf = (text, language) =>
	text
		.split(`\`\`\`${language}\n`)
		.slice(1)
		.map((rest) => rest.split('```')[0]);

const examples = pages
	.flatMap(({ text }) => blocksOf(text, 'console'))
	.flatMap((block) => block.split(/^\$ /m).slice(1))
	.map((example) => example.split(/\n(.*)/s, 2));

test('the manual has examples to run', () => expect(examples.length).toBeGreaterThan(10));

test('a clone has LF line ends on any system', () => {
	expect(readFileSync(join(ROOT, '.gitattributes'), 'utf8')).toMatch(/^\* text=auto eol=lf$/m);
});

test.concurrent.for(examples)('%s prints what the manual says', async ([command, printed]) => {
	const script = `lucky-dice() { "$NODE" "$CLI" "$@" 2>&1; }; ${command}`;
	const env = environment({ NODE: process.execPath, CLI });
	expect(
		await new Promise((resolve) => execFile('bash', ['-c', script], { env }, (_, stdout) => resolve(stdout))),
	).toBe(printed);
});

test.concurrent.for([
	['roll', ''],
	['faces', '--count 1'],
	['sequence', '6'],
	['odds roll', ''],
	['odds sequence', '6'],
	['odds race', '1 2'],
	['odds game', ''],
	['odds challenge', ''],
	['simulate roll', ''],
	['simulate sequence', '6'],
	['simulate race', '1 2'],
	['simulate game', ''],
	['records', ''],
])('the manual lists the JSON keys of %s', async ([command, args]) => {
	const row = page('commands.md')
		.split('## JSON')[1]
		.split('\n')
		.find((line) => line.startsWith(`| \`${command}\` `));
	expect(row.split('|')[2].match(/\w+/g).sort()).toEqual(
		Object.keys(await json(`${command} ${args}`)).sort(),
	);
});

test("the manual's history lines are those of the samples", () => {
	const samples = [1, 2, 3, 4].flatMap((version) =>
		readFileSync(fixture(`history-v${version}.jsonl`), 'utf8').split('\n'),
	);
	expect(samples).toEqual(
		expect.arrayContaining(blocksOf(page('records.md'), 'json')[0].trimEnd().split('\n')),
	);
});

test('every link leads somewhere, and the pictures are under 1 MB together', () => {
	const links = pages.flatMap(({ path, text }) =>
		[...text.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, to]) => join(dirname(path), to)),
	);
	expect(links.filter((path) => !existsSync(path))).toEqual([]);
	expect(inDocs('.svg').reduce((bytes, path) => bytes + statSync(path).size, 0)).toBeLessThan(1_000_000);
});
