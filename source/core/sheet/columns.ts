// Counts the rolls in the columns of a table, a row at a time, once each column has a role.

import { type Die, type DieKind, dieOf, pool } from '../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { sum } from '../sum.ts';
import { adviceOn } from './advice.ts';
import { valuesInCell, wholeOf } from './cells.ts';
import { Counter } from './counter.ts';
import { MOST_SUMMARIES } from './faces.ts';
import { type CountedColumn, readsAsFooter, sumsUp } from './footer.ts';
import { groupName, isGarbled } from './headings.ts';
import { MAX_DICE, type Reading, type SheetNote } from './reading.ts';
import type { RollsPlan } from './rolls-plan.ts';
import { passedRow, type Row } from './rows.ts';

type DieColumn = CountedColumn & {
	readonly name: string;
	/** The counts for each value of the column that `--by` names. */
	readonly groups: Map<string, Counter>;
};

function countCell(counter: Counter, cell: string, line: number): void {
	if (counter.countFace(wholeOf(cell))) return;
	for (const value of valuesInCell(cell)) counter.add({ line, value });
}

function rollsIn({ counter }: DieColumn): number {
	return sum(counter.counts);
}

/** Takes the rows of a table of rolls, and gives its dice. */
export class RollColumns {
	readonly #dice: DieColumn[];
	readonly #groups = new Set<string>();
	#group = '';
	#refusal: Refusal | undefined;
	/** The latest rows, held back in case they are the footer. */
	readonly #held: Row[] = [];

	constructor(
		readonly plan: RollsPlan,
		readonly kind: DieKind,
	) {
		this.#dice = plan.columns
			.filter(({ role }) => role === 'die')
			.map((column) => ({ ...column, counter: new Counter(kind), groups: new Map() }));
	}

	/** Whether the table is already refused. */
	get isSpent(): boolean {
		return this.#refusal !== undefined || this.#dice.every(({ counter }) => counter.isSpent);
	}

	/** Takes the next row. */
	add(row: Row): void {
		this.#held.push(row);
		const oldest = this.#held.length > MOST_SUMMARIES ? this.#held.shift() : undefined;
		if (oldest) this.#count(oldest);
	}

	#count({ line, cells }: Row): void {
		const { by } = this.plan;
		if (by) this.#enterGroup(cells[by.index] ?? '', line);

		for (const { index, counter, groups } of this.#dice) {
			const cell = cells[index];
			if (!cell || counter.isSpent) continue;

			countCell(counter, cell, line);
			if (!by || counter.fault) continue;

			const group = groups.get(this.#group) ?? new Counter(this.kind);
			groups.set(this.#group, group);
			countCell(group, cell, line);
		}
	}

	#enterGroup(label: string, line: number): void {
		// A spreadsheet that merges a group's cells gives its name only once.
		this.#group = tidy(label) || this.#group;
		this.#groups.add(this.#group);

		if (isGarbled(label)) this.#refusal ??= refuse({ kind: 'notUtf8', line, value: label });
		if (this.#groups.size > MAX_DICE) this.#refusal ??= refuse({ kind: 'tooManyDice' });
	}

	/** Counts the rows that were held back, but for the footer, which it returns. */
	#takeFooter(): Row[] {
		const areRowsNumbered = this.plan.columns[0]?.role === 'numbering';
		let footer: Row[] = [];
		for (const [index, row] of this.#held.entries()) {
			if (sumsUp(row, this.#dice)) return [...footer, ...this.#held.slice(index)];

			footer.push(row);
			if (readsAsFooter(row, this.#dice, areRowsNumbered)) continue;

			for (const throwRow of footer) this.#count(throwRow);
			footer = [];
		}
		return footer;
	}

	#diceOf(columns: readonly DieColumn[]): Die[] {
		const { by } = this.plan;
		if (!by) return columns.map(({ name, counter }) => dieOf(this.kind, counter.counts, name));

		return [...this.#groups].flatMap((group) => {
			const counts = pool(
				columns.flatMap(({ groups }) => groups.get(group) ?? []).map(({ counts }) => counts),
			);
			return sum(counts) > 0 ? dieOf(this.kind, counts, groupName(by.name, group)) : [];
		});
	}

	/** Blames the column that came nearest to being rolls, and advises on the numbers of all that have some. */
	#refusalOf(failed: readonly DieColumn[]): Refusal {
		const [nearest] = failed.toSorted((first, second) => rollsIn(second) - rollsIn(first));
		const fault = nearest?.counter.fault;
		if (!nearest || !fault) {
			const counts = this.plan.columns.find(({ role }) => role === 'counts');
			if (counts) return refuse({ kind: 'countsWithoutFaces', column: counts.name });

			const hasLabels = this.plan.columns.some(({ role }) => role !== 'die');
			return refuse({ kind: hasLabels ? 'onlyLabels' : 'noRolls' });
		}

		const numeric = rollsIn(nearest) > 0 ? failed.filter((column) => rollsIn(column) > 0) : failed;
		const advice = adviceOn(Counter.seenBy(numeric.map(({ counter }) => counter)), this.kind);
		return refuse({ kind: 'notFace', ...fault, column: nearest.name, die: this.kind, ...advice });
	}

	/** Ends the table, and gives its dice. */
	finish(): Parsed<Reading> {
		const footer = this.#takeFooter();
		if (this.#refusal) return this.#refusal;

		const failed = this.#dice.filter(({ counter }) => counter.fault);
		const sound = this.#dice.filter((column) => !column.counter.fault && rollsIn(column) > 0);
		// If most columns of rolls go beyond the die, it is the wrong die, and the rest keep within it only by chance.
		const nearMisses = failed.filter(({ counter }) => sum(counter.counts) > 0 && Counter.seenBy([counter]));
		if (sound.length === 0 || nearMisses.length > 2 * sound.length) return this.#refusalOf(failed);

		const passed = this.plan.columns.flatMap(({ index, name, role }): SheetNote[] => {
			if (role !== 'die') return [{ why: role, column: name }];

			const fault = failed.find((column) => column.index === index)?.counter.fault;
			if (fault) return [{ why: 'notFace', column: name, ...fault }];

			// A spreadsheet pads its rows with empty columns, which are not worth a word.
			const isUnremarkable = name === `column ${index + 1}` || sound.some((column) => column.index === index);
			return isUnremarkable ? [] : [{ why: 'empty', column: name }];
		});
		const notes = [
			...footer.map((row) => passedRow('summary', row)),
			...passed,
			...Counter.notesOf(sound.map(({ counter }) => counter)),
		];
		return accept({ dice: this.#diceOf(sound), how: 'columns', notes, splitBy: this.plan.splitBy });
	}
}
