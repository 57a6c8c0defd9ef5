import { useState } from 'react';
import { focusedField } from '../../state/screens.ts';
import type { Binding } from '../keys/binding.ts';
import { scrollKeys } from '../keys/scroll.ts';
import { useTheme } from '../theme.ts';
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
	const { state } = useView();
	const { glyphs } = useTheme();
	const [wanted, setWanted] = useState({ subject, top: 0n });
	const page = BigInt(Math.max(1, visible));
	const last = total > page ? total - page : 0n;
	const clamp = (row: bigint) => (row < 0n ? 0n : row > last ? last : row);
	const top = wanted.subject === subject ? clamp(wanted.top) : 0n;
	if (last === 0n) return { top, bindings: [] };
	const inForm = !state.summary && !state.help && 'focus' in state.screen;
	const bindings = scrollKeys(
		glyphs,
		{
			typing: inForm && focusedField(state) !== undefined,
			far: last > FAR_PAGES * page,
			leavesUp: inForm && top === 0n,
		},
		({ by, direction }) => {
			setWanted({ subject, top: clamp(top + BigInt(direction) * { line: 1n, page, all: total }[by]) });
			return undefined;
		},
	);
	return { top, bindings };
}
