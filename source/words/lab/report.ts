// The plain-text report of a simulation (a job) in the odds lab. A trial's length is the number of rolls that it took,
// and a result's histogram counts the trials by length. A race, to see which of two patterns comes first, has none.
// A hit is a race that the first pattern won, or a game in which the player reached the goal.

import { tossesCoin } from '../../core/simulation/experiment.ts';
import type { LabJob } from '../../core/simulation/job.ts';
import type { OneRace } from '../../core/simulation/one-race.ts';
import { type LabResult, survivorsOf } from '../../core/simulation/tally.ts';
import { counted, decimal, dollars, number, percent } from '../format.ts';
import { patternText, spacedFaces } from '../pattern.ts';
import { seedLine } from '../seed.ts';
import { shareTable } from '../share-table.ts';
import { joinParagraphs } from '../table.ts';
import { estimateSentence, estimatesOf, intervalCaveat } from './estimates.ts';
import { explanationOf } from './explain.ts';
import { labQuestion, trialCount } from './trials.ts';
import { unitsOf } from './units.ts';

/** How many of its last rolls are listed for a sample race. */
const MAX_LISTED_ROLLS = 20;

/** Sums a result up in one sentence, for a screen reader. */
function conclusionOf({ experiment, trials, hits, meanRolls }: LabResult): string {
	const hitShare = percent(hits / trials);

	switch (experiment.kind) {
		case 'sequence':
			return `${spacedFaces(experiment.pattern)} took ${decimal(meanRolls)} ${unitsOf(experiment).many} on average.`;
		case 'race':
			return `${spacedFaces(experiment.first)} came first in ${hitShare} of ${trialCount(trials, experiment)}.`;
		case 'game':
			return `The money lasted ${decimal(meanRolls)} rolls on average, and ${hitShare} of players reached ${dollars(experiment.goal)}.`;
	}
}

/** Names the lengths that a bin of a histogram counts. Only the last bin has no upper end. */
function binLabel({ from, to }: LabResult['histogram'][number]): string {
	if (to === null) return `${number(from)} or more`;
	return from === to ? number(from) : `${number(from)} to ${number(to)}`;
}

/** Describes the shape of a histogram in one sentence, which a screen reader gets in place of the tables. */
function histogramSentence({ experiment, histogram, trials }: LabResult): string | undefined {
	const lastBin = histogram.at(-1);
	if (!lastBin) return undefined;

	const boundedBins = histogram.slice(0, -1);
	const fullestBin = boundedBins.reduce((fullest, bin) => (bin.count > fullest.count ? bin : fullest));

	const commonest = `The commonest length was ${binLabel(fullestBin)} ${unitsOf(experiment).many}`;
	const shares = `in ${percent(fullestBin.count / trials)} of trials against an exact ${percent(fullestBin.chance)}`;
	const longest = `${percent(lastBin.count / trials)} lasted ${number(lastBin.from)} or more`;
	return `${commonest}, ${shares}, and ${longest}.`;
}

function histogramTable({ experiment, histogram, trials }: LabResult): string[] {
	const headings = { label: tossesCoin(experiment) ? 'Tosses' : 'Rolls', count: 'Trials', exact: 'Exact' };
	const bars = histogram.map((bin) => ({ label: binLabel(bin), count: bin.count, exact: bin.chance }));
	return shareTable(headings, bars, trials);
}

/** A table of how many players still have money after each number of rolls. */
export function survivalTable(result: LabResult): string[] {
	const headings = { label: 'After roll', count: 'Still playing', exact: 'Exact' };
	const bars = survivorsOf(result).map((survivors) => ({ ...survivors, label: number(survivors.rolls) }));
	return shareTable(headings, bars, result.trials);
}

function resultHeading({ experiment, trials }: LabResult, isSpoken: boolean): string {
	const count = trialCount(trials, experiment);
	return experiment.kind === 'sequence' ? `${count} for ${patternText(experiment.pattern, isSpoken)}` : count;
}

/** One experiment's part of the report: its estimates, and then its tables. */
function resultParagraphs(result: LabResult, isSpoken: boolean): string[][] {
	const estimates = [resultHeading(result, isSpoken), ...estimatesOf(result, isSpoken).map(estimateSentence)];

	if (isSpoken) {
		const shape = histogramSentence(result);
		return [shape ? [...estimates, shape] : estimates];
	}

	const paragraphs = [estimates];
	if (result.histogram.length > 0) paragraphs.push(histogramTable(result));
	if (result.experiment.kind === 'game') paragraphs.push(survivalTable(result));
	return paragraphs;
}

/** Reports a finished job: what was asked, what came out, and why. A screen reader gets the conclusion first. */
export function labReport(
	{ experiments, seed }: LabJob,
	results: readonly LabResult[],
	isSpoken: boolean,
): string[] {
	const opening = isSpoken ? results.map(conclusionOf) : [labQuestion(experiments)];
	const body = results.flatMap((result) => resultParagraphs(result, isSpoken));

	const { why, more } = explanationOf(experiments, isSpoken);
	const closing = [why, ...more, intervalCaveat(results), seedLine(seed)].filter(
		(line) => line !== undefined,
	);

	return joinParagraphs([opening, ...body, closing]);
}

/** Says how far a sample race has got, or how it ended once no rolls are left to show. */
export function raceStanding({ rolls, winner }: OneRace, rollsLeft: number, isSpoken = false): string {
	const units = unitsOf(winner);
	if (rollsLeft > 0) return `${counted(rolls - rollsLeft, units.one, units.many)}, and neither has come yet.`;

	return `${patternText(winner, isSpoken)} came first, at ${units.one} ${number(rolls)}.`;
}

/** Tells a sample race in one line, to show what each trial is. */
export function oneRaceLine(race: OneRace, isSpoken: boolean): string {
	const lastRolls = race.tail.slice(-MAX_LISTED_ROLLS);
	const listedRolls = isSpoken ? spacedFaces(lastRolls) : [...lastRolls].join(' ');

	const isCutShort = lastRolls.length < race.rolls;
	return `One race ${isCutShort ? 'ended' : 'went'} ${listedRolls}: ${raceStanding(race, 0, isSpoken)}`;
}
