import { seedFor } from '../../core/dice/seed.ts';
import { type Die, UNNAMED } from '../../core/fair/die.ts';
import { parseRollsInput, type RollsInput, type RollsSource } from '../../core/fair/input.ts';
import { mysteryOf } from '../../core/fair/mystery.ts';
import type { Parsed } from '../../core/input/problem.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { draftOf, type Form, field, formRules, formScreen, type OpenForm, withDraft } from '../forms/form.ts';
import { type EntryRules, entryRules, type Job, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { added, changed, NOTHING_TAPPED, type Tapped, withTap } from './tapped.ts';
import { type Typing, takenBack, typed } from './typing.ts';

/** The test of a die. Another die may be on show, which leaves what was tapped as it is. */
export type Fair = {
	readonly tapped: Tapped;
	readonly shownDie?:
		| { readonly kind: 'mystery'; readonly seed: string; readonly rolls: number; readonly revealed: boolean }
		| { readonly kind: 'file'; readonly reading: Reading; readonly index: number };
};

type Reads = { readonly reading?: { readonly id: number; readonly source: RollsSource } };

export type OpenFair = Reads & ({ readonly kind: 'fair'; readonly typing?: Typing } | OpenForm<'fairForm'>);

export type FairAction =
	| { readonly type: 'fair/takeBack' | 'fair/clear' | 'fair/showOwn' | 'fair/nextDie' }
	| { readonly type: 'fair/newMystery' | 'fair/reveal' }
	| { readonly type: 'fair/type'; readonly character: string }
	| { readonly type: 'fair/tap'; readonly face: number }
	| { readonly type: 'fair/rollMystery'; readonly rolls: number }
	| { readonly type: 'fair/enter'; readonly text: string; readonly asked?: 'counts' | 'rolls' }
	| { readonly type: 'fair/read'; readonly source: RollsSource; readonly reading: Parsed<Reading> };

/** Each roll draws the mystery die again from its start, which stays quick up to here. */
export const MOST_MYSTERY_ROLLS = 100_000;

/** The die that the experiment is showing. */
export function dieOnShow({ tapped, shownDie }: Fair): Die {
	if (shownDie?.kind === 'file') return shownDie.reading.dice[shownDie.index] ?? dieOnShow({ tapped });
	const counts = shownDie ? mysteryOf(shownDie.seed, shownDie.rolls).counts : tapped.counts;
	return { name: UNNAMED, counts, totals: false };
}

/** Counts are a whole die's, and take the place of the rolls so far. This takes them at once, and starts the reading of anything else. */
function takeInput(state: State, input: Parsed<RollsInput>): State {
	if (!input.ok) return { ...state, notice: { kind: 'refused', problem: input.problem } };
	const { screen } = state;
	if (screen.kind !== 'fair' && screen.kind !== 'fairForm') return state;
	if (screen.reading) return { ...state, notice: { kind: 'stillReading' } };
	const source = input.value;
	// The form stays until its file has been read, so that whatever is typed after a refusal is not taken for rolls.
	if (!('counts' in source)) return withJob(state, (id) => ({ ...screen, reading: { id, source } }));
	return changed({ ...withDraft(state, 'fairForm', {}), screen: { kind: 'fair' } }, source.counts, 'counts');
}

/** A plain list joins the player's own rolls. A file or a table is shown by itself, so that dice are never pooled unseen. */
function takeReading(state: State, source: RollsSource, read: Parsed<Reading>): State {
	if (!read.ok) {
		const screen = state.screen.kind === 'fairForm' ? formScreen('fairForm') : ({ kind: 'fair' } as const);
		return { ...state, screen, notice: { kind: 'refused', problem: read.problem } };
	}
	const cleared: State = { ...withDraft(state, 'fairForm', {}), screen: { kind: 'fair' } };
	const { dice, how, notes } = read.value;
	const [die] = dice;
	if (die && 'text' in source && (how === 'list' || how === 'runs') && notes.length === 0)
		return added(cleared, die.counts, 'list');
	return { ...cleared, fair: { ...state.fair, shownDie: { kind: 'file', reading: read.value, index: 0 } } };
}

/** Applies what is asked of the experiment. */
export function reduceFair(state: State, action: FairAction): State {
	const { tapped, shownDie } = state.fair;
	const showing = (next: Fair['shownDie']): State => ({ ...state, fair: { tapped, shownDie: next } });
	switch (action.type) {
		case 'fair/type':
			if (shownDie) return { ...state, notice: { kind: 'notOwnDie' } };
			return typed(state, action.character);
		case 'fair/tap':
			return withTap(state, action.face);
		case 'fair/takeBack':
			return shownDie ? state : takenBack(state);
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
	job: readingJob,
};

function readingJob({ reading }: Reads): Job | undefined {
	return (
		reading && {
			id: reading.id,
			run: async ({ readRolls }, signal, report) =>
				report({
					type: 'fair/read',
					source: reading.source,
					reading: await readRolls(reading.source, 6, signal),
				}),
		}
	);
}

const COUNTS_OR_PATH = field('rolls', '', (text) => parseRollsInput(text, 'counts'));

const FAIR_FORM: Form = {
	fields: [COUNTS_OR_PATH],
	submit: (state) => takeInput(state, COUNTS_OR_PATH.read(draftOf(state, 'fairForm'))),
	paste: (state, text) => takeInput(state, parseRollsInput(text, 'counts')),
};

export const FAIR_SCREENS = {
	fair: FAIR,
	fairForm: { ...formRules('fairForm', FAIR_FORM, 'fair'), job: readingJob },
};
