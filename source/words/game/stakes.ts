// Writes each stake's chance of reaching the goal before $0. The goal is the cash that the player is aiming for.

import { chanceOfGoal } from '../../core/odds/goal.ts';
import { betOf } from '../../core/rules/lucky.ts';
import { cashOf, goalOf, stakesOnOffer } from '../../state/game/figures.ts';
import type { Game } from '../../state/game/game.ts';
import { dollars, percent } from '../format.ts';

export const ABOUT_CHANCES =
	'A stake is your bet on each roll. Under it is the exact chance of reaching the goal before $0, if you keep to that stake. Small stakes do worst, as every roll loses on average. Betting it all can do worse than half, as one miss ends the game. With less cash than your stake, you bet what is left.';

/** A stake, what it bets from the present cash, and its chance as text. */
type StakeChance = { readonly stake: number; readonly bet: number; readonly chance: string };

const SMALLEST_SHOWN_CHANCE = 0.0001;
/** From this chance up, the percentage rounds to 10% or more, so it has two figures without a decimal. */
const MIN_CHANCE_WITHOUT_DECIMAL = 0.0995;

/** Writes a chance in six characters at most. */
function shortChance(chance: number): string {
	if (chance < SMALLEST_SHOWN_CHANCE) return `<${percent(SMALLEST_SHOWN_CHANCE)}`;

	// `percent` adds more decimals if these would round the chance to 0% or 100%.
	const fewestDecimals = chance < MIN_CHANCE_WITHOUT_DECIMAL ? 1 : 0;
	return percent(chance, fewestDecimals);
}

/** Each stake's chance of reaching the game's goal, from the cash that the game has now. */
export function stakeChances(game: Game): StakeChance[] {
	const cash = cashOf(game);
	const goal = goalOf(game);

	return stakesOnOffer(game).map((stake) => ({
		stake,
		bet: betOf(cash, stake),
		chance: shortChance(chanceOfGoal({ rules: game.rules, cash, stake }, goal)),
	}));
}

/** The label of the row of chances. Without "ever", players take them for the chances of the next roll. */
export function chanceLabel(game: Game): string {
	return `Chance to ever hit ${dollars(goalOf(game))}`;
}

/** Names both the row of stakes and the row of chances, where there is no room for their labels. */
export function stakesCaption(game: Game): string {
	return `Stake, and chance to ever hit ${dollars(goalOf(game))}`;
}
