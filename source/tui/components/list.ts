import type { MenuItem } from '../../state/menu.ts';
import { ENTRIES } from '../../words/menu.ts';
import type { View } from '../view.ts';

const WIDE_ENOUGH = 70;

/** Draws a menu. Each entry's description is beside it, or in a narrow window the highlighted one's is below. */
export function listLines(items: readonly MenuItem[], highlight: number, { theme, room }: View): string[] {
	const wide = room.width >= WIDE_ENOUGH;
	const width = Math.max(...items.map(({ target }) => ENTRIES[target].name.length));
	const lines = items.map(({ letter, target }, index) => {
		const { name, about } = ENTRIES[target];
		const key = letter.toUpperCase();
		if (index !== highlight) {
			return `   ${theme.paint('accent', key)}  ${name.padEnd(width)}${wide ? `   ${theme.paint('muted', about)}` : ''}`;
		}
		const entry = theme.invert(theme.paint('strong', ` ${key}  ${name.padEnd(width)} `));
		return `${theme.paint('accent', theme.glyphs.pointer)} ${entry}${wide ? `  ${about}` : ''}`;
	});
	const chosen = items[highlight];
	return wide || !chosen ? lines : [...lines, '', theme.paint('muted', ENTRIES[chosen.target].about)];
}
