import { generatorFor, nextBelow } from '../../source/core/dice/generator.ts';

const WORDS = [
	{
		group: 'Group',
		who: 'Name',
		roll: 'Roll',
		turn: 'Trial',
		face: 'Face',
		count: 'Frequency',
		total: 'Total',
		mean: 'Average',
		expected: 'Expected',
		running: 'Cumulative',
		dice: ['red', 'blue', 'green', 'white'],
		faces: 'Ones Twos Threes Fours Fives Sixes',
	},
	{
		group: 'Gruppe',
		who: 'Schüler',
		roll: 'Ergebnis',
		turn: 'Wurf',
		face: 'Augenzahl',
		count: 'Anzahl',
		total: 'Summe',
		mean: 'Mittelwert',
		expected: 'Erwartet',
		running: 'Kumuliert',
		dice: ['rot', 'blau', 'grün', 'weiß'],
		faces: 'Eins Zwei Drei Vier Fünf Sechs',
	},
	{
		group: 'Équipe',
		who: 'Élève',
		roll: 'Résultat',
		turn: 'Lancer',
		face: 'Valeur',
		count: 'Effectif',
		total: 'Somme',
		mean: 'Moyenne',
		expected: 'Théorique',
		running: 'Cumul',
		dice: ['rouge', 'bleu', 'vert', 'blanc'],
		faces: 'Un Deux Trois Quatre Cinq Six',
	},
	{
		group: '班',
		who: '名前',
		roll: '出目',
		turn: '回',
		face: '目',
		count: '度数',
		total: '合計',
		mean: '平均',
		expected: '期待',
		running: '累積',
		dice: ['赤', '青', '緑', '白'],
		faces: '一 二 三 四 五 六',
	},
];
const PEOPLE = [
	'Ann',
	'Bo',
	'Cy',
	'Di',
	'Ed',
	'Flo',
	'Gil',
	'Hal',
	'Ida',
	'Jo',
	'Kai',
	'Lu',
	'Mo',
	'Ned',
	'Oz',
];

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Each shape gives its rows, the rolls of each of its dice, and the `--as` that is true of it. */
const SHAPES = {
	list({ rolls, chance, words }) {
		const die = rolls();
		return {
			as: 'rolls',
			dice: [die],
			rows: [...(chance(2) ? [[words.roll]] : []), ...die.map((roll) => [roll])],
		};
	},
	columns({ rolls, chance, words, between }) {
		const dice = times(between(1, 4), () => rolls());
		const columns = dice.map((die, at) => [words.dice[at], ...die]);
		const extra = (name, value) => columns.unshift([name, ...dice[0].map((_, at) => value(at))]);
		const size = between(3, 9);
		if (chance(3)) extra(words.group, (at) => 1 + Math.floor(at / size));
		if (chance(3)) extra(words.turn, (at) => 1 + (at % size));
		if (chance(3)) extra('#', (at) => at + 1);
		const named = chance(2);
		if (named) extra(words.who, (at) => PEOPLE[at % PEOPLE.length]);
		const rows = columns[0].map((_, at) => columns.map((column) => column[at]));
		const under = (label, value) =>
			rows.push([label, ...times(columns.length - dice.length - 1, () => ''), ...dice.map(value)]);
		if (named && chance(2)) under(words.total, total);
		if (named && chance(3)) under(words.mean, (die) => (total(die) / die.length).toFixed(2));
		return { as: 'rolls', dice, rows };
	},
	form({ rolls, words, between }) {
		const answers = times(between(2, 12), () => rolls(10));
		const rows = answers.map((answer, at) => [`9/14/2026 9:${10 + at}:00`, PEOPLE[at], answer.join(', ')]);
		return { as: 'rolls', dice: [answers.flat()], rows: [['Timestamp', words.who, words.roll], ...rows] };
	},
	tally({ rolls, chance, words, between, faces, countsOf }) {
		const dice = times(chance(2) ? 1 : between(2, 4), () => rolls());
		const lists = dice.map(countsOf);
		const columns = [
			[words.face, ...faces],
			...lists.map((list, at) => [dice[1] ? words.dice[at] : words.count, ...list]),
		];
		if (dice[1] && chance(2)) columns.push([words.total, ...countsOf(dice.flat())]);
		if (!dice[1] && chance(3))
			columns.push([words.running, ...faces.map((_, at) => total(lists[0].slice(0, at + 1)))]);
		if (faces[0] === 1 && chance(3))
			columns.push([words.expected, ...faces.map(() => dice[0].length / faces.length)]);
		if (chance(4))
			columns.push(['%', ...lists[0].map((count) => ((100 * count) / dice[0].length).toFixed(1))]);
		const leavesOut = !dice[1] && chance(2);
		const rows = columns[0]
			.map((_, at) => columns.map((column) => column[at]))
			.filter((row) => row[1] || !leavesOut);
		if (chance(3)) rows.push([words.total, ...dice.map(({ length }) => length)]);
		return { as: 'tally', dice, rows };
	},
	class({ rolls, chance, pick, words, between, faces, countsOf }) {
		const uneven = chance(5);
		const dice = times(between(2, 15), () => (uneven ? rolls(between(4, 10) * faces.length) : rolls()));
		const styles = [String, (face) => `${face}s`, (face) => `How many ${face}s did you roll?`];
		if (faces.length === 6) styles.push((face) => words.faces.split(' ')[face - 1]);
		const [numbered, summed, blank] = [chance(2), chance(2), chance(4)];
		const row = (name, die) => [
			name,
			...countsOf(die).map((count) => count || (blank ? '' : 0)),
			...(summed ? [die.length] : []),
		];
		const header = [
			numbered ? words.group : words.who,
			...faces.map(pick(styles)),
			...(summed ? [words.total] : []),
		];
		const rows = [header, ...dice.map((die, at) => row(numbered ? at + 1 : PEOPLE[at], die))];
		return { as: 'class', dice, rows: chance(2) ? [...rows, row(words.total, dice.flat())] : rows };
	},
};

/** Rolls some dice, a few of them loaded, and saves them as a class or a player might. */
export function randomSheet(index) {
	const generator = generatorFor('sheets', 'test', index);
	const between = (least, most) => least + nextBelow(generator, most - least + 1);
	const pick = (items) => items[between(0, items.length - 1)];
	const chance = (oneIn) => between(1, oneIn) === 1;
	const kind = pick([6, 6, 6, 6, 6, 4, 8, 10, 12, 20, 'totals']);
	const faces = kind === 'totals' ? times(11, (at) => at + 2) : times(kind, (at) => at + 1);
	const [usual, loaded] = [pick([4, 5, 10, 20]) * faces.length, chance(4) && pick(faces)];
	const fair = () => (kind === 'totals' ? between(1, 6) + between(1, 6) : pick(faces));
	const rolls = (count = usual) => times(count, () => (loaded && chance(4) ? loaded : fair()));
	const countsOf = (die) => faces.map((face) => die.filter((roll) => roll === face).length);
	const shape = pick(Object.keys(SHAPES));
	const { as, dice, rows } = SHAPES[shape]({
		between,
		pick,
		chance,
		rolls,
		faces,
		countsOf,
		words: pick(WORDS),
	});
	const separator = pick([',', ';', '\t']);
	const cell = (value) => {
		const text = separator === ';' ? String(value).replace('.', ',') : String(value);
		return text.includes(separator) ? `"${text}"` : text;
	};
	const title = chance(4) ? ['Our dice', ''] : [];
	const text = [...title, ...rows.map((row) => row.map(cell).join(separator)), ''].join(pick(['\n', '\r\n']));
	return { shape, as, kind, text, dice: dice.map(countsOf) };
}
