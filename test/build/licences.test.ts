import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { licencesOf } from '../../scripts/licences.js';
import { ROOT, scratch } from '../support/program.js';

const shippedLicences = () => readFileSync(join(ROOT, 'dist/licenses.txt'), 'utf8').split(/\n-{80}\n\n/);
const shippedLicenceOf = (name) => shippedLicences().find((text) => text.startsWith(`${name} `));

test('Yoga, which ships no licence file, has the licence that its source names', () => {
	const source = readFileSync(join(ROOT, 'node_modules/yoga-layout/src/index.ts'), 'utf8');
	const [copyright] = source.match(/Copyright .*/);

	expect(source).toContain('licensed under the MIT license');
	expect(shippedLicenceOf('yoga-layout')).toContain(`MIT License\n\n${copyright}\n\nPermission is hereby`);
});

test("a package's notice is shipped with its licence", () => {
	const notice = readFileSync(join(ROOT, 'node_modules/es-toolkit/NOTICE'), 'utf8').trim();
	expect(shippedLicenceOf('es-toolkit')).toContain(notice);
});

test.for([
	['only a notice', { NOTICE: 'Thanks.' }],
	['an empty licence file', { LICENSE: '\n' }],
])('the build refuses a package with %s', ([, files]) => {
	const folder = join(scratch(), 'node_modules/bare');
	mkdirSync(folder, { recursive: true });
	writeFileSync(join(folder, 'package.json'), '{"name":"bare","version":"1.0.0","license":"MIT"}');
	for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

	expect(() => licencesOf([join(folder, 'index.js')])).toThrow('bare is bundled, but has no licence text.');
});
