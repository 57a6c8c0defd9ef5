import { seedFor } from '../../core/dice/seed.ts';
import { type Die, type DieKind, dieOf, pooledDie, USUAL_SIDES } from '../../core/fair/die.ts';
import { parseRollsInput, type RollsInput, type RollsSource } from '../../core/fair/input.ts';
import { mysteryOf } from '../../core/fair/mystery.ts';
import { accept, type Parsed } from '../../core/input/problem.ts';
import { tidy } from '../../core/input/tidy.ts';
import type { Reading } from '../../core/sheet/reading.ts';
import { sum } from '../../core/sum.ts';
import { draftOf, type Form, field, formRules, formScreen, type OpenForm, withDraft } from '../forms/form.ts';
import { type EntryRules, entryRules, type Job, withJob } from '../screen-rules.ts';
import type { State } from '../state.ts';
import { type Change, changed, kept, ownDie, ownKind, takenBack, withRoll } from './own.ts';
import { hasSlipped, openNumber, type Typing, typed } from './typing.ts';

/** The test of a die. Another die may be on show, which leaves the player's own as it is. */
export type Fair = {
	readonly kind?: DieKind;
	/** Whether the player's rolls are saved in the history, and so include those of earlier visits. */
	readonly savesRolls: boolean;
	readonly changes: Readonly<Partial<Record<DieKind, Change>>>;
	readonly typing?: Typing;
	readonly shownDie?:
		| { readonly kind: 'mystery'; readonly seed: string; readonly rolls: number; readonly revealed: boolean }
		| { readonly kind: 'file'; readonly reading: Reading; readonly index: number };
};

type Reads = { readonly reading?: { readonly id: number; readonly source: RollsSource } };

export type OpenFair = Reads & ({ readonly kind: 'fair'; readonly working?: boolean } | OpenForm<'fairForm'>);

export type FairAction =
	| { readonly type: 'fair/takeBack' | 'fair/clear' | 'fair/showOwn' | 'fair/nextDie' | 'fair/turn' }
	| { readonly type: 'fair/openForm' | 'fair/newMystery' | 'fair/reveal' | 'fair/keep' }
	| { readonly type: 'fair/pick'; readonly kind: DieKind }
	| { readonly type: 'fair/type'; readonly character: string }
	| { readonly type: 'fair/tap'; readonly face: number }
	| { readonly type: 'fair/rollMystery'; readonly rolls: number }
	| {
			readonly type: 'fair/enter';
			readonly text: string;
			readonly asked?: 'counts' | 'rolls';
			readonly replaces?: boolean;
	  }
	| { readonly type: 'fair/read'; readonly source: RollsSource; readonly reading: Parsed<Reading> };

/** Each roll draws the mystery die again from its start, which stays quick up to here. */
export const MOST_MYSTERY_ROLLS = 100_000;

/** The dice of a file, after all of them pooled if there are several. */
function diceToShow({ dice }: Reading): Die[] {
	return [pooledDie(dice) ?? [], dice].flat();
}

/** The die that the experiment is showing. */
export function dieOnShow(state: State): Die {
	const { shownDie } = state.fair;
	if (shownDie?.kind === 'mystery')
		return dieOf(USUAL_SIDES, mysteryOf(shownDie.seed, shownDie.rolls).counts);
	return (shownDie && diceToShow(shownDie.reading)[shownDie.index]) ?? ownDie(state);
}

/** Whether the working is on show, in place of the chart. */
export function isWorking({ screen }: State): boolean {
	return screen.kind === 'fair' && screen.working === true;
}

/** Takes counts at once, and starts the reading of anything else. The form stays open, for the next group's counts. */
function takeInput(state: State, input: Parsed<RollsInput>, replaces = false): State {
	if (!input.ok) return { ...state, notice: { kind: 'refused', problem: input.problem } };
	const { screen } = state;
	if (screen.kind !== 'fair' && screen.kind !== 'fairForm') return state;
	if (screen.reading) return { ...state, notice: { kind: 'stillReading' } };
	const source = input.value;
	if (!('counts' in source)) return withJob(state, (id) => ({ ...screen, reading: { id, source } }));
	const cleared = emptied(state);
	return replaces
		? changed(cleared, 'replace', source.counts, ownDie(state).counts)
		: changed(cleared, 'counts', source.counts);
}

function atRest(state: State): State {
	return { ...state, screen: state.screen.kind === 'fairForm' ? formScreen('fairForm') : { kind: 'fair' } };
}

const emptied = (state: State) => atRest(withDraft(state, 'fairForm', {}));

/** A plain list joins the player's own rolls. A file or a table is shown by itself, so that dice are never pooled unseen. */
function takeReading(state: State, source: RollsSource, read: Parsed<Reading>): State {
	if (!read.ok) return { ...atRest(state), notice: { kind: 'refused', problem: read.problem } };
	const { dice, how, notes } = read.value;
	const isPlain = (how === 'list' || how === 'runs') && notes.every(({ why }) => why === 'zeroIsTen');
	if (isPlain && 'text' in source) return changed(emptied(state), 'list', dice[0]?.counts ?? []);
	const shownDie = { kind: 'file', reading: read.value, index: 0 } as const;
	return { ...emptied(state), screen: { kind: 'fair' }, fair: { ...state.fair, shownDie } };
}

/** Applies what is asked of the experiment. Anything but a character ends the typing. */
export function reduceFair(from: State, action: FairAction): State {
	const { typing: _, ...fair } = from.fair;
	const state = { ...from, fair };
	const { shownDie } = fair;
	const { counts } = ownDie(state);
	const showing = (next: Fair['shownDie']): State => ({ ...state, fair: { ...fair, shownDie: next } });
	switch (action.type) {
		case 'fair/type':
			return shownDie ? { ...state, notice: { kind: 'notOwnDie' } } : typed(from, action.character);
		case 'fair/tap':
			return withRoll(state, action.face);
		case 'fair/takeBack':
			return shownDie || hasSlipped(from) ? state : takenBack(state);
		case 'fair/clear':
			return sum(counts) > 0 ? changed(state, 'clear', [], counts) : state;
		case 'fair/pick':
			// A file that is being read is of the kind that was picked before.
			return {
				...state,
				screen: { kind: 'fair', working: isWorking(state) },
				fair: { ...fair, kind: action.kind },
			};
		case 'fair/keep':
			return kept(state);
		case 'fair/turn':
			return { ...state, screen: { kind: 'fair', working: !isWorking(state) } };
		case 'fair/openForm':
			return { ...state, screen: formScreen('fairForm') };
		case 'fair/enter':
			return takeInput(state, parseRollsInput(action.text, ownKind(state), action.asked), action.replaces);
		case 'fair/read':
			return takeReading(state, action.source, action.reading);
		case 'fair/showOwn':
			return showing(undefined);
		case 'fair/nextDie':
			return shownDie?.kind === 'file'
				? showing({ ...shownDie, index: (shownDie.index + 1) % diceToShow(shownDie.reading).length })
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
	place(_, state) {
		const { shownDie } = state.fair;
		if (shownDie?.kind === 'mystery' && shownDie.revealed) return 'revealed';
		return shownDie?.kind ?? (openNumber(state) && 'open number');
	},
	rest: (state) => ({ ...state, fair: { ...state.fair, typing: undefined } }),
	result: (_, { fair: { shownDie } }) =>
		shownDie?.kind === 'mystery' && shownDie.revealed ? shownDie : undefined,
	job: readingJob,
};

function readingJob({ reading }: Reads, state: State): Job | undefined {
	return (
		reading && {
			id: reading.id,
			run: async ({ readRolls }, signal, report) =>
				report({
					type: 'fair/read',
					source: reading.source,
					reading: await readRolls(reading.source, ownKind(state), signal),
				}),
		}
	);
}

/** Enter on an empty field closes the form. */
const COUNTS_OR_PATH = field(
	'rolls',
	'',
	(text, { die }): Parsed<RollsInput | undefined> =>
		tidy(text) === '' ? accept(undefined) : parseRollsInput(text, die, 'counts'),
);

const FAIR_FORM: Form = {
	fields: [COUNTS_OR_PATH],
	submit(state) {
		const input = COUNTS_OR_PATH.read(draftOf(state, 'fairForm'));
		return input.ok && input.value
			? takeInput(state, accept(input.value))
			: { ...state, screen: { kind: 'fair' } };
	},
	paste: (state, text) => takeInput(state, parseRollsInput(text, ownKind(state), 'counts')),
};

export const FAIR_SCREENS = {
	fair: FAIR,
	fairForm: { ...formRules('fairForm', FAIR_FORM, 'fair'), job: readingJob },
};
