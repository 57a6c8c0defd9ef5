import type { Direction } from '../../state/actions.ts';
import type { Glyphs } from '../glyphs.ts';
import type { Binding } from './binding.ts';

export type Scroll = { readonly by: 'line' | 'page' | 'all'; readonly direction: Direction };

/**
 * The keys of anything too long for its room. While a field has the arrows, only the page keys scroll.
 * Jumping earns a place in the footer when the end is `far`, and Up may be left to the screen.
 */
export function scrollKeys(
	glyphs: Glyphs,
	{ typing, far, leavesUp }: { typing: boolean; far: boolean; leavesUp: boolean },
	scroll: (how: Scroll) => undefined,
): Binding[] {
	const keys = (by: Scroll['by'], less: string[], more: string[]) => ({
		keys: [...less, ...more],
		press: (key: string) => scroll({ by, direction: less.includes(key) ? -1 : 1 }),
	});
	const pages = { ...keys('page', ['pageup'], ['pagedown']), label: 'pgup/pgdn', help: 'Scroll a page' };
	if (typing) return [pages];
	return [
		{
			...keys('line', leavesUp ? [] : ['up', 'k'], ['down', 'j']),
			label: glyphs.upDown,
			hint: 'scroll',
			help: 'Scroll a line (also j and k)',
		},
		pages,
		{
			...keys('all', ['home'], ['end']),
			label: 'home/end',
			hint: far ? 'jump' : undefined,
			help: 'Jump to the start or the end',
		},
	];
}
