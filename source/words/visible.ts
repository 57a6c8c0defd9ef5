import { reasonOf } from '../core/reason.ts';

// Control codes, and the marks that reorder text or break lines unseen.
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

const MOST_QUOTED = 40;

/** Shows each control character as an escape such as `\x1b`, so that no text can drive the terminal. */
export function visible(text: string): string {
	return text.replace(UNSAFE, (character) => {
		const code = character.charCodeAt(0).toString(16);
		return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u${code.padStart(4, '0')}`;
	});
}

/** Removes control characters. */
export function withoutControls(text: string): string {
	return text.replace(UNSAFE, '');
}

/** Makes someone's text safe and short enough to quote back to them. */
export function excerpt(text: string): string {
	const characters = [...text];
	return visible(characters.length > MOST_QUOTED ? `${characters.slice(0, MOST_QUOTED).join('')}...` : text);
}

/** Writes JSON on one line. It also escapes the control characters that JSON allows to stand bare. */
export function safeJson(value: unknown): string {
	return JSON.stringify(value).replace(
		UNSAFE,
		(bare) => `\\u${bare.charCodeAt(0).toString(16).padStart(4, '0')}`,
	);
}

const LONGEST = 400;

/** The one line that standard error gets when something goes wrong. It never holds a stack trace. */
export function errorLine(error: unknown): string {
	const message = reasonOf(error);
	return `lucky-dice: ${visible(message.length > LONGEST ? `${message.slice(0, LONGEST)}...` : message)}\n`;
}
