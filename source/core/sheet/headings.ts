import { MAX_SIDES } from '../fair/die.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy, tidyWord } from '../input/tidy.ts';
import { isWord, wholeOf } from './cells.ts';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(`\\b(${NUMBERS.join('|')})(?:e?s)?\\b`, 'g');
const LABEL = 'throw|trial|turn|row|index|group|team|pair|table|set|class|session|student|player';
/** A form's question about who is answering. */
const ASKED = '(which|what is your|your) (group|team|pair|table|class)(?!.*(roll|di[ec]|got|result|score)).*';

/** Headings are only ever a second sign, after the numbers, since these words are English. */
export const HEADINGS = {
	labels: new RegExp(
		`^((${LABEL})|(\\w+[ _])?id|\\w* ?#|(\\w+[ _])?n[or]\\.?|(roll|die|${LABEL})[ _]?number|${ASKED})$`,
		'i',
	),
	numbered: new RegExp(`(roll|die|dice|toss|${LABEL})[\\W_]*\\d`, 'i'),
	faces: /^(die )?(faces?|sides?|values?|pips?|outcome|score|total|sum)$/i,
	counts: /^(n|counts?( of .*)?|freq(uency)?|tally|times|observed)$/i,
	shares: /%|percent|pct|share|proportion|probab/i,
	summary:
		/^((grand|class) )?(totals?|sum|all|average|mean|median|m(in|ax)(imum)?):?$|^(expected|cumulative)/i,
};

/** The face that a cell stands for, or NaN: `1`, `1:`, `1s`, `Ones`, or a question with one such number in it. */
export function faceNamed(cell: string): number {
	const bare = wholeOf(cell.replace(/:$/, ''));
	if (!Number.isNaN(bare)) return bare <= MAX_SIDES ? bare : Number.NaN;
	const text = tidyWord(cell).replace(NUMBER_WORD, (_, word: string) => `${NUMBERS.indexOf(word) + 1}s`);
	const [, face] = /^(\d+)\W?s$/.exec(text) ?? [];
	const isAsked = /how (many|often)|number of|count|times|\b(face|side)\b/.test(text);
	// A question may hold other numbers too: the face is the plural, or else the last.
	const asked = isAsked ? (/(\d+)['\u2019]?s\b/.exec(text) ?? /(\d+)\D*$/.exec(text))?.[1] : undefined;
	return Number(face ?? asked);
}

/** The names of so many columns. One with no heading goes by its number. */
export function columnNames(headings: readonly string[], width: number): string[] {
	return Array.from({ length: width }, (_, index) => tidy(headings[index] ?? '') || `column ${index + 1}`);
}

/** The places of the columns that are asked for, by name in either case or else by number. */
export function columnsCalled(asked: readonly string[], names: readonly string[]): Parsed<number[]> {
	const all = [...names.keys()];
	const found = asked.map((name) => {
		const named = all.filter((index) => names[index]?.toLowerCase() === tidyWord(name));
		return named.length > 0 ? named : all.filter((index) => index + 1 === wholeOf(name));
	});
	const unknown = asked.find((_, at) => found[at]?.length === 0);
	return unknown === undefined
		? accept([...new Set(found.flat())])
		: refuse({ kind: 'noColumn', asked: unknown, names });
}

/** The name of a group's die. A bare number goes after its heading: `Group 2`. */
export function groupName(heading: string | undefined, value: string): string {
	return isWord(value) ? tidy(value) : tidy(`${heading ?? ''} ${value}`);
}
