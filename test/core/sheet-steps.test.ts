// Each step of reading a sheet, by itself. `test/storage/sheet.test.ts` has them together.

import { describe, expect, test } from 'vitest';
import { adviceOn } from '../../source/core/sheet/advice.ts';
import { countOf, wholeOf } from '../../source/core/sheet/cells.ts';
import { labelledWidthOf, withoutComment } from '../../source/core/sheet/comments.ts';
import { tableOfClass } from '../../source/core/sheet/counts/class-sheet.ts';
import { assumeFacesAcross, findFacesAcross } from '../../source/core/sheet/counts/faces-across.ts';
import { findFacesDown } from '../../source/core/sheet/counts/faces-down.ts';
import { rolesOfCounts } from '../../source/core/sheet/counts/roles.ts';
import { holdingOf } from '../../source/core/sheet/counts/shape.ts';
import { tableOfTally } from '../../source/core/sheet/counts/tally.ts';
import { layoutOf } from '../../source/core/sheet/layout.ts';
import { groupColumnsOf, rolesOfRolls } from '../../source/core/sheet/rolls/roles.ts';

/** A sample from rows that are parted by bars. */
function sampleOf(text) {
	const rows = text.split('|').map((row, index) => ({ line: index + 1, cells: row.split(',') }));
	return { delimiter: ',', rows, isWhole: true, labelledWidth: 0, sideColumns: [] };
}

/** The same, from columns. */
function turned(text) {
	const columns = text.split('|').map((column) => column.split(','));
	return columns[0].map((_, row) => columns.map((column) => column[row]).join()).join('|');
}

const FACES = '1,2,3,4,5,6';
const COUNTS = '9,11,10,13,11,6';
const OTHER_COUNTS = '14,7,9,10,8,12';
/** Six numbers that could be counts or rolls. */
const SMALL = '2,2,1,6,5,6';

function tallyOf(columns, kind = 6) {
	const sample = sampleOf(turned(columns));
	return tableOfTally(findFacesDown(sample, kind), sample, kind);
}

function classOf(rows, by) {
	const sample = sampleOf(rows);
	return tableOfClass(findFacesAcross(sample, 6), sample, { kind: 6, by });
}

test.each([
	['4.0', 4, 4],
	['1e+05', 100_000, 100_000],
	['2,10E+05', 210_000, 210_000],
	['1.5e0', Number.NaN, Number.NaN],
	['1,200', Number.NaN, 1200],
	['NA', Number.NaN, 0],
])('the cell %j is the whole number %d and the count %d', (cell, whole, count) => {
	expect([wholeOf(cell), countOf(cell)]).toEqual([whole, count]);
});

test.each([
	['Group,a,b|#1,9,12|Late,8,12', true],
	['colour,roll|#FF0000,4|#00FF00,2', true],
	['a,b,c|#4,5,6|1,2,3', false],
	['Group,a,b|# a remark,no more|Late,8,12', false],
	['Group,a,b|#1,2,3,4,5|Late,8,12', false],
])('in %j, that the second line is a row is %s', (text, isRow) => {
	const { rows } = sampleOf(text);
	const table = { delimiter: ',', labelledWidth: labelledWidthOf(rows) };
	expect(withoutComment(rows[1], table) !== undefined).toBe(isRow);
});

test.each([
	['Our dice,|Class,7|who,roll|Al,1|Bo,2', 'who,roll'],
	[',0,1|0,5,3|1,6,3', ',0,1'],
	['Name,1,2|Al,5,3|Bo,6,3', 'Name,1,2'],
	[',roll|,1|,4', ',roll'],
	['red,blue|1,4,2|2,6,6', ',red,blue'],
	['Our dice,|4,2|1,6', undefined],
	['Al,1|Bo,2|Cy,3|Di,absent|Ed,4', undefined],
])('the header of %j is %j', (text, header) => {
	expect(layoutOf(sampleOf(text)).header?.cells.join()).toBe(header);
});

describe('step 1 finds the faces', () => {
	test.each([
		[`Face,${FACES}|Count,${COUNTS}`, 0],
		[`No,${FACES}|Zahl,${FACES}|H,${COUNTS}`, 1],
		[',1,2,3,4,5|Var1,1,2,3,5,6|Freq,8,11,7,9,5', 1],
		[',3,1,4,2,0,5|Zahl,4,2,5,3,1,6|H,13,11,11,10,9,6', 1],
		[`Zahl,${FACES}|red,3,1,2,6,5,4|blue,${SMALL}`, 0],
		[`H,9,12,10,13,11,7|Zahl,${FACES}`, 1],
		[`red,${SMALL}|blue,${SMALL}`, undefined],
	])('of the columns %j in column %s', (columns, column) => {
		expect(findFacesDown(sampleOf(turned(columns)), 6)?.column).toBe(column);
	});

	test.each([
		['Name,Die,1,2,3,Total|Al,red,4,5,6,15', [2, 3, 4], [1, 2, 3]],
		['Name,Threes,Twos,How many 1s in 30?|Al,4,5,6', [1, 2, 3], [3, 2, 1]],
		['who,a,b,c|Al,1,2,3', undefined, undefined],
	])('across %j', (rows, columns, faces) => {
		const found = findFacesAcross(sampleOf(rows), 6);
		expect([found?.columns, found?.faces]).toEqual([columns, faces]);
	});

	test.each([
		['Nr,a,b,c,d,Yht|1,9,1,5,5,20|2,4,4,4,8,20', [1, 2, 3, 4]],
		['who,a,b,c,d,e|Al,9,1,5,5,3|Bo,4,4,4,8,2', undefined],
		['who,Roll 1,Roll 2,Roll 3,Roll 4|Al,3,1,2,2|Bo,4,4,4,1', undefined],
	])('in order, under the unknown words of %j', (rows, columns) => {
		expect(assumeFacesAcross(sampleOf(rows), 4)?.columns).toEqual(columns);
	});
});

describe('step 2', () => {
	const cellsOf = ({ series }) => series.map(({ name, cells }) => [name, ...cells.map(({ value }) => value)]);

	test('makes the same series of a class sheet and of a tally', () => {
		const text = `Face,${FACES}|Ash,${COUNTS}|Elm,${OTHER_COUNTS}`;
		expect(cellsOf(tallyOf(text))).toEqual(cellsOf(classOf(text)));
		expect(cellsOf(classOf(text))[1].join()).toBe(`Elm,${OTHER_COUNTS}`);
	});

	test('names a row by all its labels, through merged cells, and lists those that form groups', () => {
		const rows = `When,Class,Pair,${FACES}|9:10,7A,1,${COUNTS}|9:11,,2,${COUNTS}|9:12,7B,3,${COUNTS}|9:13,,4,${COUNTS}`;
		const namesIn = ({ series }) => series.map(({ name }) => name);
		expect(namesIn(classOf(rows))).toEqual(['7A Pair 1', '7A Pair 2', '7B Pair 3', '7B Pair 4']);
		expect(classOf(rows).groupColumns).toEqual(['Class']);
		expect(namesIn(classOf(rows, 'class'))).toEqual(['7A', '7A', '7B', '7B']);
	});

	test('does not take two pupils with one name for a group', () => {
		expect(classOf(`Pair,${FACES}|Sam,${COUNTS}|Sam,${COUNTS}|Ann,${COUNTS}`).groupColumns).toEqual([]);
	});

	test('finds fault with a face that comes twice', () => {
		expect(classOf(`Name,${FACES},${FACES}|Al,${COUNTS},${COUNTS}`).fault.problem.kind).toBe('otherTally');
	});
});

describe('step 3 gives a role', () => {
	test.each([
		[OTHER_COUNTS, 'die'],
		[COUNTS, 'die'],
		['9,20,30,43,54,60', 'running'],
		['10,10,10,10,10,10', 'expected'],
		['15,18,17,22,18,10', 'shares'],
		['-1,1,0,3,1,-4', 'derived'],
		['9,22,30,52,55,36', 'derived'],
		[',,fell,,,', 'text'],
		['9,1o,3,3,3,3', 'notCount'],
		[',,,,,', 'empty'],
	])('to %j beside some counts: %s', (cells, role) => {
		expect(rolesOfCounts(tallyOf(`Zahl,${FACES}|a,${COUNTS}|b,${cells}`), 6)).toEqual(['die', role]);
	});

	test('to the ways of each total, even before the counts', () => {
		const columns = 'S,2,3,4,5,6,7,8,9,10,11,12|W,1,2,3,4,5,6,5,4,3,2,1|H,2,7,9,10,15,19,12,11,8,5,2';
		expect(rolesOfCounts(tallyOf(columns, 'totals'), 'totals')).toEqual(['expected', 'die']);
	});

	test('to each row of a class sheet, where Max and a flat first row are people', () => {
		const rows = `Name,${FACES}|Al,10,10,10,10,10,10|Max,${COUNTS}|Yht,19,21,20,23,21,16|Rolls each,60,,,,,`;
		expect(rolesOfCounts(classOf(rows), 6)).toEqual(['die', 'die', 'sum', 'derived']);
	});

	const columnsOf = (text) =>
		text.split('|').map((column) => {
			const [name, ...cells] = column.split(',');
			return { name, cells, isUnheaded: false };
		});
	const [RED, BLUE] = ['red,3,1,4,1,5,2,6,5', 'blue,2,6,1,3,1,2,2,4'];

	test.each([
		[`x,1,2,3,4,5,6,7,8|${RED}`, 6, 'numbering,die'],
		[`x,1,2,3,1,2,1,1,2|${RED}`, 6, 'pattern,die'],
		[`x,1,1,1,2,2,2,3,3|${RED}`, 6, 'pattern,die'],
		['x,1,2,3,4|y,1,2,3,4', 6, 'numbering,die'],
		['x,1,1,1,2,2,2,3,3', 6, 'die'],
		[`Roll 1,1,1,1,2,2,2,3,3|${RED}`, 6, 'die,die'],
		[`Sides,6,4,6,6,4,4,6,4|${RED}`, 6, 'labels,die'],
		[`${RED}|${BLUE}|x,5,7,5,4,6,4,8,9`, 6, 'die,die,sum'],
		[`${RED}|${BLUE}|x,5,7,5,4,6,4,8,9`, 'totals', 'part,part,die'],
		[`${RED}|${BLUE}|x,2.5,3.5,2.5,2,3,2,4,4.5`, 6, 'die,die,derived'],
		[`${RED}|x,3,4,8,9,14,16,22,27`, 6, 'die,running'],
		['red,3,,1,4,1,5|x,3,,4,8,9,14', 6, 'die,running'],
	])('to the rolls %j of %s: %s', (text, kind, roles) => {
		expect(rolesOfRolls(columnsOf(text), kind).join()).toBe(roles);
	});

	test('and only labels that gather several rolls would split them', () => {
		const labels = 'set,x,x,x,x,y,y,y,y|who,a,b,c,d,e,f,g,h|class,z,z,z,z,z,z,z,z|notes,,fell,,,odd,,,';
		const columns = columnsOf(`${labels}|${RED}`);
		expect(groupColumnsOf(columns, rolesOfRolls(columns, 6))).toEqual(['set']);
	});
});

describe('step 4', () => {
	const holdsOf = (rows) => {
		const holding = holdingOf(sampleOf(rows), { kind: 6 });
		if (!holding.ok) return holding.problem.readings.join(' or ');
		return holding.value.holds === 'counts' ? holding.value.table.shape : holding.value.holds;
	};

	test.each([
		[`x,${FACES}|y,${COUNTS}`, 'tally'],
		[`Face,${FACES}|y,${SMALL}`, 'tally'],
		[`x,${FACES}|Count,${SMALL}`, 'tally'],
		[`x,${FACES}|y,${SMALL}|z,4,4,4,4,4,4`, 'tally'],
		[`x,${FACES}|y,${SMALL}|z,4,7,1,3,3,2`, 'tally'],
		[`Trial,${FACES}|y,${SMALL}`, 'rolls'],
		[`x,3,1,2,6,5,4|y,${SMALL}`, 'rolls'],
		[`x,${FACES}|y,${SMALL}`, 'either'],
		['x,1,2,3,5,6|y,8,11,7,9,5', 'tally'],
		['x,1,2,3,4,5|y,8,11,7,9,5', 'either'],
	])('takes the columns %j for %s', (columns, holds) => expect(holdsOf(turned(columns))).toBe(holds));

	const square = (corner) =>
		[
			`${corner},${FACES}`,
			...[1, 2, 3, 4, 5, 6].map(
				(row) =>
					`${row},${7 + 2 * row},${9 + (row % 2)},${8 + (row % 3)},${10 + 2 * row},${12 - (row % 4)},${7 + (row % 5)}`,
			),
		].join('|');

	test.each([
		[`Name,${FACES}|Al,${SMALL}|Bo,6,6,5,1,2,2`, 'class'],
		[`Pair,${FACES}|A,${SMALL}|B,1,1,2,6,6,3`, 'class'],
		[`Name,${FACES}|Al,${SMALL}|Bo,1,1,2,6,6,3`, 'either'],
		[square('Group'), 'class'],
		[square('x'), 'tally or class'],
		[square('x').replace(FACES, 'a,b,c,d,e,f'), 'tally or class'],
		[square('Face').replace(FACES, 'a,b,c,d,e,f'), 'tally'],
	])('takes the rows %j for %s', (rows, holds) => expect(holdsOf(rows)).toBe(holds));
});

test.each([
	['a twenty-sided die', [6, 15, 20, 3, 11], { advice: [{ kind: 20 }] }],
	['a few totals', [3, 11, 9, 6], { advice: [{ kind: 'totals' }, { kind: 12 }] }],
	['counts far under 100', [19, 21, 20, 23, 21, 16], { extremes: { lowest: 16, highest: 23 } }],
	['a strong bias', [1, 20, ...new Array(20).fill(10)], { extremes: { lowest: 1, highest: 20 } }],
	['one slip', [7, ...'123456'.repeat(9)].map(Number), { extremes: { lowest: 1, highest: 7 } }],
])('the advice on %s', (_, values, advice) => {
	const seen = Array.from({ length: 101 }, (_, number) => values.filter((value) => value === number).length);
	expect(adviceOn(seen, 6)).toEqual(advice);
});
