// Intl would do some of this, but starting it costs more than a whole `roll`.

/** Writes a number with thousands separators and a fixed number of decimals. */
export function number(value: number | bigint, decimals = 0): string {
	const plain = typeof value === 'bigint' ? String(value) : value.toFixed(decimals);
	return plain.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Writes a measured or fractional value with the decimals that its size deserves. */
export function decimal(value: number): string {
	return number(value, Number.isInteger(value) || value >= 1000 ? 0 : value >= 100 ? 1 : 2);
}

/** Counts something: `1 time`, `4 times`. */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
	return `${number(count)} ${Number(count) === 1 ? one : many}`;
}

/** Writes money in full: `$110.00`. */
export function money(amount: number): string {
	return `$${number(amount, 2)}`;
}

/** Writes a round amount: `$200`. */
export function dollars(amount: number): string {
	return `$${number(amount)}`;
}

const SMALLEST_PERCENT = 0.0001;

/** Writes a chance as a percentage, and never rounds something possible to 0% or 100%. */
export function percent(chance: number, decimals = 1): string {
	const value = 100 * chance;
	if (chance === 0 || chance === 1) return `${value}%`;
	if (value < SMALLEST_PERCENT) return `under ${SMALLEST_PERCENT}%`;
	if (value < 1) return `${value.toFixed(Math.max(2, -Math.floor(Math.log10(value))))}%`;
	const places = [decimals, 1, 2].find((count) => count >= decimals && Number(value.toFixed(count)) < 100);
	return places === undefined ? 'over 99.99%' : `${value.toFixed(places)}%`;
}

/** Writes a chance that is known to be under 1, even where a double cannot tell. */
export function uncertain(chance: number, decimals?: number): string {
	return percent(Math.min(chance, 1 - Number.EPSILON), decimals);
}

/** Writes a small chance as odds: `1 in 1,579`. */
function oneIn(chance: number): string {
	if (chance < 1e-300) return 'under 1 in 10^300';
	if (chance > 1e-15) return `1 in ${number(1 / chance)}`;
	return `1 in ${(1 / chance).toExponential(2).replace('e+', ' x 10^')}`;
}

/** Writes a chance to six figures, for someone checking a result. */
export function precise(chance: number): string {
	if (chance === 0) return '0%';
	if (chance < 1e-8) return oneIn(chance);
	if (chance > 0.9999995) return 'over 99.9999%';
	const text = `${Number((100 * chance).toPrecision(6))}%`;
	return chance < 0.01 ? `${text} (${oneIn(chance)})` : text;
}

/** Writes a number for an axis: `1.5k`, `30M`. */
export function short(value: number): string {
	const power = Math.min(4, Math.floor((String(Math.round(value)).length - 1) / 3));
	return `${Number((value / 1000 ** power).toPrecision(4))}${['', 'k', 'M', 'B', 'T'][power]}`;
}

/** Writes a speed in rolls a second: `21,400`, `2.9 billion`. */
export function rate(perSecond: number): string {
	if (perSecond >= 1e9) return `${(perSecond / 1e9).toFixed(1)} billion`;
	if (perSecond >= 1e6) return `${number(perSecond / 1e6)} million`;
	return number(Number(perSecond.toPrecision(3)));
}

const TIME_UNITS = [
	['year', 31_557_600],
	['day', 86_400],
	['hour', 3600],
	['minute', 60],
] as const;

/** Writes a rough length of time in the largest unit that fits at least twice. */
export function duration(seconds: number): string {
	const [unit, size] = TIME_UNITS.find(([, size]) => seconds >= 2 * size) ?? ['second', 1];
	return counted(Math.max(1, Math.round(Number((seconds / size).toPrecision(2)))), unit);
}

/** Joins words as a sentence would: `a, b or c`. */
export function list(items: readonly string[], conjunction: 'or' | 'and'): string {
	return items.length < 2
		? items.join('')
		: `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A label and its value. */
export type Figure = readonly [label: string, value: string];

/** Lines figures up in two columns. */
export function figureLines(figures: readonly Figure[]): string[] {
	return tableLines(figures, 'll');
}

/** Lines rows of plain text up in columns, each aligned to the left (`l`) or the right (`r`). */
export function tableLines(rows: readonly (readonly string[])[], align: string): string[] {
	const widths = [...align].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
	return rows.map((row) =>
		row
			.map((cell, column) => cell[align[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] ?? 0))
			.join('  ')
			.trimEnd(),
	);
}
