// Counts a table of rolls a row at a time. A plan has already said which columns are dice. Each row is one "throw" of
// them all, but for the "footer": the last few rows, if they hold totals, averages or remarks.

import { type Die, type DieKind, dieOf, pool } from '../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { tidy } from '../input/tidy.ts';
import { sum } from '../sum.ts';
import { adviceOn } from './advice.ts';
import { isWord, valuesInCell, wholeOf } from './cells.ts';
import { Counter } from './counter.ts';
import { type CountedColumn, isCalledExtreme, readsAsFooter } from './footer.ts';
import { faceNamed, groupName, isGarbled, means, wordingOf } from './headings.ts';
import { MAX_DICE, type Reading, type SheetNote } from './reading.ts';
import type { RollsPlan } from './rolls-plan.ts';
import { hasFigures, isRemark, MOST_FOOTER_ROWS, noteOnSkippedRow, placeOf, type Row } from './rows.ts';

type DieColumn = CountedColumn & {
	readonly name: string;
	/** The counts for each value of the column that `--by` names. */
	readonly groups: Map<string, Counter>;
};

const ANY_DIGIT = /\d/;

/** Whether a column has a heading. One that has none is named after its place. */
function isHeaded({ name, index }: { readonly name: string; readonly index: number }): boolean {
	return name !== `column ${index + 1}`;
}

function countCell(counter: Counter, cell: string, line: number): void {
	if (counter.countFace(wholeOf(cell))) return;
	for (const value of valuesInCell(cell)) counter.add({ line, value });
}

/** Takes the rows of a table of rolls, and gives its dice. */
export class RollColumns {
	readonly #dice: DieColumn[];
	readonly #groups = new Set<string>();
	#group = '';
	#refusal: Refusal | undefined;
	/** The latest rows, held back in case they are the footer. */
	readonly #held: Row[] = [];
	/** The line of the last row that was counted, and whether a blank line has come between any two. */
	#line: number | undefined;
	#hasGap = false;

	constructor(
		readonly plan: RollsPlan,
		readonly kind: DieKind,
	) {
		this.#dice = plan.columns
			.filter(({ role }) => role === 'die')
			.map((column) => ({ ...column, counter: new Counter(kind), groups: new Map() }));
	}

	/** Whether the table is sure to be refused, so that no more rows need be read. */
	get isSureToBeRefused(): boolean {
		return this.#refusal !== undefined || this.#dice.every(({ counter }) => counter.isSureToBeRefused);
	}

	/** Takes the next row. */
	add(row: Row): void {
		this.#held.push(row);
		const oldest = this.#held.length > MOST_FOOTER_ROWS ? this.#held.shift() : undefined;
		if (oldest) this.#count(oldest);
	}

	#followsGap({ line }: Row): boolean {
		return line > (this.#line ?? line) + 1;
	}

	/** Whether a cell is a word such as `absent`. It must not be a roll mistyped, or the heading of another table. */
	#marksMissingRoll(row: Row, cell: string): boolean {
		// Nearly every cell is a roll, so the quickest check comes first.
		if (wholeOf(cell) >= 0) return false;
		if (ANY_DIGIT.test(cell) || !isWord(cell) || faceNamed(cell, this.kind) > 0) return false;

		const mayBeHeading = isRemark(row) && (this.#hasGap || !row.cells[0] || means(cell, 'counts'));
		const mayBeLabel = this.plan.startsWithNumbers && isWord(row.cells[0] ?? '');
		return !mayBeHeading && !mayBeLabel;
	}

	#count(row: Row): void {
		const { line, cells } = row;
		this.#hasGap ||= this.#followsGap(row);
		this.#line = line;

		const { by } = this.plan;
		if (by) this.#enterGroup(cells[by.index] ?? '', line);

		for (const { index, counter, groups } of this.#dice) {
			const cell = cells[index];
			if (!cell || counter.isSureToBeRefused) continue;

			if (this.#marksMissingRoll(row, cell)) {
				counter.excuse({ line, value: cell });
				continue;
			}

			countCell(counter, cell, line);
			if (!by) continue;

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

	/** Counts the throws among the rows that were held back, and returns the other rows, which are the footer. */
	#takeFooter(): Row[] {
		let footer: Row[] = [];
		for (const row of this.#held) {
			const isBelowOnlyGap = !this.#hasGap && this.#followsGap(footer[0] ?? row);
			// A label that comes twice marks subtotals, so the rows between them are throws.
			const isRepeat = footer.some(({ cells }) => cells[0] !== '' && cells[0] === row.cells[0]);
			const isSetApart = !isRepeat && (isBelowOnlyGap || footer.some(hasFigures));
			footer.push(row);
			if (readsAsFooter(row, { ...this.plan, dice: this.#dice, isSetApart })) continue;

			for (const throwRow of footer) this.#count(throwRow);
			footer = [];
		}

		// With only a blank line to go by, a mode cannot be told from a pupil who came late.
		// With no blank line, the highest roll cannot be told from a pupil called Max.
		const setting = { ...this.plan, dice: this.#dice, isSetApart: false };
		const withFigures = footer.filter(hasFigures);
		const followsThrows = footer[0] !== undefined && !this.#followsGap(footer[0]);
		const isDoubtful = (row: Row) => {
			if (this.plan.startsWithNumbers || !isWord(row.cells[0] ?? '')) return false;
			return !readsAsFooter(row, setting) || (followsThrows && isCalledExtreme(row));
		};
		if (withFigures[0] && withFigures.every(isDoubtful)) {
			this.#refusal ??= refuse({ kind: 'throwOrFooter', ...placeOf(withFigures[0], 0) });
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

	/** Names the first bad cell of the failed column with the most rolls. Advice on the die draws on all that have rolls. */
	#refusalOf(failed: readonly DieColumn[]): Refusal {
		const [nearest] = failed.toSorted((first, second) => second.counter.rolls - first.counter.rolls);
		const fault = nearest?.counter.fault;
		if (!nearest || !fault) {
			const counts = this.plan.columns.find(({ role }) => role === 'counts');
			if (counts) return refuse({ kind: 'countsWithoutFaces', column: counts.name });

			const hasLabels = this.plan.columns.some(({ role }) => role !== 'die');
			return refuse({ kind: hasLabels ? 'onlyLabels' : 'noRolls' });
		}

		const numeric = nearest.counter.rolls > 0 ? failed.filter(({ counter }) => counter.rolls > 0) : failed;
		const advice = adviceOn(Counter.seenBy(numeric.map(({ counter }) => counter)), this.kind);
		return refuse({ kind: 'notFace', ...fault, column: nearest.name, die: this.kind, ...advice });
	}

	/** Ends the table, and gives its dice. */
	finish(): Parsed<Reading> {
		const footer = this.#takeFooter();
		if (this.#refusal) return this.#refusal;

		const failed = this.#dice.filter(({ counter }) => counter.fault);
		const sound = this.#dice.filter(({ counter }) => !counter.fault && counter.rolls > 0);
		// If most columns have numbers beyond the die's faces, the die is the wrong size, and the rest fit only by chance.
		const beyondDie = failed.filter(({ counter }) => counter.rolls > 0 && Counter.seenBy([counter]));
		if (sound.length === 0 || beyondDie.length > sound.length) return this.#refusalOf(failed);

		// To pass over a die for a slip would lose its rolls. `Roll 5` is a die if `Roll 4` is, whatever it holds.
		const wordings = new Set(sound.filter(isHeaded).map(({ name }) => wordingOf(name)));
		const slipped = failed.filter(
			({ name, counter }) =>
				counter.isNearlyAllRolls || (wordings.has(wordingOf(name)) && Counter.seenBy([counter])),
		);
		if (slipped.length > 0) return this.#refusalOf(slipped);

		const skippedColumns = this.plan.columns.flatMap(({ index, name, role }): SheetNote[] => {
			if (role !== 'die') return [{ why: role, column: name }];

			const fault = failed.find((column) => column.index === index)?.counter.fault;
			if (fault) return [{ why: 'notFace', column: name, ...fault }];

			// A spreadsheet pads its rows with empty columns, which are not worth a word.
			const isUnremarkable = !isHeaded({ name, index }) || sound.some((column) => column.index === index);
			return isUnremarkable ? [] : [{ why: 'empty', column: name }];
		});
		const notes = [
			...footer.map((row) => noteOnSkippedRow('summary', row)),
			...skippedColumns,
			...Counter.notesOf(sound.map(({ counter }) => counter)),
		];
		return accept({ dice: this.#diceOf(sound), how: 'columns', notes, groupColumns: this.plan.groupColumns });
	}
}
