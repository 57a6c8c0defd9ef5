// Each kind of screen supplies a `ScreenRules` object, which tells the reducer and the session how to treat it.
// A job is slow work, such as a search or the reading of a file. The state only describes a job; the session runs it.
// The session is the store that holds the state. A choice set is a list of choices, of which one may be highlighted.

import type { DieKind } from '../core/fair/die.ts';
import type { RollsSource } from '../core/fair/input.ts';
import type { Parsed } from '../core/input/problem.ts';
import type { Reading } from '../core/sheet/reading.ts';
import type { Runner } from '../core/simulation/job.ts';
import type { CopyOutcome } from './clipboard/clipboard.ts';
import type { FeatureAction, Screen } from './features.ts';
import type { Form } from './forms/form.ts';
import type { State } from './state.ts';

/** The services that the session passes to a job: threads, the clipboard, and a reader of rolls. */
export type Tools = {
	readonly runner: Runner;
	copy(text: string): Promise<CopyOutcome>;
	/** `by` names a column whose values split the rolls into several dice. */
	readRolls(source: RollsSource, kind: DieKind, signal: AbortSignal, by?: string): Promise<Parsed<Reading>>;
};

/** Slow work for the session to run. */
export type Job = {
	/** When the id changes, the session aborts the old job and starts the new one. */
	readonly id: number;
	/** Does the work, and passes its progress and its result to `report` as actions. */
	run(tools: Tools, signal: AbortSignal, report: (action: FeatureAction) => void): Promise<void>;
};

/** How one kind of screen behaves. `Shown` is the type of that screen's state. */
export type ScreenRules<Shown = Screen> = {
	/** The screen that Esc leads to. */
	parent(screen: Shown): Screen;
	/**
	 * Names the choice set on show, for a screen that offers different choices at different times.
	 * The highlight starts afresh whenever the name changes. A screen with only one set gives undefined.
	 */
	choiceSet(screen: Shown, state: State): string | undefined;
	/**
	 * Whether the choice set on show opens with its first choice highlighted. If not, nothing is highlighted until
	 * an arrow is pressed, so that a stray Enter can do no harm.
	 */
	hasDefault(screen: Shown, state: State): boolean;
	/** The index of the choice that is highlighted at first, where that is not the first choice. */
	defaultIndex?(screen: Shown): number;
	/** The result on show, which a held key must not dismiss. It is the same object for as long as it shows. */
	result(screen: Shown, state: State): object | undefined;
	/** Ends whatever is under way, such as a tumble or typing. It is called before the screen is left or covered. */
	beforeHiding(state: State): State;
	/** The job that should be running while the screen is in this state. */
	job(screen: Shown, state: State): Job | undefined;
	/** The screen's form, if it has one. */
	readonly form?: Form;
};

/** The rules of a screen that a menu can open. */
export type OpenableRules<Shown = Screen> = ScreenRules<Shown> & { open(state: State): State };

/** The rules of a screen with one choice set, no result, nothing to end and no job. Esc leads to the menu. */
export const DEFAULT_RULES: ScreenRules = {
	parent: () => ({ kind: 'menu' }),
	choiceSet: () => undefined,
	hasDefault: () => true,
	result: () => undefined,
	beforeHiding: (state) => state,
	job: () => undefined,
};

/** The default rules, for a screen that a menu always opens in the same state. Esc leads to `parent`. */
export function openableRules({ screen, parent }: { screen: Screen; parent: Screen }): OpenableRules {
	return { ...DEFAULT_RULES, parent: () => parent, open: (state) => ({ ...state, screen }) };
}

/** Shows a screen that starts a new job. `screenFor` builds the screen, given the new job's id. */
export function withJob(state: State, screenFor: (jobId: number) => Screen): State {
	// `used.jobs` counts the jobs started so far, so no id is given twice.
	const jobId = state.used.jobs + 1;
	return { ...state, screen: screenFor(jobId), used: { ...state.used, jobs: jobId } };
}
