import type { Direction } from '../../state/actions.ts';
import type { Glyphs } from '../glyphs.ts';
import { type Binding, LIST_STEPS, type Steps, stepper } from './binding.ts';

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
	const keys = (by: Scroll['by'], words: Parameters<typeof stepper>[0], steps: Steps) => ({
		...stepper(words, steps, (direction) => scroll({ by, direction })),
		borrows: true,
	});
	const pages = keys('page', ['pgup/pgdn', undefined, 'Scroll a page'], [['pageup'], ['pagedown']]);
	if (typing) return [pages];
	return [
		keys(
			'line',
			[glyphs.upDown, 'scroll', 'Scroll a line (also j and k)'],
			leavesUp ? [[], LIST_STEPS[1]] : LIST_STEPS,
		),
		pages,
		keys('all', ['home/end', far ? 'jump' : undefined, 'Jump to the start or the end'], [['home'], ['end']]),
	];
}
