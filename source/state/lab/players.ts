import { accept } from '../../core/input/problem.ts';
import { nextGoal, parseStake, STARTING_CASH } from '../../core/rules/lucky.ts';
import { field, labForm } from '../forms/form.ts';

const STAKE = field('stake', '$5', parseStake);

export const PLAYERS = labForm([STAKE], ['players', '1000'], (draft) => {
	const stake = STAKE.read(draft);
	if (!stake.ok) return stake;
	const table = { rules: draft.rules, cash: STARTING_CASH, stake: stake.value };
	return accept([{ kind: 'game', ...table, goal: nextGoal(table.cash) }]);
});
