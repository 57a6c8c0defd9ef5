import { UNICODE } from '../../text/pen.ts';

type Cell = { readonly style: string; readonly character: string };

/** Where the top left of a frame goes, counted from 0. */
export type Origin = { readonly column: number; readonly row: number };

const BLANK: Cell = { style: '', character: ' ' };
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const RESET = '\x1b[m';

// Text that people type may be any width, so a row that holds some is repainted whole.
const OF_UNKNOWN_WIDTH = new RegExp(`[^\\x1b -~\\u2500-\\u259f${Object.values(UNICODE).join('')}]`);

/** Each attribute's codes: those that set it, and the one that clears it. */
const ATTRIBUTES = [
	{ sets: /^1$/, clears: '22' },
	{ sets: /^2$/, clears: '22' },
	{ sets: /^7$/, clears: '27' },
	{ sets: /^(3[0-8]|9[0-7])\b/, clears: '39' },
	{ sets: /^(4[0-8]|10[0-7])\b/, clears: '49' },
];

function cellsOf(line: string): Cell[] {
	const cells = [];
	let active = ATTRIBUTES.map(() => '');
	let style = '';
	for (const [character, code] of line.matchAll(/\x1b\[([\d;]*)m|./g)) {
		if (code === undefined) {
			cells.push({ style, character });
			continue;
		}
		active = ATTRIBUTES.map(({ sets, clears }, index) => {
			if (code === clears || code === '0') return '';
			return sets.test(code) ? code : (active[index] ?? '');
		});
		style = active.filter(Boolean).join(';');
	}
	return cells;
}

function moveTo({ column, row }: Origin): string {
	return `\x1b[${row + 1};${column + 1}H`;
}

/** Rewrites a row from its first changed cell to its last. */
function patchRow(before: string, after: string, { column, row }: Origin): string {
	if (before === '' || OF_UNKNOWN_WIDTH.test(before + after)) {
		return `${moveTo({ column, row })}${before === '' ? '' : '\x1b[2K'}${after}`;
	}
	const old = cellsOf(before);
	const cells = cellsOf(after);
	const { length } = cells;
	while (cells.length < old.length) cells.push(BLANK);
	const changed = ({ style, character }: Cell, index: number) => {
		const was = old[index] ?? BLANK;
		return style !== was.style || character !== was.character;
	};
	const first = cells.findIndex(changed);
	if (first === -1) return '';
	// Block characters spill over their cells in some fonts, so erase one cell wider than the change.
	const from = Math.max(0, first - 1);
	const to = cells.findLastIndex(changed) + 2;
	let output = `${moveTo({ column: column + from, row })}\x1b[${to - from}X`;
	let current = '';
	for (const { style, character } of cells.slice(from, Math.min(to, length))) {
		if (style !== current) output += style === '' ? RESET : `\x1b[0;${style}m`;
		current = style;
		output += character;
	}
	return current === '' ? output : output + RESET;
}

/** Remembers what is on the screen, and gives the fewest bytes it can to show the next frame. */
export class Painter {
	#rows: string[] | undefined;

	/** Makes the next frame start from a cleared screen, as it must after a resize or a suspension. */
	forget(): void {
		this.#rows = undefined;
	}

	/** The bytes that turn the last frame into this one, or none if they are the same. */
	paint(frame: string, origin: Origin): string {
		const rows = frame.split('\n');
		const old = this.#rows ?? [];
		// Erasing below, unlike erasing the whole screen, never pushes the old frame into the scrollback.
		let output = this.#rows ? '' : '\x1b[H\x1b[J';
		for (let index = 0; index < Math.max(rows.length, old.length); index++) {
			const [before = '', after = ''] = [old[index], rows[index]];
			if (before !== after) output += patchRow(before, after, { ...origin, row: origin.row + index });
		}
		this.#rows = rows;
		return output && BEGIN_UPDATE + output + END_UPDATE;
	}
}
