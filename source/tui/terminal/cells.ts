/**
 * Splits a line of styled text into cells. Styles are set by escape sequences such as `ESC[1;32m`, whose numbers are
 * called codes here. This runs on every changed line of every frame, so the effect of each sequence is cached.
 */

/** One character and its style. The build patches Ink to use these as its tokens, so the field names are Ink's. */
export type Cell = {
	readonly value: string;
	/** The codes that set the style, joined by semicolons. It is empty for plain text. */
	readonly styles: string;
};

/** Matches the escape sequences that style text. */
export const STYLES = /\x1b\[[\d;]*m/g;

/**
 * Matches text, with or without styles, whose characters are all known to be one cell wide. The three ranges are
 * printable ASCII, box-drawing and block characters, and Braille.
 */
export const NARROW = /^[\x1b -~\u2500-\u259f\u2800-\u28ff←↑→↓■▲▶◀●○›★✗✓…×·]*$/;

const SEQUENCE_START = '\x1b[';
const SEQUENCE_END = 'm';
const RESET_CODE = '0';
/** Matches one code. A colour from the 256, such as `38;5;166`, is a single code of three numbers. */
const CODE = /[34]8;5;\d+|\d+/g;

/** The attributes that make up a style, each with the codes that set it and the code that clears it. */
const ATTRIBUTES = [
	{ name: 'bold', setBy: /^1$/, clearedBy: '22' },
	{ name: 'underline', setBy: /^4$/, clearedBy: '24' },
	{ name: 'inverse', setBy: /^7$/, clearedBy: '27' },
	{ name: 'foreground', setBy: /^(3[0-8]|9[0-7])\b/, clearedBy: '39' },
	{ name: 'background', setBy: /^(4[0-8]|10[0-7])\b/, clearedBy: '49' },
];

/** There is only one such object for each distinct style, so that its cache is shared. */
type Style = {
	/** The code in force for each of `ATTRIBUTES`, in order. An attribute that is off has none. */
	readonly attributeCodes: string[];
	readonly joinedCodes: string;
	/** A cache of the style that follows this one, by the codes of the sequence that changes it. */
	readonly successors: Map<string, Style>;
};

const stylesByCodes = new Map<string, Style>();

function styleOf(attributeCodes: string[]): Style {
	const joinedCodes = attributeCodes.filter(Boolean).join(';');
	const style = stylesByCodes.get(joinedCodes) ?? { attributeCodes, joinedCodes, successors: new Map() };
	stylesByCodes.set(joinedCodes, style);
	return style;
}

const PLAIN = styleOf([]);

function withCode(attributeCodes: string[], code: string): string[] {
	return ATTRIBUTES.map(({ setBy, clearedBy }, index) => {
		if (code === clearedBy || code === RESET_CODE) return '';
		if (setBy.test(code)) return code;
		return attributeCodes[index] ?? '';
	});
}

/** The style in force after a sequence with these codes. A sequence with no codes is a reset. */
function styleAfter(style: Style, sequenceCodes: string): Style {
	const cached = style.successors.get(sequenceCodes);
	if (cached) return cached;

	let { attributeCodes } = style;
	for (const code of sequenceCodes.match(CODE) ?? [RESET_CODE])
		attributeCodes = withCode(attributeCodes, code);

	const successor = styleOf(attributeCodes);
	style.successors.set(sequenceCodes, successor);
	return successor;
}

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader would call characters, so that an accent or an emoji is never cut. */
export function charactersOf(text: string): string[] {
	if (NARROW.test(text)) return text.split('');

	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Splits a styled line into its characters, each with its style. */
export function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	let style = PLAIN;

	// Every piece but the first starts with the rest of a sequence, and then has the text that the sequence styles.
	for (const [index, piece] of line.split(SEQUENCE_START).entries()) {
		const textStart = index === 0 ? 0 : piece.indexOf(SEQUENCE_END) + 1;
		if (textStart > 0) style = styleAfter(style, piece.slice(0, textStart - 1));
		if (textStart === piece.length) continue;

		for (const value of charactersOf(piece.slice(textStart)))
			cells.push({ value, styles: style.joinedCodes });
	}
	return cells;
}
