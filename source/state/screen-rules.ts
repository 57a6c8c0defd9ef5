import type { DieKind } from '../core/fair/die.ts';
import type { RollsSource } from '../core/fair/input.ts';
import type { Parsed } from '../core/input/problem.ts';
import type { Reading } from '../core/sheet/reading.ts';
import type { Runner } from '../core/simulation/job.ts';
import type { FeatureAction, Screen } from './features.ts';
import type { Form } from './forms/form.ts';
import type { State } from './state.ts';

/** What the session lends to a job. */
export type Tools = {
	readonly runner: Runner;
	copy(text: string): Promise<void>;
	readRolls(source: RollsSource, kind: DieKind, signal: AbortSignal): Promise<Parsed<Reading>>;
};

/** Slow work, which the session runs. A new id starts it afresh, and drops what the old one reports. */
export type Job = {
	readonly id: number;
	run(tools: Tools, signal: AbortSignal, report: (action: FeatureAction) => void): Promise<void>;
};

/** What a screen answers for itself. */
export type ScreenRules<Shown = Screen> = {
	/** Where Esc leads. */
	parent(screen: Shown): Screen;
	/** Names the set of choices on show, if it has several. The highlight starts again when that changes. */
	place(screen: Shown, state: State): string | undefined;
	/** The result on show, which a held key must not dismiss. It is the same object for as long as it shows. */
	result(screen: Shown, state: State): object | undefined;
	/** Brings whatever is moving to rest, as when the player looks away. */
	rest(state: State): State;
	/** The job that should be running. */
	job(screen: Shown, state: State): Job | undefined;
	readonly form?: Form;
};

/** The rules of a screen that a list can open. */
export type EntryRules<Shown = Screen> = ScreenRules<Shown> & { open(state: State): State };

const none = () => undefined;

/** The rules of a screen with one set of choices, no result, nothing that moves and no job. */
export function stillRules(parent: Screen): ScreenRules {
	return { parent: () => parent, place: none, result: none, rest: (state) => state, job: none };
}

/** The same for a screen that a list opens, always in one way. */
export function entryRules(screen: Screen, parent: Screen): EntryRules {
	return { ...stillRules(parent), open: (state) => ({ ...state, screen }) };
}

/** Shows a screen that has a new job, given the id that the job is to have. */
export function withJob(state: State, screenWith: (id: number) => Screen): State {
	const id = state.used.jobs + 1;
	return { ...state, screen: screenWith(id), used: { ...state.used, jobs: id } };
}
