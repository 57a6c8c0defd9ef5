import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { convertToUtf8 } from '../../source/storage/utf16.ts';
import { scratch } from '../support/program.js';

test.each(['600', '664', '666'])('a converted file keeps the permissions %s', (permissions) => {
	const path = join(scratch(), 'history.jsonl');
	writeFileSync(path, '\ufeffa line\n', 'utf16le');
	chmodSync(path, permissions);

	convertToUtf8(path);

	expect(readFileSync(path, 'utf8')).toBe('a line\n');
	expect((statSync(path).mode & 0o777).toString(8)).toBe(permissions);
});
