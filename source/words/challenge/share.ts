// The text that a player can send to a friend after a run of the challenge. It must reveal nothing about the dice,
// so it shows the grade of each throw's decisions. Showing wins and misses would tell the friend when to bet.
// A run on a twist, which is any table (set of rules) but the classic, also names its table.

import { type Grade, gradeOf, reviewOf } from '../../core/challenge/review.ts';
import { isTwist } from '../../core/challenge/tables.ts';
import { streakOf } from '../../core/days.ts';
import type { Challenge } from '../../state/challenge/in-play.ts';
import type { State } from '../../state/state.ts';
import { counted } from '../format.ts';
import { seedOption, seedText } from '../seed.ts';
import { resultText } from './review.ts';
import { tableTitle } from './tables.ts';

const EMOJI_MARKS: Record<Grade, string> = { good: '🟩', slip: '🟨', blunder: '🟥' };
const ASCII_MARKS: Record<Grade, string> = { good: '+', slip: '-', blunder: 'X' };

/** One mark for each throw. */
function gradeMarks(grades: readonly Grade[], { ascii }: State['settings']): string {
	if (ascii) return grades.map((grade) => ASCII_MARKS[grade]).join(' ');
	return grades.map((grade) => EMOJI_MARKS[grade]).join('');
}

/** How many throws had each grade, which a screen reader gets in place of the marks. */
function gradeCounts(grades: readonly Grade[]): string {
	const countOf = (wanted: Grade) => grades.filter((grade) => grade === wanted).length;

	const good = counted(countOf('good'), 'good throw');
	const slips = counted(countOf('slip'), 'slip');
	const blunders = counted(countOf('blunder'), 'blunder');
	return `${good}, ${slips} and ${blunders}`;
}

/** The three lines to share: the result, the grades of the throws, and a command that gives the same dice. */
export function shareLines({ book, settings }: State, { run, daily }: Challenge, isSpoken = false): string[] {
	// A daily run is the one that counts for its date, and its seed is that date. Any other run is practice.
	const occasion = daily ? seedText(run.seed) : 'practice';
	const name = isTwist(run.table) ? `${tableTitle(run.table)} ${occasion}` : occasion;
	const tableOption = isTwist(run.table) ? ` --table ${run.table.name}` : '';
	const streak = daily ? streakOf(book.challenges.days, run.seed) : 0;
	const streakPhrase = streak > 0 ? `, ${counted(streak, 'day')} running` : '';
	const grades = reviewOf(run).throws.map(gradeOf);

	return [
		`Lucky Dice ${name}: ${resultText(run)}${streakPhrase}`,
		isSpoken ? gradeCounts(grades) : gradeMarks(grades, settings),
		`lucky-dice ${seedOption(run.seed)}${tableOption}`,
	];
}
