import { seedFor } from '../../core/dice/seed.ts';
import { withinRollLimit } from '../../core/fair/counts.ts';
import { type Die, sum, UNNAMED, USUAL_SIDES } from '../../core/fair/die.ts';
import { parseRollsInput, type RollsInput, type RollsSource } from '../../core/fair/input.ts';
import { mysteryOf } from '../../core/fair/mystery.ts';
import type { Parsed } from '../../core/input/problem.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import type { FairAction } from '../actions.ts';
import type { Fair, State, Tapped } from '../state.ts';

export const NOTHING_TAPPED: Tapped = { counts: new Array(USUAL_SIDES).fill(0) };

/** Each roll draws the mystery die again from its start, which stays quick up to here. */
export const MOST_MYSTERY_ROLLS = 100_000;

/** The die that the experiment is showing. */
export function dieOnShow({ tapped, other }: Fair): Die {
	if (other?.kind === 'file') return other.reading.dice[other.index] ?? dieOnShow({ tapped });
	const counts = other ? mysteryOf(other.seed, other.rolls).counts : tapped.counts;
	return { name: UNNAMED, counts, totals: false };
}

/** Every change to the player's own rolls keeps what was there before, so any can be taken back. */
function changed(state: State, counts: readonly number[], change: Tapped['change']): State {
	return { ...state, fair: { tapped: { counts, change, before: state.fair.tapped } } };
}

function added(state: State, more: readonly number[], change: Tapped['change']): State {
	const counts = withinRollLimit(state.fair.tapped.counts.map((count, at) => count + (more[at] ?? 0)));
	return counts.ok
		? changed(state, counts.value, change)
		: { ...state, notice: { kind: 'refused', problem: counts.problem } };
}

/** Counts are a whole die's, and take the place of the rolls so far. This takes them at once, and starts the reading of anything else. */
export function takeInput(state: State, offer: Parsed<RollsInput>): State {
	if (!offer.ok) return { ...state, notice: { kind: 'refused', problem: offer.problem } };
	if (state.screen.kind === 'fair' && state.screen.reading)
		return { ...state, notice: { kind: 'stillReading' } };
	if ('counts' in offer.value) {
		return changed(
			{ ...state, screen: { kind: 'fair' }, drafts: { ...state.drafts, rolls: {} } },
			offer.value.counts,
			'counts',
		);
	}
	const id = state.used.jobs + 1;
	const reading = { kind: 'rolls', id, source: offer.value } as const;
	return { ...state, screen: { kind: 'fair', reading }, used: { ...state.used, jobs: id } };
}

/** A plain list joins the player's own rolls. A file or a table is shown by itself, so that dice are never pooled unseen. */
export function takeReading(state: State, source: RollsSource, read: Parsed<Reading>): State {
	const done: State = { ...state, screen: { kind: 'fair' } };
	if (!read.ok) return { ...done, notice: { kind: 'refused', problem: read.problem } };
	const cleared = { ...done, drafts: { ...state.drafts, rolls: {} } };
	const { dice, how, passedOver } = read.value;
	const [die] = dice;
	if (die && 'text' in source && (how === 'list' || how === 'runs') && passedOver.length === 0)
		return added(cleared, die.counts, 'list');
	return { ...cleared, fair: { ...state.fair, other: { kind: 'file', reading: read.value, index: 0 } } };
}

/** Applies what is asked of the experiment. */
export function reduceFair(state: State, action: FairAction): State {
	const { tapped, other } = state.fair;
	const showing = (next: Fair['other']): State => ({ ...state, fair: { tapped, other: next } });
	switch (action.type) {
		case 'tap':
			if (other) return { ...state, notice: { kind: 'notOwnDie' } };
			return added(
				state,
				tapped.counts.map((_, at) => Number(at + 1 === action.face)),
				action.face,
			);
		case 'takeBack':
			return other || !tapped.before ? state : { ...state, fair: { tapped: tapped.before } };
		case 'clearRolls':
			return sum(tapped.counts) > 0 ? changed(state, NOTHING_TAPPED.counts, 'clear') : state;
		case 'offer':
			return takeInput(state, parseRollsInput(action.text, action.asked));
		case 'ownRolls':
			return showing(undefined);
		case 'nextDie':
			return other?.kind === 'file'
				? showing({ ...other, index: (other.index + 1) % other.reading.dice.length })
				: state;
		case 'newMystery': {
			const { used, settings } = state;
			const seed = seedFor(settings.seeds, 'mystery', used.mystery);
			return {
				...showing({ kind: 'mystery', seed, rolls: 0, revealed: false }),
				used: { ...used, mystery: used.mystery + 1 },
			};
		}
		case 'rollMystery':
			return other?.kind === 'mystery'
				? showing({ ...other, rolls: Math.min(MOST_MYSTERY_ROLLS, other.rolls + action.rolls) })
				: state;
		case 'reveal':
			return other?.kind === 'mystery' ? showing({ ...other, revealed: true }) : state;
	}
}
