// The Two dice experiment. The player throws two dice, either one throw at a time or automatically until
// a target count is reached, and watches the tally of throws fill a chart.
//
// The tally is held twice. `screen.throws` is the one on show, and goes when the screen closes. `state.throws` outlasts
// the screen, so that the player can come back to it, and already includes a throw that is still tumbling.

import { seedFor } from '../../core/dice/seed.ts';
import { cycle } from '../../core/lists.ts';
import { MAX_TRIALS } from '../../core/simulation/experiment.ts';
import { emptyThrows, type Throws, throwsUpTo } from '../../core/simulation/throws.ts';
import { DEFAULT_RULES, type OpenableRules } from '../screen-rules.ts';
import type { Direction, State } from '../state.ts';

/** The charts of the throws, of which one is on show at a time. */
export const CHART_KINDS = ['totals', 'pairs', 'share'] as const;

export type ChartKind = (typeof CHART_KINDS)[number];

/** The experiment's screen. */
export type TwoDice = {
	readonly kind: 'twoDice';
	readonly chart: ChartKind;
	/** The tally of the throws that have landed. */
	readonly throws: Throws;
	/** While a single throw tumbles, the tally as it will be once that throw lands. */
	readonly inAir?: Throws;
	/** While the dice are being thrown automatically, the count of throws at which to stop. */
	readonly until?: number;
};

export type TwoDiceAction =
	| { readonly type: 'twoDice/roll' | 'twoDice/land' | 'twoDice/pause' | 'twoDice/reset' }
	/** Shows the next or the previous chart. */
	| { readonly type: 'twoDice/turn'; readonly by: Direction }
	/** Starts throwing automatically, until there are `count` throws. */
	| { readonly type: 'twoDice/runTo'; readonly count: number }
	/** Makes the automatic throws of one more frame. */
	| { readonly type: 'twoDice/runOn' };

/** Automatic throwing multiplies the count by this each frame, and so by ten in about two seconds. */
const GROWTH_PER_FRAME = 1.05;

/** The chart on show, or the first chart if the experiment is only now being opened. */
function currentChart({ screen }: State): ChartKind {
	return screen.kind === 'twoDice' ? screen.chart : CHART_KINDS[0];
}

/** Opens the experiment as it was left, or with an empty tally and the next unused seed of the Odds lab. */
function openTwoDice(state: State): State {
	const throws = state.throws ?? emptyThrows(seedFor(state.settings.seeds, 'lab', state.used.lab));
	return { ...state, screen: { kind: 'twoDice', chart: currentChart(state), throws } };
}

/** The first of 10, 100, 1,000 and so on that is above the count of throws, up to the limit on trials. */
export function nextRoundCount({ throws }: TwoDice): number {
	const digits = String(throws.count).length;
	return Math.min(MAX_TRIALS, 10 ** digits);
}

/** Shows a tally, and remembers it for when the player comes back. A tumbling throw is remembered as landed. */
function showThrows(state: State, shown: Pick<TwoDice, 'throws' | 'inAir' | 'until'>): State {
	const latest = shown.inAir ?? shown.throws;
	const hasThrows = latest.count > 0;

	// `used.lab` counts the Odds lab's seeds that are used up. The first throw uses one up, and merely opening does not.
	const isFirstThrow = hasThrows && !state.throws;

	return {
		...state,
		used: isFirstThrow ? { ...state.used, lab: state.used.lab + 1 } : state.used,
		throws: hasThrows ? latest : undefined,
		screen: { kind: 'twoDice', chart: currentChart(state), ...shown },
	};
}

/** Lands a single throw, or stops automatic throwing where it is. */
function stopThrowing(state: State): State {
	const { screen } = state;
	if (screen.kind !== 'twoDice') return state;

	return showThrows(state, { throws: screen.inAir ?? screen.throws });
}

function throwOnce(state: State, throws: Throws): State {
	const next = throwsUpTo(throws, Math.min(MAX_TRIALS, throws.count + 1));
	return showThrows(state, state.settings.animate ? { throws, inAir: next } : { throws: next });
}

/** Makes one frame's throws towards a target count. Without animation, it makes them all at once. */
function throwTowards(state: State, throwsSoFar: Throws, target: number): State {
	const countAfterFrame = Math.max(throwsSoFar.count + 1, Math.floor(GROWTH_PER_FRAME * throwsSoFar.count));
	const count = state.settings.animate ? Math.min(target, countAfterFrame) : target;
	const throws = throwsUpTo(throwsSoFar, count);

	return showThrows(state, throws.count < target ? { throws, until: target } : { throws });
}

/** Applies an action to the experiment, if it is on show. */
export function reduceTwoDice(state: State, action: TwoDiceAction): State {
	const { screen } = state;
	if (screen.kind !== 'twoDice') return state;

	// A throw that is still tumbling lands before any more are made.
	const throws = screen.inAir ?? screen.throws;

	switch (action.type) {
		case 'twoDice/roll':
			return throwOnce(state, throws);
		case 'twoDice/runTo':
			return throwTowards(state, throws, action.count);
		case 'twoDice/runOn':
			return screen.until ? throwTowards(state, throws, screen.until) : state;
		case 'twoDice/turn':
			return { ...state, screen: { ...screen, chart: cycle(CHART_KINDS, screen.chart, action.by) } };
		case 'twoDice/land':
		case 'twoDice/pause':
			return stopThrowing(state);
		case 'twoDice/reset':
			// The highlight moves from Reset to the first choice, so that a later Enter cannot wipe the next throws.
			return openTwoDice({ ...state, throws: undefined, highlights: { ...state.highlights, twoDice: 0 } });
	}
}

export const TWO_DICE_SCREEN_RULES: OpenableRules<TwoDice> = {
	...DEFAULT_RULES,
	parent: () => ({ kind: 'lab' }),
	open: openTwoDice,
	// At the limit on trials the screen offers other choices, and its tally is a result that a held key must not dismiss.
	choiceSet: ({ throws }) => (throws.count === MAX_TRIALS ? 'finished throws' : undefined),
	result: ({ throws }) => (throws.count === MAX_TRIALS ? throws : undefined),
	beforeHiding: stopThrowing,
};
