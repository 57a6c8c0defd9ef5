import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facesAt } from '../../source/core/dice/faces.ts';
import { readSheetFile } from '../../source/storage/sheet/file.ts';
import { readSheet } from '../../source/storage/sheet/read.ts';
import { describeProblem } from '../../source/words/problems.ts';
import { readingLines } from '../../source/words/sheet/notes.ts';
import { run, scratch } from '../support/program.js';

/** A reading in brief, or the words of its refusal. */
function brief(reading) {
	if (!reading.ok) return describeProblem(reading.problem);
	const { shape, dice } = reading.value;
	return `${shape} ${dice.map(({ name, counts }) => `${name}=${counts.join()}`).join(' ')}`;
}

const SIX = { kind: 6 };
const sheet = (content, options) => readSheet([Buffer.from(content)], { ...SIX, ...options });
const read = async (content, options) => brief(await sheet(content, options));
const countsIn = (digits) => [...'123456'].map((face) => digits.split(face).length - 1).join();
const lines = (...rows) => `${rows.join('\n')}\n`;

const numbered = (count, row) => lines(...Array.from({ length: count }, (_, at) => row(at + 1)));

const LIST = lines(3, 1, 6, 6, 2, 6, 4);
const TABLE = lines('throw,who,red,blue', '1,Ann Lee,4.0,2', '2,Bo,1.0,2', '3,Bo,4.0,', '4,Ann Lee,6.0,5');
const TALLY = lines('face,count', '1,12', '2,9', '3,0', '4,15', '5,1100', '6,4');
const SHAPES = [
	[LIST, '=1,1,1,1,0,3'],
	[lines('3,1,6', '6,2,6', '4,4,4'), 'list die=1,1,1,3,0,3'],
	[TABLE, 'columns red=1,0,0,2,0,1 blue=0,2,0,0,1,0'],
	[TALLY, 'tally count=12,9,0,15,1100,4'],
	[
		lines('Pair,Ones,Twos,Threes,Fours,Fives,Sixes', 'A,3,4,2,5,3,3', 'B,2,2,6,,4,3'),
		'class A=3,4,2,5,3,3 B=2,2,6,0,4,3',
	],
];

test.each([
	['as it is', (text) => text],
	['CRLF', (text) => text.replaceAll('\n', '\r\n')],
	['CR and no last ending', (text) => text.trimEnd().replaceAll('\n', '\r')],
	['a byte-order mark', (text) => `\ufeff${text}`],
	['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
	['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
	['semicolons and decimal commas', (text) => text.replaceAll(',', ';').replaceAll('.', ',')],
	['tabs', (text) => text.replaceAll(',', '\t')],
	['quotes', (text) => text.replace(/[^,\n]+/g, '"$&"')],
	['spaces around quotes', (text) => text.replace(/[^,\n]+/g, ' "$&" ')],
	['comments', (text) => `# 1,2,3 "by hand\n${text.trimEnd()} # 5, 5\n# 4\n`],
	['a title', (text) => `Class 7 and its dice\n\n${text}`],
	['empty rows', (text) => text.replaceAll('\n', '\n\n,,\n')],
])('every shape gives the same counts with %s', async (_, saved) => {
	for (const [text, counts] of SHAPES) expect(await read(saved(text))).toContain(counts);
});

test.each([
	['1,2 3;4\t5\n6', {}, 'list die=1,1,1,1,1,1'],
	['[1, 2, 4.0e+00]', {}, 'list die=1,1,0,1,0,0'],
	['51', {}, 'runs die=1,0,0,0,1,0'],
	['123 456 111 2', {}, 'runs die=4,2,1,1,1,1'],
	['Die 1\n4\n5\n', {}, 'list Die 1=0,0,0,1,1,0'],
	['12 3 11', { kind: 12 }, 'list die=0,0,1,0,0,0,0,0,0,0,1,1'],
	['2 12 7 7', { kind: 'totals' }, 'list die=1,0,0,0,0,2,0,0,0,0,1'],
	['My two dice\nred  blue\n 1    2\n 4    4', {}, 'columns red=1,0,0,1,0,0 blue=0,1,0,1,0,0'],
	['#,red\n1,2\n2,2', {}, 'columns red=0,2,0,0,0,0'],
	['Class,7\nwho,red,blue\nAl,1,2\nBo,NA,3', {}, 'columns red=1,0,0,0,0,0 blue=0,1,1,0,0,0'],
	['red,blue\n1,2\n#N/A,3', {}, 'columns red=1,0,0,0,0,0 blue=0,1,1,0,0,0'],
	[TABLE, { columns: ['BLUE'] }, 'columns blue=0,2,0,0,1,0'],
	[TABLE, { columns: ['3'] }, 'columns red=1,0,0,2,0,1'],
	['Al,1\nBo,3', { columns: ['2'] }, 'columns column 2=1,0,1,0,0,0'],
	['throw,red\n1,2\n2,2\n3,1\n4,6\n5,6\n6,6', {}, 'columns red=1,2,0,0,0,3'],
	['1,2\n4,5\n2,3\n3,1\n5,5\n6,1', {}, 'list die=3,2,2,1,3,1'],
	['1,2\n2,2\n3,1\n4,6\n5,6\n6,6', {}, 'tally die=2,2,1,6,6,6'],
	['2: 30\n1: 12\nTotal: 42', { kind: 2 }, 'tally die=12,30'],
	['face,red,blue,percent\n1,"1,200",7,60\n2,800.0,9,40', { kind: 2 }, 'tally red=1200,800 blue=7,9'],
	['face,red,blue\n1,12,7\n2,8,9', { kind: 2, columns: ['blue'] }, 'tally blue=7,9'],
	['1,2,3,4,5,6\n12,11,13,14,15,16', {}, 'tally die=12,11,13,14,15,16'],
	['1,2,3,4,5,6\n5,3,4,6,2,4', {}, 'tally die=5,3,4,6,2,4'],
	['who,red,blue\nAl,4,2\nBo,5,2\nTotal,9,4', {}, 'columns red=0,0,0,1,1,0 blue=0,2,0,0,0,0'],
	['who,red\nSum,4\nBo,5', {}, 'columns red=0,0,0,1,1,0'],
	['Ann,Bob\n1,2\n3,7\n4,15', {}, 'columns Ann=1,0,1,1,0,0'],
	['Face,1,2,3\nCount,2,1,3', { kind: 3 }, 'tally Count=2,1,3'],
	['Casino,Player\n4,2\n1,6', {}, 'columns Casino=1,0,0,1,0,0 Player=0,1,0,0,0,1'],
	['kum,H,Zahl\n-,-,-\n9,9,1\n22,13,2\n32,10,3\n40,8,4', { kind: 4 }, 'tally H=9,13,10,8'],
	['Al,1\nBo,3\nCy,4', {}, 'columns column 2=1,0,1,1,0,0'],
	[TABLE, { columns: ['blue', 'red'] }, 'columns blue=0,2,0,0,1,0 red=1,0,0,2,0,1'],
	[TALLY.replace('3,0\n', ''), {}, 'tally count=12,9,0,15,1100,4'],
	['9 1\n11 2\n7 3\n12 4\n8 5\n13 6', {}, 'tally die=9,11,7,12,8,13'],
	['My die\nMade on: 3/4/2026\n1: 9\n2: 11', { kind: 2 }, 'tally die=9,11'],
	['Row Labels,Count of Roll\n1,9\n2,11\n(blank),\nGrand Total,20', { kind: 2 }, 'tally Count of Roll=9,11'],
	[
		'Zahl,H,kum,E,(H-E)^2,fx\n1,9,9,10,1,9\n2,13,22,10,9,26\n3,10,32,10,0,30\n4,8,40,10,4,32',
		{ kind: 4 },
		'tally H=9,13,10,8',
	],
	['Face,1,2,3,4\nA,9,8,7,6\nB,5,6,9,10\nSumme,14,14,16,16', { kind: 4 }, 'class A=9,8,7,6 B=5,6,9,10'],
	[
		'Group,1,2,3,4,Total\n1,9,8,7,6,30\n2,9,9,9,9,36',
		{ kind: 4, columns: ['group 2'] },
		'class Group 2=9,9,9,9',
	],
	['Which table are you on?,What did you roll?\n3,5\n6,5\n1,2', {}, 'columns What did you roll?=0,1,0,0,2,0'],
	[`Tisch,Wurf\n${'3,5\n1,5\n4,6\n2,2\n'.repeat(6)}`.replace('3,5', '1,5'), {}, 'columns Wurf=0,6,0,0,12,6'],
	[
		'Augen,a,b,c,Summe\n1,8,8,5,21\n2,2,10,7,19\n3,9,4,7,20\n4,21,18,21,60',
		{ kind: 4 },
		'tally a=8,2,9,21 b=8,10,4,18 c=5,7,7,21',
	],
	['Who,Set,1s,2s\nAl,x,1,2\nBo,y,3,4\nCy,x,5,7', { kind: 2, by: 'set' }, 'class x=6,9 y=3,4'],
	[
		`Group,Ones,Twos,Threes,Fours\n${numbered(4, (at) => `${at},2,2,2,20`)}`,
		{ kind: 4, columns: ['4'] },
		'class Group 4=2,2,2,20',
	],
	[
		'Gruppe,Eins,Zwei,Drei,Vier\nA,9,1,5,5\nB,4,4,4,8\nC,2,7,6,5',
		{ kind: 4 },
		'class A=9,1,5,5 B=4,4,4,8 C=2,7,6,5',
	],
	[
		'Roll 1,Roll 2,Roll 3,Roll 4\n1,2,3,4\n4,3,2,1',
		{ kind: 4, columns: ['roll 2'] },
		'columns Roll 2=0,1,1,0',
	],
	['who,a,b,c,d\nAl,1,2,3,4\nBo,2,2,1,1', { kind: 4, columns: ['a'] }, 'columns a=1,1,0,0'],
	['Kind,1,2,3\nAl,4,5,6\nBo,2,2,1', {}, 'columns 1=0,1,0,1,0,0 2=0,1,0,0,1,0 3=1,0,0,0,0,1'],
	['Wurf,Zahl\n1,2\n2,2\n3,1\n4,6\n5,6\n6,6', { as: 'rolls' }, 'columns Zahl=1,2,0,0,0,3'],
	['Wurf,Zahl\n1,2\n2,2\n3,1\n4,6\n5,6\n6,6', { as: 'counts' }, 'tally Zahl=2,2,1,6,6,6'],
	[
		`Gruppe,Wurf\n${numbered(8, (at) => `${Math.ceil(at / 4)},${'41635214'[at - 1]}`)}`,
		{},
		'columns Wurf=2,1,1,2,1,1',
	],
	['g,roll\n1,4\n,2\n2,6', { by: 'g' }, 'columns g 1=0,1,0,1,0,0 g 2=0,0,0,0,0,1'],
	[`who,roll\n${'Al,6\n'.repeat(20)}`, {}, 'columns roll=0,0,0,0,0,20'],
	['Trial,Roll\n1,4\n2,2\nMittel,3', {}, 'columns Roll=0,1,0,1,0,0'],
	['who,Wurf\nAl,4\nBo,5\nSumme,9\nMittel,4.5', {}, 'columns Wurf=0,0,0,1,1,0'],
	['3\n0\nNA\n9', { kind: 10 }, 'list die=0,0,1,0,0,0,0,0,1,1'],
	['When,Your rolls\n9:10,"3, 1, 6"\n9:11,2 2 5', {}, 'columns Your rolls=1,2,1,0,1,1'],
	['# red,blue\n4,2\n1,6', {}, 'columns red=1,0,0,1,0,0 blue=0,1,0,0,0,1'],
	['sep=,\n3\n1', {}, 'list die=1,0,1,0,0,0'],
	['[1] 3 6\n[3] 2 2', {}, 'list die=0,2,1,0,0,1'],
	['"x"\n"1" 4\n"2" 5', {}, 'columns x=0,0,0,1,1,0'],
	['who,roll\n#1,4\n# 2,5\n# a remark', {}, 'columns roll=0,0,0,1,1,0'],
	['| a | b |\n|---|---|\n| 1 | 2 |', {}, 'columns a=1,0,0,0,0,0 b=0,1,0,0,0,0'],
	['who,roll\nAl,3\nBo,4\nMax,2', {}, 'columns roll=0,1,1,1,0,0'],
	['who,roll\nAl,3\nBo,4\nMin,3\nMax,4\nCount,2', {}, 'columns roll=0,0,1,1,0,0'],
	['who,roll\nAl,2\nBo,4\nKeskiarvo,3.00', {}, 'columns roll=0,1,0,1,0,0'],
	['red,blue\n3,4\nRecorded by Ann', {}, 'columns red=0,0,1,0,0,0 blue=0,0,0,1,0,0'],
])('%j with %j is read', async (text, options, reading) => expect(await read(text, options)).toBe(reading));

const square = (header) =>
	lines(header) + numbered(6, (at) => `${at},${[1, 2, 3, 4, 5, 6].map((face) => 7 + at * face)}`);
const TOTALS_TALLY = lines('total,n', ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((total) => `${total},3`));
const wide = (columns) => lines(new Array(columns).fill('a').join(), new Array(columns).fill(1).join());

test.each([
	['nothing', '', {}, /no rolls/],
	['a header alone', '# 1 2\nred,blue\n', {}, /no rolls/],
	['binary data', 'PK\x03\x04\x14\0', {}, /binary/],
	['a larger die', '3\n17\n1\n20', {}, /^Line 2 has "17".* Use --sides 20 /],
	['a run of a larger die', '1234567812345', {}, /^Line 1 has "7".* Use --sides 8 /],
	['totals', '3\n11\n9\n6', {}, /^Line 3 has "9".* Use --totals /],
	['totals that look like runs', '3\n11\n12\n6', {}, /^Line 2 has "11".* Use --totals /],
	['one die as totals', '3\n1\n', { kind: 'totals' }, /^Line 2 has "1".* --sides 3 /],
	['counts that look like runs', '23,12,16,23,11,15', {}, /--counts/],
	['a numbered list', '1. 4\n2. 6\n3. 1', {}, /[Ll]ine 1 has "1\."/],
	['six numbered rolls', '1. 4\n2. 6\n3. 1\n4. 2\n5. 2\n6. 5', {}, /[Ll]ine 1 has "1\."/],
	['a fraction', 'roll\n2\n2.5', {}, /^Line 3 has "2.5", which is not a face from 1 to 6\.$/],
	['a spreadsheet error', '1,2\n#DIV/0!,3', {}, /^Line 2 has "#DIV\/0!"/],
	['control codes', '1\n\x1b2', {}, /"\\x1b2"/],
	['a bad column', TABLE, { columns: ['who'] }, /^Line 2 has "Ann Lee" under "who"/],
	['an unknown column', TABLE, { columns: ['5'] }, /no column "5", only "throw", "who", "red" and "blue"/],
	['no column of faces', 'who,sum\nAl,4\nBo,9', {}, /^Line 3 has "9" under "sum".*--totals/],
	['shares', 'face,p\n1,0.4\n2,0.6', { kind: 2 }, /shares and no counts: line 2 has "0.4"/],
	['whole percentages', 'face,%\n1,40\n2,60', { kind: 2 }, /shares and no counts/],
	['a count of 1.000', 'face,n\n1,1.000\n2,900', { kind: 2 }, /not "1.000" on line 2/],
	['a tally with a face mistyped', TALLY.replace('6,4', 'sx,4'), {}, /counts.*line 7 has "sx"\.$/],
	[
		'numbered rolls or a tally',
		'Wurf,Zahl\n1,2\n2,2\n3,1\n4,6\n5,6\n6,6',
		{},
		/tally.* or columns of rolls.*--as counts.*--as rolls/,
	],
	['a square of counts', square('x,1,2,3,4,5,6'), {}, /a tally or a class sheet.*--as tally .*--as class/],
	['rows that add up alike', 'a,b,c,d,e,f\n1,2,3,4,5,5\n5,5,4,3,2,1', {}, /class sheet or columns of rolls/],
	['a face mistyped in the middle', TALLY.replace('3,0', 'x,0'), {}, /counts.*line 4 has "x"\.$/],
	['a heading mistyped', 'Group,1,2,NaN,4,5,6\nA,9,9,9,9,9,9', {}, /counts.*line 1 has "NaN"\.$/],
	['counts with no faces', 'a,b\n9,9\n9,9', { as: 'counts' }, /no row or column that names the faces/],
	[
		'the class sheet of a smaller die',
		'Group,1,2,3,4\nA,3,4,5,2\nB,1,6,3,4',
		{},
		/counts.*it lists 4\. Use --sides 4 /,
	],
	[
		'one slip in many rolls',
		`${'1 2 3 4 5 6 '.repeat(9)}7`,
		{},
		/has "7", .* 6\. The numbers run from 1 to 7\. If the die has another size, --sides takes it\.$/,
	],
	[
		'numbers of dice beside a d20',
		'die_id,result\n1,6\n1,15\n40,20',
		{},
		/"15" under "result".* --sides 20 /,
	],
	['groups beside a d20', 'group,roll\n1,6\n1,15\n2,20', {}, /"15" under "roll".* --sides 20 /],
	[
		'mixed dice',
		'set,die,result\nred,d6,4\nred,d20,17\nred,d%,0',
		{},
		/"17" under "result", .* 6\. The numbers run from 0 to 17/,
	],
	['both 0 and 10', '3\n0\n10\n', { kind: 10 }, /^Line 2 has "0"/],
	[
		'counts in long form',
		`die,face,count\n${numbered(6, (at) => `red,${at},2`)}${numbered(6, (at) => `blue,${at},${7 - at}`)}`,
		{},
		/^"count" holds counts, but no column lists each face once/,
	],
	[
		'1,001 groups',
		`g,roll\n${numbered(1001, (at) => `g${at},3`)}`,
		{ by: 'g' },
		/too many dice: the limit is 1,000/,
	],
	[
		'a class of 1,001',
		`Group,1s,2s,3s,4s,5s,6s\n${numbered(1001, (at) => `${at},1,2,3,4,5,9`)}`,
		{},
		/too many dice/,
	],
	['a tally of a smaller die', '1,111\n2,123\n3,116\n4,121', {}, /counts.*--sides 4 /],
	['a tally of totals', TOTALS_TALLY, {}, /counts.*line 7 has "7".*--totals/],
	['six small counts', 'Count\n3\n4\n2\n5\n3\n3', {}, /^"Count" holds counts.*--counts/],
	['a larger die, of which one column stays low', 'a,b,c,d\n8,7,3,1\n2,5,7,4', {}, /--sides 8 /],
	[
		'a slip that would leave only the expected counts',
		'x,a,b\n1,9,10\n2,1o,10',
		{ kind: 2 },
		/not "1o" on line 3/,
	],
	[
		'groups that are not UTF-8',
		Buffer.from('who,roll\nMüller,4\nMöller,2', 'latin1'),
		{ by: 'who' },
		/not UTF-8: line 2/,
	],
	[
		'six numbered groups of a larger die',
		`x,1,2,3,4,5,6,7,8\n${numbered(6, (at) => `${at},${at},${20 - at},9,8,7,9,9,8`)}`,
		{},
		/line 1 has "7"\. Use --sides 8 /,
	],
	[
		'six numbered groups with totals of two dice',
		`x,2,3,4,5,6,7,8,9,10,11,12\n${numbered(6, (at) => `${at},${(at * 5) % 7},3,4,7,9,${9 + at * at},9,8,5,3,1`)}`,
		{},
		/Use --totals /,
	],
	['faces alone', 'Face\n1\n2\n3\n4\n5\n6', {}, /lists the faces, but not how many/],
	['a blank worksheet', 'Face,Count\n1,\n2,', { kind: 2 }, /lists the faces, but not how many/],
	['a row too wide', 'a,b\n1,2\n1,2,3', {}, /^Line 3 has 3 cells/],
	['a gap between spaces', 'a b\n1 2\n1 2\n  3', {}, /^Line 4 has 1 cell/],
	['an open quote', 'a,b\n1,"2\n3,4\n', {}, /quote.*line 2/],
	[
		'quotes in comments that hide rows',
		'who,a,b\nAnn,1,2\nBo,3,4\n# a,b,c,"d\nCy,5,6\n# e"\n',
		{},
		/quote.*line 4/,
	],
	['1,001 columns', wide(1001), {}, /limit is 1,000/],
	['a long cell', `a,b\n1,2\n1,${'x'.repeat(4097)}`, {}, /^Line 3 .*limit is 4,096/],
	['a long word in a list', `1\n2\n${'x'.repeat(4097)}`, {}, /^Line 3 .*limit is 4,096/],
])('%s is refused', async (_, text, options, words) => expect(await read(text, options)).toMatch(words));

test('what is just within the limits is read, and a list has no columns to limit', async () => {
	expect((await sheet(wide(1000))).value.dice).toHaveLength(1000);
	expect(await read(`a,b\n1,${'🎲'.repeat(4096)}`)).toBe('columns a=1,0,0,0,0,0');
	expect(await read('1,2,'.repeat(3000))).toBe('list die=3000,3000,0,0,0,0');
});

test('all that was not counted is named', async () => {
	const { value } = await sheet(`Our dice\n${TABLE}`);
	expect(readingLines(value)).toEqual([
		'Read as columns of rolls: 2 dice of 6 sides.',
		'Passed over line 1 as a title: "Our dice".',
		'Passed over "throw": it numbers the rows.',
		'Passed over "who": it holds text.',
	]);
});

test.each([
	['red,blue\n4,NA\n-,2', 'Passed over 2 missing values.'],
	['roll,n\n1,8\n2,11\n3,7\n5,9\n6,5', 'Took 1 count that was blank or left out as 0.'],
	['1 2 3 4 '.repeat(10), 'No roll is over 4. For a die of 4 sides, use --sides 4.'],
	['1 2 3 '.repeat(10), 'No roll is over 3. For a die of 3 sides, use --sides 3.'],
	['1 1 1 1 1 1 1 2 4 '.repeat(5), 'No roll is over 4. If the die has fewer sides, --sides takes its size.'],
	['who,where,roll\nAl,here,6', 'Passed over "who" and "where": they hold text.'],
])('what is assumed of %j is said', async (text, note) => {
	expect(readingLines((await sheet(text)).value).slice(1)).toEqual([note]);
});

test('on percentile dice 00 is 100, and the reading says so', async () => {
	const { value } = await sheet('17 00 05 00', { kind: 100 });
	expect([5, 17, 100].map((face) => value.dice[0].counts[face - 1])).toEqual([1, 1, 2]);
	expect(readingLines(value)[1]).toBe('Took 00 as 100, as percentile dice are marked.');
});

test('a class sheet of 1,000 is read whole', async () => {
	const { value } = await sheet(
		`Group,1s,2s,3s,4s,5s,6s\n${numbered(1000, (at) => `${at},1,2,3,4,5,${at}`)}`,
	);
	expect(value.dice.map(({ counts }) => counts[5])).toEqual(Array.from({ length: 1000 }, (_, at) => at + 1));
});

describe('a stream', () => {
	const digits = facesAt('fig', 0, 30_000);
	const pairs = digits.slice(0, 600).match(/../g);
	// Past this much, text is no longer part of the sample that tells the shape.
	const filler = `# ${'-'.repeat(300_000)}\r\n`;
	const rows = pairs.map(([red, blue]) => `${red}.0,${blue} # 1\r\n,,#REF!\r\n`).join('');
	const [reds, blues] = [0, 1].map((side) => countsIn(pairs.map((pair) => pair[side]).join('')));

	test.each([
		['runs', `\r\n${filler}${digits}\r\n# 66\r\n4.0`, `runs die=${countsIn(`${digits}4`)}`],
		['a table', `a,b,c\r\n,,1\r\n${filler}${rows}`, `columns a=${reds} b=${blues}`],
		[
			'a fault',
			`1\r\n${filler}${'2\r\n'.repeat(500)}#REF!`,
			'Line 503 has "#REF!", which is not a face from 1 to 6.',
		],
	])('of %s reads the same however it is cut', async (_, text, reading) => {
		const bytes = Buffer.from(text);
		const cut = fc.oneof(fc.nat(bytes.length - filler.length), fc.nat(12)).map((back) => bytes.length - back);
		await fc.assert(
			fc.asyncProperty(fc.array(cut, { minLength: 20, maxLength: 40 }), async (cuts) => {
				const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length];
				const chunks = edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
				expect(brief(await readSheet(chunks, SIX))).toBe(reading);
			}),
			{ numRuns: 4 },
		);
	});

	test.each([
		['', '9\n', /^Line 1 has "9"/],
		['0', '1', /^Line 1 has "0"/],
		['1\n', 'x', /too long/],
		['a,b\n', '7,x\n', /^Line 2 has "7"/],
	])('of %j and then %j without end is refused, and closed', async (start, repeated, words) => {
		let open = true;
		async function* endless() {
			try {
				yield Buffer.from(start);
				for (;;) yield await turn(Buffer.from(repeated.repeat(50_000)));
			} finally {
				open = false;
			}
		}
		expect(brief(await readSheet(endless(), SIX))).toMatch(words);
		await expect.poll(() => open).toBe(false);
	});
});

test('a path is read, refused or abandoned', async () => {
	const folder = scratch();
	const path = join(folder, 'rolls.txt');
	expect(brief(await readSheetFile(path, SIX))).toBe(`There is no file "${path}".`);
	expect(brief(await readSheetFile(folder, SIX))).toMatch(/is a folder/);
	expect(brief(await readSheetFile('x'.repeat(5000), SIX))).toMatch(/cannot be read: name too long/);
	writeFileSync(path, LIST);
	expect(brief(await readSheetFile(path, SIX))).toBe('list die=1,1,1,1,0,3');
	await expect(readSheetFile(path, SIX, AbortSignal.abort())).rejects.toThrow(/abort/);
});

test('in the lab, where no shell has seen the path, ~ is the home folder', async () => {
	const home = scratch();
	writeFileSync(join(home, 'rolls.txt'), LIST);
	const { stdout } = await run('', { input: 'o\n5\n~/rolls.txt\n', env: { HOME: home } });
	expect(stdout).toContain('7 rolls: ');
});
