import { chancesOf, type Die, facesOf } from '../../core/fair/die.ts';
import { intervalOf } from '../../core/fair/intervals.ts';
import { fewestRolls, LEVEL, type Test, testOf } from '../../core/fair/pearson.ts';
import { rollsNeeded } from '../../core/fair/power.ts';
import { SIMULATED_TESTS } from '../../core/fair/simulated.ts';
import type { Interval } from '../../core/simulation/interval.ts';
import { number, percent } from '../format.ts';

/** What some rolls show, what they cannot, and how many it would take. All but the headline are sentences. */
type Verdict = {
	readonly headline: string;
	readonly strays: string;
	readonly allows: string;
	readonly needs: string;
	readonly tooFew?: string;
};

const TOO_FEW = 'Too few rolls to tell';
const STRONG = 0.001;
const BILLION = 1e9;
const MOST_DECIMALS = 5;

function headlineOf({ rolls, pValue, simulated }: Test): string {
	if (rolls === 0) return 'No rolls yet';
	if (pValue < STRONG) return 'Strong evidence of bias';
	if (pValue < LEVEL) return 'Some evidence of bias';
	return simulated ? TOO_FEW : 'No clear sign of bias';
}

function howOften({ pValue, simulated }: Test): string {
	if (pValue >= 0.01) return `${percent(pValue, pValue < 0.1 ? 1 : 0)} of the time`;
	if (pValue < 1 / BILLION) return 'less than 1 time in a billion';
	const atFloor = simulated && pValue < 1 / SIMULATED_TESTS;
	return `${atFloor ? 'at most about' : 'about'} 1 time in ${number(Number((1 / pValue).toPrecision(2)))}`;
}

function straysOf({ totals }: Die, test: Test): string {
	const subject = totals ? 'Fair dice stray' : 'A fair die strays';
	const how = test.simulated ? ' (simulated)' : '';
	if (test.rolls === 0) return `${subject} from the expected counts, just by chance.`;
	const even = test.simulated ? 'so few cannot be more even' : 'these are very even';
	if (test.pValue === 1) return `${subject} at least this far every time${how}: ${even}.`;
	return `${subject} at least this far ${howOften(test)}${how}.`;
}

/** Writes an interval beside the fair chance, rounded outwards and with the decimals that its width needs. */
function span({ low, high }: Interval, chance: number): string {
	const decimals = Math.min(MOST_DECIMALS, Math.max(1, 1 - Math.floor(Math.log10(100 * (high - low)))));
	const scale = 10 ** decimals;
	const write = (share: number, round: (value: number) => number) => `${round(100 * share * scale) / scale}%`;
	return `${write(low, Math.floor)} to ${write(high, Math.ceil)} of the time (${write(chance, Math.round)} if fair)`;
}

function allowsOf(die: Die, { pValue }: Test): string {
	const [chances, faces] = [chancesOf(die), facesOf(die)];
	// Where faces are equally likely, only the commonest and the rarest can matter.
	const ends = [Math.min(...die.counts), Math.max(...die.counts)].map((count) => die.counts.indexOf(count));
	const all = (die.totals ? [...die.counts.keys()] : ends.sort((a, b) => a - b)).map((at) => ({
		...intervalOf(die, die.counts[at] ?? 0),
		chance: chances[at] ?? 0,
		face: faces[at],
	}));
	const most = (measure: (face: (typeof all)[number]) => number) =>
		all.reduce((best, next) => (measure(next) > measure(best) ? next : best));
	const oddest = most(({ low, high, chance }) => Math.max(low - chance, chance - high));
	if (pValue < LEVEL && (oddest.low > oddest.chance || oddest.high < oddest.chance)) {
		return `The ${oddest.face} seems to come up ${span(oddest, oddest.chance)}.`;
	}
	const highest = most(({ high, chance }) => high - chance);
	if (die.totals) return `The ${highest.face} could still come up ${span(highest, highest.chance)}.`;
	const { low } = most((face) => -face.low);
	return `A face could still come up ${span({ low, high: highest.high }, highest.chance)}.`;
}

function needsOf(die: Die, { rolls, pValue }: Test): string {
	const needed = rollsNeeded(die);
	const bias = `${die.totals ? 'a 7' : 'a face'} that comes up a fifth too often`;
	const more = rolls > 0 && rolls < needed && pValue >= STRONG ? ` (${number(needed - rolls)} more)` : '';
	const enough = rolls >= needed ? ', so these are enough' : '';
	return `About ${number(needed)} rolls${more} give a 4 in 5 chance of catching ${bias}${enough}.`;
}

/** A verdict's headline and its warning of too few rolls, as one line that says nothing twice. */
export function leadOf({ headline, tooFew }: Verdict, rolls: number): string {
	if (rolls === 0 || !tooFew) return `${headline}.`;
	return headline === TOO_FEW ? tooFew : `${headline}. ${tooFew}`;
}

/** Judges a die's rolls. It never calls a die fair, nor gives the chance that it is: rolls can show neither. */
export function verdictOf(die: Die): Verdict {
	const test = testOf(die);
	const fewest = fewestRolls(die);
	return {
		headline: headlineOf(test),
		strays: straysOf(die, test),
		allows: allowsOf(die, test),
		needs: needsOf(die, test),
		...(test.rolls < fewest && { tooFew: `Under ${number(fewest)} rolls is too few to tell much.` }),
	};
}
