import { withinRollLimit } from '../../core/fair/counts.ts';
import { USUAL_SIDES } from '../../core/fair/die.ts';
import type { State } from '../state.ts';

/** The rolls of someone's own die, with the last change to them and what they were before it. */
export type Tapped = {
	readonly counts: readonly number[];
	/** A face that was tapped, or many rolls at once. */
	readonly change?: number | 'list' | 'counts' | 'clear' | 'text';
	readonly before?: Tapped;
};

export const NOTHING_TAPPED: Tapped = { counts: new Array(USUAL_SIDES).fill(0) };

/** Every change to the player's own rolls keeps what was there before, so any can be taken back. */
export function changed(state: State, counts: readonly number[], change: Tapped['change']): State {
	return { ...state, fair: { tapped: { counts, change, before: state.fair.tapped } } };
}

/** Adds some rolls to the player's own. */
export function added(state: State, more: readonly number[], change: Tapped['change']): State {
	const counts = withinRollLimit(state.fair.tapped.counts.map((count, at) => count + (more[at] ?? 0)));
	return counts.ok
		? changed(state, counts.value, change)
		: { ...state, notice: { kind: 'refused', problem: counts.problem } };
}

/** Adds one roll. */
export function withTap(state: State, face: number): State {
	return added(
		state,
		state.fair.tapped.counts.map((_, at) => Number(at + 1 === face)),
		face,
	);
}
