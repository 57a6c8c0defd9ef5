// Makes sheets from dice whose rolls are known, in each shape, with what people and their tools put around them.
// A shape gives its `rows` with the header first, the rolls of each of its `dice`, and the `--as` that is true of it.
// It may name the `writers` that could have saved it. An untidy shape has no `as`, because nothing need read it.

import { generatorFor, nextBelow } from '../../source/core/dice/generator.ts';

const TERMS = 'group who roll turn face count total mean expected running notes remark absent'.split(' ');

function language(terms, colours, numbers) {
	const named = terms.split(' ').map((term, index) => [TERMS[index], term]);
	return { ...Object.fromEntries(named), colours: colours.split(' '), numbers: numbers.split(' ') };
}

// The reader knows no word of the last two, so it has only their numbers to go by.
const LANGUAGES = [
	language(
		'Group Name Roll Trial Face Frequency Total Average Expected Cumulative Notes dropped absent',
		'red blue green white',
		'Ones Twos Threes Fours Fives Sixes',
	),
	language(
		'Gruppe Schüler Ergebnis Wurf Augenzahl Anzahl Summe Mittelwert Erwartet Kumuliert Notiz gefallen krank',
		'rot blau grün weiß',
		'Eins Zwei Drei Vier Fünf Sechs',
	),
	language(
		'Équipe Élève Résultat Lancer Valeur Effectif Somme Moyenne Théorique Cumul Remarque tombé malade',
		'rouge bleu vert blanc',
		'Un Deux Trois Quatre Cinq Six',
	),
	language(
		'Ryhmä Nimi Tulos Heitto Silmäluku Määrä Yhteensä Keskiarvo Odotettu Kertymä Huomio putosi poissa',
		'punainen sininen vihreä valkoinen',
		'Ykköset Kakkoset Kolmoset Neloset Viitoset Kuutoset',
	),
	language('班 名前 出目 回 目 度数 合計 平均 期待 累積 備考 落下 欠席', '赤 青 緑 白', '一 二 三 四 五 六'),
];

const PEOPLE = 'Ann Bo Cy Di Max Flo Gil Hal Ida Jo Kai Lu Min Ned Oz'.split(' ');

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const rowsOf = (columns) => columns[0].map((_, index) => columns.map((column) => column[index]));
const timestamp = (index) => `9/14/2026 9:${10 + index}:00`;

/** The ways in which a sheet may label its rows. Each gives a heading, and the label of a row. */
function labelStyles(words) {
	return [
		[words.who, (index) => PEOPLE[index % PEOPLE.length]],
		[words.group, (index) => index + 1],
		[words.group, (index) => `#${index + 1}`],
		[words.group, (index) => `${words.group} ${index + 1}`],
	];
}

/** Puts a small table to the right of some rows, from row `top` down, with an empty column between. */
function withSideTable(rows, side, top) {
	return rows.map((row, index) => [...row, '', ...(side[index - top] ?? side[0].map(() => ''))]);
}

function list({ rolls, oneIn, words }) {
	const die = rolls();
	const header = oneIn(2) ? [[words.roll]] : [];
	return {
		as: 'rolls',
		dice: [die],
		rows: [...header, ...die.map((roll) => [roll])],
		writers: header[0] ? undefined : ['person'],
	};
}

/** One die's rolls in rows of five or ten, under a pupil's name and over their mean. */
function grid({ rolls, pick, oneIn, words }) {
	const width = pick([5, 10]);
	const die = rolls(10 * width);
	const fields = pick([
		['Ann Lee', '', '', words.group],
		[`${words.who}:`, 'Ann Lee', '', `${words.group}:`, '8C'],
	]);
	const name = times(width, (index) => fields[index] ?? '');
	const instruction = oneIn(2) ? [['Write each result in a box']] : [];
	const rows = times(10, (row) => die.slice(row * width, (row + 1) * width));
	const footers = oneIn(2) ? [[words.mean, (total(die) / die.length + 0.001).toFixed(3)]] : [];
	return { as: 'rolls', dice: [die], rows: [name, ...instruction, ...rows], footers, writers: ['excel'] };
}

/** A log of one die, with its tally or its statistics beside it, or its tally under it. */
function logWithSummary({ rolls, pick, between, words, faces, countsOf }) {
	const die = rolls();
	const log = [[words.turn, words.roll], ...die.map((roll, index) => [index + 1, roll])];
	const counts = rowsOf([
		[words.face, ...faces],
		[words.count, ...countsOf(die)],
	]);
	const statistics = [
		[words.total, total(die)],
		['Max', Math.max(...die)],
	];
	const summary = pick([counts, counts, statistics]);
	const isUnder = summary === counts && faces.length <= 8 && between(1, 3) === 1;
	const rows = isUnder ? [...log, [], ...counts] : withSideTable(log, summary, between(0, 3));
	return { as: 'rolls', dice: [die], rows, writers: ['person', 'excel'] };
}

function columns({ rolls, oneIn, pick, words, between }) {
	const dice = times(between(1, 4), () => rolls());
	const column = (heading, cellAt) => [heading, ...dice[0].map((_, index) => cellAt(index))];

	const size = between(3, 9);
	const isLabelled = oneIn(2);
	const before = [];
	if (isLabelled) before.push(column(...pick(labelStyles(words))));
	if (oneIn(4)) before.push(column('#', (index) => index + 1));
	if (oneIn(4)) before.push(column(words.group, (index) => 1 + Math.floor(index / size)));
	if (oneIn(4)) before.push(column(words.turn, (index) => 1 + (index % size)));

	const after = [];
	if (dice.length > 1 && oneIn(3)) {
		after.push(column(words.total, (index) => total(dice.map((die) => die[index]))));
	}
	if (oneIn(4)) after.push(column(words.notes, (index) => (index % 7 === 3 ? words.remark : '')));

	const rows = rowsOf([...before, ...dice.map((die, index) => [words.colours[index], ...die]), ...after]);
	if (isLabelled && oneIn(3)) {
		const labels = rows[2].slice(0, before.length);
		const isNamed = labels.length === 1 && typeof labels[0] === 'string';
		if (isNamed)
			rows.splice(
				3,
				0,
				rows[0].map((_, index) => ['Zoe', words.absent][index] ?? ''),
			);
	}

	const footer = (label, figureOf) => [label, ...times(before.length - 1, () => ''), ...dice.map(figureOf)];
	const footers = [];
	if (isLabelled && oneIn(2)) footers.push(footer(words.total, total));
	if (isLabelled && oneIn(3)) footers.push(footer(words.mean, (die) => (total(die) / die.length).toFixed(2)));
	return { as: 'rolls', dice, rows, footers };
}

/** An online form, with each person's rolls in one answer. */
function form({ rolls, words, between }) {
	const answers = times(between(2, 12), () => rolls(10));
	const rows = answers.map((answer, index) => [timestamp(index), PEOPLE[index], answer.join(', ')]);
	return { as: 'rolls', dice: [answers.flat()], rows: [['Timestamp', words.who, words.roll], ...rows] };
}

/** The columns that a worksheet works out from one die's counts. */
function workingColumns({ oneIn, words, faces, ways }, counts) {
	const rolls = total(counts);
	const expected = ways.map((way) => (rolls * way) / total(ways));
	const shown = (value) => (Number.isInteger(value) ? value : value.toFixed(2));
	const all = [
		[words.running, ...faces.map((_, index) => total(counts.slice(0, index + 1)))],
		[words.expected, ...expected.map(shown)],
		['O-E', ...counts.map((count, index) => shown(count - expected[index]))],
		['fx', ...counts.map((count, index) => count * faces[index])],
		['%', ...counts.map((count) => shown((100 * count) / rolls))],
	];
	return all.filter(() => oneIn(4));
}

function tally(tools) {
	const { rolls, oneIn, words, between, faces, countsOf } = tools;
	const dice = times(oneIn(2) ? 1 : between(2, 4), () => rolls());
	const isAlone = dice.length === 1;
	const all = [
		[words.face, ...faces],
		...dice.map((die, index) => [isAlone ? words.count : words.colours[index], ...countsOf(die)]),
	];
	if (!isAlone && oneIn(2)) all.push([words.total, ...countsOf(dice.flat())]);
	if (isAlone) all.push(...workingColumns(tools, countsOf(dice[0])));
	if (oneIn(5)) all.push([words.notes, ...faces.map((face) => (face === 3 ? words.remark : ''))]);

	// Tools that count leave out a face that never came, and some put the commonest first.
	const [header, ...body] = rowsOf(all);
	const isCounted = isAlone && all.length === 2 && oneIn(2);
	const kept = isCounted ? body.filter(([, count]) => count > 0) : body;
	if (isCounted && oneIn(3)) kept.sort((first, second) => second[1] - first[1]);

	const footers = oneIn(3) ? [[words.total, ...dice.map((die) => die.length)]] : [];
	return { as: 'tally', dice, rows: [header, ...kept], footers };
}

function pivotTable({ rolls, faces, countsOf, oneIn }) {
	const die = rolls();
	const counts = countsOf(die);
	const body = faces.map((face, index) => [face, counts[index]]).filter(([, count]) => count > 0);
	const footers = [...(oneIn(2) ? [['(blank)', '']] : []), ['Grand Total', die.length]];
	return { as: 'tally', dice: [die], rows: [['Row Labels', 'Count of Roll'], ...body], footers };
}

function classSheet({ rolls, oneIn, pick, words, between, faces, countsOf }) {
	const isUneven = oneIn(6);
	const dice = times(between(2, 15), () => (isUneven ? rolls(between(6, 12) * faces.length) : rolls()));

	const headings = [String, String, (face) => `${face}s`, (face) => `How many ${face}s did you roll?`];
	if (faces.length === 6) {
		headings.push(
			(face) => words.numbers[face - 1],
			(face) => `${words.face} ${face}`,
		);
	}
	const labels = [pick(labelStyles(words))];
	if (oneIn(5)) labels.push(['Die', (index) => words.colours[index % 2]]);
	if (oneIn(6)) labels.unshift(['Timestamp', timestamp]);

	const zero = oneIn(4) ? '' : 0;
	const hasTotals = oneIn(2);
	const cellsOf = (die) => [
		...countsOf(die).map((count) => count || zero),
		...(hasTotals ? [die.length] : []),
	];
	const rows = [
		[
			...labels.map(([heading]) => heading),
			...faces.map(pick(headings)),
			...(hasTotals ? [words.total] : []),
		],
		...dice.map((die, index) => [...labels.map(([, labelAt]) => labelAt(index)), ...cellsOf(die)]),
	];
	const footer = [words.total, ...times(labels.length - 1, () => ''), ...cellsOf(dice.flat())];
	return { as: 'class', dice, rows, footers: oneIn(2) ? [footer] : [] };
}

/** As many numbered groups as there are faces, so that the rows could pass for the faces. */
function squareClassSheet({ rolls, oneIn, pick, between, words, faces, countsOf }) {
	const isUneven = oneIn(2);
	const dice = faces.map(() => (isUneven ? rolls(between(6, 12) * faces.length) : rolls()));
	const heading = pick([
		(face) => `${words.face} ${face}`,
		(face) => `No. of ${face}s`,
		(face) => `${face}er`,
		(face) => words.numbers[face - 1] ?? face,
	]);
	const age = oneIn(2) ? [['Alder', ...dice.map(() => between(11, 13))]] : [];
	const all = [
		['Nº', ...dice.map((_, index) => index + 1)],
		...age,
		['Tiradas', ...dice.map((die) => die.length)],
		...faces.map((face, index) => [heading(face), ...dice.map((die) => countsOf(die)[index])]),
	];
	return { dice, rows: rowsOf(all), writers: ['excel', 'byEye'] };
}

/** A pupil's tally, with marks in fives beside the counts. */
function markedTally({ rolls, pick, words, faces, countsOf }) {
	const die = rolls();
	const mark = pick(['|', '|', 'I', '/', '1']);
	const marks = (count) => mark.repeat(count).replace(/.{5}(?=.)/g, '$& ');
	const rows = countsOf(die).map((count, index) => [faces[index], marks(count), count]);
	return { dice: [die], rows: [[words.face, 'Strokes', words.count], ...rows], writers: ['byEye', 'excel'] };
}

/** Rolls beside names of very different lengths. */
function typedColumns({ rolls, words }) {
	const dice = [rolls(), rolls()];
	const names = dice[0].map((_, index) => (index % 3 === 1 ? 'Maximiliane' : PEOPLE[index % PEOPLE.length]));
	const all = [[words.who, ...names], ...dice.map((die, index) => [words.colours[index], ...die])];
	return { dice, rows: rowsOf(all), writers: ['byEye'] };
}

/** A row for each face of each die, as R's `table` and pandas' `groupby` give. */
function longCounts({ rolls, oneIn, between, words, faces, countsOf }) {
	const dice = times(between(2, 3), () => rolls());
	const rows = dice.flatMap((die, index) =>
		countsOf(die).map((count, place) => [words.colours[index], faces[place], count]),
	);
	if (oneIn(2)) rows.sort((first, second) => first[1] - second[1]);
	return { dice, rows: [['die', words.face, oneIn(2) ? 'Freq' : words.count], ...rows] };
}

/** Shapes that may well be refused, but must never give other dice. */
export const UNTIDY_SHAPES = [squareClassSheet, markedTally, typedColumns, longCounts];

const SHAPES = [
	list,
	grid,
	logWithSummary,
	columns,
	columns,
	form,
	tally,
	tally,
	pivotTable,
	classSheet,
	classSheet,
];

function joined(rows, separator) {
	const quoted = (cell) => (String(cell).includes(separator) ? `"${cell}"` : cell);
	return rows.map((row) => row.map(quoted).join(separator));
}

const withIndex = ([header, ...body], heading, first) => [
	[heading, ...header],
	...body.map((row, index) => [index + first, ...row]),
];

/** Each writer saves a sheet's rows and footers as lines of text. A data frame has no footers. */
const WRITERS = {
	person(rows, footers, { oneIn, pick }) {
		const top = pick([[], [], ['Our dice', ''], ['# rolled on 3 May, 2 pm']]);
		const gap = oneIn(3) ? [''] : [];
		const separator = pick([',', '\t']);
		return [...top, ...joined(rows, separator), ...gap, ...joined(footers, separator)];
	},
	excel(rows, footers, { oneIn, pick }) {
		const separator = pick([',', ';']);
		const localised = (cell) => (separator === ';' ? String(cell).replace('.', ',') : cell);
		const titles = oneIn(3) ? [['Dice experiment'], []] : [];
		const padded = [...titles, ...rows, ...footers].map((row) => rows[0].map((_, index) => row[index] ?? ''));
		const first = oneIn(5) ? [`sep=${separator}`] : [];
		return [
			...first,
			...joined(
				padded.map((row) => row.map(localised)),
				separator,
			),
		];
	},
	byEye(rows, _, { pick }) {
		// The cursor moves on by one place for a space, and to the next multiple of eight for a tab.
		const [gap, step] = pick([
			[' ', 1],
			['\t', 8],
		]);
		const stepsIn = (cell) => Math.floor(String(cell).length / step);
		const widths = rows[0].map((_, column) => 1 + Math.max(...rows.map((row) => stepsIn(row[column]))));
		const padded = (cell, column) => cell + gap.repeat(widths[column] - stepsIn(cell));
		return rows.map((row) => row.map(padded).join('').trimEnd());
	},
	pandas(rows) {
		return joined(withIndex(rows, '', 0), ',');
	},
	r(rows, _, { oneIn }) {
		const isCsv = oneIn(2);
		const quoted = (cell, index) => (index === 0 || typeof cell === 'string' ? `"${cell}"` : cell);
		const cells = withIndex(rows, '', 1).map((row) => row.map(quoted));
		if (isCsv) return cells.map((row) => row.join(','));

		// `write.table` gives the row names no heading at all.
		cells[0].shift();
		return cells.map((row) => row.map((cell) => (cell === '""' ? 'NA' : cell)).join(' '));
	},
};

const USUAL_WRITERS = ['person', 'person', 'excel', 'excel', 'pandas', 'r'];

/** Rolls some dice, a few of them loaded, and saves them as a class or a player might. */
export function randomSheet(seed, shapes = SHAPES) {
	const generator = generatorFor('sheets', 'test', seed);
	const between = (least, most) => least + nextBelow(generator, most - least + 1);
	const pick = (items) => items[between(0, items.length - 1)];
	const oneIn = (odds) => between(1, odds) === 1;

	const kind = pick([6, 6, 6, 6, 6, 4, 8, 10, 12, 20, 'totals']);
	const isTotals = kind === 'totals';
	const faces = isTotals ? times(11, (index) => index + 2) : times(kind, (index) => index + 1);
	const ways = faces.map((face) => (isTotals ? 6 - Math.abs(face - 7) : 1));
	const countsOf = (die) => faces.map((face) => die.filter((roll) => roll === face).length);

	const usualRolls = pick([5, 6, 10, 20]) * faces.length;
	const loadedFace = oneIn(4) ? pick(faces) : undefined;
	const fairRoll = () => (isTotals ? between(1, 6) + between(1, 6) : pick(faces));
	const rolls = (count = usualRolls) => {
		const die = times(count, () => (loadedFace && oneIn(4) ? loadedFace : fairRoll()));
		// Nobody could tell a die whose counts are all equal from a column of expected counts.
		return new Set(countsOf(die)).size > 1 ? die : rolls(count);
	};

	const tools = { between, pick, oneIn, rolls, faces, ways, countsOf, words: pick(LANGUAGES) };
	const { as, dice, rows, footers = [], writers = USUAL_WRITERS } = pick(shapes)(tools);
	const writer = pick(writers);
	const text = [...WRITERS[writer](rows, footers, tools), ''].join(pick(['\n', '\r\n']));
	return { as, kind, text, dice: dice.map(countsOf) };
}
