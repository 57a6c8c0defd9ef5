// The exact chance that a game reaches a goal before $0. Cash is a Markov chain, whose states are called
// "levels" here: level n is n × $5.
//
// The chain is solved by eliminating its levels from the top down (Grassmann, Taksar and Heyman). That only
// adds, multiplies and divides chances, and never subtracts, so a chance of 10^-100 keeps all its digits.

import { betOf, type GameTerms, MONEY_STEP, type Rules, WIN_CHANCE, winnings } from '../rules/lucky.ts';

/** Play from a level ends up either at the goal or below that level. These are the chances of which comes first. */
type Exit = {
	/** `drops[i]` is the chance that the first lower level to be reached is i + 1 levels down. */
	readonly drops: Float64Array;
	/** The chance of reaching the goal without ever falling below the level. */
	readonly goalChance: number;
};

/** Works out a level's exit from those of the levels above it. A level missing from `exits` is at or past the goal. */
function exitFrom(level: number, exits: readonly Exit[], rules: Rules, stakeLevels: number): Exit {
	// The bet and its winnings are measured in levels, not dollars.
	const bet = betOf(level, stakeLevels);
	const rise = winnings(rules, bet);

	// `standing[origin + d]` is the chance of standing d levels above this one. It begins as one roll's result.
	// A loss falls by at most one stake, so d is never below `-stakeLevels`.
	const origin = stakeLevels;
	const standing = new Float64Array(origin + rise + 1);
	standing[origin - bet] = 1 - WIN_CHANCE;
	standing[origin + rise] = WIN_CHANCE;

	// From the top down, pass the chance of standing on each higher level to wherever that level exits.
	let goalChance = 0;
	for (let height = rise; height >= 1; height--) {
		const chanceHere = standing[origin + height] ?? 0;
		if (chanceHere === 0) continue;

		const exit = exits[level + height];
		goalChance += chanceHere * (exit?.goalChance ?? 1);
		exit?.drops.forEach((dropChance, index) => {
			const landing = origin + height - (index + 1);
			standing[landing] = (standing[landing] ?? 0) + chanceHere * dropChance;
		});
	}

	// Coming back to this level only starts the same play again, so the other results are scaled to total 1.
	const drops = standing.slice(0, origin).reverse();
	const leavingChance = drops.reduce((total, chance) => total + chance, goalChance);
	return { drops: drops.map((chance) => chance / leavingChance), goalChance: goalChance / leavingChance };
}

/** The exact chance that the cash reaches `goal` dollars before it reaches $0. */
export function chanceOfGoal({ rules, cash, stake }: GameTerms, goal: number): number {
	if (cash >= goal) return 1;

	const goalLevel = Math.ceil(goal / MONEY_STEP);
	const exits: Exit[] = [];
	for (let level = goalLevel - 1; level >= 1; level--) {
		exits[level] = exitFrom(level, exits, rules, stake / MONEY_STEP);
	}

	// Now climb from level 0, where the chance is 0. Each level's chance follows from those below it.
	const startLevel = cash / MONEY_STEP;
	const chanceByLevel = [0];
	for (const { drops, goalChance } of exits.slice(1, startLevel + 1)) {
		const level = chanceByLevel.length;
		let chance = goalChance;
		drops.forEach((dropChance, index) => {
			chance += dropChance * (chanceByLevel[level - (index + 1)] ?? 0);
		});
		chanceByLevel.push(chance);
	}
	return chanceByLevel.at(-1) ?? 0;
}
