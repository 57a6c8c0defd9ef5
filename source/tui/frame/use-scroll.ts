import { useState } from 'react';
import { focusedField } from '../../state/screens.ts';
import { type Binding, LIST_STEPS, type Steps, stepper } from '../keys/binding.ts';
import { useView } from '../view.ts';

const FAR_PAGES = 4n;

/**
 * Scrolls `visible` rows through `total`, which may be far too many to hold, starting from the top for each
 * new `subject`. Gives the top row and the keys.
 */
export function useScroll(
	total: bigint,
	visible: number,
	subject = '',
): { top: bigint; bindings: Binding[] } {
	const { state, glyphs } = useView();
	const [wanted, setWanted] = useState({ subject, top: 0n });
	const page = BigInt(Math.max(1, visible));
	const last = total > page ? total - page : 0n;
	const clamp = (row: bigint) => (row < 0n ? 0n : row > last ? last : row);
	const top = wanted.subject === subject ? clamp(wanted.top) : 0n;
	if (last === 0n) return { top, bindings: [] };
	const inForm = !state.summary && !state.help && 'focus' in state.screen;
	const by = (rows: bigint, words: Parameters<typeof stepper>[0], steps: Steps): Binding => ({
		...stepper(words, steps, (way) => void setWanted({ subject, top: clamp(top + BigInt(way) * rows) })),
		borrows: true,
	});
	const pages = by(page, ['pgup/pgdn', undefined, 'Scroll a page'], [['pageup'], ['pagedown']]);
	// A field keeps the arrows, and Up at the top of a form's results goes back to its fields.
	if (inForm && focusedField(state)) return { top, bindings: [pages] };
	const arrows: Steps = inForm && top === 0n ? [[], LIST_STEPS[1]] : LIST_STEPS;
	const lines = by(1n, [glyphs.upDown, 'scroll', 'Scroll a line (also j and k)'], arrows);
	const hint = last > FAR_PAGES * page ? 'jump' : undefined;
	const ends = by(total, ['home/end', hint, 'Jump to the start or the end'], [['home'], ['end']]);
	return { top, bindings: [lines, pages, ends] };
}
