// The tables on which the challenge is played. A table is a goal, some rerolls, and twelve throws, each with a
// target and a payout. A run is one play of a table, in which the throws come in a shuffled order.
// The classic table is offered every day, and each day of the week adds one other table, which is that day's twist.
// Saved runs are replayed from these definitions, so a table's figures and the order of its throws can never change.

import {
	A_SIX,
	DOUBLES,
	EVEN_TOTAL,
	NO_SIX,
	SEVEN_OR_ELEVEN,
	TWO_SIXES,
	totalOfAtLeast,
	totalOfAtMost,
	totalOfExactly,
	type WinTarget,
} from './targets.ts';

/** What one throw must show to win, and how many times the bet is then added to the cash. */
export type ThrowTerms = { readonly target: WinTarget; readonly pays: number };

/** In the order of `Date.getUTCDay`. */
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'] as const;

export type ChallengeTable = {
	/** The name in `--table`, in the history and in JSON. The table's title is this name, capitalised. */
	readonly name: string;
	/** One line, of at most 50 characters, that tells the player what is special about the table. */
	readonly idea: string;
	/** The day of the week whose twist this is. A twist with no day is only for practice. */
	readonly weekday?: (typeof WEEKDAYS)[number];
	/** The cash, in dollars, that wins a run. */
	readonly goal: number;
	/** The rerolls that a run starts with. */
	readonly rerolls: number;
	/** The throws, in their order before the shuffle. */
	readonly throws: readonly ThrowTerms[];
};

/** One throw at a target for each payout. */
function throwsAt(target: WinTarget, ...payouts: number[]): ThrowTerms[] {
	return payouts.map((pays) => ({ target, pays }));
}

export const CLASSIC: ChallengeTable = {
	name: 'classic',
	idea: '7 or 11 wins, and each throw has its own payout.',
	goal: 500,
	rerolls: 5,
	throws: throwsAt(SEVEN_OR_ELEVEN, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6),
};

export const CHALLENGE_TABLES: readonly ChallengeTable[] = [
	CLASSIC,
	{
		name: 'doubles',
		idea: 'Doubles win 6 times in 36, or 11 with a reroll.',
		weekday: 'Monday',
		goal: 400,
		rerolls: 8,
		throws: throwsAt(DOUBLES, 1, 1, 1, 2, 2, 2, 3, 6, 7, 8, 9, 10),
	},
	{
		name: 'high',
		idea: 'Throw high. A harder total may not pay more.',
		weekday: 'Tuesday',
		goal: 500,
		rerolls: 3,
		throws: [
			...throwsAt(totalOfAtLeast(8), 2, 2, 3),
			...throwsAt(totalOfAtLeast(9), 1, 1, 4),
			...throwsAt(totalOfAtLeast(10), 1, 2, 7),
			...throwsAt(totalOfAtLeast(11), 3, 4, 5),
		],
	},
	{
		name: 'sixes',
		idea: 'Each throw needs no six, a six or two sixes.',
		weekday: 'Wednesday',
		goal: 500,
		rerolls: 3,
		throws: [
			...throwsAt(NO_SIX, 1, 1, 1),
			...throwsAt(A_SIX, 1, 1, 3, 4),
			...throwsAt(TWO_SIXES, 6, 8, 10, 12, 15),
		],
	},
	{
		name: 'totals',
		idea: 'Hit the exact total. The middle ones come most.',
		weekday: 'Thursday',
		goal: 400,
		rerolls: 6,
		throws: [
			...throwsAt(totalOfExactly(2), 10),
			...throwsAt(totalOfExactly(3), 6),
			...throwsAt(totalOfExactly(4), 3),
			...throwsAt(totalOfExactly(5), 11),
			...throwsAt(totalOfExactly(6), 2, 9),
			...throwsAt(totalOfExactly(7), 7, 8),
			...throwsAt(totalOfExactly(8), 9),
			...throwsAt(totalOfExactly(10), 4),
			...throwsAt(totalOfExactly(11), 7),
			...throwsAt(totalOfExactly(12), 12),
		],
	},
	{
		name: 'tightrope',
		idea: 'No safety net. Choose your moments with care.',
		weekday: 'Friday',
		goal: 300,
		rerolls: 0,
		throws: [
			...throwsAt(EVEN_TOTAL, 2, 2),
			...throwsAt(A_SIX, 1, 4),
			...throwsAt(SEVEN_OR_ELEVEN, 1, 2, 6),
			...throwsAt(DOUBLES, 2, 3),
			...throwsAt(totalOfAtMost(4), 2, 3, 8),
		],
	},
	{
		name: 'bargains',
		idea: 'Five throws pay more than their odds. Spot them.',
		weekday: 'Saturday',
		goal: 500,
		rerolls: 4,
		throws: [
			...throwsAt(EVEN_TOTAL, 2),
			...throwsAt(totalOfAtLeast(8), 2),
			...throwsAt(A_SIX, 3),
			...throwsAt(totalOfAtMost(5), 4),
			...throwsAt(totalOfExactly(7), 7),
			...throwsAt(totalOfAtLeast(9), 1),
			...throwsAt(SEVEN_OR_ELEVEN, 1),
			...throwsAt(DOUBLES, 2),
			...throwsAt(totalOfAtMost(4), 2),
			...throwsAt(totalOfExactly(4), 5),
			...throwsAt(totalOfExactly(11), 6),
			...throwsAt(totalOfExactly(12), 10),
		],
	},
	{
		name: 'summit',
		idea: 'A long climb. Bet big when the odds are good.',
		weekday: 'Sunday',
		goal: 1000,
		rerolls: 6,
		throws: [
			...throwsAt(EVEN_TOTAL, 2, 3),
			...throwsAt(A_SIX, 1, 4, 5),
			...throwsAt(SEVEN_OR_ELEVEN, 1, 7),
			...throwsAt(DOUBLES, 2, 9),
			...throwsAt(totalOfAtMost(3), 3, 4, 5),
		],
	},
];

/** The table of exactly this name, if there is one. */
export function tableNamed(name: string): ChallengeTable | undefined {
	return CHALLENGE_TABLES.find((table) => table.name === name);
}

/** The twist of a date, which is written as YYYY-MM-DD. */
export function twistOn(date: string): ChallengeTable {
	// A date with no time is parsed as midnight UTC.
	const weekday = WEEKDAYS[new Date(date).getUTCDay()];
	return CHALLENGE_TABLES.find((table) => table.weekday === weekday) ?? CLASSIC;
}

/** The two tables that have a daily run on a date: the classic, and then the twist. */
export function tablesOn(date: string): ChallengeTable[] {
	return [CLASSIC, twistOn(date)];
}

/** Whether the target changes from throw to throw on a table, and so must be shown with each payout. */
export function hasMixedTargets({ throws }: ChallengeTable): boolean {
	return throws.some(({ target }) => target.name !== throws[0]?.target.name);
}

/** Whether a table is any but the classic. */
export function isTwist(table: ChallengeTable): boolean {
	return table !== CLASSIC;
}
