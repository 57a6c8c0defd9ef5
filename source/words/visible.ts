// Makes text from outside the program, such as input, file names and error messages, safe to print in a terminal.

import { reasonOf } from '../core/reason.ts';

/** The control codes, and the invisible Unicode marks that change the direction of text or break a line. */
const CONTROL_CHARACTERS = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

const MAX_EXCERPT_LENGTH = 40;
const MAX_ERROR_LENGTH = 400;

function hexCodeOf(character: string, digits: number): string {
	return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

function unicodeEscape(character: string): string {
	return `\\u${hexCodeOf(character, 4)}`;
}

function shortestEscape(character: string): string {
	const fitsInByte = character.charCodeAt(0) <= 0xff;
	return fitsInByte ? `\\x${hexCodeOf(character, 2)}` : unicodeEscape(character);
}

/** Shows each control character as an escape such as `\x1b`, so that no text can drive the terminal. */
export function visible(text: string): string {
	return text.replace(CONTROL_CHARACTERS, shortestEscape);
}

/** Removes control characters. */
export function withoutControls(text: string): string {
	return text.replace(CONTROL_CHARACTERS, '');
}

/** Makes someone's text safe to show, and cuts it off with dots after `maxLength` characters. */
export function cutShort(text: string, maxLength: number): string {
	const characters = [...text];
	if (characters.length <= maxLength) return visible(text);

	return visible(`${characters.slice(0, maxLength).join('')}...`);
}

/** Makes someone's text safe and short enough to quote back to them. */
export function excerpt(text: string): string {
	return cutShort(text, MAX_EXCERPT_LENGTH);
}

/** Writes JSON on one line, and also escapes the control characters that `JSON.stringify` leaves as they are. */
export function safeJson(value: unknown): string {
	return JSON.stringify(value).replace(CONTROL_CHARACTERS, unicodeEscape);
}

/** The one line that standard error gets when something goes wrong. It never holds a stack trace. */
export function errorLine(error: unknown): string {
	const message = reasonOf(error);
	const shortened = message.length > MAX_ERROR_LENGTH ? `${message.slice(0, MAX_ERROR_LENGTH)}...` : message;
	return `lucky-dice: ${visible(shortened)}\n`;
}
