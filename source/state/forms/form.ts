import { withinLineLimit } from '../../core/input/lines.ts';
import { accept, type Parsed } from '../../core/input/problem.ts';
import type { Count } from '../../core/rules/count.ts';
import type { Rules } from '../../core/rules/lucky.ts';
import { type Experiments, parseTrials } from '../../core/simulation/experiment.ts';

export type FieldId =
	| 'start'
	| 'interval'
	| 'maximum'
	| 'times'
	| 'roman'
	| 'pattern'
	| 'first'
	| 'compared'
	| 'rival'
	| 'stake'
	| 'trials'
	| 'players'
	| 'rolls';

export type FormText = Readonly<Partial<Record<FieldId, string>>>;

/** What has been typed into a form, and the settings that it is read by. */
export type Draft = { readonly text: FormText; readonly patternLength: number; readonly rules: Rules };

export type Field<Value = unknown> = {
	readonly id: FieldId;
	readonly initial: string;
	read(draft: Draft): Parsed<Value>;
};

type LabPlan = { readonly experiments: Experiments; readonly trials: number };

type Fields = { readonly fields: readonly Field[] };
export type CountForm = Fields & { readonly kind: 'count'; count(draft: Draft): Parsed<Count> };
export type LabForm = Fields & { readonly kind: 'lab'; plan(draft: Draft): Parsed<LabPlan> };

/** A form's fields in order. Its kind says what Enter does once they are right. */
export type Form = CountForm | LabForm | (Fields & { readonly kind: 'roman' | 'search' | 'rolls' });

/** Describes a field by its starting text and the parser of what is typed there. */
export function field<Value>(
	id: FieldId,
	initial: string,
	parse: (text: string, draft: Draft) => Parsed<Value>,
): Field<Value> {
	return {
		id,
		initial,
		read(draft) {
			const line = withinLineLimit(draft.text[id] ?? initial);
			return line.ok ? parse(line.value, draft) : line;
		},
	};
}

/** Describes an experiment's form: its own fields, and then how many trials to run. */
export function labForm(
	fields: readonly Field[],
	[id, initial]: [FieldId, string],
	experimentsOf: (draft: Draft) => Parsed<Experiments>,
): LabForm {
	const howMany = field(id, initial, parseTrials);
	return {
		kind: 'lab',
		fields: [...fields, howMany],
		plan(draft) {
			const experiments = experimentsOf(draft);
			if (!experiments.ok) return experiments;
			const trials = howMany.read(draft);
			return trials.ok ? accept({ experiments: experiments.value, trials: trials.value }) : trials;
		},
	};
}
