import { useState } from 'react';
import { focusedField } from '../../state/screens.ts';
import type { Direction } from '../../state/state.ts';
import { type Binding, LIST_STEPS, type Steps, stepper } from '../keys/binding.ts';
import { useView } from '../view.ts';

/** The footer mentions Home and End only when there are more than this many pages to scroll through. */
const PAGES_WORTH_A_JUMP = 4n;

// Each of these is the keys that step back, and then the keys that step forward.
const PAGE_STEPS: Steps = [['pageup'], ['pagedown']];
const END_STEPS: Steps = [['home'], ['end']];
const DOWN_ONLY_STEPS: Steps = [[], LIST_STEPS[1]];

type Scroll = {
	/** The index of the first row in sight. */
	readonly topRow: bigint;
	/** The keys that scroll. There are none when all the rows fit. */
	readonly bindings: Binding[];
};

function clampRow(row: bigint, maxRow: bigint): bigint {
	if (row < 0n) return 0n;
	return row > maxRow ? maxRow : row;
}

/** Marks a scrolling binding as taking its keys over from the screen's own bindings. */
function borrowing(binding: Binding): Binding {
	return { ...binding, borrows: true };
}

/**
 * Holds a scroll position, and makes the bindings that move it. Rows are counted in bigints, because the counting
 * tool can list more rows than a number can hold. Content with a new `contentKey` is shown from its top.
 */
export function useScroll(totalRows: bigint, visibleRows: number, contentKey = ''): Scroll {
	const { state, glyphs } = useView();
	const [position, setPosition] = useState({ contentKey, topRow: 0n });

	// The old position is forgotten at once, so that content which comes round again is also shown from its top.
	if (position.contentKey !== contentKey) setPosition({ contentKey, topRow: 0n });

	const pageRows = BigInt(Math.max(1, visibleRows));
	const maxTopRow = totalRows > pageRows ? totalRows - pageRows : 0n;
	const topRow = position.contentKey === contentKey ? clampRow(position.topRow, maxTopRow) : 0n;
	if (maxTopRow === 0n) return { topRow, bindings: [] };

	/** Makes the key handler that scrolls by so many rows. The position is React state, so it gives no action. */
	function scrollBy(rows: bigint) {
		return (direction: Direction): undefined => {
			setPosition({ contentKey, topRow: clampRow(topRow + BigInt(direction) * rows, maxTopRow) });
		};
	}

	// A stepper's words are the keys' label, their hint in the footer and their help. With no hint, the footer omits them.
	const byPage = stepper(['pgup/pgdn', undefined, 'Scroll a page'], PAGE_STEPS, scrollBy(pageRows));

	const isScreenCovered = state.isSummaryOpen || state.isHelpOpen;
	const isInForm = !isScreenCovered && 'focus' in state.screen;

	// A focused field needs the arrows, j and k, Home and End for itself.
	if (isInForm && focusedField(state)) return { topRow, bindings: [borrowing(byPage)] };

	// At the top of a form's results, Up is left to the screen, which uses it to go back to the fields.
	const lineSteps = isInForm && topRow === 0n ? DOWN_ONLY_STEPS : LIST_STEPS;
	const byLine = stepper([glyphs.upDown, 'scroll', 'Scroll a line (also j and k)'], lineSteps, scrollBy(1n));

	const jumpHint = maxTopRow > PAGES_WORTH_A_JUMP * pageRows ? 'jump' : undefined;
	const toEnds = stepper(
		['home/end', jumpHint, 'Jump to the start or the end'],
		END_STEPS,
		scrollBy(totalRows),
	);

	return { topRow, bindings: [byLine, byPage, toEnds].map(borrowing) };
}
