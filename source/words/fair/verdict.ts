import { chancesOf, type Die, expectedOf, facesOf, kindOf } from '../../core/fair/die.ts';
import { intervalOf, oddFacesOf } from '../../core/fair/intervals.ts';
import { chiSquareParts, fewestRolls, LEVEL, testOf } from '../../core/fair/pearson.ts';
import { rollsNeeded } from '../../core/fair/power.ts';
import { SIMULATED_TESTS } from '../../core/fair/simulated.ts';
import type { Interval } from '../../core/simulation/interval.ts';
import { counted, list, number, percent } from '../format.ts';

/** What some rolls show. The headline and the gist are for a child, and the details for someone who knows the test. */
type Verdict = { readonly headline: string; readonly gist: string; readonly details: readonly string[] };

const STRONG = 0.001;
const MOST_DECIMALS = 5;

/** Lists faces, with three or more in a row as a range. */
function listed(faces: readonly number[]): string {
	const starts = faces.filter((face) => !faces.includes(face - 1));
	const runs = starts.flatMap((start) => {
		const end = faces.find((face) => face >= start && !faces.includes(face + 1)) ?? start;
		return end - start > 1 ? `${start} to ${end}` : [...new Set([start, end])].map(String);
	});
	return list(runs, 'and');
}

function factsOf(die: Die) {
	const [expected, chances, odd] = [expectedOf(die), chancesOf(die), oddFacesOf(die)];
	const parts = chiSquareParts(die);
	const faces = facesOf(kindOf(die)).map((face, at) => ({
		face,
		count: die.counts[at] ?? 0,
		expected: expected[at] ?? 0,
		chance: chances[at] ?? 0,
		part: parts[at] ?? 0,
	}));
	const test = testOf(die);
	const odds = faces.filter(({ face }) => odd.includes(face));
	const [oddest] = odds.toSorted((a, b) => b.part - a.part);
	return { ...test, die, faces, odds, oddest, biased: odds.length > 0 || test.pValue < LEVEL };
}
type Facts = ReturnType<typeof factsOf>;

function headlineFrom({ rolls, pValue, simulated, biased, odds }: Facts): string {
	if (rolls === 0) return 'No rolls yet';
	if (!biased) return simulated ? 'Too few rolls to tell' : 'No clear sign of bias';
	const named = (how: string, sign: number) => {
		const faces = odds.filter(({ count, expected }) => Math.sign(count - expected) === sign);
		return faces.length > 0 ? `${listed(faces.map(({ face }) => face))} too ${how}` : [];
	};
	const faces = [named('often', 1), named('seldom', -1)].flat().join('; ');
	return `${pValue < STRONG ? 'Strong' : 'Some'} evidence of bias${faces && ` (${faces})`}`;
}

/** The first line of a verdict, which names every odd face. */
export function headlineOf(die: Die): string {
	return headlineFrom(factsOf(die));
}

function gistOf({ die, rolls, simulated, biased, oddest }: Facts): string {
	const fair = die.totals ? 'fair dice give' : 'a fair die gives';
	if (rolls === 0) return 'Even fair dice give uneven counts, just by luck.';
	if (oddest) {
		const about = number(oddest.expected, oddest.expected < 1 ? 1 : 0);
		return `The ${oddest.face} came up ${counted(oddest.count, 'time')}, where ${fair} about ${about}.`;
	}
	if (biased) return 'Luck alone seldom takes the counts this far from what is expected.';
	if (simulated) return `It takes at least ${number(fewestRolls(die))} rolls to tell much.`;
	return 'Luck alone could well give counts like these.';
}

/** The simulation can say no more than this, and the approximation is not to be trusted further. */
function howOften(pValue: number): string {
	if (pValue === 1) return 'every time';
	if (pValue >= 0.01) return `${percent(pValue, pValue < 0.1 ? 1 : 0)} of the time`;
	if (pValue < 1 / SIMULATED_TESTS) return `at most about 1 time in ${number(SIMULATED_TESTS)}`;
	return `about 1 time in ${number(Number((1 / pValue).toPrecision(2)))}`;
}

function straysOf({ die, pValue, oddest }: Facts): string {
	if (oddest && pValue >= LEVEL)
		return 'Chi-square weighs all the faces together, and so can miss one odd face.';
	return `${die.totals ? 'Fair dice stray' : 'A fair die strays'} this far or further ${howOften(pValue)}.`;
}

/** Writes an interval beside the fair chance, rounded outwards and with the decimals that its width needs. */
function span({ low, high }: Interval, chance: number): string {
	const decimals = Math.min(MOST_DECIMALS, Math.max(1, 1 - Math.floor(Math.log10(100 * (high - low)))));
	const scale = 10 ** decimals;
	const write = (share: number, round: (value: number) => number) => `${round(100 * share * scale) / scale}%`;
	return `${write(low, Math.floor)} to ${write(high, Math.ceil)} of the time (${write(chance, Math.round)} if fair)`;
}

/** How far from fair the die may be. With too few rolls that is anything, which is not worth a line. */
function allowsOf({ die, faces, oddest, simulated }: Facts): string[] {
	if (oddest)
		return [`The ${oddest.face} seems to come up ${span(intervalOf(die, oddest.count), oddest.chance)}.`];
	const [top] = faces.toSorted((a, b) => b.count - a.count);
	if (simulated || !top) return [];
	const most = intervalOf(die, top.count);
	if (die.totals) return [`The ${top.face} could still come up ${span(most, top.chance)}.`];
	const { low } = intervalOf(die, Math.min(...die.counts));
	return [`A face could still come up ${span({ ...most, low }, top.chance)}.`];
}

function needsOf({ die, rolls }: Facts, loading?: number): string {
	const needed = rollsNeeded(die, loading);
	const usual = `${die.totals ? 'a 7' : 'a face'} that comes up a fifth too often`;
	const more = rolls > 0 && rolls < needed ? ` (${number(needed - rolls)} more)` : '';
	const enough = rolls >= needed ? ', so these are enough' : '';
	return `About ${number(needed)} rolls${more} give a 4 in 5 chance of catching ${loading ? 'this loading' : usual}${enough}.`;
}

/**
 * Judges a die's rolls. It never calls a die fair, nor gives the chance that it is: rolls can show neither.
 * `loading` is how much too often a face would come up, where that is known.
 */
export function verdictOf(die: Die, loading?: number): Verdict {
	const facts = factsOf(die);
	const shown = facts.rolls > 0 ? [straysOf(facts), ...allowsOf(facts)] : [];
	const needs = facts.biased ? [] : [needsOf(facts, loading)];
	return { headline: headlineFrom(facts), gist: gistOf(facts), details: [...shown, ...needs] };
}
