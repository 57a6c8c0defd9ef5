import { accept, type Parsed } from '../../core/input/problem.ts';
import { tidyWord } from '../../core/input/tidy.ts';
import { nextGoal, parseStake, STARTING_CASH } from '../../core/rules/lucky.ts';
import { parseOther, parseRival, parseStudied } from '../../core/rules/sequence.ts';
import { type Experiments, parseTrials } from '../../core/simulation/experiment.ts';
import { type Draft, type Field, field } from '../forms/form.ts';

type Planned = { readonly experiments: Experiments; readonly trials: number };

/** An experiment's fields, and what they come to once they are all right. */
type Plan = { readonly fields: readonly Field[]; read(draft: Draft): Planned | undefined };

type FieldsOf<Values> = { readonly [At in keyof Values]: Field<Values[At]> };

function plan<Values extends unknown[]>(
	fields: FieldsOf<Values>,
	planOf: (values: Values, draft: Draft) => Planned,
): Plan {
	const read = (draft: Draft) => {
		const values = fields.map((each) => each.read(draft)).flatMap((each) => (each.ok ? [each.value] : []));
		return values.length === fields.length ? planOf(values as Values, draft) : undefined;
	};
	return { fields, read };
}

const FIRST = field('first', '123456', parseStudied);

const COMPARED = field('compared', '111111', (text, draft): Parsed<string | undefined> => {
	if (['', 'none'].includes(tidyWord(text))) return accept(undefined);
	const first = FIRST.read(draft);
	return first.ok ? parseOther(text, first.value) : parseStudied(text);
});

export const RACER = field('first', '111111', parseStudied);

const RIVAL = field('rival', '123456', (text, draft) => {
	const first = RACER.read(draft);
	return first.ok ? parseRival(text, first.value) : parseStudied(text);
});

const STAKE = field('stake', '$5', parseStake);

const wait = (pattern: string) => ({ kind: 'sequence', pattern }) as const;

export const PLANS = {
	waiting: plan([FIRST, COMPARED, field('trials', '50000', parseTrials)], ([first, second, trials]) => ({
		experiments: second ? [wait(first), wait(second)] : [wait(first)],
		trials,
	})),
	race: plan([RACER, RIVAL, field('trials', '10000', parseTrials)], ([first, second, trials]) => ({
		experiments: [{ kind: 'race', first, second }],
		trials,
	})),
	players: plan([STAKE, field('players', '1000', parseTrials)], ([stake, trials], { rules }) => ({
		experiments: [{ kind: 'game', rules, cash: STARTING_CASH, stake, goal: nextGoal(STARTING_CASH) }],
		trials,
	})),
};
