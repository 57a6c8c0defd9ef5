import { reasonOf } from '../core/reason.ts';
import { visible } from './visible.ts';

const LONGEST = 400;

/** The one line that standard error gets when something goes wrong. It never holds a stack trace. */
export function errorLine(error: unknown): string {
	const message = reasonOf(error);
	return `lucky-dice: ${visible(message.length > LONGEST ? `${message.slice(0, LONGEST)}...` : message)}\n`;
}
