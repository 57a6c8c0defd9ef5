import { withinLineLimit } from '../core/input/lines.ts';
import { accept, type Parsed, type Problem } from '../core/input/problem.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { parseWhole } from '../core/input/whole-number.ts';
import { type Count, parseCountTimes, parseCountTo, parseRisingInterval } from '../core/rules/count.ts';
import { nextGoal, parseStake, STARTING_CASH } from '../core/rules/lucky.ts';
import { type Conversion, parseRoman } from '../core/rules/roman.ts';
import { parsePattern, parseRival } from '../core/rules/sequence.ts';
import { type Experiment, parseTrials } from '../core/simulation/experiment.ts';
import type { FieldId, Form, FormId, Screen, State } from './state.ts';

/** Each form's fields in order, with the text they start with. */
const FORMS: Record<FormId, Form['text']> = {
	countTo: { start: '', interval: '', maximum: '' },
	countTimes: { start: '', interval: '', times: '' },
	roman: { roman: '' },
	search: { pattern: '' },
	waiting: { first: '123456', compared: '111111', trials: '50000' },
	race: { first: '111111', rival: '123456', trials: '10000' },
	players: { stake: '$5', trials: '1000' },
};

export type LabPlan = { readonly experiments: Experiment[]; readonly trials: number };

/** Whether a screen is a form. */
export function isForm(screen: Screen): screen is FormId {
	return screen in FORMS;
}

/** A form as it is when opened. */
export function freshForm(id: FormId): Form {
	return { text: FORMS[id], focus: 0, insisted: false };
}

/** The fields of the open form, in order. */
export function fieldsOf({ form }: State): FieldId[] {
	return Object.keys(form.text) as FieldId[];
}

/** The field that typing goes to, if there is one. */
export function focusedField(state: State): FieldId | undefined {
	return isForm(state.screen) ? fieldsOf(state)[state.form.focus] : undefined;
}

function read<Value>(state: State, field: FieldId, parse: (text: string) => Parsed<Value>): Parsed<Value> {
	const line = withinLineLimit(state.form.text[field] ?? '');
	return line.ok ? parse(line.value) : line;
}

function readInterval(state: State): Parsed<bigint> {
	return read(state, 'interval', state.screen === 'countTo' ? parseRisingInterval : parseWhole);
}

/** The count that program A's or B's form describes. */
export function readCount(state: State): Parsed<Count> {
	const start = read(state, 'start', parseWhole);
	if (!start.ok) return start;
	const interval = readInterval(state);
	if (!interval.ok) return interval;
	return state.screen === 'countTo'
		? read(state, 'maximum', (text) => parseCountTo(start.value, interval.value, text))
		: read(state, 'times', (text) => parseCountTimes(start.value, interval.value, text));
}

/** The conversion of what is in the Roman numeral field. */
export function readRoman(state: State): Parsed<Conversion> {
	return read(state, 'roman', parseRoman);
}

/** The pattern to search for. */
export function readPattern(state: State): Parsed<string> {
	return read(state, 'pattern', (text) => parsePattern(text, state.patternLength));
}

/** The first pattern of a lab form. */
export function readFirst(state: State): Parsed<string> {
	return read(state, 'first', parsePattern);
}

function readCompared(state: State): Parsed<string | undefined> {
	const first = readFirst(state);
	return read(state, 'compared', (text): Parsed<string | undefined> => {
		if (['', 'none'].includes(tidyWord(text))) return accept(undefined);
		const second = parsePattern(text);
		const same = first.ok && second.ok && first.value === second.value;
		return same ? parseRival(text, first.value) : second;
	});
}

function readRival(state: State): Parsed<string> {
	const first = readFirst(state);
	return read(state, 'rival', (text) => (first.ok ? parseRival(text, first.value) : parsePattern(text)));
}

function readExperiments(state: State): Parsed<Experiment[]> {
	if (state.screen === 'players') {
		const stake = read(state, 'stake', parseStake);
		if (!stake.ok) return stake;
		const table = { rules: state.settings.rules, cash: STARTING_CASH, stake: stake.value };
		return accept([{ kind: 'game', ...table, goal: nextGoal(table.cash) }]);
	}
	const first = readFirst(state);
	if (!first.ok) return first;
	if (state.screen === 'race') {
		const rival = readRival(state);
		return rival.ok ? accept([{ kind: 'race', first: first.value, second: rival.value }]) : rival;
	}
	const compared = readCompared(state);
	if (!compared.ok) return compared;
	const patterns = compared.value ? [first.value, compared.value] : [first.value];
	return accept(patterns.map((pattern) => ({ kind: 'sequence', pattern })));
}

/** What a lab form asks to have run. */
export function readPlan(state: State): Parsed<LabPlan> {
	const experiments = readExperiments(state);
	if (!experiments.ok) return experiments;
	const trials = read(state, 'trials', parseTrials);
	return trials.ok ? accept({ experiments: experiments.value, trials: trials.value }) : trials;
}

/** The end of a count is judged against the other fields only once they are right. */
function readCountEnd(state: State, field: FieldId): Parsed<unknown> {
	const ready = read(state, 'start', parseWhole).ok && readInterval(state).ok;
	return ready ? readCount(state) : read(state, field, parseWhole);
}

const READERS: Record<FieldId, (state: State, field: FieldId) => Parsed<unknown>> = {
	start: (state, field) => read(state, field, parseWhole),
	interval: readInterval,
	maximum: readCountEnd,
	times: readCountEnd,
	roman: readRoman,
	pattern: readPattern,
	first: readFirst,
	compared: readCompared,
	rival: readRival,
	stake: (state, field) => read(state, field, parseStake),
	trials: (state, field) => read(state, field, parseTrials),
};

/** What is wrong with a field's text, if anything. */
export function problemIn(state: State, field: FieldId): Problem | undefined {
	const parsed = READERS[field](state, field);
	return parsed.ok ? undefined : parsed.problem;
}
