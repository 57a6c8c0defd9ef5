// Step 4: does the sheet hold counts or rolls? The numbers 1 to 6 down a column may be the faces, or may number six
// throws. So faces make a table of counts only with some other sign of it, and a sheet that fits both ways is refused.

import { COMMON_SIDES, type DieKind, facesOf, highestFace, isFace, MAX_SIDES } from '../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { TOO_RARE } from './advice.ts';
import { countOf, isFigures, isRoll, valuesInCell, wholeOf } from './cells.ts';
import { type CountRole, countsInSeries, rolesOfCounts } from './count-roles.ts';
import { assumeFacesAcross, findFacesAcross, findFacesDown } from './faces.ts';
import { means } from './headings.ts';
import { countsUp, everyStep } from './patterns.ts';
import type { ReadOptions } from './reading.ts';
import type { Sample } from './rows.ts';
import { type CountsTable, type Series, tableOfClass, tableOfTally } from './table.ts';

/** What a sheet holds. `either` means that it is no more likely to be counts than rolls. */
export type Holding =
	{ readonly holds: 'rolls' } | { readonly holds: 'counts' | 'either'; readonly table: CountsTable };

const KINDS_OF_DIE: readonly DieKind[] = ['totals', ...COMMON_SIDES];

/** What is worked out from counts and never from rolls. A sum or a running sum may be of either. */
const WORKINGS_OF_COUNTS: readonly CountRole[] = ['expected', 'shares', 'derived'];

function listsAllOf({ faces }: CountsTable, kind: DieKind): boolean {
	return faces.length === facesOf(kind).length && faces.every((face) => isFace(face, kind));
}

/** Whether a table is of a kind of die. It may leave faces out, unless that makes it the table of a smaller die. */
export function isTableOf(table: CountsTable, kind: DieKind): boolean {
	if (listsAllOf(table, kind)) return true;
	return (
		table.faces.every((face) => isFace(face, kind)) && !COMMON_SIDES.some((size) => listsAllOf(table, size))
	);
}

/** What a table shows, for and against its being counts. */
type Signs = {
	/** How many series may be dice. */
	readonly lines: number;
	/** How many of those hold a number that cannot be a roll. */
	readonly linesBeyond: number;
	/** How many dice there are, if they are several and all have the same number of rolls. */
	readonly alike: number;
	/** Whether the series have headings or labels. */
	readonly isHeaded: boolean;
	/** Whether the faces are in words or pictures, which never number throws. */
	readonly isNamed: boolean;
	readonly isCalledCounts: boolean;
	readonly isCalledFaces: boolean;
	/** Whether some series is what would be expected of another, or its shares, or the like. */
	readonly hasWorking: boolean;
	/** Whether the numbers stay lower than so many rolls ever would. */
	readonly isTooLow: boolean;
	/** Whether the table is sorted by face, as a person would, or commonest first, as a program may. */
	readonly isSorted: boolean;
};

/** The numbers of a series, with NaN for any that is not whole. A cell that lists several holds rolls, and is left out. */
function numbersIn({ cells }: Series): number[] {
	const values = cells.map(({ value }) => value);
	return values.filter((value) => isFigures(value) && !listsRolls(value)).map(wholeOf);
}

/** Whether a cell lists several numbers. `1,000,000` is one count. */
function listsRolls(cell: string): boolean {
	return valuesInCell(cell).length > 1 && Number.isNaN(countOf(cell));
}

function isSorted({ how, faces }: CountsTable, dice: readonly Series[], kind: DieKind): boolean {
	// A die that shows its highest face as 0 lists that face first.
	const rises = everyStep(faces, (face, before) => face > before || before === kind);
	const falls = everyStep(faces, (face, before) => face === before - 1);
	const isCommonestFirst = (die: Series) =>
		everyStep(countsInSeries(die), (count, before) => count <= before);
	return rises || falls || (how === 'tally' && dice.length === 1 && dice.every(isCommonestFirst));
}

function signsOf(table: CountsTable, kind: DieKind): Signs {
	const { faceCells, series, corner } = table;
	const roles = rolesOfCounts(table, kind);
	const dice = series.filter((_, index) => roles[index] === 'die');
	const totals = new Set(dice.map((die) => sum(countsInSeries(die))));

	// With no die at all, whatever has figures is judged, so that a table of shares is refused as one.
	const judged = dice.length > 0 ? dice : series.filter((one) => numbersIn(one).length > 0);
	const lines = judged.map(numbersIn);
	const highest = Math.max(...lines.map((numbers) => Math.max(...numbers)));

	return {
		lines: lines.length,
		linesBeyond: lines.filter((numbers) => numbers.some((number) => !isRoll(number, kind))).length,
		alike: dice.length > 1 && totals.size === 1 ? dice.length : 0,
		isHeaded: corner !== '' || series.some(({ labels }) => labels.length > 0),
		isNamed: faceCells.length > 0 && faceCells.every(({ value }) => !isFigures(value.replace(/^#|:$/, ''))),
		isCalledCounts: judged.some((one) => means(one.name, 'counts') && !countsUp(countsInSeries(one))),
		isCalledFaces: means(corner, 'faces'),
		hasWorking: dice.length === 1 && roles.some((role) => WORKINGS_OF_COUNTS.includes(role)),
		isTooLow: (highest / highestFace(kind)) ** lines.flat().length < TOO_RARE,
		isSorted: isSorted(table, dice, kind),
	};
}

type Verdict = Holding['holds'];

function cannotBeRolls({ lines, linesBeyond }: Signs): boolean {
	return linesBeyond === lines;
}

/** Whether enough dice have the same number of rolls. Headings across the page seldom number throws, so need fewer. */
function addsUpAlike({ how }: CountsTable, { alike, isHeaded, isSorted }: Signs): boolean {
	return isHeaded && isSorted && alike >= (how === 'class' ? 2 : 3);
}

/** Judges columns that are only assumed to be the faces. Several dice thrown together look just the same. */
function judgeAssumed(signs: Signs): Verdict {
	if (signs.alike > 0) return signs.linesBeyond > 0 ? 'counts' : 'either';
	// Among several rows, one number that is no roll may be a slip.
	return signs.linesBeyond > 1 || cannotBeRolls(signs) ? 'either' : 'rolls';
}

/** Judges a table that lists every face of the die that was asked for. */
function judgeComplete(table: CountsTable, signs: Signs): Verdict {
	if (cannotBeRolls(signs) || signs.isCalledFaces) return 'counts';
	if (!signs.isSorted) return 'rolls';
	if (signs.hasWorking || addsUpAlike(table, signs) || (signs.isHeaded && signs.isTooLow)) return 'counts';

	const isClass = table.how === 'class';
	const mayBeThrows = isClass ? means(table.corner, 'turn') : signs.isHeaded;
	if (signs.lines === 1 && !mayBeThrows) return 'counts';
	if (isClass && means(table.corner, 'group')) return 'counts';
	if (signs.linesBeyond > 0) return isClass || signs.alike > 0 ? 'counts' : 'either';
	return signs.isHeaded ? 'either' : 'rolls';
}

/** Judges a table that lists most of the die's faces. Numbering would skip none, so a gap speaks for counts. */
function judgePartial({ faces }: CountsTable, signs: Signs): Verdict {
	if (!signs.isSorted) return 'rolls';

	const hasGap = !countsUp(faces);
	const showsCounts = cannotBeRolls(signs) || (signs.linesBeyond > 0 && signs.alike > 0);
	if (showsCounts && (hasGap || signs.isCalledFaces)) return 'counts';
	if (signs.linesBeyond > 0 || signs.isCalledFaces) return 'either';
	return hasGap && signs.isHeaded && faces.length > 4 ? 'either' : 'rolls';
}

/** Judges a table that lists every face of another die. If it is counts, it will be refused and not tested as rolls. */
function judgeOtherDie(table: CountsTable, signs: Signs): Verdict {
	if (addsUpAlike(table, signs) || (signs.isSorted && signs.isCalledFaces)) return 'counts';

	// A hundred numbered throws are far commoner than the tally of a hundred-sided die.
	return cannotBeRolls(signs) && table.faces.length < MAX_SIDES ? 'counts' : 'rolls';
}

function judge(table: CountsTable, signs: Signs, kind: DieKind): Verdict {
	if (table.faceCells.length === 0) return judgeAssumed(signs);
	if (signs.isNamed || signs.isCalledCounts) return 'counts';

	const isRagged = table.fault || table.series.some(({ cells }) => cells.some(({ value }) => value === ''));
	if (!signs.isHeaded && isRagged && !cannotBeRolls(signs)) return 'rolls';

	const isComplete = listsAllOf(table, kind);
	const isCalledNumbering = table.how === 'tally' && means(table.corner, 'label', 'turn');
	if (isCalledNumbering) return isComplete && cannotBeRolls(signs) ? 'either' : 'rolls';
	if (isComplete) return judgeComplete(table, signs);

	if (KINDS_OF_DIE.some((other) => listsAllOf(table, other))) return judgeOtherDie(table, signs);

	const hasMostFaces = isTableOf(table, kind) && table.faces.length > facesOf(kind).length / 2;
	return hasMostFaces ? judgePartial(table, signs) : 'rolls';
}

type Candidate = { readonly table: CountsTable; readonly signs: Signs; readonly verdict: Verdict };

/** The sheet as a class sheet and as a tally, so far as it has faces in either direction. */
function candidatesIn(sample: Sample, options: ReadOptions): Candidate[] {
	const { kind, by } = options;
	const across = findFacesAcross(sample, kind);
	// A tally has no column of groups to split it by.
	const down = by === undefined ? findFacesDown(sample, kind) : undefined;
	const assumed = assumeFacesAcross(sample, kind);

	const tables = [across, assumed].flatMap((found) => (found ? tableOfClass(found, sample, options) : []));
	if (down) tables.push(tableOfTally(down, sample, kind));

	const candidates = tables.map((table) => {
		const signs = signsOf(table, kind);
		return { table, signs, verdict: judge(table, signs, kind) };
	});
	return candidates.filter(({ signs }) => signs.lines > 0);
}

/**
 * A class sheet with numbered groups has numbers both ways, and so has a tally of numbered dice.
 * This asks some questions in turn, and each drops the candidates that fail it, unless all do.
 */
function likeliestOf(candidates: readonly Candidate[], kind: DieKind): readonly Candidate[] {
	const isAssumed = ({ table }: Candidate) => table.faceCells.length === 0;
	const hasFacesAsHeadings = candidates.some(
		(one) => one.table.how === 'class' && !isAssumed(one) && one.verdict !== 'rolls',
	);
	// A tally whose every column is a plain die could be a class sheet in unknown words. A worksheet could not.
	const isWorksheet = ({ table, signs }: Candidate) =>
		table.how === 'tally' && (signs.isCalledFaces || signs.lines !== table.faces.length);

	const questions: ((candidate: Candidate) => boolean)[] = [
		({ verdict }) => verdict !== 'rolls',
		({ signs }) => signs.isNamed,
		(one) => !(hasFacesAsHeadings && isAssumed(one)),
		({ signs }) => signs.alike > 0,
		({ verdict }) => hasFacesAsHeadings && verdict === 'counts',
		({ table }) => isTableOf(table, kind),
		({ table }) => listsAllOf(table, kind),
		(one) => !hasFacesAsHeadings && isWorksheet(one),
	];

	return questions.reduce(
		(left, question) => (left.some(question) ? left.filter(question) : left),
		candidates,
	);
}

/** Says what a sheet holds. It is refused if it is counts that could run either way, or lacks the counts asked for. */
export function holdingOf(sample: Sample, options: ReadOptions): Parsed<Holding> {
	const { kind, as } = options;
	if (as === 'rolls') return accept({ holds: 'rolls' });

	const allowed = candidatesIn(sample, options).filter(({ table, verdict }) =>
		as ? as === 'counts' || as === table.how : verdict !== 'rolls',
	);
	const [chosen, ...rest] = likeliestOf(allowed, kind);
	if (!chosen) return as ? refuse({ kind: 'noCounts' }) : accept({ holds: 'rolls' });

	const hasRival = rest.some(({ table }) => table.how !== chosen.table.how);
	if (hasRival) {
		return refuse({
			kind: 'twoReadings',
			readings: ['tally', 'class'],
			advice: [{ as: 'tally' }, { as: 'class' }],
		});
	}
	return accept({ holds: as || chosen.verdict === 'counts' ? 'counts' : 'either', table: chosen.table });
}

/** Refuses the counts of another die than the one that was asked for, and names that die if the faces show it. */
export function refuseOtherDie(table: CountsTable, kind: DieKind): Refusal {
	const { faces, faceCells } = table;
	const stray = faceCells.find((_, index) => !isFace(faces[index] ?? 0, kind));

	const refusal = { kind: 'otherTally', faces, stray, die: kind } as const;

	// Faces from 1 to 9 may be of nine sides, or of ten. Only a gap shows that some face was left out.
	const isMostOf = (other: DieKind) =>
		!countsUp(faces) && isTableOf(table, other) && faces.length >= 0.75 * facesOf(other).length;
	const other = KINDS_OF_DIE.find((one) => listsAllOf(table, one)) ?? KINDS_OF_DIE.find(isMostOf);
	if (other !== undefined) return refuse({ ...refusal, advice: [{ kind: other }] });

	return refuse({ ...refusal, extremes: { lowest: Math.min(...faces), highest: Math.max(...faces) } });
}

/** Refuses a table that may be counts or rolls. If it failed as `rolls`, that fault is named, with counts as a way out. */
export function refuseEither({ how }: CountsTable, rolls: Parsed<unknown>): Refusal {
	if (rolls.ok)
		return refuse({
			kind: 'twoReadings',
			readings: [how, 'rolls'],
			advice: [{ as: 'counts' }, { as: 'rolls' }],
		});
	if (rolls.problem.kind !== 'notFace') return rolls;

	const { advice = [] } = rolls.problem;
	return refuse({ ...rolls.problem, extremes: undefined, advice: [{ as: 'counts' }, ...advice] });
}
