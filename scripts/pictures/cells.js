// Draws a terminal's cells as SVG. Blocks, boxes and Braille are shapes, so that they are solid in any font.
export const CELL = { width: 10, height: 20 };
export const BACKGROUND = '#16161e';
const FOREGROUND = '#d5d6db';

/** Blocks, as [top, height, width] in eighths of a cell. */
const BLOCKS = { '▔': [0, 1], '━': [3.5, 1], '╸': [3.5, 1, 4] };
for (const [index, block] of [...'▁▂▃▄▅▆▇█'].entries()) BLOCKS[block] = [7 - index, index + 1];
for (const [index, block] of [...'▏▎▍▌▋▊▉'].entries()) BLOCKS[block] = [0, 8, index + 1];

/** Box drawing, as paths from a cell's centre. */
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

/** Where each bit of a Braille cell is, as its column and row. */
const DOTS = ['00', '01', '02', '10', '11', '12', '03', '13'];

/** One of xterm's colours from 16 to 255. */
function colourOf(index) {
	const levels = [36, 6, 1]
		.map((size) => Math.floor((index - 16) / size) % 6)
		.map((step) => step && 55 + 40 * step);
	const channels = index >= 232 ? new Array(3).fill(8 + 10 * (index - 232)) : levels;
	return `#${Buffer.from(channels).toString('hex')}`;
}

function isShape(character) {
	return /[\u2500-\u259f\u2800-\u28ff]/.test(character);
}

/** Part of a row as runs of one style, each either text or one repeated shape. */
function runsOf(line, from, to) {
	const runs = [];
	for (let x = from; x < to; x++) {
		const cell = line.getCell(x);
		const character = cell.getChars() || ' ';
		const colours = [
			cell.isFgDefault() ? FOREGROUND : colourOf(cell.getFgColor()),
			cell.isBgDefault() ? BACKGROUND : colourOf(cell.getBgColor()),
		];
		const [front, behind] = cell.isInverse() ? colours.reverse() : colours;
		const shape = isShape(character) ? character : '';
		const key = [front, behind, cell.isBold(), shape].join();
		if (runs.at(-1)?.key === key) runs.at(-1).text += character;
		else runs.push({ key, left: x * CELL.width, text: character, front, behind, shape, bold: cell.isBold() });
	}
	return runs;
}

/** A run's shapes, each as the attributes of its path and that path's data. */
function shapesOf({ left, text, front, shape }) {
	const width = text.length * CELL.width;
	const each = (draw) => [...text].map((_, index) => draw(left + index * CELL.width)).join('');
	const box = (x, wide, [top, height]) => `M${x} ${top * 2.5}h${wide}v${height * 2.5}H${x}`;
	const block = BLOCKS[shape];
	if (block)
		return [
			`fill="${front}"`,
			block[2] ? each((x) => box(x, block[2] * 1.25, block)) : box(left, width, block),
		];
	if (shape === '░') return [`fill="${front}" opacity=".3"`, box(left, width, [0, 8])];
	const stroke = `fill="none" stroke="${front}"`;
	if (shape === '─') return [stroke, `M${left} 10h${width}`];
	if (STROKES[shape]) return [stroke, each((x) => `M${x + 5} 10${STROKES[shape]}`)];
	if (shape < '\u2800') throw new Error(`There is no drawing of ${shape}.`);
	const dots = DOTS.filter((_, bit) => shape.charCodeAt(0) & (1 << bit));
	return [
		`fill="${front}"`,
		each((x) => dots.map(([across, down]) => `M${x + 1 + 5 * across} ${1 + 5 * down}h3v3h-3`).join('')),
	];
}

/** Each phrase is stretched over its own cells, so that columns line up whatever the font. */
function textOf({ left, text, front, bold }) {
	return [...text.matchAll(/\S+(?: \S+)*/g)].map(({ 0: phrase, index }) => {
		const words = phrase.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
		const place = `x="${left + index * CELL.width}" y="15" textLength="${phrase.length * CELL.width}"`;
		return `<text ${place} fill="${front}"${bold ? ' font-weight="bold"' : ''}>${words}</text>`;
	});
}

function pathsOf(shapes) {
	const paths = new Map();
	for (const [look, data] of shapes) paths.set(look, (paths.get(look) ?? '') + data);
	return [...paths].map(([look, data]) => `<path ${look} d="${data}"/>`);
}

/** Backgrounds and half blocks as two rows of pixels, in which each stretch of one colour is a thick line. */
function pixelsOf(runs) {
	return ['▀', '▄'].flatMap((half, row) => {
		const stretches = [];
		for (const { left, text, shape, front, behind } of runs) {
			const colour = shape === half || shape === '█' ? front : behind;
			if (stretches.at(-1)?.colour !== colour) stretches.push({ left, colour, width: 0 });
			stretches.at(-1).width += text.length * CELL.width;
		}
		return stretches
			.filter(({ colour }) => colour !== BACKGROUND)
			.map(({ left, colour, width }) => [
				`class="p" stroke="${colour}"`,
				`M${left} ${5 + 10 * row}h${width}`,
			]);
	});
}

/** Draws some columns of a row, with one path for all the shapes that look alike. */
export function drawCells(line, from, to) {
	const runs = runsOf(line, from, to);
	return [
		...pathsOf(pixelsOf(runs)),
		...pathsOf(runs.filter(({ shape }) => !'▀▄█'.includes(shape)).map(shapesOf)),
		...runs.filter(({ shape }) => !shape).flatMap(textOf),
	].join('');
}
