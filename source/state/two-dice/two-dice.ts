import { beside } from '../../core/beside.ts';
import { seedFor } from '../../core/dice/seed.ts';
import { MAX_TRIALS } from '../../core/simulation/experiment.ts';
import { noThrows, type Throws, thrownTo } from '../../core/simulation/throws.ts';
import { type EntryRules, stillRules } from '../screen-rules.ts';
import type { Direction, State } from '../state.ts';

/** The pictures that the throws fill, of which one is on show. */
export const PICTURES = ['totals', 'pairs', 'share'] as const;

export type TwoDice = {
	readonly kind: 'twoDice';
	readonly picture: (typeof PICTURES)[number];
	readonly throws: Throws;
	/** The throws with one more, which is still tumbling. */
	readonly inAir?: Throws;
	/** The count that it is running to, while it runs. */
	readonly until?: number;
};

export type TwoDiceAction =
	| { readonly type: 'twoDice/roll' | 'twoDice/land' | 'twoDice/runOn' | 'twoDice/pause' | 'twoDice/reset' }
	| { readonly type: 'twoDice/turn'; readonly by: Direction }
	| { readonly type: 'twoDice/runTo'; readonly count: number };

/** A running count grows by this much a frame, and so tenfold in about two seconds. */
const GROWTH = 1.05;

const pictureOn = ({ screen }: State) => (screen.kind === 'twoDice' ? screen.picture : PICTURES[0]);

/** Opens the experiment as it was left. A new one takes its seed only once it is thrown. */
function openTwoDice(state: State): State {
	const throws = state.throws ?? noThrows(seedFor(state.settings.seeds, 'lab', state.used.lab));
	return { ...state, screen: { kind: 'twoDice', picture: pictureOn(state), throws } };
}

/** The next of 10, 100, 1,000 and so on. */
export function nextRoundCount({ throws }: TwoDice): number {
	return Math.min(MAX_TRIALS, 10 ** String(Math.max(1, throws.count)).length);
}

function showing(state: State, to: Omit<TwoDice, 'kind' | 'picture'>): State {
	const throws = to.inAir ?? to.throws;
	const begins = !state.throws && throws.count > 0;
	const used = begins ? { ...state.used, lab: state.used.lab + 1 } : state.used;
	return {
		...state,
		used,
		throws: throws.count > 0 ? throws : undefined,
		screen: { kind: 'twoDice', picture: pictureOn(state), ...to },
	};
}

/** Lands a single throw, or stops a run where it is. */
function rest(state: State): State {
	const { screen } = state;
	return screen.kind === 'twoDice' ? showing(state, { throws: screen.inAir ?? screen.throws }) : state;
}

/** Makes one frame's throws of a run, or all of them where nothing is animated. */
function runOn(state: State, from: Throws, until: number): State {
	const paced = Math.max(from.count + 1, Math.floor(GROWTH * from.count));
	const throws = thrownTo(from, state.settings.animate ? Math.min(until, paced) : until);
	return showing(state, throws.count < until ? { throws, until } : { throws });
}

/** Applies the controls of the experiment. */
export function reduceTwoDice(state: State, action: TwoDiceAction): State {
	const { screen } = state;
	if (screen.kind !== 'twoDice') return state;
	const throws = screen.inAir ?? screen.throws;
	switch (action.type) {
		case 'twoDice/roll': {
			const next = thrownTo(throws, Math.min(MAX_TRIALS, throws.count + 1));
			return showing(state, state.settings.animate ? { throws, inAir: next } : { throws: next });
		}
		case 'twoDice/runTo':
			return runOn(state, throws, action.count);
		case 'twoDice/runOn':
			return screen.until ? runOn(state, throws, screen.until) : state;
		case 'twoDice/turn':
			return { ...state, screen: { ...screen, picture: beside(PICTURES, screen.picture, action.by) } };
		case 'twoDice/land':
		case 'twoDice/pause':
			return rest(state);
		case 'twoDice/reset':
			return openTwoDice({ ...state, throws: undefined });
	}
}

export const TWO_DICE: EntryRules<TwoDice> = {
	...stillRules({ kind: 'lab' }),
	open: openTwoDice,
	place: ({ throws }) => (throws.count === MAX_TRIALS ? 'finished throws' : undefined),
	result: ({ throws }) => (throws.count === MAX_TRIALS ? throws : undefined),
	rest,
};
