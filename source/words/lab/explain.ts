// Explains why the experiments of the odds lab come out as they do. Two patterns overlap at length k when the last
// k faces of one are the first k faces of the other. A pattern can overlap itself: 121 does, at lengths 1 and 3.
// A pattern's wait is the number of rolls until it comes up. In a race, the first of two patterns to come up wins.

import { bestReply, raceOdds } from '../../core/odds/race.ts';
import { fairWinnings, meanLoss } from '../../core/odds/ruin.ts';
import { expectedRolls, overlapSum } from '../../core/odds/waiting.ts';
import { winnings } from '../../core/rules/lucky.ts';
import { overlaps, sidesOf } from '../../core/rules/sequence.ts';
import {
	type Experiments,
	type GameExperiment,
	patternsIn,
	type RaceExperiment,
} from '../../core/simulation/experiment.ts';
import { dollars, list, money, number, percent } from '../format.ts';
import { patternText } from '../pattern.ts';
import { unitsOf } from './units.ts';

/** A sum with more terms than this is written with `...` in its middle. */
const MAX_SHOWN_TERMS = 4;

/** Of the two reasons why a pattern wins a race, one that is this many times smaller than the other is left out. */
const MINOR_REASON_RATIO = 10;

const COMES_IN_CLUMPS = 'comes in clumps, with longer gaps between them.';

function sumText(terms: string[]): string {
	if (terms.length <= MAX_SHOWN_TERMS) return terms.join(' + ');
	return `${terms[0]} + ${terms[1]} + ... + ${terms.at(-1)}`;
}

/** Works out a pattern's mean wait, which is the sum of sides^k for each length k at which it overlaps itself. */
export function overlapWorking(pattern: string, isSpoken: boolean): string {
	const name = patternText(pattern, isSpoken);
	const lengths = overlaps(pattern, pattern);
	const meanWait = number(expectedRolls(pattern));
	const sides = sidesOf(pattern).length;

	if (lengths.length === 1) {
		const power = isSpoken ? `${sides} to the power ${pattern.length}` : `${sides}^${pattern.length}`;
		return `${name} overlaps itself only in full: ${power} = ${meanWait}.`;
	}

	const terms = lengths.map((length) => number(sides ** length));
	const isRange = lengths.length === pattern.length && lengths.length > 2;
	const listedLengths = isRange ? `1 to ${pattern.length}` : list(lengths.map(String), 'and');
	return `${name} overlaps itself at lengths ${listedLengths}: ${sumText(terms)} = ${meanWait}.`;
}

/** Names as many rolls as a pattern has faces: `any 6 given rolls`. */
function anyGivenRolls(pattern: string): string {
	const units = unitsOf(pattern);
	return pattern.length === 1 ? `any one ${units.one}` : `any ${pattern.length} given ${units.many}`;
}

function explainOneWait(pattern: string, isSpoken: boolean): string {
	const rolls = unitsOf(pattern).many;
	const outcomes = number(sidesOf(pattern).length ** pattern.length);
	const odds = `${patternText(pattern, isSpoken)} has a 1 in ${outcomes} chance in ${anyGivenRolls(pattern)}`;

	const overlapsOnlyInFull = overlaps(pattern, pattern).length === 1;
	return overlapsOnlyInFull
		? `${odds}, so it takes ${outcomes} ${rolls} on average. A few very long waits pull the mean above the median.`
		: `${odds}, yet it takes more than ${outcomes} ${rolls} on average: it overlaps itself, so it ${COMES_IN_CLUMPS}`;
}

/** Explains the wait for one pattern, or compares the waits for two. */
function explainWaits(patterns: readonly string[], isSpoken: boolean): string {
	const [quicker = '', slower = quicker] = patterns.toSorted((a, b) => expectedRolls(a) - expectedRolls(b));
	if (quicker === slower) return explainOneWait(quicker, isSpoken);

	if (quicker.length !== slower.length) {
		const sides = sidesOf(quicker).length;
		return `Each extra ${unitsOf(quicker).one} makes a pattern ${sides} times rarer. One that overlaps itself also ${COMES_IN_CLUMPS}`;
	}

	const equallyLikely = `Both are equally likely in ${anyGivenRolls(quicker)}`;
	return expectedRolls(quicker) === expectedRolls(slower)
		? `${equallyLikely} and overlap themselves alike, so they wait equally long.`
		: `${equallyLikely}, yet ${patternText(slower, isSpoken)} takes longer: it overlaps itself more, so it ${COMES_IN_CLUMPS}`;
}

/** Explains that the end of the pattern that usually wins is the start of its rival. */
function leadInReason(winner: string, loser: string, isSpoken: boolean): string {
	const winnerName = patternText(winner, isSpoken);
	const loserName = patternText(loser, isSpoken);

	const longestOverlap = overlaps(winner, loser).at(-1);
	const sharedFaces = patternText(loser.slice(0, longestOverlap), isSpoken);
	return `${winnerName} ends with ${sharedFaces}, which is how ${loserName} begins, so it often finishes just as ${loserName} is getting started.`;
}

/** Explains that the pattern that usually wins has the shorter mean wait. */
function shorterWaitReason(winner: string, loser: string, isSpoken: boolean): string {
	const winnerName = patternText(winner, isSpoken);
	const loserName = patternText(loser, isSpoken);

	const cause =
		winner.length < loser.length
			? `${winnerName} is shorter`
			: `${loserName} overlaps itself more, so it is slower`;
	const winnerWait = `${number(expectedRolls(winner))} ${unitsOf(winner).many}`;
	const loserWait = number(expectedRolls(loser));
	return `${cause}: alone, ${winnerName} takes ${winnerWait} on average and ${loserName} takes ${loserWait}.`;
}

/** Points out that the pattern that usually wins has the longer mean wait, which few people expect. */
function longerWaitSurprise(winner: string, loser: string, isSpoken: boolean): string {
	const [wins, races] = raceOdds(winner, loser).fraction.split('/');
	const howOften = `${number(Number(wins))} times in ${number(Number(races))}`;

	const winnerWait = `${number(expectedRolls(winner))} ${unitsOf(winner).many}`;
	const waits = `${winnerWait} on average against ${number(expectedRolls(loser))}`;
	return `Surprisingly, ${patternText(winner, isSpoken)} has the longer wait alone, ${waits}, yet it comes first ${howOften}.`;
}

/**
 * By Conway's formula, a pattern's edge in a race is the sum of two parts: how much more it leads into its rival
 * than its rival leads into it, and how much shorter its mean wait is. Each part that matters is given as a reason.
 */
function explainRace({ first, second }: RaceExperiment, isSpoken: boolean): string {
	const { chanceFirst } = raceOdds(first, second);
	if (chanceFirst === 0.5) return 'Neither pattern has an edge over the other, so each wins half the races.';

	const winner = chanceFirst > 0.5 ? first : second;
	const loser = chanceFirst > 0.5 ? second : first;

	// A pattern leads into its rival where its end is the rival's start. `overlapSum` weighs all such overlaps.
	const leadInEdge = overlapSum(winner, loser) - overlapSum(loser, winner);
	const waitEdge = expectedRolls(loser) - expectedRolls(winner);

	const sentences: string[] = [];
	if (waitEdge < 0) sentences.push(longerWaitSurprise(winner, loser, isSpoken));
	if (leadInEdge > waitEdge / MINOR_REASON_RATIO) sentences.push(leadInReason(winner, loser, isSpoken));
	if (waitEdge > leadInEdge / MINOR_REASON_RATIO) sentences.push(shorterWaitReason(winner, loser, isSpoken));
	return sentences.join(' ');
}

/** Explains why the game loses money: a win, which is a 7 or 11, pays less than its odds. */
function explainGame({ rules, cash, stake }: GameExperiment): string {
	const loss = `Only 2 rolls in 9 win, so at ${dollars(stake)} a player loses ${money(meanLoss(rules, stake))} a roll on average`;

	// A player with less than the stake bets all that is left.
	const canRunShort = cash % stake !== 0;
	const exception = canRunShort ? ', and less when short of the stake and betting what is left' : '';
	const payouts = `A fair win would pay ${money(fairWinnings(stake))}; this game pays ${money(winnings(rules, stake))}.`;
	return `${loss}${exception}. ${payouts}`;
}

/** Suggests the pattern that has the best chance of beating a given pattern in a race. */
export function replyAdvice(pattern: string, isSpoken = false): string {
	const name = patternText(pattern, isSpoken);
	const { reply, chance } = bestReply(pattern);
	if (chance === 0.5) return `No reply has an edge over ${name}: the best one comes first half the time.`;

	return `The best reply to ${name} is ${patternText(reply, isSpoken)}, which comes first ${percent(chance)} of the time.`;
}

/** Explains a simulation. `why` is the plain reason, and `more` holds any working or advice that follows it. */
export function explanationOf(experiments: Experiments, isSpoken = false): { why: string; more: string[] } {
	const [experiment] = experiments;

	switch (experiment.kind) {
		case 'sequence': {
			const patterns = experiments.flatMap(patternsIn);
			return {
				why: explainWaits(patterns, isSpoken),
				more: patterns.map((pattern) => overlapWorking(pattern, isSpoken)),
			};
		}
		case 'race':
			return { why: explainRace(experiment, isSpoken), more: [replyAdvice(experiment.first, isSpoken)] };
		case 'game':
			return { why: explainGame(experiment), more: [] };
	}
}

const ABOUT_MEDIAN =
	'The average is also called the mean. The median is how long it takes until half are done.';
const ABOUT_OVERLAPS = 'A pattern overlaps itself if its end is also its start, as with 1212.';
const ABOUT_REPLIES = 'The best reply to a pattern is the rival of the same length that beats it most often.';

/** Explains the terms that the results of a simulation use, for the help. */
export function termsExplained([{ kind }]: Experiments): string[] {
	if (kind === 'race') return [ABOUT_OVERLAPS, ABOUT_REPLIES];
	return kind === 'sequence' ? [ABOUT_MEDIAN, ABOUT_OVERLAPS] : [ABOUT_MEDIAN];
}
