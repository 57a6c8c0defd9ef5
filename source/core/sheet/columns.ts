import { type Die, type DieKind, dieOf, facesOf, pool } from '../fair/die.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { sum } from '../sum.ts';
import { isFigures, isRoll, isWord, wholeOf } from './cells.ts';
import { Counter } from './counter.ts';
import { describesRolls } from './describes.ts';
import { groupName, HEADINGS } from './headings.ts';
import { type Describes, MAX_DICE, passedRow, type Reading, type Row } from './reading.ts';

/** No sheet has more rows of totals and averages than this under its rolls. */
const MOST_SUMMARIES = 10;

type Column = {
	readonly index: number;
	readonly name: string;
	readonly counter: Counter;
	/** The counts for each value of the column that `--by` names. */
	readonly groups: Map<string, Counter>;
	/** The share of its first cells that are whole numbers, and as much again for those that are rolls. */
	readonly nearness: number;
	describes?: Describes;
};

/** The values in a cell, which may be a whole answer to a form. Two would be taken for a decimal comma. */
function valuesIn(cell: string): string[] {
	const values = cell.split(/[\s,;]+/).filter(Boolean);
	return values.length > 2 && isFigures(values[0] ?? '') ? values : [cell];
}

function columnOf(name: string, index: number, sample: readonly Row[], kind: DieKind): Column {
	const all = sample.flatMap(({ cells }) => (cells[index] ? valuesIn(cells[index]) : [])).map(wholeOf);
	const values = all.filter(Number.isInteger);
	const nearness = (values.length + values.filter((value) => isRoll(value, kind)).length) / (all.length || 1);
	const describes = values.length > all.length / 2 ? describesRolls(name, values, kind) : undefined;
	return { index, name, counter: new Counter(kind), groups: new Map(), nearness, describes };
}

const isLabelled = ({ cells }: Row) => HEADINGS.summary.test(cells[0] || (cells.find(Boolean) ?? ''));

/** Reads the rows of a table, in which each column of faces is a die unless it only describes the others. */
export class RollColumns {
	/** Whether some column is a name or a number for each row, so that the cells are not all one die's. */
	readonly hasLabels: boolean;
	readonly #columns: Column[];
	readonly #groups = new Set<string>();
	#group = '';
	/** The latest rows, held back in case they are the last and sum up the rest. */
	readonly #held: Row[] = [];

	/** Given `chosen`, it reads just the columns at those places. `by` is the place of a column of groups. */
	constructor(
		readonly names: readonly string[],
		sample: readonly Row[],
		readonly options: { kind: DieKind; chosen?: readonly number[]; by?: number },
	) {
		const { kind, chosen, by } = options;
		const data = sample.filter((row) => !isLabelled(row));
		const places = (chosen ?? [...names.keys()]).filter((index) => index !== by);
		this.#columns = places.map((index) => columnOf(names[index] ?? '', index, data, kind));
		// Sorted rolls, or a column of sixes, describe nothing when there is nothing else to describe.
		const hasOthers = this.#columns.some(({ describes, nearness }) =>
			describes ? describes === 'counts' : nearness > 0.5,
		);
		for (const column of this.#columns) {
			if (chosen || (column.describes === 'pattern' && !hasOthers)) column.describes = undefined;
		}
		this.hasLabels = this.#columns.some(
			({ describes, index }) => describes || data.every(({ cells }) => isWord(cells[index] ?? '')),
		);
	}

	/** Whether the table is already refused. */
	get spent(): boolean {
		return this.#groups.size > MAX_DICE || this.#columns.every(({ counter }) => counter.spent);
	}

	add(row: Row): void {
		const early = this.#held.push(row) > MOST_SUMMARIES && this.#held.shift();
		if (early) this.#count(early);
	}

	/** Counts the rows that were held back, but for those at the very end that sum up the rest. */
	#summaries(): Row[] {
		const summaries: Row[] = [];
		for (const row of this.#held) {
			if (this.#sumsUp(row)) summaries.push(row);
			else for (const data of [...summaries.splice(0), row]) this.#count(data);
		}
		return summaries;
	}

	/** Whether a row says that it sums up, has a word where the rows were numbered, or has a column's sum or mean. */
	#sumsUp(row: Row): boolean {
		if (isLabelled(row) || (this.#columns[0]?.describes === 'numbering' && isWord(row.cells[0] ?? '')))
			return true;
		return this.#columns.some(({ index, counter, describes }) => {
			const cell = row.cells[index] ?? '';
			if (describes || counter.fault || cell === '' || isRoll(wholeOf(cell), counter.kind)) return false;
			const { counts } = counter;
			const total = sum(facesOf(counter.kind).map((face, at) => face * (counts[at] ?? 0)));
			const value = Number(cell.replace(',', '.'));
			return sum(counts) > 1 && (value === total || Math.abs(value - total / sum(counts)) <= 0.05);
		});
	}

	#count({ line, cells }: Row): void {
		const { by, kind } = this.options;
		// A spreadsheet that merges a group's cells gives its name only once.
		if (by !== undefined) {
			this.#group = tidy(cells[by] ?? '') || this.#group;
			this.#groups.add(this.#group);
		}
		for (const { index, counter, groups } of this.#columns) {
			const cell = cells[index];
			if (!cell || counter.spent) continue;
			countCell(counter, cell, line);
			if (by === undefined || counter.fault) continue;
			const group = groups.get(this.#group) ?? new Counter(kind);
			groups.set(this.#group, group);
			countCell(group, cell, line);
		}
	}

	#diceOf(columns: readonly Column[]): Die[] {
		const { by, kind } = this.options;
		if (by === undefined) return columns.map(({ name, counter }) => dieOf(kind, counter.counts, name));
		return [...this.#groups].flatMap((group) => {
			const counts = pool(
				columns.flatMap(({ groups }) => groups.get(group) ?? []).map(({ counts }) => counts),
			);
			return sum(counts) > 0 ? dieOf(kind, counts, groupName(this.names[by], group)) : [];
		});
	}

	/** Ends the table, and gives its dice. A refusal blames the column that came nearest to being rolls. */
	finish(): Parsed<Reading> {
		const notes = this.#summaries().map((row) => passedRow('summary', row));
		if (this.#groups.size > MAX_DICE) return refuse({ kind: 'tooManyDice' });
		const dice: Column[] = [];
		for (const column of this.#columns) {
			const { name, counter, index, describes } = column;
			if (describes) notes.push({ why: describes, column: name });
			else if (counter.fault) notes.push({ why: 'notFace', column: name, ...counter.fault });
			else if (sum(counter.counts) > 0) dice.push(column);
			else if (name !== `column ${index + 1}`) notes.push({ why: 'empty', column: name });
		}
		notes.push(...Counter.notes(dice.map(({ counter }) => counter)));
		if (dice.length > 0) return accept({ dice: this.#diceOf(dice), how: 'columns', notes });
		const failed = this.#columns.filter(
			({ counter, describes, nearness }) =>
				counter.fault &&
				!describes &&
				(nearness > 0 || !this.#columns.some((other) => other.describes === 'counts')),
		);
		const [nearest] = failed.sort((a, b) => b.nearness - a.nearness);
		const fault = nearest?.counter.fault;
		if (fault) return refuse({ kind: 'notFace', ...fault, column: nearest.name, die: this.options.kind });
		return refuse({ kind: this.#columns.some(({ describes }) => describes) ? 'onlyLabels' : 'noRolls' });
	}
}

function countCell(counter: Counter, cell: string, line: number): void {
	if (counter.count(wholeOf(cell))) return;
	for (const value of counter.fault ? [cell] : valuesIn(cell)) {
		if (!counter.count(wholeOf(value))) counter.reject({ line, value });
	}
}
