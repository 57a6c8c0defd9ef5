import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Packages that Ink imports, and the quicker files that take their place in the bundle and in the tests. */
export const STAND_INS = {
	'@alcalzone/ansi-tokenize': beside('quick-tokenize.js'),
	'string-width': beside('quick-string-width.js'),
	'node:process': beside('quick-process.js'),
};
