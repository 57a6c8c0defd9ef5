import { accept, type Parsed } from '../../core/input/problem.ts';
import { tidyWord } from '../../core/input/tidy.ts';
import { nextGoal, parseStake, STARTING_CASH } from '../../core/rules/lucky.ts';
import { parsePattern, parseRival } from '../../core/rules/sequence.ts';
import { type Experiments, parseTrials } from '../../core/simulation/experiment.ts';
import { type Draft, type Field, field } from '../forms/form.ts';

/** An experiment's fields, of which the last is how many trials to run, and what they come to. */
type Plan = {
	readonly fields: readonly Field[];
	read(draft: Draft): Parsed<{ readonly experiments: Experiments; readonly trials: number }>;
};

function plan(
	fields: Field[],
	howMany: Field<number>,
	experimentsOf: (draft: Draft) => Parsed<Experiments>,
): Plan {
	return {
		fields: [...fields, howMany],
		read(draft) {
			const experiments = experimentsOf(draft);
			if (!experiments.ok) return experiments;
			const trials = howMany.read(draft);
			return trials.ok ? accept({ experiments: experiments.value, trials: trials.value }) : trials;
		},
	};
}

const FIRST = field('first', '123456', (text) => parsePattern(text));

const COMPARED = field('compared', '111111', (text, draft): Parsed<string | undefined> => {
	if (['', 'none'].includes(tidyWord(text))) return accept(undefined);
	const first = FIRST.read(draft);
	const second = parsePattern(text);
	const same = first.ok && second.ok && first.value === second.value;
	return same ? parseRival(text, first.value) : second;
});

const WAITING = plan([FIRST, COMPARED], field('trials', '50000', parseTrials), (draft) => {
	const first = FIRST.read(draft);
	if (!first.ok) return first;
	const compared = COMPARED.read(draft);
	if (!compared.ok) return compared;
	const wait = (pattern: string) => ({ kind: 'sequence', pattern }) as const;
	return accept(compared.value ? [wait(first.value), wait(compared.value)] : [wait(first.value)]);
});

export const RACER = field('first', '111111', (text) => parsePattern(text));

const RIVAL = field('rival', '123456', (text, draft) => {
	const first = RACER.read(draft);
	return first.ok ? parseRival(text, first.value) : parsePattern(text);
});

const RACE = plan([RACER, RIVAL], field('trials', '10000', parseTrials), (draft) => {
	const first = RACER.read(draft);
	if (!first.ok) return first;
	const rival = RIVAL.read(draft);
	return rival.ok ? accept([{ kind: 'race', first: first.value, second: rival.value }]) : rival;
});

const STAKE = field('stake', '$5', parseStake);

const PLAYERS = plan([STAKE], field('players', '1000', parseTrials), (draft) => {
	const stake = STAKE.read(draft);
	if (!stake.ok) return stake;
	const table = { rules: draft.rules, cash: STARTING_CASH, stake: stake.value };
	return accept([{ kind: 'game', ...table, goal: nextGoal(table.cash) }]);
});

export const PLANS = { waiting: WAITING, race: RACE, players: PLAYERS };
