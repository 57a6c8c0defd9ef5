import { betOf, type GameTerms, MONEY_STEP, WIN_CHANCE, winnings } from '../rules/lucky.ts';

/** Where play from one amount first leaves it for good: to `drops[i]` i + 1 steps lower, or to the goal. */
type Exit = { readonly drops: Float64Array; readonly goal: number };

/**
 * The exact chance that cash touches the goal before $0.
 *
 * It solves the chain by removing its states from the top down (Grassmann, Taksar and Heyman). That
 * only adds, multiplies and divides chances, so a chance of 10^-100 keeps all its digits.
 */
export function chanceOfGoal({ rules, cash, stake }: GameTerms, goal: number): number {
	if (cash >= goal) return 1;
	const top = Math.ceil(goal / MONEY_STEP);
	const reach = stake / MONEY_STEP;

	const exits: Exit[] = [];
	for (let state = top - 1; state >= 1; state--) {
		const bet = betOf(state, reach);
		const rise = winnings(rules, bet);
		// mass[reach + d] is the chance of standing d steps above this state.
		const mass = new Float64Array(reach + rise + 1);
		mass[reach - bet] = 1 - WIN_CHANCE;
		mass[reach + rise] = WIN_CHANCE;
		let won = 0;
		for (let above = rise; above >= 1; above--) {
			const here = mass[reach + above] ?? 0;
			if (here === 0) continue;
			const exit = exits[state + above];
			won += here * (exit?.goal ?? 1);
			exit?.drops.forEach((chance, index) => {
				const lower = reach + above - index - 1;
				mass[lower] = (mass[lower] ?? 0) + here * chance;
			});
		}
		const drops = mass.slice(0, reach).reverse();
		const leaving = drops.reduce((sum, chance) => sum + chance, won);
		exits[state] = { drops: drops.map((chance) => chance / leaving), goal: won / leaving };
	}

	const chances = [0];
	for (const { drops, goal: direct } of exits.slice(1, cash / MONEY_STEP + 1)) {
		chances.push(drops.reduce((sum, chance, index) => sum + chance * (chances.at(-index - 1) ?? 0), direct));
	}
	return chances.at(-1) ?? 0;
}
