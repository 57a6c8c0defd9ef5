import { type GameTerms, type Rules, WIN_CHANCE, WINNING_WAYS, winnings } from '../rules/lucky.ts';
import { sum } from '../sum.ts';
import type { ChanceWithin } from './distribution.ts';

export const MAX_GAME_WITHIN = 10_000;

/** One way to go broke: end `stakes` whole stakes down, and make `shortBets` bets of what was left. */
type Route = { readonly chance: number; readonly stakes: number; readonly shortBets: number };

// Each further short bet is rarer by 2/9. Past this the sum does not change in a double.
const NEGLIGIBLE = 1e-20;
const LOSING_WAYS = 36 - WINNING_WAYS;
const LOSS_CHANCE = LOSING_WAYS / 36;

/**
 * Cash falls one stake at a time, so it always comes down to its remainder after whole stakes. That
 * remainder is bet whole: losing ends the game, and winning starts the same descent again.
 */
function routesToZero({ rules, cash, stake }: GameTerms): Route[] {
	const routes: Route[] = [];
	let stakes = 0;
	let held = cash;
	for (let shortBets = 0, chance = 1; chance > NEGLIGIBLE; shortBets++, chance *= WIN_CHANCE) {
		stakes += Math.floor(held / stake);
		const rest = held % stake;
		if (rest === 0) return [...routes, { chance, stakes, shortBets }];
		routes.push({ chance: chance * LOSS_CHANCE, stakes, shortBets: shortBets + 1 });
		held = rest + winnings(rules, rest);
	}
	return routes;
}

/**
 * The chance of being `stakes` stakes down at some point within so many rolls. By the hitting-time
 * theorem, getting there first at roll n with w wins has chance (stakes / n) C(n, w) p^w q^(n − w).
 * Each term comes from the one before, so no factorial is ever formed.
 */
function chanceOfDescent(rules: Rules, stakes: number, within: number): number {
	if (stakes === 0) return within >= 0 ? 1 : 0;
	const gain = winnings(rules, 1);
	let term = LOSS_CHANCE ** stakes;
	let total = 0;
	for (let wins = 0, rolls = stakes; rolls <= within; wins++, rolls += gain + 1) {
		total += term;
		term *= (WIN_CHANCE * rolls) / (wins + 1);
		for (let loss = 1; loss <= gain; loss++) term *= (LOSS_CHANCE * (rolls + loss)) / (rolls - wins + loss);
	}
	return total;
}

function lossOver36Throws(rules: Rules, bet: number): number {
	return LOSING_WAYS * bet - WINNING_WAYS * winnings(rules, bet);
}

/** The mean loss on one roll. */
export function meanLoss(rules: Rules, bet: number): number {
	return lossOver36Throws(rules, bet) / 36;
}

/** What a win would have to pay for the mean loss to be nothing. */
export function fairWinnings(bet: number): number {
	return (bet * LOSING_WAYS) / WINNING_WAYS;
}

/** The mean number of rolls until $0. By Wald's identity, each stake lasts 1 / (mean loss in stakes). */
export function expectedGameRolls(table: GameTerms): number {
	const loss = lossOver36Throws(table.rules, 1);
	return routesToZero(table).reduce(
		(sum, { chance, stakes, shortBets }) => sum + chance * ((36 * stakes) / loss + shortBets),
		0,
	);
}

/**
 * The skewness of the number of rolls until $0. If a roll's loss in stakes has mean m, variance v and third
 * central moment t, falling one stake takes rolls with mean 1 / m, variance v / m³ and third central moment
 * (3v² − mt) / m⁵. All three add up over the stakes of a route.
 */
export function gameSkewness(table: GameTerms): number {
	const m = meanLoss(table.rules, 1);
	const spread = 1 + winnings(table.rules, 1);
	const v = spread ** 2 * WIN_CHANCE * LOSS_CHANCE;
	const t = spread * v * (WIN_CHANCE - LOSS_CHANCE);
	const mean = expectedGameRolls(table);
	let second = 0;
	let third = 0;
	for (const { chance, stakes, shortBets } of routesToZero(table)) {
		const offset = stakes / m + shortBets - mean;
		const variance = (stakes * v) / m ** 3;
		second += chance * (variance + offset ** 2);
		third += chance * ((stakes * (3 * v ** 2 - m * t)) / m ** 5 + 3 * variance * offset + offset ** 3);
	}
	return third / second ** 1.5;
}

/** The exact chance of having reached $0 within so many rolls. */
export function brokeChance(table: GameTerms): ChanceWithin {
	const routes = routesToZero(table);
	return (rolls) => {
		const chances = routes.map(
			({ chance, stakes, shortBets }) => chance * chanceOfDescent(table.rules, stakes, rolls - shortBets),
		);
		return Math.min(1, sum(chances));
	};
}
