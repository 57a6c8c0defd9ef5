import { bestReply, raceOdds } from '../../core/odds/race.ts';
import { fairWinnings, meanLoss } from '../../core/odds/ruin.ts';
import { expectedRolls, overlapSum } from '../../core/odds/waiting.ts';
import { winnings } from '../../core/rules/lucky.ts';
import { isCoins, overlaps, sidesOf } from '../../core/rules/sequence.ts';
import {
	type Experiment,
	type Experiments,
	type GameExperiment,
	patternsIn,
	type RaceExperiment,
	tossesCoin,
} from '../../core/simulation/experiment.ts';
import type { LabJob } from '../../core/simulation/job.ts';
import type { Result } from '../../core/simulation/tally.ts';
import { patternText } from '../dice.ts';
import { counted, dollars, duration, list, money, number, percent } from '../format.ts';

const MOST_TERMS = 4;
/** A reason this many times smaller than the other is not worth giving. */
const MINOR_REASON = 10;

/** What a run of experiments asks. */
export function labQuestion(experiments: Experiments, spoken = false): string {
	const [first] = experiments;
	const { many, thing } = unitsOf(first);
	switch (first.kind) {
		case 'sequence':
			return `How many ${many} of one ${thing} until ${experiments
				.flatMap(patternsIn)
				.map((pattern) => patternText(pattern, spoken))
				.join(', and until ')}?`;
		case 'race':
			return `Which comes first on one ${thing}, ${patternText(first.first, spoken)} or ${patternText(first.second, spoken)}?`;
		case 'game':
			return `How long does ${dollars(first.cash)} last at a ${dollars(first.stake)} stake, playing until it is gone?`;
	}
}

/** What an experiment's chart shows. */
export function chartTitle(experiment: Experiment): string {
	if (experiment.kind === 'race') return `Races won by ${experiment.first}`;
	return experiment.kind === 'game' ? 'Still playing' : experiment.pattern;
}

function shortened(terms: string[]): string[] {
	return terms.length > MOST_TERMS ? [...terms.slice(0, 2), '...', ...terms.slice(-1)] : terms;
}

/** Shows where a pattern's end is also its start, and the sum that makes its mean wait. */
export function overlapWorking(pattern: string, spoken: boolean): string {
	const name = patternText(pattern, spoken);
	const lengths = overlaps(pattern, pattern);
	const mean = number(expectedRolls(pattern));
	const sides = sidesOf(pattern).length;
	const power = `${sides}${spoken ? ' to the power ' : '^'}${pattern.length}`;
	if (lengths.length === 1) return `${name} overlaps itself only in full: ${power} = ${mean}.`;
	const sum = shortened(lengths.map((length) => number(sides ** length))).join(' + ');
	const everyLength = lengths.length === pattern.length && lengths.length > 2;
	const where = everyLength ? `1 to ${pattern.length}` : list(lengths.map(String), 'and');
	return `${name} overlaps itself at lengths ${where}: ${sum} = ${mean}.`;
}

function whyWaiting(patterns: readonly string[], spoken: boolean): string {
	const [quick = '', slow = quick] = patterns.toSorted((a, b) => expectedRolls(a) - expectedRolls(b));
	const { one, many } = unitsOf(quick);
	const sides = sidesOf(quick).length;
	const clumps = 'comes in clumps, with longer gaps between them.';
	if (quick.length !== slow.length) {
		return `Each extra ${one} makes a pattern ${sides} times rarer. One that overlaps itself also ${clumps}`;
	}
	const rolls = quick.length === 1 ? `any one ${one}` : `any ${quick.length} given ${many}`;
	if (quick === slow) {
		const even = number(sides ** quick.length);
		const odds = `${patternText(quick, spoken)} has a 1 in ${even} chance in ${rolls}`;
		return overlaps(quick, quick).length === 1
			? `${odds}, so it takes ${even} ${many} on average. A few very long waits pull the mean above the median.`
			: `${odds}, yet it takes more than ${even} ${many} on average: it overlaps itself, so it ${clumps}`;
	}
	return expectedRolls(quick) === expectedRolls(slow)
		? `Both are equally likely in ${rolls} and overlap themselves alike, so they wait equally long.`
		: `Both are equally likely in ${rolls}, yet ${patternText(slow, spoken)} takes longer: it overlaps itself more, so it ${clumps}`;
}

/** By Conway's formula, a pattern wins by the shorter wait, by leading into its rival, or by both. */
function whyRace({ first, second }: RaceExperiment, spoken: boolean): string {
	const { chanceFirst } = raceOdds(first, second);
	if (chanceFirst === 0.5) return 'Neither pattern has an edge over the other, so each wins half the races.';
	const [winner, loser] = chanceFirst > 0.5 ? [first, second] : [second, first];
	const shared = loser.slice(0, overlaps(winner, loser).at(-1));
	const [won, lost] = [patternText(winner, spoken), patternText(loser, spoken)];
	const byLeadingIn = overlapSum(winner, loser) - overlapSum(loser, winner);
	const byWaiting = expectedRolls(loser) - expectedRolls(winner);
	const cause =
		winner.length < loser.length ? `${won} is shorter` : `${lost} overlaps itself more, so it is slower`;
	const reasons = [
		byLeadingIn > byWaiting / MINOR_REASON &&
			`${won} ends with ${patternText(shared, spoken)}, which is how ${lost} begins, so it often finishes just as ${lost} is getting started.`,
		byWaiting > byLeadingIn / MINOR_REASON &&
			`${cause}: alone, ${won} takes ${number(expectedRolls(winner))} ${unitsOf(winner).many} on average and ${lost} takes ${number(expectedRolls(loser))}.`,
	];
	return reasons.filter(Boolean).join(' ');
}

function whyGame({ rules, cash, stake }: GameExperiment): string {
	const loss = `Only 2 rolls in 9 win, so at ${dollars(stake)} a player loses ${money(meanLoss(rules, stake))} a roll on average`;
	const short = cash % stake === 0 ? '' : ', and less when short of the stake and betting what is left';
	return `${loss}${short}. A fair win would pay ${money(fairWinnings(stake))}; this game pays ${money(winnings(rules, stake))}.`;
}

/** Suggests the pattern that best beats this one. */
export function replyAdvice(pattern: string, spoken = false): string {
	const name = patternText(pattern, spoken);
	const { reply, chance } = bestReply(pattern);
	if (chance === 0.5) return `No reply has an edge over ${name}: at best it comes first half the time.`;
	return `The best reply to ${name} is ${patternText(reply, spoken)}, which comes first ${percent(chance)} of the time.`;
}

/** Why a run of experiments comes out as it does: the plain reason, then the working or the advice. */
export function explanation(experiments: Experiments, spoken = false): { why: string; more: string[] } {
	const [first] = experiments;
	switch (first.kind) {
		case 'sequence':
			return {
				why: whyWaiting(experiments.flatMap(patternsIn), spoken),
				more: experiments.flatMap(patternsIn).map((pattern) => overlapWorking(pattern, spoken)),
			};
		case 'race':
			return { why: whyRace(first, spoken), more: [replyAdvice(first.first, spoken)] };
		case 'game':
			return { why: whyGame(first), more: [] };
	}
}

const TRIAL_NAMES: Record<Experiment['kind'], [one: string, many: string]> = {
	sequence: ['search', 'searches'],
	race: ['race', 'races'],
	game: ['player', 'players'],
};

/** Counts trials by what they are. */
export function trialCount(count: number, { kind }: Experiment): string {
	return counted(count, ...TRIAL_NAMES[kind]);
}

/** How many of a job's trials are done: `2,400 of 10,000 races`. */
export function trialsDone(results: readonly Result[], { experiments, trials }: LabJob): string {
	const [experiment] = experiments;
	const done = results.length > 0 ? Math.min(...results.map((result) => result.trials)) : 0;
	const planned = trialCount(trials, experiment);
	return `${done < trials ? `${number(done)} of ` : ''}${planned}${experiments.length > 1 ? ' each' : ''}`;
}

/** Warns of long work, and names the key that cancels it, or that `quits` the program as well. */
export function waitWarning(seconds: number, cancelKey: 'Esc' | 'Ctrl+C', quits = false): string {
	return `This should take about ${duration(seconds)}. ${cancelKey} cancels${quits ? ' and quits' : ''}.`;
}

const DIE = { thing: 'die', one: 'roll', many: 'rolls' };
const COIN = { thing: 'coin', one: 'toss', many: 'tosses' };

/** The words for what is done in an experiment, or to make a pattern. */
export function unitsOf(subject: Experiment | string): typeof DIE {
	return (typeof subject === 'string' ? isCoins(subject) : tossesCoin(subject)) ? COIN : DIE;
}
