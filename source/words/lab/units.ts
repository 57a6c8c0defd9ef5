import { isCoinPattern } from '../../core/rules/sequence.ts';
import { type Experiment, tossesCoin } from '../../core/simulation/experiment.ts';

/** The nouns for what is thrown, for one throw of it, and for several throws. */
type ThrowUnits = { readonly thing: string; readonly one: string; readonly many: string };

const DIE_UNITS: ThrowUnits = { thing: 'die', one: 'roll', many: 'rolls' };
const COIN_UNITS: ThrowUnits = { thing: 'coin', one: 'toss', many: 'tosses' };

/** Chooses between the nouns for a die and those for a coin, to suit an experiment or a pattern. */
export function unitsOf(subject: Experiment | string): ThrowUnits {
	const usesCoin = typeof subject === 'string' ? isCoinPattern(subject) : tossesCoin(subject);
	return usesCoin ? COIN_UNITS : DIE_UNITS;
}
