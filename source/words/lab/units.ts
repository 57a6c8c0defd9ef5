import { isCoins } from '../../core/rules/sequence.ts';
import type { Experiment } from '../../core/simulation/experiment.ts';
import { tossesCoin } from '../../core/simulation/experiment.ts';

const DIE = {
	thing: 'die',
	one: 'roll',
	many: 'rolls',
	Many: 'Rolls',
	part: 'face',
	parts: 'faces',
	rarer: '6 times rarer',
};
const COIN = {
	thing: 'coin',
	one: 'toss',
	many: 'tosses',
	Many: 'Tosses',
	part: 'toss',
	parts: 'tosses',
	rarer: 'twice as rare',
};

/** The words for what is done in an experiment, or to make a pattern. */
export function unitsOf(subject: Experiment | string): typeof DIE {
	return (typeof subject === 'string' ? isCoins(subject) : tossesCoin(subject)) ? COIN : DIE;
}
