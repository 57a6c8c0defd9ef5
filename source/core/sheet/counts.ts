import { type Die, type DieKind, dieOf, facesOf, MAX_ROLLS, pool, UNNAMED_DIE } from '../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { countOf, isFigures, isMissing } from './cells.ts';
import { isDerived } from './describes.ts';
import { columnsCalled, HEADINGS } from './headings.ts';
import { MAX_DICE, type Reading, type ReadOptions, type SheetNote } from './reading.ts';
import type { CountsTable } from './tables.ts';

function whyNoCounts({ series }: CountsTable): Refusal {
	const { name = '', cells = [] } =
		series.find(({ cells }) => cells.some(({ value }) => isFigures(value))) ?? {};
	const fault = cells.find(({ value }) => Number.isNaN(countOf(value)));
	const shown = fault ?? cells[0];
	if (shown && (HEADINGS.shares.test(name) || /^0?[.,]\d|%$/.test(shown.value))) {
		return refuse({ kind: 'sharesOnly', ...shown });
	}
	return refuse(fault ? { kind: 'notCount', ...fault } : { kind: 'noRolls' });
}

/** A tally's columns come in any order, so running sums and expected counts go after the column that they come from. */
function workingLast({ how, series }: CountsTable, kind: DieKind): CountsTable['series'] {
	const lists = series.map(({ cells }) => cells.map(({ value }) => countOf(value)));
	const isWorking = (counts: number[]) =>
		counts.every((count, at) => count >= (counts[at - 1] ?? 0)) &&
		lists.some((other) => other !== counts && isDerived(counts, [dieOf(kind, other)], kind, true));
	const late = series.filter(
		({ name }, at) => how === 'tally' && (HEADINGS.summary.test(name) || isWorking(lists[at] ?? [])),
	);
	return [...series.filter((line) => !late.includes(line)), ...late];
}

/** Reads a table as counts: a die for each of its series that does not only describe the others. */
export function readCounts(table: CountsTable, { kind, columns, by }: ReadOptions): Parsed<Reading> {
	const { how, faces, series } = table;
	const names = Array.from({ length: series.length + 1 }, (_, at) =>
		series.find(({ place }) => place === at + 1),
	);
	const chosen =
		columns &&
		columnsCalled(
			columns,
			names.map((line) => (line ?? table.labels).name),
		);
	if (chosen?.ok === false) return chosen;
	const asked = series.filter(({ place }) => chosen?.value.includes(place - 1));
	const found = new Map<number, Die>();
	const notes: SheetNote[] = [...table.notes, ...(table.inOrder ? [{ why: 'inOrder' } as const] : [])];
	let missing = 0;
	for (const { name, cells, place } of asked.length > 0 ? asked : workingLast(table, kind)) {
		const dice = [...found.values()];
		const values = facesOf(kind).map((face) => cells[faces.indexOf(face)]?.value ?? '');
		const counts = values.map(countOf);
		const fault = cells.find(({ value }) => Number.isNaN(countOf(value)));
		// A name with a number in it is a group's, even if its counts happen to be the expected ones.
		const listed = facesOf(kind).map((face, at) => (faces.includes(face) ? (counts[at] ?? 0) : Number.NaN));
		const mayBeDerived = !fault && !/^(?!column|line)\p{L}* ?\d+$/u.test(name);
		const isWorking =
			HEADINGS.summary.test(name) ||
			(mayBeDerived &&
				isDerived(
					listed,
					dice,
					kind,
					how === 'tally' || place === series.length || notes.at(-1)?.why === 'derived',
				));
		if (sum(counts) === 0) notes.push({ why: 'empty', column: name });
		else if (isWorking && dice.length > 0 && asked.length === 0) notes.push({ why: 'derived', column: name });
		else if (fault) notes.push({ why: 'notCount', column: name, ...fault });
		else if (HEADINGS.shares.test(name)) notes.push({ why: 'shares', column: name });
		else if (sum(counts) > MAX_ROLLS) return refuse({ kind: 'tooManyRolls' });
		else {
			found.set(place, dieOf(kind, counts, series.length > 1 || series[0]?.headed ? name : UNNAMED_DIE));
			missing += values.filter((value) => value === '' || isMissing(value)).length;
		}
	}
	const dice = series.flatMap(({ place }) => found.get(place) ?? []);
	if (dice.length === 0) return whyNoCounts(table);
	if (dice.length > MAX_DICE) return refuse({ kind: 'tooManyDice' });
	if (missing > 0) notes.push({ why: 'missingCounts', count: missing });
	const groups = [...new Set(dice.map(({ name }) => name))].map((name) =>
		dieOf(kind, pool(dice.filter((die) => die.name === name).map(({ counts }) => counts)), name),
	);
	return accept({ dice: by === undefined ? dice : groups, how: series.length > 1 ? how : 'tally', notes });
}
