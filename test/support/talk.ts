import { readLines } from '../../source/core/input/lines.ts';
import { decode } from '../../source/decode.ts';
import { Dialogue } from '../../source/plain/dialogue.ts';
import { converse } from '../../source/plain/menu.ts';
import { sessionOf } from './session.ts';

/** Holds a dialogue in this process, and gives what it printed. */
export async function talk(input, { spoken = false, session, ...options } = {}) {
	let output = '';
	const write = async (text) => {
		output += text;
	};
	const lines = { input: readLines(decode([Buffer.from(input)])), write, forScreenReader: spoken };
	await converse(new Dialogue(session ?? sessionOf({ savesRollsFromStart: false, ...options }), lines));
	return output;
}
