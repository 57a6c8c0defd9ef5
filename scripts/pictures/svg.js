// Draws frames from a terminal emulator as an SVG, which moves if there is more than one frame.
import { BACKGROUND, drawCells } from './cells.js';
import { CELL } from './shapes.js';

const COLUMNS = 80;
const ROWS = 24;
const PADDING = 14;
const WIDTH = COLUMNS * CELL.width + 2 * PADDING;
const HEIGHT = ROWS * CELL.height + 2 * PADDING;

/** Matches the left border of a panel that stands right beside another. */
const SECOND_PANEL = /(?<=[│╮╯] ?)[│╭╰]/;

/** Panels that stand side by side are drawn apart, because one often moves while the other rests. */
function drawRow(line) {
	const cut = Math.max(0, line.translateToString().search(SECOND_PANEL));
	const pieces = [drawCells(line, 0, cut), drawCells(line, cut, COLUMNS)];
	return pieces.filter((piece) => piece !== '');
}

/** Draws what an emulator shows now. Each row is a list of pieces of SVG. */
export function snapshot({ buffer }) {
	return Array.from({ length: ROWS }, (_, row) => drawRow(buffer.active.getLine(row)));
}

/** The moments at which a piece of a row appears or disappears, starting with the first frame. */
function changesOf(piece, row, frames) {
	const states = frames.map(({ time, rows }) => ({
		time,
		display: rows[row].includes(piece) ? 'inline' : 'none',
	}));
	return states.filter(({ display }, index) => display !== states[index - 1]?.display);
}

function animationOf(changes, milliseconds) {
	if (changes.length === 1) return '';

	const values = changes.map(({ display }) => display).join(';');
	const times = changes.map(({ time }) => Number((time / milliseconds).toFixed(4))).join(';');
	const timing = `calcMode="discrete" dur="${Math.round(milliseconds)}ms" repeatCount="indefinite"`;
	return `<animate attributeName="display" values="${values}" keyTimes="${times}" ${timing}/>`;
}

/** Each distinct piece of a row is drawn once, and is shown whenever it is due. */
function animateRow(row, frames, milliseconds) {
	const pieces = new Set(frames.flatMap(({ rows }) => rows[row]));
	const transform = `translate(${PADDING} ${PADDING + row * CELL.height})`;

	return [...pieces].map((piece) => {
		const changes = changesOf(piece, row, frames);
		const animation = animationOf(changes, milliseconds);
		return `<g transform="${transform}" display="${changes[0].display}">${animation}${piece}</g>`;
	});
}

/** Joins timed frames into one picture, which starts again after `milliseconds`. */
export function toSvg(frames, milliseconds, title) {
	const size = `width="${WIDTH}" height="${HEIGHT}"`;
	const font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16"';
	const rows = Array.from({ length: ROWS }, (_, row) => animateRow(row, frames, milliseconds));

	return [
		`<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${HEIGHT}" ${font} shape-rendering="crispEdges">`,
		`<title>${title}</title><style>.p{stroke-width:10.4}</style><rect ${size} rx="10" fill="${BACKGROUND}"/>`,
		...rows.flat(),
		'</svg>\n',
	].join('\n');
}
