// Writes numbers, money, chances, times and lists. `Intl` could do some of this, but it takes longer to start
// than the whole of the `roll` command takes to run.

const WHOLE_PART = /^-?\d+/;

/** Matches each gap between digits that has a multiple of three digits after it. */
const THOUSANDS_GAP = /\B(?=(\d{3})+$)/g;

/** Rounds a number to some significant figures. */
export function roundToFigures(value: number, figures: number): number {
	return Number(value.toPrecision(figures));
}

/** Writes a number with thousands separators and a fixed number of decimals. */
export function number(value: number | bigint, decimals = 0): string {
	const digits = typeof value === 'bigint' ? String(value) : value.toFixed(decimals);
	return digits.replace(WHOLE_PART, (wholePart) => wholePart.replace(THOUSANDS_GAP, ','));
}

/** Writes a measurement with fewer decimals the larger it is: `3.14`, `314.2`, `3,142`. */
export function decimal(value: number): string {
	if (Number.isInteger(value) || value >= 1000) return number(value);
	return number(value, value >= 100 ? 1 : 2);
}

/** Writes a count with its noun: `1 time`, `4 times`. */
export function counted(count: number | bigint, singular: string, plural = `${singular}s`): string {
	return `${number(count)} ${Number(count) === 1 ? singular : plural}`;
}

/** Writes money with its cents: `$110.00`. */
export function money(amount: number): string {
	return `$${number(amount, 2)}`;
}

/** Writes money in whole dollars: `$200`. */
export function dollars(amount: number): string {
	return `$${number(amount)}`;
}

const MIN_SHOWN_PERCENT = 0.0001;

/**
 * Writes a chance from 0 to 1 as a percentage. Only an impossible event is 0%, and only a certain event is 100%,
 * so a chance near either end gets more decimals than were asked for.
 */
export function percent(chance: number, decimals = 1): string {
	const percentage = 100 * chance;
	if (chance === 0 || chance === 1) return `${percentage}%`;
	if (percentage < MIN_SHOWN_PERCENT) return `under ${MIN_SHOWN_PERCENT}%`;

	if (percentage < 1) {
		const decimalsToFirstFigure = -Math.floor(Math.log10(percentage));
		return `${percentage.toFixed(Math.max(2, decimalsToFirstFigure))}%`;
	}

	// A chance that would round to 100% is tried again with one decimal, and then with two.
	const decimalsToTry = [decimals, 1, 2].filter((places) => places >= decimals);
	for (const places of decimalsToTry) {
		const rounded = percentage.toFixed(places);
		if (Number(rounded) < 100) return `${rounded}%`;
	}
	return 'over 99.99%';
}

/** Writes as a percentage a chance that is known to be under 1. It is never 100%, even if floating point gave 1. */
export function percentUnder100(chance: number, decimals?: number): string {
	return percent(Math.min(chance, 1 - Number.EPSILON), decimals);
}

/** Corrects a chance that is known to be over 0, in case floating point has rounded it down to 0. */
export function keepAboveZero(chance: number): number {
	return Math.max(chance, Number.MIN_VALUE);
}

/** Below this chance, the N of "1 in N" is close to overflowing. */
export const MIN_CHANCE_AS_ODDS = 1e-300;
/** Below this chance, N has more digits than floating point holds exactly. */
const MIN_CHANCE_IN_FULL_DIGITS = 1e-15;

/** Writes a small chance as odds: `1 in 1,579`, or `1 in 2.50 x 10^20`. */
function oneIn(chance: number): string {
	if (chance < MIN_CHANCE_AS_ODDS) return 'under 1 in 10^300';
	if (chance > MIN_CHANCE_IN_FULL_DIGITS) return `1 in ${number(1 / chance)}`;
	return `1 in ${(1 / chance).toExponential(2).replace('e+', ' x 10^')}`;
}

/** Below this chance, JavaScript would write the percentage with an exponent. */
const MIN_PRECISE_CHANCE = 1e-8;
/** Above this chance, six figures would round to 100%. */
const MAX_PRECISE_CHANCE = 0.9999995;

/**
 * Writes a chance as a percentage to six significant figures, for someone checking a result. A chance under 1% is given
 * as odds too, and a tiny one as odds alone. A chance of exactly 1 is written `over 99.9999%`.
 */
export function preciseChanceText(chance: number): string {
	if (chance === 0) return '0%';
	if (chance < MIN_PRECISE_CHANCE) return oneIn(chance);
	if (chance > MAX_PRECISE_CHANCE) return 'over 99.9999%';

	const percentage = `${roundToFigures(100 * chance, 6)}%`;
	return chance < 0.01 ? `${percentage} (${oneIn(chance)})` : percentage;
}

/** The suffix for each power of 1,000. */
const SUFFIXES = ['', 'k', 'M', 'B', 'T'];

/** Writes a number briefly, for an axis: `1.5k`, `30M`. */
export function shortNumber(value: number): string {
	const digits = String(Math.round(value)).length;
	const power = Math.min(SUFFIXES.length - 1, Math.floor((digits - 1) / 3));
	return `${roundToFigures(value / 1000 ** power, 4)}${SUFFIXES[power]}`;
}

const MILLION = 1e6;
const BILLION = 1e9;

/** Writes a rough number of rolls a second: `21,400`, `2.9 billion`. */
export function rate(perSecond: number): string {
	if (perSecond >= BILLION) return `${(perSecond / BILLION).toFixed(1)} billion`;
	if (perSecond >= MILLION) return `${number(perSecond / MILLION)} million`;
	return number(roundToFigures(perSecond, 3));
}

const SECOND = { name: 'second', seconds: 1 };
const LARGER_TIME_UNITS = [
	{ name: 'year', seconds: 31_557_600 },
	{ name: 'day', seconds: 86_400 },
	{ name: 'hour', seconds: 3600 },
	{ name: 'minute', seconds: 60 },
];

/** Writes a rough length of time in the largest unit that fits at least twice. */
export function duration(seconds: number): string {
	const unit = LARGER_TIME_UNITS.find((candidate) => seconds >= 2 * candidate.seconds) ?? SECOND;
	const count = Math.round(roundToFigures(seconds / unit.seconds, 2));
	return counted(Math.max(1, count), unit.name);
}

/** Joins items as a sentence would: `a, b or c`. */
export function list(items: readonly string[], conjunction: 'or' | 'and'): string {
	if (items.length < 2) return items.join('');
	return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Gives a text a capital first letter. */
export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
