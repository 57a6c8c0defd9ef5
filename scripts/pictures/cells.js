// Draws a row of a terminal's cells as SVG.
import { CELL, isShape, pathOfRun } from './shapes.js';

export const BACKGROUND = '#16161e';
const FOREGROUND = '#d5d6db';

/** xterm's palette has a cube of 6 × 6 × 6 colours, and then a ramp of greys. */
const FIRST_CUBE_COLOUR = 16;
const FIRST_GREY = 232;

/** These are drawn as pixels, two to a cell, together with the backgrounds. */
const PIXEL_BLOCKS = ['▀', '▄', '█'];

function channelsOf(paletteIndex) {
	if (paletteIndex >= FIRST_GREY) return new Array(3).fill(8 + 10 * (paletteIndex - FIRST_GREY));

	const steps = [36, 6, 1].map(
		(placeValue) => Math.floor((paletteIndex - FIRST_CUBE_COLOUR) / placeValue) % 6,
	);
	return steps.map((step) => (step === 0 ? 0 : 55 + 40 * step));
}

function colourOf(paletteIndex) {
	return `#${Buffer.from(channelsOf(paletteIndex)).toString('hex')}`;
}

function coloursOf(cell) {
	const foreground = cell.isFgDefault() ? FOREGROUND : colourOf(cell.getFgColor());
	const background = cell.isBgDefault() ? BACKGROUND : colourOf(cell.getBgColor());
	return cell.isInverse() ? { foreground: background, background: foreground } : { foreground, background };
}

/** Cuts some columns of a row into runs of one style. A run is either text, or one repeated shape. */
function runsOf(line, firstColumn, endColumn) {
	const runs = [];

	for (let column = firstColumn; column < endColumn; column++) {
		const cell = line.getCell(column);
		const character = cell.getChars() || ' ';
		const style = { ...coloursOf(cell), isBold: cell.isBold(), shape: isShape(character) ? character : '' };
		const styleKey = Object.values(style).join();

		const lastRun = runs.at(-1);
		if (lastRun?.styleKey === styleKey) lastRun.text += character;
		else runs.push({ ...style, styleKey, left: column * CELL.width, text: character });
	}
	return runs;
}

/** Each phrase is stretched over its own cells, so that columns line up whatever the font. */
function drawText({ left, text, foreground, isBold }) {
	const weight = isBold ? ' font-weight="bold"' : '';

	return [...text.matchAll(/\S+(?: \S+)*/g)].map(({ 0: phrase, index }) => {
		const escaped = phrase.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
		const position = `x="${left + index * CELL.width}" y="15" textLength="${phrase.length * CELL.width}"`;
		return `<text ${position} fill="${foreground}"${weight}>${escaped}</text>`;
	});
}

/** Paths with the same attributes are joined into one element, which keeps the file small. */
function drawPaths(paths) {
	const dataByAttributes = new Map();
	for (const { attributes, data } of paths) {
		dataByAttributes.set(attributes, (dataByAttributes.get(attributes) ?? '') + data);
	}
	return [...dataByAttributes].map(([attributes, data]) => `<path ${attributes} d="${data}"/>`);
}

/** The upper or lower half of a row, as one thick line for each stretch of a colour. */
function pixelPaths(runs, halfBlock, y) {
	const stretches = [];

	for (const { left, text, shape, foreground, background } of runs) {
		const colour = shape === halfBlock || shape === '█' ? foreground : background;
		if (stretches.at(-1)?.colour !== colour) stretches.push({ left, colour, width: 0 });
		stretches.at(-1).width += text.length * CELL.width;
	}

	return stretches
		.filter(({ colour }) => colour !== BACKGROUND)
		.map(({ left, colour, width }) => ({
			attributes: `class="p" stroke="${colour}"`,
			data: `M${left} ${y}h${width}`,
		}));
}

/** Draws some columns of a row: first its pixels, then its other shapes, and then its text. */
export function drawCells(line, firstColumn, endColumn) {
	const runs = runsOf(line, firstColumn, endColumn);
	const pixels = [...pixelPaths(runs, '▀', CELL.height / 4), ...pixelPaths(runs, '▄', (3 * CELL.height) / 4)];
	const shapeRuns = runs.filter(({ shape }) => shape && !PIXEL_BLOCKS.includes(shape));
	const textRuns = runs.filter(({ shape }) => !shape);

	return [...drawPaths(pixels), ...drawPaths(shapeRuns.map(pathOfRun)), ...textRuns.flatMap(drawText)].join(
		'',
	);
}
