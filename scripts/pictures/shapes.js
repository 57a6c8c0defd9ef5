// Draws the characters of blocks, boxes and Braille as SVG paths, so that they join up in any font.

/** The size of a terminal cell, in pixels. */
export const CELL = { width: 10, height: 20 };

const EIGHTH = { width: CELL.width / 8, height: CELL.height / 8 };
const FULL_BLOCK = { top: 0, height: 8, width: 8 };

/** Blocks, measured in eighths of a cell. Each starts at the cell's left edge. */
const BLOCKS = {
	'▔': { ...FULL_BLOCK, height: 1 },
	'━': { ...FULL_BLOCK, top: 3.5, height: 1 },
	'╸': { top: 3.5, height: 1, width: 4 },
};
for (const [index, block] of [...'▁▂▃▄▅▆▇'].entries()) {
	BLOCKS[block] = { ...FULL_BLOCK, top: 7 - index, height: index + 1 };
}
for (const [index, block] of [...'▏▎▍▌▋▊▉'].entries()) {
	BLOCKS[block] = { ...FULL_BLOCK, width: index + 1 };
}

/** Box-drawing characters, as paths that start at the cell's centre. */
const STROKES = {
	'│': 'm0-10v20',
	'┤': 'h-5m5-10v20',
	'┬': 'v10m-5-10h10',
	'└': 'm0-10v10h5',
	'╮': 'm-5 0q5 0 5 5v5',
	'╯': 'm-5 0q5 0 5-5v-5',
	'╭': 'm5 0q-5 0-5 5v5',
	'╰': 'm5 0q-5 0-5-5v-5',
};

/** The column and row of each dot of a Braille character, in the order of the bits of its code. */
const BRAILLE_DOTS = [
	[0, 0],
	[0, 1],
	[0, 2],
	[1, 0],
	[1, 1],
	[1, 2],
	[0, 3],
	[1, 3],
];

/** Whether a character is drawn as a shape, and not as text. */
export function isShape(character) {
	return /[\u2500-\u259f]/.test(character) || isBraille(character);
}

function isBraille(character) {
	return /[\u2800-\u28ff]/.test(character);
}

function rectangle(left, width, block) {
	return `M${left} ${block.top * EIGHTH.height}h${width}v${block.height * EIGHTH.height}H${left}`;
}

function brailleDots(left, character) {
	const raisedDots = BRAILLE_DOTS.filter((_, bit) => character.charCodeAt(0) & (1 << bit));
	return raisedDots.map(([column, row]) => `M${left + 1 + 5 * column} ${1 + 5 * row}h3v3h-3`).join('');
}

/** Draws a run of one repeated shape. The result holds the attributes of an SVG path, and its data. */
export function pathOfRun({ left, text, foreground, shape }) {
	const width = text.length * CELL.width;
	const fill = `fill="${foreground}"`;
	const stroke = `fill="none" stroke="${foreground}"`;
	const inEachCell = (draw) => [...text].map((_, index) => draw(left + index * CELL.width)).join('');

	const block = BLOCKS[shape];
	if (block?.width === FULL_BLOCK.width) return { attributes: fill, data: rectangle(left, width, block) };
	if (block)
		return { attributes: fill, data: inEachCell((x) => rectangle(x, block.width * EIGHTH.width, block)) };
	if (shape === '░') return { attributes: `${fill} opacity=".3"`, data: rectangle(left, width, FULL_BLOCK) };

	if (shape === '─') return { attributes: stroke, data: `M${left} 10h${width}` };
	if (STROKES[shape]) return { attributes: stroke, data: inEachCell((x) => `M${x + 5} 10${STROKES[shape]}`) };

	if (isBraille(shape)) return { attributes: fill, data: inEachCell((x) => brailleDots(x, shape)) };
	throw new Error(`There is no drawing of ${shape}.`);
}
