import { seedFor } from '../../core/dice/seed.ts';
import { withinRollLimit } from '../../core/fair/counts.ts';
import { type Die, UNNAMED, USUAL_SIDES } from '../../core/fair/die.ts';
import { parseRollsInput, type RollsInput, type RollsSource } from '../../core/fair/input.ts';
import { mysteryOf } from '../../core/fair/mystery.ts';
import type { Parsed } from '../../core/input/problem.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { draftOf, type Form, field, formRules, withDraft } from '../forms/form.ts';
import { type EntryRules, entryRules, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';

/** The rolls of someone's own die, with the last change to them and what they were before it. */
export type Tapped = {
	readonly counts: readonly number[];
	/** A face that was tapped, or many rolls at once. */
	readonly change?: number | 'list' | 'counts' | 'clear';
	readonly before?: Tapped;
};

/** The test of a die. Another die may be on show, which leaves what was tapped as it is. */
export type Fair = {
	readonly tapped: Tapped;
	readonly shownDie?:
		| { readonly kind: 'mystery'; readonly seed: string; readonly rolls: number; readonly revealed: boolean }
		| { readonly kind: 'file'; readonly reading: Reading; readonly index: number };
};

export type OpenFair = {
	readonly kind: 'fair';
	readonly reading?: { readonly id: number; readonly source: RollsSource };
};

export type FairAction =
	| { readonly type: 'fair/takeBack' | 'fair/clear' | 'fair/showOwn' | 'fair/nextDie' }
	| { readonly type: 'fair/newMystery' | 'fair/reveal' }
	| { readonly type: 'fair/tap'; readonly face: number }
	| { readonly type: 'fair/rollMystery'; readonly rolls: number }
	| { readonly type: 'fair/enter'; readonly text: string; readonly asked?: 'counts' | 'rolls' }
	| { readonly type: 'fair/read'; readonly source: RollsSource; readonly reading: Parsed<Reading> };

export const NOTHING_TAPPED: Tapped = { counts: new Array(USUAL_SIDES).fill(0) };

/** Each roll draws the mystery die again from its start, which stays quick up to here. */
export const MOST_MYSTERY_ROLLS = 100_000;

/** The die that the experiment is showing. */
export function dieOnShow({ tapped, shownDie }: Fair): Die {
	if (shownDie?.kind === 'file') return shownDie.reading.dice[shownDie.index] ?? dieOnShow({ tapped });
	const counts = shownDie ? mysteryOf(shownDie.seed, shownDie.rolls).counts : tapped.counts;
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
function takeInput(state: State, input: Parsed<RollsInput>): State {
	if (!input.ok) return { ...state, notice: { kind: 'refused', problem: input.problem } };
	if (state.screen.kind === 'fair' && state.screen.reading)
		return { ...state, notice: { kind: 'stillReading' } };
	const source = input.value;
	if (!('counts' in source)) return withJob(state, (id) => ({ kind: 'fair', reading: { id, source } }));
	return changed({ ...withDraft(state, 'fairForm', {}), screen: { kind: 'fair' } }, source.counts, 'counts');
}

/** A plain list joins the player's own rolls. A file or a table is shown by itself, so that dice are never pooled unseen. */
function takeReading(state: State, source: RollsSource, read: Parsed<Reading>): State {
	const done: State = { ...state, screen: { kind: 'fair' } };
	if (!read.ok) return { ...done, notice: { kind: 'refused', problem: read.problem } };
	const cleared = withDraft(done, 'fairForm', {});
	const { dice, how, passedOver } = read.value;
	const [die] = dice;
	if (die && 'text' in source && (how === 'list' || how === 'runs') && passedOver.length === 0)
		return added(cleared, die.counts, 'list');
	return { ...cleared, fair: { ...state.fair, shownDie: { kind: 'file', reading: read.value, index: 0 } } };
}

/** Applies what is asked of the experiment. */
export function reduceFair(state: State, action: FairAction): State {
	const { tapped, shownDie } = state.fair;
	const showing = (next: Fair['shownDie']): State => ({ ...state, fair: { tapped, shownDie: next } });
	switch (action.type) {
		case 'fair/tap':
			if (shownDie) return { ...state, notice: { kind: 'notOwnDie' } };
			return added(
				state,
				tapped.counts.map((_, at) => Number(at + 1 === action.face)),
				action.face,
			);
		case 'fair/takeBack':
			return shownDie || !tapped.before ? state : { ...state, fair: { tapped: tapped.before } };
		case 'fair/clear':
			return sum(tapped.counts) > 0 ? changed(state, NOTHING_TAPPED.counts, 'clear') : state;
		case 'fair/enter':
			return takeInput(state, parseRollsInput(action.text, action.asked));
		case 'fair/read':
			return takeReading(state, action.source, action.reading);
		case 'fair/showOwn':
			return showing(undefined);
		case 'fair/nextDie':
			return shownDie?.kind === 'file'
				? showing({ ...shownDie, index: (shownDie.index + 1) % shownDie.reading.dice.length })
				: state;
		case 'fair/newMystery': {
			const { used, settings } = state;
			const seed = seedFor(settings.seeds, 'mystery', used.mystery);
			return {
				...showing({ kind: 'mystery', seed, rolls: 0, revealed: false }),
				used: { ...used, mystery: used.mystery + 1 },
			};
		}
		case 'fair/rollMystery':
			return shownDie?.kind === 'mystery'
				? showing({ ...shownDie, rolls: Math.min(MOST_MYSTERY_ROLLS, shownDie.rolls + action.rolls) })
				: state;
		case 'fair/reveal':
			return shownDie?.kind === 'mystery' ? showing({ ...shownDie, revealed: true }) : state;
	}
}

const FAIR: EntryRules<OpenFair> = {
	...entryRules({ kind: 'fair' }, { kind: 'lab' }),
	parent: ({ reading }) => ({ kind: reading ? 'fair' : 'lab' }),
	place: (_, { fair: { shownDie } }) =>
		shownDie?.kind === 'mystery' && shownDie.revealed ? 'revealed' : shownDie?.kind,
	result: (_, { fair: { shownDie } }) =>
		shownDie?.kind === 'mystery' && shownDie.revealed ? shownDie : undefined,
	job: ({ reading }) =>
		reading && {
			id: reading.id,
			run: async ({ readRolls }, signal, report) =>
				report({
					type: 'fair/read',
					source: reading.source,
					reading: await readRolls(reading.source, signal),
				}),
		},
};

const COUNTS_OR_PATH = field('rolls', '', (text) => parseRollsInput(text, 'counts'));

const FAIR_FORM: Form = {
	fields: [COUNTS_OR_PATH],
	submit: (state) => takeInput(state, COUNTS_OR_PATH.read(draftOf(state, 'fairForm'))),
	paste: (state, text) => takeInput(state, parseRollsInput(text, 'counts')),
};

export const FAIR_SCREENS = { fair: FAIR, fairForm: formRules('fairForm', FAIR_FORM, 'fair') };
