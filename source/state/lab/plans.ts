// The forms of the lab's three simulations: the wait for a pattern, a race between two patterns, and many players
// of the game. A form's plan is what its fields ask for: which experiments to run, and for how many trials.

import { accept, type Parsed } from '../../core/input/problem.ts';
import { tidyWord } from '../../core/input/tidy.ts';
import { nextGoal, parseStake, STARTING_CASH } from '../../core/rules/lucky.ts';
import { parseOtherPattern, parseRival, parseStudiedPattern } from '../../core/rules/sequence.ts';
import { type Experiments, parseTrials } from '../../core/simulation/experiment.ts';
import { type Draft, defineField, type Field } from '../forms/form.ts';

type Plan = { readonly experiments: Experiments; readonly trials: number };

type PlanForm = {
	readonly fields: readonly Field[];
	/** The plan that the draft asks for, once every field is valid. */
	read(draft: Draft): Plan | undefined;
};

// Each field is defined by its id, the text that it starts with, and its parser. A draft is a form's text as typed.
const WAITED_FOR_FIELD = defineField('first', '123456', parseStudiedPattern);

/** A second pattern to wait for, which is optional. It is checked against the first once that is valid. */
const COMPARED_FIELD = defineField('compared', '111111', (text, draft): Parsed<string | undefined> => {
	const answer = tidyWord(text);
	if (answer === '' || answer === 'none') return accept(undefined);

	const first = WAITED_FOR_FIELD.read(draft);
	return first.ok ? parseOtherPattern(text, first.value) : parseStudiedPattern(text);
});

const WAITING_TRIALS_FIELD = defineField('trials', '50000', parseTrials);

const WAITING_FORM: PlanForm = {
	fields: [WAITED_FOR_FIELD, COMPARED_FIELD, WAITING_TRIALS_FIELD],
	read(draft) {
		const first = WAITED_FOR_FIELD.read(draft);
		const compared = COMPARED_FIELD.read(draft);
		const trials = WAITING_TRIALS_FIELD.read(draft);
		if (!first.ok || !compared.ok || !trials.ok) return undefined;

		const waitFor = (pattern: string) => ({ kind: 'sequence', pattern }) as const;
		const experiments: Experiments = compared.value
			? [waitFor(first.value), waitFor(compared.value)]
			: [waitFor(first.value)];

		return { experiments, trials: trials.value };
	},
};

/** The first pattern of a race. */
export const RACER_FIELD = defineField('first', '111111', parseStudiedPattern);

/** The second pattern of a race. It is checked against the first once that is valid. */
const RIVAL_FIELD = defineField('rival', '123456', (text, draft) => {
	const first = RACER_FIELD.read(draft);
	return first.ok ? parseRival(text, first.value) : parseStudiedPattern(text);
});

const RACE_TRIALS_FIELD = defineField('trials', '10000', parseTrials);

const RACE_FORM: PlanForm = {
	fields: [RACER_FIELD, RIVAL_FIELD, RACE_TRIALS_FIELD],
	read(draft) {
		const first = RACER_FIELD.read(draft);
		const rival = RIVAL_FIELD.read(draft);
		const trials = RACE_TRIALS_FIELD.read(draft);
		if (!first.ok || !rival.ok || !trials.ok) return undefined;

		return { experiments: [{ kind: 'race', first: first.value, second: rival.value }], trials: trials.value };
	},
};

const STAKE_FIELD = defineField('stake', '$5', parseStake);
const PLAYERS_FIELD = defineField('players', '1000', parseTrials);

/** Each player is one trial: a game from the usual starting cash, with the game's first cash goal to reach. */
const PLAYERS_FORM: PlanForm = {
	fields: [STAKE_FIELD, PLAYERS_FIELD],
	read(draft) {
		const stake = STAKE_FIELD.read(draft);
		const players = PLAYERS_FIELD.read(draft);
		if (!stake.ok || !players.ok) return undefined;

		const goal = nextGoal(STARTING_CASH);
		return {
			experiments: [{ kind: 'game', rules: draft.rules, cash: STARTING_CASH, stake: stake.value, goal }],
			trials: players.value,
		};
	},
};

export const PLAN_FORMS = { waiting: WAITING_FORM, race: RACE_FORM, players: PLAYERS_FORM };
