import { beside } from '../layout.ts';
import type { Theme } from '../theme.ts';
import { diceRow } from './die.ts';

const LUCKY = [
	'█    █  █ ▄▀▀▀ █ ▄▀ █   █',
	'█    █  █ █    █▀▄   ▀▄▀ ',
	'█    █  █ █    █  █   █  ',
	'▀▀▀▀  ▀▀   ▀▀▀ ▀  ▀   ▀  ',
];
const DICE = ['█▀▀▄ ▀█▀ ▄▀▀▀ █▀▀▀', '█  █  █  █    █▄▄ ', '█  █  █  █    █   ', '▀▀▀  ▀▀▀  ▀▀▀ ▀▀▀▀'];

/** The title: the name in large letters around a lucky throw. */
export function titleLines(theme: Theme): string[] {
	const dice = diceRow(
		[3, 4].map((face) => ({ face, skin: 'plain' })),
		{ width: 20, height: 5 },
		theme,
	);
	const paint = (lines: string[]) => lines.map((line) => theme.paint('strong', line));
	if (theme.ascii)
		return beside(beside(paint(['', '', 'L U C K Y']), 12, dice), 34, paint(['', '', 'D I C E']));
	return beside(beside(LUCKY, 28, dice), 46, DICE);
}
