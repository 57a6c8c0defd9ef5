import { withinRollLimit } from '../fair/counts.ts';
import { type Die, MAX_SIDES, UNNAMED } from '../fair/die.ts';
import type { Faces, Fit, Place } from '../fair/problem.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { parseWhole } from '../input/whole-number.ts';
import { isFigures, namesNumbering, scientificWholeOf, wholeOf } from './cells.ts';
import { areTotals, faceCount, facesFor, isFace, type PassedOver, type Reading } from './reading.ts';

/** A line of a small table, down it or across. Without a heading, `name` is only its number. */
export type Series = { readonly name: string; readonly headed: boolean; readonly cells: readonly Place[] };

const namesCounts = ({ name }: Series) => /^(counts?|freq(uency)?|tally|times|observed)$/i.test(name);
const namesFaces = ({ name }: Series) =>
	/face|side|value|number|roll|total|sum|die|pip|outcome|result|score/i.test(name);
const namesShares = ({ name }: Series) => /%|percent|pct|share|proportion|probab/i.test(name);

/** The faces that a tally lists, which may be written as `1:`. */
export function labelsOf({ cells }: Series): number[] {
	return cells.map(({ value }) => wholeOf(value.replace(/:$/, '')));
}

/** `1.000` is one in some countries and a thousand in others, so it is no count. */
function countOf({ value }: Place): number {
	const whole = parseWhole(value.replace(/[.,]00?$/, ''));
	return whole.ok && whole.value >= 0 ? Number(whole.value) : scientificWholeOf(value);
}

const isRising = (values: readonly number[]) => values.every((value, at) => value > (values[at - 1] ?? 0));
const holdsRolls = ({ cells }: Series, faces: Faces) =>
	cells.every(({ value }) => value === '' || isFace(wholeOf(value), faces));
const holdsFigures = ({ cells }: Series) => cells.some(({ value }) => isFigures(value));

/** Whether a series holds each face once. */
export function listsFaces(series: Series, faces: Faces): boolean {
	const labels = labelsOf(series);
	const distinct = new Set(labels.filter((label) => isFace(label, faces))).size;
	return labels.length === faceCount(faces) && distinct === labels.length;
}

/** A few numbered throws can look just like a tally. Then the headings decide, and after them the order. */
function areFewRolls(labels: Series, others: readonly Series[], faces: Faces): boolean {
	if (others.some(namesCounts)) return false;
	const besideRolls = others.some((other) => holdsRolls(other, faces));
	const inOrder = isRising(labelsOf(labels));
	if (labels.headed) return namesNumbering(labels.name) || (besideRolls && !inOrder);
	return others.every((other) => holdsRolls(other, faces)) && (others.length > 1 || !inOrder);
}

function diceOf(labels: Series, others: readonly Series[], faces: Faces): Parsed<Reading> {
	const order = labelsOf(labels);
	const dice: Die[] = [];
	const passedOver: PassedOver[] = [];
	for (const series of others) {
		const { name: column, cells, headed } = series;
		const fault = cells.find((cell) => Number.isNaN(countOf(cell)));
		if (cells.every(({ value }) => value === '' || value === '0')) passedOver.push({ why: 'empty', column });
		else if (fault) passedOver.push({ why: 'notCount', column, ...fault });
		else if (namesShares(series)) passedOver.push({ why: 'shares', column });
		else {
			const byFace = cells.map((cell, at) => ({ count: countOf(cell), face: order[at] ?? 0 }));
			const counts = withinRollLimit(byFace.sort((a, b) => a.face - b.face).map(({ count }) => count));
			if (!counts.ok) return counts;
			const name = headed || others.length > 1 ? column : UNNAMED;
			dice.push({ name, counts: counts.value, totals: areTotals(faces) });
		}
	}
	return dice.length > 0 ? accept({ dice, how: 'tally', passedOver }) : whyNoCounts(others);
}

function whyNoCounts(others: readonly Series[]): Parsed<Reading> {
	const series = others.find(holdsFigures);
	const fault = series?.cells.find((cell) => Number.isNaN(countOf(cell)));
	const shown = fault ?? series?.cells[0];
	if (series && shown && (namesShares(series) || /^0?[.,]\d|%$/.test(shown.value))) {
		return refuse({ kind: 'sharesOnly', ...shown });
	}
	return refuse(fault ? { kind: 'notCount', ...fault } : { kind: 'noRolls' });
}

/** The option for the die whose every face a series lists. */
function fitOfLabels(labels: Series): Fit {
	const sides = labels.cells.length;
	if (listsFaces(labels, facesFor({ totals: true }))) return { totals: true };
	return sides <= MAX_SIDES && listsFaces(labels, facesFor({ sides })) ? { sides } : {};
}

/** Refuses a tally with a face missing or of another die, whose columns would pass for a few rolls. */
function otherTally(table: readonly Series[], faces: Faces): Parsed<Reading> | undefined {
	const [labels, ...others] = table.filter(holdsFigures);
	if (!labels || others.length === 0) return undefined;
	const values = labelsOf(labels);
	const fit = fitOfLabels(labels);
	const isNumbering = (series: Series) => labelsOf(series).every((value, at) => value === at + 1);
	const said = others.some((other) => namesCounts(other) && !isNumbering(other));
	const listed = values.length > 2 && isRising(values) && !namesNumbering(labels.name);
	// Three rising rolls under someone's name are chance.
	const meant = !labels.headed || namesFaces(labels) || values.length > 3;
	const seen = listed && meant && (fit.totals || !others.some((other) => holdsRolls(other, faces)));
	if (!said && !seen) return undefined;
	const stray = labels.cells.find((_, at) => !isFace(values[at] ?? 0, faces));
	return refuse({ kind: 'otherTally', rows: values.length, stray, faces, fit });
}

/** Reads a small table as each face once beside its counts, or gives nothing if it is not meant as one. */
export function readTally(
	table: readonly Series[],
	faces: Faces,
	chosen?: readonly number[],
): Parsed<Reading> | undefined {
	const labels = table.find((series) => listsFaces(series, faces));
	if (!labels) return chosen ? undefined : otherTally(table, faces);
	const others = table.filter((series) => series !== labels && (series.headed || holdsFigures(series)));
	if (!others.some(holdsFigures) || areFewRolls(labels, others, faces)) return undefined;
	const asked = others.filter((series) => chosen?.includes(table.indexOf(series)));
	return diceOf(labels, asked.length > 0 ? asked : others, faces);
}
