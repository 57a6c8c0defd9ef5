// Draws frames from a terminal emulator as an SVG, moving if there is more than one.
import { BACKGROUND, CELL, drawCells } from './cells.js';

const COLUMNS = 80;
const ROWS = 24;
const PADDING = 14;
/** The column where the game's table ends and its chart begins. */
const SPLIT = 49;

/** Draws what an emulator shows now, in half rows, since the dice move while the chart beside them rests. */
export function snapshot({ buffer }) {
	return Array.from({ length: 2 * ROWS }, (_, half) => {
		const [from, to] = half % 2 ? [SPLIT, COLUMNS] : [0, SPLIT];
		return drawCells(buffer.active.getLine(half >> 1), from, to);
	});
}

/** Joins timed frames into one picture. Each distinct half row is drawn once, and shown whenever it is due. */
export function toSvg(frames, milliseconds, title) {
	const rows = frames[0].halves.flatMap((_, half) => {
		const drawings = new Set(frames.map((frame) => frame.halves[half]).filter(Boolean));
		return [...drawings].map((drawing) => {
			const states = frames
				.map(({ time, halves }) => ({ time, display: halves[half] === drawing ? 'inline' : 'none' }))
				.filter(({ display }, index, all) => display !== all[index - 1]?.display);
			const values = states.map(({ display }) => display).join(';');
			const times = states.map(({ time }) => Number((time / milliseconds).toFixed(4))).join(';');
			const timing = `calcMode="discrete" dur="${Math.round(milliseconds)}ms" repeatCount="indefinite"`;
			const animation =
				states.length > 1
					? `<animate attributeName="display" values="${values}" keyTimes="${times}" ${timing}/>`
					: '';
			return `<g transform="translate(${PADDING} ${PADDING + (half >> 1) * CELL.height})" display="${states[0].display}">${animation}${drawing}</g>`;
		});
	});
	const size = `width="${COLUMNS * CELL.width + 2 * PADDING}" height="${ROWS * CELL.height + 2 * PADDING}"`;
	const box = `viewBox="0 0 ${size.match(/\d+/g).join(' ')}"`;
	const font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16"';
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${box} ${font} shape-rendering="crispEdges">`,
		`<title>${title}</title><style>.p{stroke-width:10.4}</style><rect ${size} rx="10" fill="${BACKGROUND}"/>`,
		...rows,
		'</svg>\n',
	].join('\n');
}
