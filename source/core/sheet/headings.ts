// What headings and labels say. Only a few languages are known, so these are only hints beside a sheet's numbers.

import { type DieKind, MAX_SIDES } from '../fair/die.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy, tidyWord } from '../input/tidy.ts';
import { faceShown, isWord, wholeOf } from './cells.ts';

/** A column under one of these words may number the rows, or may hold the rolls. */
const TURNS = 'throw|trial|turn|round|attempt|table|set|class|game|student|pupil|player';
/** A column under one of these words, or under one of `DETAILS`, does not hold rolls. */
const GROUPS = 'group|team|pair|gruppe|groupe|équipe|grupo|equipo';
const DETAILS = 'name|row|index|session|sides|age|year|grade|period|mod|modifier|bonus';

/** Matches a whole heading, in either case and with or without a colon, that is any of some patterns. */
function anyOf(...patterns: string[]): RegExp {
	return new RegExp(`^(${patterns.join('|')}):?$`, 'iu');
}

/** The headings that are known, by what they say of the cells under them. `numberedRoll` is such as `Roll 3`. */
const MEANINGS = {
	faces: anyOf('(die |dice )?(faces?|sides?|values?|pips?)', 'outcome|score|total|sum|augenzahl|valeur|cara'),
	counts: anyOf(
		'n|counts?( of .*)?|freq(uency)?|tally|times|observed( count| frequency)?',
		'anzahl|(absolute )?häufigkeit|effectifs?|frecuencia',
	),
	// A column that may number the rows or may hold the rolls.
	turn: anyOf(TURNS),
	group: anyOf(GROUPS),
	numberedRoll: anyOf(`.*(roll|die|dice|toss|wurf|würfel|lancer|dé|dado|tirada|${TURNS})[\\W_]*\\d+`),
	// A column that says whose row it is, or which, and so holds no rolls.
	label: anyOf(
		GROUPS,
		DETAILS,
		'(\\w+[ _])?(id|n[or]\\.?)|\\w* ?#|unnamed: 0',
		`(roll|die|dice|${TURNS}|${GROUPS}|${DETAILS})[ _]?number`,
		'(which|what is your|your) (group|team|pair|table|class)(?!.*(roll|di[ec]|got|result|score)).*',
	),
	sum: anyOf('(.* )?(sub)?totals?( .*)?|sum|all|summe|gesamt|somme|suma'),
	statistic: anyOf(
		'(class )?(average|mean|median|mode)|minimum|maximum|range|rank|variance|st(andard|d)?\\.? ?dev.*',
		'mittelwert|durchschnitt|moyenne|promedio',
	),
	expected: anyOf('(expected|theoretical|erwartet|théorique|esperad).*'),
	running: anyOf('(cumulative|running|kumuliert|cumul|acumulad).*'),
	shares: anyOf('(?!d%$).*(%|percent|pct|proportion|probab|\\bshares?\\b).*'),
};

const NUMBER_NAMES = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_NAME = new RegExp(`\\b(${NUMBER_NAMES.join('|')})(?:e?s)?\\b`, 'g');
const PICTURES_OF_FACES = [...'\u2680\u2681\u2682\u2683\u2684\u2685'];
const ASKS_ABOUT_FACE = /how (many|often)|(number|no\.?|#) of|count|times|rolled an? |\b(face|side)\b/;

/** Whether a heading or a label has one of some meanings. */
export function means(heading: string, ...meanings: (keyof typeof MEANINGS)[]): boolean {
	return meanings.some((meaning) => MEANINGS[meaning].test(heading));
}

/** The face in words such as `1s`, `Ones` or `How many 1s in your 30 rolls?`, or NaN. */
function faceInWords(cell: string): number {
	if (PICTURES_OF_FACES.includes(cell)) return PICTURES_OF_FACES.indexOf(cell) + 1;

	const text = tidyWord(cell).replace(NUMBER_NAME, (_, name: string) => `${NUMBER_NAMES.indexOf(name) + 1}s`);
	if (!ASKS_ABOUT_FACE.test(text)) return Number(/^(\d+)\W?s$/.exec(text)?.[1]);

	// A question may hold other numbers too. The face is the one in the plural, or else the last.
	const match = /(\d+)['\u2019]?s\b/.exec(text) ?? /(\d+)\D*$/.exec(text);
	return Number(match?.[1]);
}

/**
 * The face that a cell stands for, or NaN. The face may be too high for the die. `kind` only decides whether 0 is
 * the highest face, as it is on ten sides.
 */
export function faceNamed(cell: string, kind: DieKind): number {
	const number = wholeOf(cell.replace(/^#|:$/, ''));
	const face = Number.isNaN(number) ? faceInWords(cell) : number;
	return face <= MAX_SIDES ? faceShown(face, kind) : Number.NaN;
}

/** The first number in a heading or a label, as in `Cara 1`, or NaN. */
export function numberIn(label: string): number {
	return Number(/\d+/.exec(label)?.[0]);
}

/** A heading without its number, which is the same for `Cara 1` and `Cara 2`. */
export function wordingOf(heading: string): string {
	return heading.replace(/\d+/, '#');
}

/** The names of so many columns. One with no heading goes by its number. */
export function columnNames(headings: readonly string[], width: number): string[] {
	return Array.from({ length: width }, (_, index) => tidy(headings[index] ?? '') || `column ${index + 1}`);
}

/** The indexes of the columns that are asked for, by name in either case or else by number. */
export function columnsCalled(asked: readonly string[], names: readonly string[]): Parsed<number[]> {
	const indexes = [...names.keys()];
	const found = new Set<number>();
	for (const name of asked) {
		const byName = indexes.filter((index) => names[index]?.toLowerCase() === tidyWord(name));
		const matches = byName.length > 0 ? byName : indexes.filter((index) => index + 1 === wholeOf(name));
		if (matches.length === 0) return refuse({ kind: 'noColumn', asked: name, names });
		for (const index of matches) found.add(index);
	}
	return accept([...found]);
}

/** The name that a label gives to a die. A bare number goes after its heading: `Group 2`. */
export function groupName(heading: string, label: string): string {
	return isWord(label) ? tidy(label) : tidy(`${heading} ${label}`);
}

/** Whether a label lost a letter in decoding, so that it may have become the same as another. */
export function isGarbled(label: string): boolean {
	return label.includes('\ufffd');
}

/** Whether a label holds a time of day, such as a form puts on each answer. */
export function isTimestamp(label: string): boolean {
	return /\d:\d\d/.test(label);
}
