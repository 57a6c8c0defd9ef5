// The wording of the full screen's summary, which covers everything that was done in a visit.
// A visit lasts from the program's start until it quits.

import { scoreOf } from '../../core/challenge/review.ts';
import type { Run } from '../../core/challenge/run.ts';
import { STARTING_CASH } from '../../core/rules/lucky.ts';
import { patternsIn } from '../../core/simulation/experiment.ts';
import { winsIn } from '../../core/simulation/throws.ts';
import { sum } from '../../core/sum.ts';
import { cashOf, gamesOfVisit } from '../../state/game/figures.ts';
import type { Game } from '../../state/game/game.ts';
import type { LabRun } from '../../state/lab/lab.ts';
import { type Logged, listLog } from '../../state/records/log.ts';
import type { State } from '../../state/state.ts';
import { runBrief } from '../challenge/review.ts';
import { tableTitle } from '../challenge/tables.ts';
import { ownDiceResults } from '../fair/entry.ts';
import { counted, dollars, number, percent } from '../format.ts';
import { unitsOf } from '../lab/units.ts';
import { MENU_ENTRIES } from '../menu/entries.ts';
import { recordsHeld } from '../records/news.ts';

export const NOTHING_PLAYED = 'Nothing to sum up this time.';
export const INVITATION = 'The dice will be here when you return.';

/** One thing that was done: what it was, how it came out, and the record that it now holds, if any. */
export type Activity = { readonly name: string; readonly result: string; readonly record?: string };

/** What some games won altogether, in dollars. It is negative if they lost. */
export function netWinningsOf(games: readonly Game[]): number {
	return sum(games.map((game) => cashOf(game) - STARTING_CASH));
}

/** Words a gain or a loss: `won $10`, `lost $5` or `broke even`. */
function outcomeOf(winnings: number): string {
	if (winnings === 0) return 'broke even';
	return `${winnings > 0 ? 'won' : 'lost'} ${dollars(Math.abs(winnings))}`;
}

/** Says what several games won or lost altogether. */
export function gamesTotalLine(games: readonly Game[]): string {
	const rolls = counted(sum(games.map((game) => game.rolls.length)), 'roll');
	return `You ${outcomeOf(netWinningsOf(games))} in ${rolls}`;
}

/** Heads the total of several games. */
export function allGamesTitle(games: readonly Game[]): string {
	const howMany = games.length === 2 ? 'both' : `all ${number(games.length)}`;
	return `Won or lost in ${howMany} games`;
}

/** Heads the lines that sum up a single game, where that is the last of several. */
export function lastGameTitle(games: readonly Game[]): string {
	return `Last game only (Game ${games.length})`;
}

/** Each game's row gives what it won or lost, so that the rows can be seen to add up to the total. */
function gameActivities(state: State): Activity[] {
	// The log has the finished games in the same order, so one index serves both lists.
	// A game that is still in play comes last and is not in the log, so it gets no record.
	const records = recordsHeld(listLog(state.log).filter(({ entry }) => entry.kind === 'game'));

	return gamesOfVisit(state).map((game, index) => {
		const outcome = outcomeOf(netWinningsOf([game]));
		const rolls = counted(game.rolls.length, 'roll');

		return {
			name: `Game ${index + 1}`,
			result: `${outcome} in ${rolls}, leaving ${dollars(cashOf(game))}`,
			record: records[index],
		};
	});
}

/** How one attempt at the challenge stands, or how it ended. */
function runResult(run: Run): string {
	if (!run.ending) return runBrief(run);
	return `${run.ending === 'goal' ? 'won' : 'lost'}, and scored ${scoreOf(run)} out of 100`;
}

function challengeActivities({ challenges }: State): Activity[] {
	return challenges
		.filter(({ run }) => run.moves.length > 0)
		.map(({ daily, run }) => ({
			name: daily ? 'Challenge' : 'Practice',
			result: `${tableTitle(run.table)}: ${runResult(run)}`,
		}));
}

function searchActivities({ log }: State): Activity[] {
	const searches = listLog(log).filter(
		(logged): logged is Logged<'search'> => logged.entry.kind === 'search',
	);
	const records = recordsHeld(searches);

	return searches.map(({ entry }, index) => ({
		name: `Search ${index + 1}`,
		result: `${entry.pattern} took ${counted(entry.rolls, 'roll')}`,
		record: records[index],
	}));
}

/** The main finding of a simulation, in a few words. */
function simulationResult({ results }: LabRun): string {
	const findings = results.map(({ experiment, hits, trials, meanRolls }) => {
		// A hit is a race that the first pattern won, or a game that reached its goal.
		const hitShare = percent(hits / trials);

		switch (experiment.kind) {
			case 'sequence':
				return `${experiment.pattern} averaged ${number(meanRolls)} ${unitsOf(experiment).many}`;
			case 'race':
				return `${patternsIn(experiment).join(' beat ')} in ${hitShare}`;
			default:
				return `${hitShare} reached ${dollars(experiment.goal)} at ${dollars(experiment.stake)} a roll`;
		}
	});
	return findings.join(', ');
}

function experimentActivities({ finishedSimulations, throws }: State): Activity[] {
	const simulations = finishedSimulations.map((simulation) => ({
		name: MENU_ENTRIES[simulation.form.kind].name,
		result: simulationResult(simulation),
	}));
	if (!throws) return simulations;

	const twoDice = {
		name: MENU_ENTRIES.twoDice.name,
		result: `7 or 11 in ${number(winsIn(throws))} of ${counted(throws.count, 'throw')}`,
	};
	return [...simulations, twoDice];
}

function fairnessActivities(state: State): Activity[] {
	const ownDice = ownDiceResults(state);

	// A mystery die is one that the program rolls and may have loaded. Each uses one seed, so the seeds count them.
	const mysteryCount = state.used.mystery;
	if (mysteryCount === 0) return ownDice;

	return [...ownDice, { name: 'Mystery die', result: `${counted(mysteryCount, 'die', 'dice')} tested` }];
}

/** Every game, challenge, search and experiment of this visit. */
export function activitiesOf(state: State): Activity[] {
	return [
		...gameActivities(state),
		...challengeActivities(state),
		...searchActivities(state),
		...experimentActivities(state),
		...fairnessActivities(state),
	];
}
