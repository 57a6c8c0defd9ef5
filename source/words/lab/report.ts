import { tossesCoin } from '../../core/simulation/experiment.ts';
import type { LabJob } from '../../core/simulation/job.ts';
import type { OneRace } from '../../core/simulation/one-race.ts';
import { type Result, survivorsOf } from '../../core/simulation/tally.ts';
import { patternText, seedLine, spaced } from '../dice.ts';
import { counted, decimal, dollars, number, percent } from '../format.ts';
import { shareTable } from '../share-table.ts';
import { estimateSentence, estimatesOf, intervalCaveat } from './estimates.ts';
import { explanation, labQuestion, trialCount, unitsOf } from './explain.ts';

/** What a result comes to, in one sentence. */
function conclusionOf({ experiment, trials, hits, meanRolls }: Result): string {
	const share = percent(hits / trials);
	switch (experiment.kind) {
		case 'sequence':
			return `${spaced(experiment.pattern)} took ${decimal(meanRolls)} ${unitsOf(experiment).many} on average.`;
		case 'race':
			return `${spaced(experiment.first)} came first in ${share} of ${trialCount(trials, experiment)}.`;
		case 'game':
			return `The money lasted ${decimal(meanRolls)} rolls on average, and ${share} of players reached ${dollars(experiment.goal)}.`;
	}
}

/** The shape of a histogram in one sentence, in place of its table. A race has none. */
function shapeOf({ experiment, histogram, trials }: Result): string[] {
	const last = histogram.at(-1);
	if (!last) return [];
	const { from, to, count, chance } = histogram
		.slice(0, -1)
		.reduce((most, bin) => (bin.count > most.count ? bin : most));
	const length = from === to ? number(from) : `${number(from)} to ${number(to ?? from)}`;
	return [
		`The commonest length was ${length} ${unitsOf(experiment).many}, in ${percent(count / trials)} of trials against an exact ${percent(chance)}, and ${percent(last.count / trials)} lasted ${number(last.from)} or more.`,
	];
}

/** The histogram as a table of plain text. A race has none. */
function histogramTable({ experiment, histogram, trials }: Result): string[] {
	if (histogram.length === 0) return [];
	const rows = histogram.map(({ from, to, count, chance }) => ({
		label:
			to === null ? `${number(from)} or more` : from === to ? number(to) : `${number(from)} to ${number(to)}`,
		count,
		exact: chance,
	}));
	return shareTable([tossesCoin(experiment) ? 'Tosses' : 'Rolls', 'Trials', 'Exact'], rows, trials);
}

/** How many players still have money after so many rolls, as a table of plain text. */
export function survivalTable(result: Result): string[] {
	const rows = survivorsOf(result).map((row) => ({ ...row, label: number(row.rolls) }));
	return shareTable(['After roll', 'Still playing', 'Exact'], rows, result.trials);
}

function resultLines(result: Result, spoken: boolean): string[] {
	const { experiment, trials } = result;
	const tables = [histogramTable(result), experiment.kind === 'game' ? survivalTable(result) : []];
	return [
		'',
		trialCount(trials, experiment) +
			(experiment.kind === 'sequence' ? ` for ${patternText(experiment.pattern, spoken)}` : ''),
		...estimatesOf(result, spoken).map(estimateSentence),
		...(spoken ? shapeOf(result) : tables.flatMap((table) => (table.length > 0 ? ['', ...table] : []))),
	];
}

/** A finished run of experiments as plain lines: what was asked, what came out, and why. Aloud, the conclusion is first. */
export function labReport(
	{ experiments, seed }: LabJob,
	results: readonly Result[],
	spoken: boolean,
): string[] {
	const caveat = intervalCaveat(results);
	const { why, more } = explanation(experiments, spoken);
	return [
		...(spoken ? results.map(conclusionOf) : [labQuestion(experiments)]),
		...results.flatMap((result) => resultLines(result, spoken)),
		'',
		why,
		...more,
		...(caveat ? [caveat] : []),
		seedLine(seed),
	];
}

const SAID_ROLLS = 20;

/** Says how far a race has got, or how it ended. */
export function raceStanding({ rolls, winner }: OneRace, left: number, spoken = false): string {
	const { one, many } = unitsOf(winner);
	if (left > 0) return `${counted(rolls - left, one, many)}, and neither has come yet.`;
	return `${patternText(winner, spoken)} came first, at ${one} ${number(rolls)}.`;
}

/** One race as a line of text, to show what the trials count. */
export function oneRaceLine(race: OneRace, spoken: boolean): string {
	const tail = race.tail.slice(-SAID_ROLLS);
	const shown = spoken ? spaced(tail) : [...tail].join(' ');
	return `One race ${tail.length < race.rolls ? 'ended' : 'went'} ${shown}: ${raceStanding(race, 0, spoken)}`;
}
