import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openHistory } from '../../source/storage/history.ts';
import { scratch } from './program.js';

/** Makes a folder whose history holds some text. Gives the options of a visit that uses it, and a way to read it. */
export function homeWith(content = '') {
	const home = scratch();
	const path = join(home, 'history.jsonl');
	writeFileSync(path, content);
	const options = () => ({ given: false, history: openHistory(path) });
	return { home, options, read: () => openHistory(path).read() };
}
