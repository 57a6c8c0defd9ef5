import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawCube, facesAlong } from '../../source/tui/art/cube.ts';
import { diceRows } from '../../source/tui/art/dice-row.ts';
import { DIE_SIZES } from '../../source/tui/art/die-size.ts';
import { AT_REST, posesAt } from '../../source/tui/art/flight.ts';
import { rotated, SQUARE_ON } from '../../source/tui/art/rotation.ts';
import { sceneLines } from '../../source/tui/art/table.ts';
import { tapeLines } from '../../source/tui/art/tape.ts';
import { columnChart } from '../../source/tui/charts/columns.ts';
import { lineChart } from '../../source/tui/charts/line.ts';
import { fitScale, rowsUp } from '../../source/tui/charts/scale.ts';
import { facesChart } from '../../source/tui/screens/fair/charts.ts';
import { cellsOf } from '../../source/tui/terminal/cells.ts';
import { createTheme } from '../../source/tui/theme.ts';
import { dollarsChart } from '../support/charts.ts';

const [UNICODE, ASCII] = [false, true].map((ascii) => createTheme({ ascii, colours: 0 }));
const PIP = 9;

/** The pixels of a drawn die that are pips, each as `x,y`. */
function pipsOf(face, size, rotation) {
	const pips = [];
	const canvas = { set: (x, y, colour) => colour === PIP && pips.push([x, y]) };
	drawCube(canvas, { face, size, left: 0, top: 0, paint: { shades: [1], pip: PIP }, rotation });
	return pips;
}

test.each(DIE_SIZES)(
	'at rest every pip of a die $edge pixels wide is whole, and the face is symmetric',
	(size) => {
		const one = pipsOf(1, size).length;
		for (const face of [2, 3, 4, 5, 6]) {
			const pips = pipsOf(face, size);
			expect(pips).toHaveLength(face * one);
			expect(pips.map(([x, y]) => [size.edge - 1 - x, size.edge - 1 - y]).reverse()).toEqual(pips);
		}
	},
);

test.each([1, 2, 3, 4, 5, 6])(
	'a %d turned over shows 7 less it, and its neighbours are other faces',
	(face) => {
		const size = DIE_SIZES[5];
		const over = rotated(SQUARE_ON, [0, 1, 0], Math.PI);
		expect(pipsOf(face, size, over)).toHaveLength((7 - face) * pipsOf(1, size).length);
		expect(new Set(facesAlong(face).flatMap((shown) => [shown, 7 - shown])).size).toBe(6);
	},
);

test.each(DIE_SIZES.filter(({ pip }) => pip < 5))(
	'a pip of $pip pixels is square, and never a cross',
	(size) => {
		expect(pipsOf(1, size)).toHaveLength(size.pip ** 2);
	},
);

test('the dice settle one after the other, and never pass through each other', () => {
	fc.assert(
		fc.property(fc.string(), fc.nat(), (seed, index) => {
			const resting = (progress) =>
				posesAt({ seed, index }, progress).filter((pose) => pose === AT_REST).length;
			expect([0.5, 0.8, 1].map(resting)).toEqual([0, 1, 2]);
			for (const progress of [0.1, 0.3, 0.6]) {
				const [left, right] = posesAt({ seed, index }, progress);
				expect(left.across).toBeLessThanOrEqual(right.across);
			}
		}),
	);
});

test('the tape rules under the run that matches', () => {
	const lines = tapeLines('551612', '123', { width: 27, height: 2 }, UNICODE).map(stripVTControlCharacters);
	expect(lines).toEqual(['[ ] [5] [5] [1] [6] [1] [2]', 'Latest rolls        ▔▔▔▔▔▔▔']);
});

test('the tape is never wider than its box, where even a blank would rub out a border', () => {
	for (let width = 36; width <= 190; width++) {
		for (const rolls of ['555', '551']) {
			const lines = tapeLines(rolls, '123', { width, height: 9 }, UNICODE).map(stripVTControlCharacters);
			expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(width);
		}
	}
});

test('a scale holds its range, on round steps, and uses most of its rows', () => {
	const heights = fc.double({ min: 0.001, max: 1e9, noNaN: true });
	fc.assert(
		fc.property(heights, fc.integer({ min: 6, max: 66 }), (high, rows) => {
			const scale = fitScale(0, high, rows);
			expect(scale.step.toExponential(3)).toMatch(/^(1\.0|2\.0|2\.5|5\.0)00e/);
			expect(rowsUp(scale, high)).toBeLessThanOrEqual(rows + 1e-6);
			expect(rowsUp(scale, high)).toBeGreaterThan(0.65 * rows);
		}),
	);
});

test('bars rise in eighths from a baseline that they touch, in ASCII too', () => {
	const chart = {
		bars: [
			{ value: 20, exact: 10, label: 'a' },
			{ value: 7.5, exact: 18, label: 'b' },
		],
		label: String,
	};
	expect(columnChart(chart, { width: 11, height: 4 }, UNICODE)).toEqual([
		'20▔██▁ ▔▔▔',
		'10▔██  ▆▆',
		' 0▔▔▔▔▔▔▔▔▔',
		'    a   b',
	]);
	expect(columnChart(chart, { width: 11, height: 4 }, ASCII)).toEqual([
		'20-##o ooo',
		'10-##  ##',
		' 0---------',
		'    a   b',
	]);
});

test('a line is drawn in Braille, with four levels to a row, and in ASCII', () => {
	const chart = dollarsChart([0, 200]);
	const dots = lineChart(chart, { width: 40, height: 13 }, UNICODE).flatMap((line, row) =>
		[...(line.match(/[\u2801-\u28ff]/g) ?? [])].flatMap((cell) =>
			[0x09, 0x12, 0x24, 0xc0].flatMap((bits, level) => (cell.charCodeAt(0) & bits ? [4 * row + level] : [])),
		),
	);
	expect(new Set(dots).size).toBe(41);
	expect(lineChart(chart, { width: 14, height: 5 }, ASCII).map(stripVTControlCharacters)).toEqual([
		'$200|      ***',
		'$100|  ****',
		'  $0|**',
		'    ++--------',
		'     0   rolls',
	]);
});

test.each(DIE_SIZES)(
	'where edges are lines, none cuts into the face of a resting die $edge pixels wide',
	(size) => {
		const lines = [];
		const canvas = { set: (x, y, colour) => colour === 0 && lines.push(Math.max(x, y)) };
		drawCube(canvas, { face: 6, size, left: 0, top: 0, paint: { shades: [1], pip: PIP, lineColour: 0 } });
		expect(lines.filter((at) => at < size.edge)).toEqual([]);
	},
);

test('an exact level shows through a line that settles on it, and has its name on its own row', () => {
	const chart = {
		...dollarsChart([100, 100, 100, 100]),
		levels: [{ at: 100, label: 'exact 45.5%', tone: 'exact' }],
	};
	expect(
		lineChart(chart, { width: 30, height: 6 }, ASCII)
			.map(stripVTControlCharacters)
			.find((line) => line.includes('exact')),
	).toMatch(/^\$100\|(o\*\*){4}o? exact 45.5%$/);
});

test('a mean is marked where it falls, behind the bars', () => {
	const chart = {
		bars: [{ value: 2 }, { value: 1 }, { value: 1 }],
		marker: { at: 1.5, label: 'mean' },
		label: String,
	};
	expect(
		columnChart(chart, { width: 14, height: 5 }, ASCII).map(stripVTControlCharacters).slice(0, 3),
	).toEqual(['       | mean', '2-###  |', '1-### ### ###']);
});

test.each([
	[[23, 12, 18, 23, 6, 18], '6!', 1],
	[[17, 16, 17, 17, 16, 17], '16', 0],
])(
	'of %j, only a bar that the verdict names is marked, and has the colour of a warning',
	(counts, caption, marks) => {
		const theme = createTheme({ ascii: false, colours: 256 });
		const drawn = columnChart(
			facesChart({ name: 'die', counts, totals: false }),
			{ width: 60, height: 12 },
			theme,
		).join();
		expect([drawn.includes(caption), drawn.split('!').length - 1, drawn.includes(theme.code.bad)]).toEqual([
			true,
			marks,
			marks > 0,
		]);
	},
);

test('no coloured block has the ground behind its top, where some fonts would leave a hairline', () => {
	const theme = createTheme({ ascii: false, colours: 256 });
	const size = { width: 40, height: 12 };
	const lines = [
		...sceneLines({ dice: [5, 6], toss: { seed: 'fig', index: 1 }, progress: 1 }, size, theme),
		...diceRows([{ face: 3 }], size, theme),
		...columnChart({ bars: [{ value: 5 }], label: String }, size, theme),
	];
	const cells = lines.flatMap(cellsOf);
	expect(cells.filter(({ value }) => value === '▀')).toEqual([]);
	const full = cells.filter(({ value }) => value === '█').map(({ styles }) => styles);
	expect(full.length).toBeGreaterThan(100);
	expect(full.filter((styles) => !/^38;5;(\d+);48;5;\1$/.test(styles))).toEqual([]);
});
