// Draws frames from a terminal emulator as an SVG, moving if there is more than one.
const CELL = { width: 10, height: 20 };
const COLUMNS = 80;
const ROWS = 24;
const PADDING = 14;
const BACKGROUND = '#16161e';
const FOREGROUND = '#d5d6db';

/** Characters drawn as shapes, so that dice and charts are solid in any font: [top, height] in eighths. */
const BLOCKS = { '▀': [0, 4], '▔': [0, 1], '━': [3.5, 1], '░': [0, 8] };
for (const [index, block] of [...'▁▂▃▄▅▆▇█'].entries()) BLOCKS[block] = [7 - index, index + 1];

/** Box drawing, as paths from a cell's centre. */
const STROKES = {
	'─': 'm-5 0h10',
	'╌': 'm-3 0h5',
	'│': 'm0-10v20',
	'┤': 'h-5m5-10v20',
	'┬': 'v10m-5-10h10',
	'└': 'm0-10v10h5',
	'╮': 'm-5 0q5 0 5 5v5',
	'╯': 'm-5 0q5 0 5-5v-5',
	'╭': 'm5 0q-5 0-5 5v5',
	'╰': 'm5 0q-5 0-5-5v-5',
};

/** One of xterm's colours from 16 to 255. */
function colourOf(index) {
	const levels = [36, 6, 1]
		.map((size) => Math.floor((index - 16) / size) % 6)
		.map((step) => step && 55 + 40 * step);
	const channels = index >= 232 ? new Array(3).fill(8 + 10 * (index - 232)) : levels;
	return `#${Buffer.from(channels).toString('hex')}`;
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
		const shape = BLOCKS[character] || STROKES[character] ? character : '';
		const key = [front, behind, cell.isBold(), shape].join();
		if (runs.at(-1)?.key === key) runs.at(-1).text += character;
		else runs.push({ key, x, text: character, front, behind, shape, bold: cell.isBold() });
	}
	return runs;
}

function drawRun({ x, text, front, behind, shape, bold }) {
	const left = x * CELL.width;
	const width = text.length * CELL.width;
	const box = (colour, [top, height], more = '') =>
		`<path fill="${colour}" d="M${left} ${top * 2.5}h${width}v${height * 2.5}H${left}"${more}/>`;
	const back = behind === BACKGROUND || shape === '█' ? '' : box(behind, [0, 8]);
	if (BLOCKS[shape]) return back + box(front, BLOCKS[shape], shape === '░' ? ' opacity=".3"' : '');
	if (shape === '─') return `<path fill="none" stroke="${front}" d="M${left} 10h${width}"/>`;
	if (shape) {
		const path = [...text]
			.map((_, index) => `M${left + index * CELL.width + 5} 10${STROKES[shape]}`)
			.join('');
		return `<path fill="none" stroke="${front}" d="${path}"/>`;
	}
	// Each phrase is stretched over its own cells, so that columns line up whatever the font.
	const phrases = [...text.matchAll(/\S+(?: \S+)*/g)].map(({ 0: phrase, index }) => {
		const words = phrase.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
		const place = `x="${left + index * CELL.width}" y="15" textLength="${phrase.length * CELL.width}"`;
		return `<text ${place} fill="${front}"${bold ? ' font-weight="bold"' : ''}>${words}</text>`;
	});
	return back + phrases.join('');
}

/** Draws what an emulator shows now, in half rows, since the dice move while the chart beside them rests. */
export function snapshot({ buffer }) {
	return Array.from({ length: 2 * ROWS }, (_, half) => {
		const from = ((half % 2) * COLUMNS) / 2;
		return runsOf(buffer.active.getLine(half >> 1), from, from + COLUMNS / 2)
			.map(drawRun)
			.join('');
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
		`<title>${title}</title><rect ${size} rx="10" fill="${BACKGROUND}"/>`,
		...rows,
		'</svg>\n',
	].join('\n');
}
