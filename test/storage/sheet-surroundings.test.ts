// What people write in and around their rolls: absences, slips, footers, and other tables.

import { expect, test } from 'vitest';
import { readSheet } from '../../source/storage/sheet/read.ts';
import { describeProblem } from '../../source/words/problems.ts';
import { readingLines } from '../../source/words/sheet/notes.ts';

/** Reads rows that are parted by bars. Gives the counts of each die and then the notes, or the words of the refusal. */
async function read(rows, options) {
	const reading = await readSheet([Buffer.from(rows.replaceAll('|', '\n'))], { kind: 4, ...options });
	if (!reading.ok) return describeProblem(reading.problem);

	const counts = reading.value.dice.map((die) => die.counts.join()).join(' ');
	return [`${counts}.`, ...readingLines(reading.value).slice(1)].join(' ');
}

/** Seven rolls, whose counts are 1, 3, 1 and 2. */
const NAMED = 'Imię,Wynik|Al,2|Bo,4|Cy,2|Di,1|Ed,3|Flo,2|Gil,4';
const NUMBERED = 'Rzut,Wynik|1,2|2,4|3,2|4,1|5,3|6,2|7,4';
const TALLY = 'Oczka,Ile|1,1|2,3|3,1|4,2';

function beside(left, right) {
	const [lefts, rights] = [left.split('|'), right.split('|')];
	const rowAt = (_, row) => `${lefts[row] ?? ','},,${rights[row] ?? ','}`;
	return Array.from({ length: Math.max(lefts.length, rights.length) }, rowAt).join('|');
}

test.each([
	['an absent pupil', 'who,a,b|Al,1,2|Bo,krank,|Cy,3,4', /^1,0,1,0 0,1,0,1\. .*1 word .* line 3 has "krank"/],
	['a cocked die', 'No,a,b|1,1,2|2,cocked,2|3,3,4', /^1,0,1,0 0,2,0,1\. /],
	['a number among remarks', 'a,note|1,fun|2,4|3,odd', /^1,1,1,0\. Passed over "note"/],
	['a grid between a name and a mean', 'Ann;;;2C;|1;2;3;4;4|2;2;1;3;4||Snitt;2,6;;;', /^2,3,2,3\. .*line 5/],
	[
		'a grid with a rising column',
		[...'123412341234']
			.map((_, row) => `${'314221434132'[row]},${'241331242413'[row]},${'111222333444'[row]}`)
			.join('|'),
		/^9,9,9,9\.$/,
	],
	['a list over its total', '1|4|4|Total: 9', /^1,0,0,2\. Passed over line 4 as a summary/],
	['a mode with a mean', `${NAMED}||Dominanta,2|Średnia,2.57`, /^1,3,1,2\. /],
	['a late pupil below a blank line', `${NAMED}||Zoe,3`, /^1,3,2,2\. /],
	['the count of a face', `${NAMED}|Number of twos,3`, /^1,3,1,2\. /],
	['a summary from pandas', ',a|0,1|1,4|2,4|count,3|25%,2|max,4', /^1,0,0,2\. /],
	['a tally under its rolls', `${NUMBERED}||${TALLY}`, /^1,3,1,2\. /],
	['a tally to the right', beside(NUMBERED, TALLY), /^1,3,1,2\. .*at the side, from line 1: "Oczka Ile"/],
	['a tally to the left', beside(TALLY, NAMED), /^1,3,1,2\. /],
	['statistics at the side', beside(NUMBERED, ',|Typetall,2|Maks,4'), /^1,3,1,2\. /],
	['a smaller class at the side', beside(NAMED, 'Kto,Ile|Hal,1|Ida,4'), /^1,3,1,2 1,0,0,1\. /],
	[
		'two classes, each with its headings and its sum',
		'R,1,2,3,4|A,9,8,7,6|B,5,6,9,10|Yht,14,14,16,16|R,1,2,3,4|C,4,7,8,11|D,6,9,9,6|Yht,10,16,17,17',
		/^9,8,7,6 5,6,9,10 4,7,8,11 6,9,9,6\. /,
	],
	['a die that is close to the expected counts', 'Face,a,b|1,5,2|2,1,3|3,0,3|4,4,2', /^5,1,0,4 2,3,3,2\./],
	['a grid under a name line', 'Name:,Al,Class:,8C|Roll and write,,,|4,1,2,2|2,3,4,1|3,3,1,4', /^3,3,3,3\. /],
	[
		'four numbered pairs under numbered headings',
		'Nº,Tiradas,Edad,Cara 1,Cara 2,Cara 3,Cara 4|1,30,12,9,8,7,6|2,30,11,5,6,9,10|3,30,12,4,7,8,11|4,30,13,6,9,9,6',
		/^9,8,7,6 5,6,9,10 4,7,8,11 6,9,9,6\. /,
	],
	['one row under "No. of 1s"', 'No. of 1s,No. of 2s,No. of 3s,No. of 4s|2,4,1,3', /^2,4,1,3\./],
	['tally marks typed as ones', 'Face,Tally,Count|1,111,3|2,1,1|3,1111,4|4,11,2', /^3,1,4,2\. Passed/],
	['numbering with a gap', 'Rzut,Wynik|NA,2|2,4|3,2|4,1|5,3|6,2|7,4', /^1,3,1,2\. .*numbers the rows/],
	['an error at the start of a row', 'a,b|1,2|#N/A,3|# a "comment|4,4', /^1,0,0,1 0,1,1,1\. /],
])('%s is read', async (_, rows, reading) => expect(await read(rows)).toMatch(reading));

test('a table at the side is read if it is asked for', async () => {
	expect(await read(beside(NUMBERED, 'Oczka,Ile|1,4|2,4|3,4|4,4'), { columns: ['Ile'] })).not.toMatch(
		/side|no column/,
	);
});

test.each([
	['one slip in a die', 'a,b|1,2|3,44|1,1', /^Line 3 has "44" under "b"/],
	['a few slips in many rolls', `a,b|${'1,2|3,4|'.repeat(9)}1,2?|2,3?|4,4`, /^Line 20 has "2\?" under "b"/],
	['two slips in a few rolls', 'a,b|1,2|3,2?|1,1|2,3?|4,4', /^Line 3 has "2\?"/],
	['a slip below a blank line', 'a,b|1,2|3,1|1,1||2,44', /^Line 6 has "44"/],
	['a roll in words', 'a,b|1,2|3,four|4,1', /^Line 3 has "four"/],
	['a slip that equals the sum so far', 'No,a|1,2|2,4|3,6|4,1', /^Line 4 has "6"/],
	['a subtotal with throws below it', 'who,a|Al,4|Bo,4|Razem,8|Cy,1', /^Line 4 has "8"/],
	['two subtotals', 'who,a|Al,4|Bo,4|Razem,8|Cy,4|Di,4|Razem,8|Ed,4|Flo,4|Razem,9', /^Line 4 has "8"/],
	['one slip in a class sheet', 'Group,1,2,3,4|A,9,8,7,6|B,5,1o,9,6', /not "1o" on line 3/],
	['a second table', `${TALLY}||${TALLY}`, /^Line 7 starts a second table/],
	['a second table with other headings', `${NAMED}||Kto,Drugi|Hal,1|Ida,3`, /^Line 10 has "Drugi"/],
	[
		'a mode or a late pupil',
		`${NAMED}||Dominanta,2`,
		/line 10 has "Dominanta", which may be a throw or a summary/,
	],
	['a remark that holds rolls', '1 2 3|then 4,4', /^Line 2 has "then".* put # before/],
	['the highest roll or a pupil', `${NAMED}|Max,4`, /line 9 has "Max", which may be a throw or a summary/],
	[
		'one row of small counts or rolls',
		'Imię,f1,f2,f3,f4|Al,2,4,1,3',
		/^That could be a class sheet or columns/,
	],
	['a name over rolls', 'Name,Al,Room,8C|4,1,2,2|2,3,4,1|3,3,1,4', /^"Name" could hold labels or rolls/],
	['a numbered roll beyond the die', 'who,Kast 1,Kast 2|Al,2,7|Bo,3,9', /^Line 2 has "7" under "Kast 2"/],
	['words among the counts of a die', 'Face,a,b|1,5,6|2,7,III|3,6,IIII|4,4,9', /not "III" on line 3/],
	['rolls that are lined up with tabs', 'who\t\ta\tb|Al\t\t1\t2|Maximiliane\t3\t4', /^Line 3 has 3 cells/],
	['faces in unknown words', 'Lado,Veces|Cara 1,2|Cara 2,4|Cara 3,1|Cara 4,3', /^"Lado" may list the faces/],
	[
		'counts in long form, with no advice on size',
		',die,face,Freq|1,A,1,54|2,B,1,35|3,A,2,42|4,B,2,49|5,A,3,55|6,B,3,52|7,A,4,38|8,B,4,40',
		/^"Freq" holds counts, but no column lists each face once.*--counts\.$/,
	],
	[
		'four numbered rows of uneven counts',
		'Nº,Edad,Unos,Doses,Treses,Cuatros|1,12,9,8,7,16|2,11,5,6,9,10|3,12,14,7,8,11|4,13,6,9,9,5',
		/^That could be a tally or a class sheet/,
	],
])('%s is refused', async (_, rows, words) => expect(await read(rows)).toMatch(words));

test.each([
	['1 ||||| | 6\n2 ||| 3\n3 ||||| | 6\n4 ||||| |||| 9', /^The counts do not line up: line 2 has "3"/],
	['1 || 2\n2 ||| 3\n3 | 1\n4 || 2', /^That could be a tally or columns of rolls/],
	['1 ||\n2 |||\n3 |\n4 ||', /^That lists the faces, but not how many/],
])('the tally marks in %j are refused', async (text, words) => {
	const { problem } = await readSheet([Buffer.from(text)], { kind: 4 });
	expect(describeProblem(problem)).toMatch(words);
});
