// Counts a table of rolls a row at a time. A plan has already said which columns are dice. Each row is one "throw" of
// them all, but for the "footer": the last few rows, if they hold totals, averages or remarks.
// Each column is a die, unless `--by` names a column of labels. Then each label is a "group", whose rolls make a die.
// A class's table often has a row for each pupil, which starts with the pupil's name.

import { type Die, type DieKind, dieOf, pool } from '../../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../../input/problem.ts';
import { tidy } from '../../input/tidy.ts';
import { sum } from '../../sum.ts';
import { isWord, valuesInCell, wholeOf } from '../cells.ts';
import { faceNamed } from '../face-names.ts';
import { means } from '../headings.ts';
import { groupName, isGarbled } from '../names.ts';
import { MAX_DICE, type Reading } from '../reading.ts';
import { hasNumericCell, isRemark, MOST_FOOTER_ROWS, noteOnSkippedRow, type Row, valueAt } from '../rows.ts';
import { Counter } from './counter.ts';
import { mayBePupilsThrow, readsAsFooter, type Surroundings } from './footer.ts';
import { type DieColumn, notesOnSkippedColumns, soundColumns } from './outcome.ts';
import type { RollsPlan } from './plan.ts';

/** A column's rolls are also counted for each group, because the whole column may yet be passed over. */
type GroupedColumn = DieColumn & { readonly countersByGroup: Map<string, Counter> };

const ANY_DIGIT = /\d/;

function countCell(counter: Counter, cell: string, line: number): void {
	// Nearly every cell is one face. Any other cell may list several rolls, be blank, or be a mistake.
	if (counter.countFace(wholeOf(cell))) return;
	for (const value of valuesInCell(cell)) counter.add({ line, value });
}

/** Takes the rows of a table of rolls, and gives its dice. */
export class RollColumns {
	readonly #dieColumns: GroupedColumn[];
	readonly #groups = new Set<string>();
	#currentGroup = '';
	#refusal: Refusal | undefined;
	/** The latest rows, held back in case they are the footer. */
	readonly #heldRows: Row[] = [];
	#lastCountedLine: number | undefined;
	/** Whether a blank line has come between any two of the rows that were counted. */
	#hasGap = false;

	constructor(
		readonly plan: RollsPlan,
		readonly kind: DieKind,
	) {
		this.#dieColumns = plan.columns
			.filter(({ role }) => role === 'die')
			.map((column) => ({ ...column, counter: new Counter(kind), countersByGroup: new Map() }));
	}

	/** Whether the table is sure to be refused, so that no more rows need be read. */
	get isSureToBeRefused(): boolean {
		return this.#refusal !== undefined || this.#dieColumns.every(({ counter }) => counter.isSureToBeRefused);
	}

	/** Takes the next row. */
	add(row: Row): void {
		this.#heldRows.push(row);
		const oldest = this.#heldRows.length > MOST_FOOTER_ROWS ? this.#heldRows.shift() : undefined;
		if (oldest) this.#count(oldest);
	}

	/** Whether a blank line stands between the last row that was counted and this one. */
	#followsGap({ line }: Row): boolean {
		return this.#lastCountedLine !== undefined && line > this.#lastCountedLine + 1;
	}

	/** Whether a cell is a word such as `absent`, which stands for a roll that was not made. */
	#marksMissingRoll(row: Row, cell: string): boolean {
		// Nearly every cell is a roll, so the quickest check comes first.
		const isWholeNumber = wholeOf(cell) >= 0;
		if (isWholeNumber || !isWord(cell)) return false;

		// `4o` and `four` are rolls that were written wrongly, and must be reported.
		if (ANY_DIGIT.test(cell) || faceNamed(cell, this.kind) > 0) return false;

		// The words of a second table below this one must be reported too. Its header is a row of words that comes
		// anywhere below a blank line, has a blank first cell, or says Count. Its rows start with a word where this
		// table's rows start with a number.
		const [firstCell = ''] = row.cells;
		const mayBeOtherHeader = isRemark(row) && (this.#hasGap || firstCell === '' || means(cell, 'counts'));
		const mayBeOtherRow = this.plan.startsWithNumbers && isWord(firstCell);
		return !mayBeOtherHeader && !mayBeOtherRow;
	}

	#count(row: Row): void {
		const { line, cells } = row;
		this.#hasGap ||= this.#followsGap(row);
		this.#lastCountedLine = line;

		const { by } = this.plan;
		if (by) this.#enterGroup(cells[by.index] ?? '', line);

		for (const { index, counter, countersByGroup } of this.#dieColumns) {
			const cell = cells[index];
			if (!cell || counter.isSureToBeRefused) continue;

			if (this.#marksMissingRoll(row, cell)) {
				counter.addAllowedWord({ line, value: cell });
				continue;
			}

			countCell(counter, cell, line);
			if (!by) continue;

			const groupCounter = countersByGroup.get(this.#currentGroup) ?? new Counter(this.kind);
			countersByGroup.set(this.#currentGroup, groupCounter);
			countCell(groupCounter, cell, line);
		}
	}

	#enterGroup(label: string, line: number): void {
		// A spreadsheet that merges a group's cells gives its name only once.
		this.#currentGroup = tidy(label) || this.#currentGroup;
		this.#groups.add(this.#currentGroup);

		if (isGarbled(label)) this.#refusal ??= refuse({ kind: 'notUtf8', line, value: label });
		if (this.#groups.size > MAX_DICE) this.#refusal ??= refuse({ kind: 'tooManyDice' });
	}

	#surroundings(isSetApart: boolean): Surroundings {
		return { dice: this.#dieColumns, startsWithNumbers: this.plan.startsWithNumbers, isSetApart };
	}

	/** Whether a row is set apart from the throws: by the table's only blank line, or by numbers in the footer so far. */
	#isSetApart(row: Row, footerSoFar: readonly Row[]): boolean {
		// A label that comes twice marks subtotals, so the rows between them are throws.
		const label = row.cells[0];
		if (label !== '' && footerSoFar.some(({ cells }) => cells[0] === label)) return false;

		const isBelowOnlyGap = !this.#hasGap && this.#followsGap(footerSoFar[0] ?? row);
		return isBelowOnlyGap || footerSoFar.some(hasNumericCell);
	}

	/** Counts the throws among the rows that were held back, and returns the other rows, which are the footer. */
	#takeFooter(): Row[] {
		let footer: Row[] = [];
		for (const row of this.#heldRows) {
			if (readsAsFooter(row, this.#surroundings(this.#isSetApart(row, footer)))) {
				footer.push(row);
				continue;
			}

			// A footer comes last, so whatever stands above a throw is counted too.
			for (const throwRow of [...footer, row]) this.#count(throwRow);
			footer = [];
		}
		return footer;
	}

	/** Refuses a footer if each of its rows of numbers could as well be a pupil's throw. */
	#doubtAboutFooter(footer: readonly Row[]): Refusal | undefined {
		const rowsOfNumbers = footer.filter(hasNumericCell);
		if (!footer[0] || !rowsOfNumbers[0]) return undefined;

		const surroundings = this.#surroundings(this.#followsGap(footer[0]));
		if (!rowsOfNumbers.every((row) => mayBePupilsThrow(row, surroundings))) return undefined;

		return refuse({ kind: 'throwOrFooter', ...valueAt(rowsOfNumbers[0], 0) });
	}

	/** A die for each column or, with `--by`, for each group that has any rolls in those columns. */
	#diceOf(columns: readonly GroupedColumn[]): Die[] {
		const { by } = this.plan;
		if (!by) return columns.map(({ name, counter }) => dieOf(this.kind, counter.counts, name));

		return [...this.#groups].flatMap((group) => {
			const counters = columns.flatMap(({ countersByGroup }) => countersByGroup.get(group) ?? []);
			const counts = pool(counters.map((counter) => counter.counts));
			return sum(counts) > 0 ? [dieOf(this.kind, counts, groupName(by.name, group))] : [];
		});
	}

	/** Ends the table, and gives its dice. */
	finish(): Parsed<Reading> {
		const footer = this.#takeFooter();
		const refusal = this.#refusal ?? this.#doubtAboutFooter(footer);
		if (refusal) return refusal;

		// The sound columns are those that hold rolls and no bad value.
		const sound = soundColumns(this.#dieColumns, this.plan, this.kind);
		if (!sound.ok) return sound;

		const notes = [
			...footer.map((row) => noteOnSkippedRow('summary', row)),
			...notesOnSkippedColumns(this.plan, this.#dieColumns),
			...Counter.notesOf(sound.value.map(({ counter }) => counter)),
		];
		const dice = this.#diceOf(sound.value);
		return accept({ dice, shape: 'columns', notes, groupColumns: this.plan.groupColumns });
	}
}
