import type { Die } from '../fair/die.ts';
import type { Faces } from '../fair/problem.ts';
import { accept, type Parsed, refuse } from '../input/problem.ts';
import { namesNumbering, wholeOf } from './cells.ts';
import { Counter } from './counter.ts';
import { dieOf, type PassedOver, type Reading, type Row } from './reading.ts';
import { isTotal, passedAsTotal } from './rows.ts';

/** A fair die gives 1, 2, 3, 4, 5 once in 7,776 tries, so a column that does is numbering the rows. */
const SURELY_NUMBERING = 5;

type Column = { readonly index: number; readonly name: string; readonly counter: Counter; inStep: number };

/** Reads the rows of a table, in which each column that holds only faces is a die. */
export class RollColumns {
	readonly #columns: Column[];
	#rows = 0;
	/** A row of totals, held back in case it is the last. */
	#total: Row | undefined;

	/** Given `chosen`, it reads only the columns at those places. */
	constructor(
		names: readonly string[],
		readonly faces: Faces,
		chosen: readonly number[] = [...names.keys()],
	) {
		this.#columns = chosen.map((index) => ({
			index,
			name: names[index] ?? '',
			counter: new Counter(faces),
			inStep: 0,
		}));
	}

	/** Whether the table is already refused. */
	get spent(): boolean {
		return this.#columns.every(({ counter }) => counter.spent);
	}

	add(row: Row): void {
		if (this.#total) this.#count(this.#total);
		this.#total = isTotal(row) ? row : undefined;
		if (!this.#total) this.#count(row);
	}

	#count({ line, cells }: Row): void {
		this.#rows++;
		for (const column of this.#columns) {
			const cell = cells[column.index];
			if (!cell || column.counter.spent) continue;
			const value = wholeOf(cell);
			if (value === this.#rows) column.inStep++;
			if (!column.counter.count(value)) column.counter.reject(value, { line, value: cell });
		}
	}

	#isNumbering({ name, inStep }: Column): boolean {
		const sure = inStep >= SURELY_NUMBERING || namesNumbering(name);
		return this.#columns.length > 1 && inStep === this.#rows && sure;
	}

	/** Names the fault of the column that comes nearest to being a die. */
	#refusal(): Parsed<Reading> {
		const rank = (column: Column) => (this.#isNumbering(column) ? 2 : column.counter.fit.sides ? 0 : 1);
		const [nearest] = this.#columns.filter(({ counter }) => counter.fault).sort((a, b) => rank(a) - rank(b));
		if (!nearest?.counter.fault) return refuse({ kind: 'noRolls' });
		const { fault, fit } = nearest.counter;
		const kind = this.#columns.length > 1 ? 'noDieColumn' : 'notFace';
		return refuse({ kind, ...fault, column: nearest.name, faces: this.faces, fit });
	}

	/** Ends the table, and gives its dice. */
	finish(): Parsed<Reading> {
		const dice: Die[] = [];
		const passedOver: PassedOver[] = this.#total ? [passedAsTotal(this.#total)] : [];
		for (const column of this.#columns) {
			const { name, counter, index } = column;
			const die = dieOf(name, counter.counts, this.faces);
			if (counter.fault) passedOver.push({ why: 'notFace', column: name, ...counter.fault });
			else if (die && this.#isNumbering(column)) passedOver.push({ why: 'numbering', column: name });
			else if (die) dice.push(die);
			else if (name !== `column ${index + 1}`) passedOver.push({ why: 'empty', column: name });
		}
		return dice.length > 0 ? accept({ dice, how: 'columns', passedOver }) : this.#refusal();
	}
}
