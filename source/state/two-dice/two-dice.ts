import { seedFor } from '../../core/dice/seed.ts';
import { MAX_TRIALS } from '../../core/simulation/experiment.ts';
import { noThrows, thrownTo } from '../../core/simulation/throws.ts';
import type { TwoDiceAction } from '../actions.ts';
import type { State, TwoDice } from '../state.ts';

/** A running count grows by this much a frame, and so tenfold in about two seconds. */
const GROWTH = 1.05;

/** Opens the experiment as it was left. A new one takes its seed only once it is thrown. */
export function openTwoDice(state: State): State {
	const throws = state.throws ?? noThrows(seedFor(state.settings.seeds, 'lab', state.used.lab));
	return { ...state, screen: { kind: 'twoDice', throws } };
}

/** The next of 10, 100, 1,000 and so on. */
export function nextRoundCount({ throws }: TwoDice): number {
	return Math.min(MAX_TRIALS, 10 ** String(Math.max(1, throws.count)).length);
}

function showing(state: State, to: Omit<TwoDice, 'kind'>): State {
	const throws = to.inAir ?? to.throws;
	const begins = !state.throws && throws.count > 0;
	const used = begins ? { ...state.used, lab: state.used.lab + 1 } : state.used;
	return {
		...state,
		used,
		throws: throws.count > 0 ? throws : undefined,
		screen: { kind: 'twoDice', ...to },
	};
}

/** Lands a single throw if it is in the air. */
export function landTwoDice(state: State): State {
	const { screen } = state;
	return screen.kind === 'twoDice' && screen.inAir ? showing(state, { throws: screen.inAir }) : state;
}

/** Stops a run where it is. */
export function pauseTwoDice(state: State): State {
	const landed = landTwoDice(state);
	const { screen } = landed;
	return screen.kind === 'twoDice' && screen.until ? showing(landed, { throws: screen.throws }) : landed;
}

/** Makes one frame's throws of a run, or all of them where nothing is animated. */
export function throwMore(state: State): State {
	const { screen } = state;
	if (screen.kind !== 'twoDice' || !screen.until) return state;
	const { until } = screen;
	const paced = Math.max(screen.throws.count + 1, Math.floor(GROWTH * screen.throws.count));
	const throws = thrownTo(screen.throws, state.settings.animate ? Math.min(until, paced) : until);
	return showing(state, throws.count < until ? { throws, until } : { throws });
}

/** Applies the controls of the experiment. */
export function reduceTwoDice(state: State, action: TwoDiceAction): State {
	const rested = pauseTwoDice(state);
	const { screen } = rested;
	if (screen.kind !== 'twoDice') return state;
	const { throws } = screen;
	switch (action.type) {
		case 'throwOnce': {
			if (throws.count === MAX_TRIALS) return rested;
			const next = thrownTo(throws, throws.count + 1);
			return showing(rested, state.settings.animate ? { throws, inAir: next } : { throws: next });
		}
		case 'throwTo':
			return throwMore(showing(rested, { throws, until: action.count }));
		case 'pauseThrows':
			return rested;
		case 'resetThrows':
			return openTwoDice({ ...rested, throws: undefined });
	}
}
