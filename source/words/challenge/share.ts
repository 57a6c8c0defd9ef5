import { type Grade, gradeOf, reviewOf } from '../../core/challenge/review.ts';
import type { Run } from '../../core/challenge/run.ts';
import { streakOf } from '../../core/days.ts';
import type { Challenge } from '../../state/challenge/challenge.ts';
import type { State } from '../../state/state.ts';
import { seedText } from '../dice.ts';
import { counted } from '../format.ts';
import { resultText } from './review.ts';

const SQUARES: Record<Grade, string> = { good: '🟩', slip: '🟨', blunder: '🟥' };
const PLAIN_MARKS: Record<Grade, string> = { good: '+', slip: '-', blunder: 'X' };

/** A mark for each throw's decisions. One for a win or a miss would tell a friend when to bet. */
function marksOf(run: Run, ascii: boolean | undefined, spoken: boolean): string {
	const grades = reviewOf(run).throws.map(gradeOf);
	const count = (wanted: Grade, name: string = wanted) =>
		counted(grades.filter((grade) => grade === wanted).length, name);
	if (spoken) return `${count('good', 'good throw')}, ${count('slip')} and ${count('blunder')}`;
	return grades.map((grade) => (ascii ? PLAIN_MARKS : SQUARES)[grade]).join(ascii ? ' ' : '');
}

/** The text to share, which gives away no die. */
export function shareLines({ book, settings }: State, { run, daily }: Challenge, spoken = false): string[] {
	const streak = daily ? streakOf(book.challenges.days, run.seed) : 0;
	const seed = seedText(run.seed);
	const isOneWord = seed !== run.seed || /^[\p{L}\p{N}_.-]+$/u.test(seed);
	return [
		`Lucky Dice ${daily ? seed : 'practice'}: ${resultText(run)}${streak > 0 ? `, ${counted(streak, 'day')} running` : ''}`,
		marksOf(run, settings.ascii, spoken),
		`lucky-dice --seed ${isOneWord ? seed : `'${seed.replaceAll("'", "'\\''")}'`}`,
	];
}
