/** Neighbouring cells to write in one style, given as its codes joined by semicolons. */
export type Run = { readonly column: number; readonly style: string; bytes: string };

type Cell = { readonly style: string; readonly character: string };

/** Each attribute's codes: those that set it, and the one that clears it. */
const ATTRIBUTES = [
	{ sets: /^1$/, clears: '22' },
	{ sets: /^7$/, clears: '27' },
	{ sets: /^(3[0-8]|9[0-7])\b/, clears: '39' },
	{ sets: /^(4[0-8]|10[0-7])\b/, clears: '49' },
];
const BLANK: Cell = { style: '', character: ' ' };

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

function same(one: Cell = BLANK, other: Cell = BLANK): boolean {
	return one.character === other.character && one.style === other.style;
}

/** The runs that turn one row into another. Every character of both must be one cell wide. */
export function changedRuns(before: string, after: string): Run[] {
	const old = cellsOf(before);
	const cells = cellsOf(after);
	const changed = (column: number) => !same(old[column], cells[column]);
	const cleared = (column: number) => changed(column) && same(cells[column]);

	const runs: Run[] = [];
	let open: Run | undefined;
	for (let column = 0; column < Math.max(old.length, cells.length); column++) {
		const { style, character } = cells[column] ?? BLANK;
		if (!changed(column)) open = undefined;
		else if (cleared(column)) {
			// Block characters spill out of their cells in some fonts, so a blank on either side is erased too.
			const start = column > 0 && same(cells[column - 1]) ? column - 1 : column;
			while (cleared(column + 1)) column++;
			const end = same(cells[column + 1]) ? column + 1 : column;
			runs.push({ column: start, style, bytes: `\x1b[${end - start + 1}X` });
			open = undefined;
		} else if (open?.style === style) open.bytes += character;
		else {
			open = { column, style, bytes: character };
			runs.push(open);
		}
	}
	return runs;
}
