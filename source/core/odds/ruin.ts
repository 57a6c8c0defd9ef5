// How long a game lasts before the player is broke (the gambler's ruin), worked out exactly.
// A "descent" is the play it takes for the cash to fall by some whole stakes. A "short bet" is a bet of
// all the cash when that is less than the stake.

import { type GameTerms, type Rules, WIN_CHANCE, WINNING_WAYS, winnings } from '../rules/lucky.ts';
import { PAIRS } from '../rules/two-dice.ts';
import { sum } from '../sum.ts';
import type { ChanceWithin } from './distribution.ts';

/** The most rolls for which the chance of being broke may be asked. */
export const MAX_GAME_WITHIN = 10_000;

/** One way to go broke, and its chance: descend `stakes` whole stakes in all, and make `shortBets` short bets. */
type Route = { readonly chance: number; readonly stakes: number; readonly shortBets: number };

/**
 * Routes rarer than this do not change a floating-point sum. Routes soon become this rare, since each further
 * short bet needs a win, whose chance is 2/9.
 */
const NEGLIGIBLE_CHANCE = 1e-20;

const ALL_WAYS = PAIRS.length;
const LOSING_WAYS = ALL_WAYS - WINNING_WAYS;
const LOSS_CHANCE = LOSING_WAYS / ALL_WAYS;

/**
 * Lists the ways to go broke. Cash falls one stake at a time, so it always comes down to its remainder
 * after whole stakes. That remainder is a short bet: losing ends the game, and winning starts another descent.
 */
function routesToZero({ rules, cash, stake }: GameTerms): Route[] {
	const routes: Route[] = [];
	let stakes = 0;
	let currentCash = cash;
	// The chance of having won every short bet so far.
	let chance = 1;

	for (let shortBets = 0; chance > NEGLIGIBLE_CHANCE; shortBets++) {
		stakes += Math.floor(currentCash / stake);
		const remainder = currentCash % stake;
		if (remainder === 0) return [...routes, { chance, stakes, shortBets }];

		routes.push({ chance: chance * LOSS_CHANCE, stakes, shortBets: shortBets + 1 });
		currentCash = remainder + winnings(rules, remainder);
		chance *= WIN_CHANCE;
	}
	return routes;
}

/**
 * The chance of being `stakes` stakes down at some point within `maxRolls` rolls.
 *
 * By the hitting-time theorem, first getting there at roll n with w wins has the chance
 * (stakes / n) C(n, w) p^w q^(n − w), where p and q are the chances of a win and a loss. This sums those
 * terms over w. Each term comes from the one before, so no factorial is ever formed.
 */
function chanceOfDescent(rules: Rules, stakes: number, maxRolls: number): number {
	if (stakes === 0) return maxRolls >= 0 ? 1 : 0;

	const stakesPerWin = winnings(rules, 1);
	let total = 0;
	let term = LOSS_CHANCE ** stakes;
	let rolls = stakes;
	for (let wins = 0; rolls <= maxRolls; wins++) {
		total += term;

		// The next term has one more win, and the losses that cancel it. Written out, a term is
		// stakes × (n − 1)! / (w! (n − w)!) × p^w q^(n − w). So each added roll adds a factor to (n − 1)!,
		// and one to w! if it is a win or to (n − w)! if it is a loss.
		term *= (WIN_CHANCE * rolls) / (wins + 1);
		for (let addedLosses = 1; addedLosses <= stakesPerWin; addedLosses++) {
			term *= (LOSS_CHANCE * (rolls + addedLosses)) / (rolls - wins + addedLosses);
		}
		rolls += 1 + stakesPerWin;
	}
	return total;
}

/** The net loss if each of the 36 throws came once. It is a whole number, so it has no rounding error. */
function lossOverAllWays(rules: Rules, bet: number): number {
	return LOSING_WAYS * bet - WINNING_WAYS * winnings(rules, bet);
}

/** The mean loss on one roll. */
export function meanLoss(rules: Rules, bet: number): number {
	return lossOverAllWays(rules, bet) / ALL_WAYS;
}

/** What a win would have to pay for the mean loss to be zero. */
export function fairWinnings(bet: number): number {
	return (bet * LOSING_WAYS) / WINNING_WAYS;
}

/** The mean number of rolls until $0. By Wald's identity, each stake lasts 1 / (mean loss in stakes) rolls. */
export function expectedGameRolls(terms: GameTerms): number {
	const loss = lossOverAllWays(terms.rules, 1);
	const weightedRolls = routesToZero(terms).map(({ chance, stakes, shortBets }) => {
		const descentRolls = (ALL_WAYS * stakes) / loss;
		return chance * (descentRolls + shortBets);
	});
	return sum(weightedRolls);
}

/**
 * The skewness of the number of rolls until $0.
 *
 * Let a roll's loss, in stakes, have mean m, variance v and third central moment t. The rolls that it takes
 * to fall one stake then have mean 1 / m, variance v / m³ and third central moment (3v² − mt) / m⁵.
 * All three add up over the stakes of a route.
 */
export function gameSkewness(terms: GameTerms): number {
	const winToLossGap = 1 + winnings(terms.rules, 1);
	const m = meanLoss(terms.rules, 1);
	const v = winToLossGap ** 2 * WIN_CHANCE * LOSS_CHANCE;
	const t = winToLossGap * v * (WIN_CHANCE - LOSS_CHANCE);

	// Each route's moments are about its own mean, and are shifted to the game's mean before they are mixed.
	const gameMean = expectedGameRolls(terms);
	let variance = 0;
	let thirdMoment = 0;
	for (const { chance, stakes, shortBets } of routesToZero(terms)) {
		const offset = stakes / m + shortBets - gameMean;
		const routeVariance = (stakes * v) / m ** 3;
		const routeThirdMoment = (stakes * (3 * v ** 2 - m * t)) / m ** 5;
		variance += chance * (routeVariance + offset ** 2);
		thirdMoment += chance * (routeThirdMoment + 3 * routeVariance * offset + offset ** 3);
	}
	return thirdMoment / variance ** 1.5;
}

/** Makes the function that gives the exact chance of having reached $0 within a number of rolls. */
export function brokeChance(terms: GameTerms): ChanceWithin {
	const routes = routesToZero(terms);
	return (rolls) => {
		const chances = routes.map(
			({ chance, stakes, shortBets }) => chance * chanceOfDescent(terms.rules, stakes, rolls - shortBets),
		);
		// Rounding can take the sum just past 1.
		return Math.min(1, sum(chances));
	};
}
