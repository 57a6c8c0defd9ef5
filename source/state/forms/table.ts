import { parseRollsInput } from '../../core/fair/input.ts';
import type { Problem } from '../../core/input/problem.ts';
import { parseRoman } from '../../core/rules/roman.ts';
import { parsePattern } from '../../core/rules/sequence.ts';
import { COUNT_TIMES, COUNT_TO } from '../count/count.ts';
import { PLAYERS } from '../lab/players.ts';
import { RACE } from '../lab/race.ts';
import { WAITING } from '../lab/waiting.ts';
import type { State } from '../state.ts';
import { type Draft, type Field, type Form, field } from './form.ts';

export const NUMERAL = field('roman', '', parseRoman);
export const PATTERN = field('pattern', '', (text, draft) => parsePattern(text, draft.patternLength));
export const OFFER = field('rolls', '', (text) => parseRollsInput(text, 'counts'));

/** Every form. */
export const FORMS = {
	countTo: COUNT_TO,
	countTimes: COUNT_TIMES,
	roman: { kind: 'roman', fields: [NUMERAL] },
	search: { kind: 'search', fields: [PATTERN] },
	waiting: WAITING,
	race: RACE,
	players: PLAYERS,
	rolls: { kind: 'rolls', fields: [OFFER] },
} as const satisfies Record<string, Form>;

export type FormId = keyof typeof FORMS;

/** The forms of one kind. */
export type FormOf<Kind extends Form['kind']> = {
	[Id in FormId]: (typeof FORMS)[Id]['kind'] extends Kind ? Id : never;
}[FormId];

/** Whether a form is of a kind. */
export function isFormOf<Kind extends Form['kind']>(kind: Kind, id: FormId): id is FormOf<Kind> {
	return FORMS[id].kind === kind;
}

/** What a form holds now. */
export function draftOf({ drafts, patternLength, settings }: State, id: FormId): Draft {
	return { text: drafts[id] ?? {}, patternLength, rules: settings.rules };
}

/** The text in a field. */
export function textIn({ text }: Draft, { id, initial }: Field): string {
	return text[id] ?? initial;
}

/** What is wrong with a field's text, if anything. */
export function problemIn(draft: Draft, field: Field): Problem | undefined {
	const parsed = field.read(draft);
	return parsed.ok ? undefined : parsed.problem;
}

/** The field that typing goes to, if there is one. */
export function focusedField({ screen }: State): Field | undefined {
	return screen.kind === 'form' ? FORMS[screen.id].fields[screen.focus] : undefined;
}
