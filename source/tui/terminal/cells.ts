/** One character and its style: the codes that set it, joined by semicolons. */
export type Cell = { readonly value: string; readonly styles: string };

/** Matches the codes that style text. */
export const STYLES = /\x1b\[[\d;]*m/g;

/** Matches text, with or without styles, whose characters are all known to be one cell wide. */
export const NARROW = /^[\x1b -~\u2500-\u259f\u2800-\u28ff←↑→↓■▲▶◀●○›★✗✓…×·]*$/;

/** Each attribute's codes: those that set it, and the one that clears it. */
const ATTRIBUTES = [
	{ sets: /^1$/, clears: '22' },
	{ sets: /^4$/, clears: '24' },
	{ sets: /^7$/, clears: '27' },
	{ sets: /^(3[0-8]|9[0-7])\b/, clears: '39' },
	{ sets: /^(4[0-8]|10[0-7])\b/, clears: '49' },
];

/** There is one object for each distinct style, and it remembers where each code leads from it. */
type Style = { readonly codes: string; readonly active: string[]; readonly next: Map<string, Style> };

const known = new Map<string, Style>();

function styleOf(active: string[]): Style {
	const codes = active.filter(Boolean).join(';');
	const style = known.get(codes) ?? { codes, active, next: new Map() };
	known.set(codes, style);
	return style;
}

const PLAIN = styleOf([]);

function changed(style: Style, codes: string): Style {
	let next = style.next.get(codes);
	if (next) return next;
	let { active } = style;
	for (const code of codes.match(/[34]8;5;\d+|\d+/g) ?? ['0']) {
		active = ATTRIBUTES.map(({ sets, clears }, index) => {
			if (code === clears || code === '0') return '';
			return sets.test(code) ? code : (active[index] ?? '');
		});
	}
	next = styleOf(active);
	style.next.set(codes, next);
	return next;
}

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader would call characters, so that an accent or an emoji is never cut. */
export function charactersOf(text: string): string[] {
	if (NARROW.test(text)) return text.split('');
	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Splits a styled line into its characters. */
export function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	let style = PLAIN;
	for (const [index, piece] of line.split('\x1b[').entries()) {
		const end = index === 0 ? -1 : piece.indexOf('m');
		if (end >= 0) style = changed(style, piece.slice(0, end));
		if (end === piece.length - 1) continue;
		for (const value of charactersOf(piece.slice(end + 1))) cells.push({ value, styles: style.codes });
	}
	return cells;
}
