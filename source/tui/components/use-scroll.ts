import { useState } from 'react';
import { focusedField } from '../../state/forms/table.ts';
import type { Binding } from '../keys/binding.ts';
import { scrollKeys } from '../keys/scroll.ts';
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
	const { state, theme } = useView();
	const [wanted, setWanted] = useState({ subject, top: 0n });
	const page = BigInt(visible);
	const last = total > page ? total - page : 0n;
	const clamp = (row: bigint) => (row < 0n ? 0n : row > last ? last : row);
	const top = wanted.subject === subject ? clamp(wanted.top) : 0n;
	if (last === 0n) return { top, bindings: [] };
	const typing = !state.summary && focusedField(state) !== undefined;
	const bindings = scrollKeys(
		theme.glyphs,
		{ typing, far: last > FAR_PAGES * page, atTop: top === 0n },
		({ by, direction }) => {
			setWanted({ subject, top: clamp(top + BigInt(direction) * { line: 1n, page, all: total }[by]) });
			return undefined;
		},
	);
	return { top, bindings };
}

/** Scrolls lines within a height. Where there are more below, the last line says so. */
export function useScrolledLines(
	lines: readonly string[],
	height: number,
): { lines: string[]; bindings: Binding[] } {
	const { theme } = useView();
	const { top, bindings } = useScroll(BigInt(lines.length), height);
	const end = Number(top) + height;
	const shown = lines.slice(Number(top), end);
	if (end < lines.length)
		shown.splice(-1, 1, theme.paint('muted', `${theme.glyphs.down} ${lines.length - end + 1} more lines`));
	return { lines: shown, bindings };
}
