// Gathers the licences of the bundled packages. Minifying drops them, and they must travel with the code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^licen[cs]e/i;
const NOTICE_FILE = /^notice/i;

/**
 * Where to find the licence text of a package that ships none. Yoga's sources name the MIT licence and
 * the same copyright holder as React's licence file does, so that file's text is Yoga's too.
 */
const LICENCE_FOLDERS = { 'yoga-layout': 'node_modules/react' };

function readFilesNamed(pattern, folder) {
	return readdirSync(folder)
		.filter((name) => pattern.test(name))
		.map((name) => readFileSync(join(folder, name), 'utf8').trim())
		.filter((text) => text !== '');
}

function describePackage(folder) {
	const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

	const licences = readFilesNamed(LICENCE_FILE, LICENCE_FOLDERS[name] ?? folder);
	if (licences.length === 0) throw new Error(`${name} is bundled, but has no licence text.`);

	const notices = readFilesNamed(NOTICE_FILE, folder);
	return [`${name} ${version} (${license})`, ...licences, ...notices].join('\n\n');
}

/** Gives the licence and any notice of each package that some files belong to. It throws if a licence is missing. */
export function licencesOf(files) {
	const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
	const rule = '-'.repeat(80);
	return `${[...folders].sort().map(describePackage).join(`\n\n${rule}\n\n`)}\n`;
}
