// Says whether a sheet holds counts or rolls, and refuses one that can be read in two ways. Counts may be a "tally",
// with the faces down a column, or a "class sheet", with the faces across the headings. `judge.ts` looks at each of
// those two tables by itself. If neither is like counts, the sheet holds rolls. If both are, this file chooses.
// The option `--as` names the shape outright: `rolls`, `tally`, `class`, or `counts` for either of the last two.
//
// `table.shape` says which of the two shapes a table has. Each column of a tally, or row of a class sheet, may hold the
// counts of one die, and `signs.possibleDiceCount` is how many do seem to. `table.corner` is the heading over the faces of
// a tally, or before those of a class sheet.

import { type DieKind, facesOf } from '../../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../../input/problem.ts';
import { mayLabelRows } from '../headings.ts';
import { countsUp, FEWEST_TELLING_FACES } from '../patterns.ts';
import type { ReadOptions } from '../reading.ts';
import type { Sample } from '../rows.ts';
import { tableOfClass } from './class-sheet.ts';
import { assumeFacesAcross, findFacesAcross } from './faces-across.ts';
import { findFacesDown } from './faces-down.ts';
import { type Judgement, judgeTable } from './judge.ts';
import { refuseIfLongTable, refuseTallyOrClass } from './refusals.ts';
import { type Signs, signsOf } from './signs.ts';
import { type CountsTable, hasAssumedFaces, listsAllOf, suitsDie } from './table.ts';
import { tableOfTally } from './tally.ts';

/** What a sheet holds. `either` means that it is no more likely to be counts than rolls. */
export type Holding =
	{ readonly holds: 'rolls' } | { readonly holds: 'counts' | 'either'; readonly table: CountsTable };

/** One way to take a sheet as a table of counts. */
type Candidate = { readonly table: CountsTable; readonly signs: Signs; readonly judgement: Judgement };

function candidateOf(table: CountsTable, kind: DieKind): Candidate {
	const signs = signsOf(table, kind);
	return { table, signs, judgement: judgeTable(table, signs, kind) };
}

/** Whether a candidate has numbers that may be dice, and is of the shape that `--as` names or else looks like counts. */
function mayBeRead({ table, signs, judgement }: Candidate, askedShape?: ReadOptions['as']): boolean {
	if (signs.possibleDiceCount === 0) return false;
	if (askedShape === undefined) return judgement !== 'rolls';
	return askedShape === 'counts' || askedShape === table.shape;
}

/** The sheet as a class sheet. If its headings do not serve as faces, its columns are assumed to be the faces in order. */
function classSheetIn(sample: Sample, options: ReadOptions): Candidate | undefined {
	const { kind } = options;
	const candidates = [findFacesAcross(sample, kind), assumeFacesAcross(sample, kind)]
		.filter((faces) => faces !== undefined)
		.map((faces) => candidateOf(tableOfClass(faces, sample, options), kind));

	// One that does not look like counts is still given, since `--as` may insist on it.
	return candidates.find((candidate) => mayBeRead(candidate)) ?? candidates[0];
}

/** The sheet as a tally. A tally has no column of groups, so a sheet that `--by` is to split by one is no tally. */
function tallyIn(sample: Sample, { kind, by }: ReadOptions): Candidate | undefined {
	if (by !== undefined) return undefined;

	const faces = findFacesDown(sample, kind);
	return faces && candidateOf(tableOfTally(faces, sample, kind), kind);
}

/**
 * Chooses between a class sheet and a tally, where numbered groups or numbered dice let a sheet be either.
 * The first merit that only one of them has decides. If there is none, neither is chosen.
 */
function betterOf(both: readonly Candidate[], kind: DieKind): Candidate | undefined {
	// Only a class sheet can have faces that are assumed.
	const isClassAssumed = both.some(({ table }) => hasAssumedFaces(table));

	const merits: ((candidate: Candidate) => boolean)[] = [
		({ judgement }) => judgement !== 'rolls',
		({ signs }) => signs.hasFacesInWords,
		// Its dice all have the same number of rolls.
		({ signs }) => signs.addsUpAlike,
		// Its faces are the totals of two dice. Nobody numbers groups or dice from 2 to 12.
		({ table }) => !hasAssumedFaces(table) && listsAllOf(table, 'totals'),
		({ table }) => suitsDie(table, kind),
		({ table }) => listsAllOf(table, kind),
		// The heading before the faces is such as Group or Trial, so the numbers under it only label the rows.
		({ table }) => table.shape === 'class' && !isClassAssumed && mayLabelRows(table.corner),
		// Columns that are only assumed to be the faces yield to a tally that is headed Face, or that has just one die.
		({ table, signs }) =>
			table.shape === 'tally' && isClassAssumed && (signs.isCalledFaces || signs.possibleDiceCount === 1),
	];
	const decidingMerit = merits.find((merit) => both.filter(merit).length === 1);
	return decidingMerit && both.find(decidingMerit);
}

/** Whether a table is a worksheet that was never filled in, or only with tally marks. Its faces must not pass for rolls. */
function isBlankWorksheet({ table, signs }: Candidate, sample: Sample, kind: DieKind): boolean {
	const hasOnlyFaces = signs.possibleDiceCount === 0 && signs.isSorted && listsAllOf(table, kind);

	// Tally marks that are typed as bars are taken for delimiters, and leave only empty cells.
	const hasTallyMarks = sample.delimiter === '|' && table.shape === 'tally';
	return hasOnlyFaces && (signs.isCalledFaces || hasTallyMarks);
}

/**
 * Whether a tally may be a class sheet whose rows are numbered from 1, and whose headings were not understood.
 * It has a column for each face, and nothing shows that its columns are dice.
 */
function mayBeNumberedClass({ table, signs }: Candidate, kind: DieKind): boolean {
	const isShownToBeTally = signs.isCalledFaces || signs.hasFacesInWords || signs.addsUpAlike;
	// With only two or three faces, a tally would too often have that many columns by chance.
	const hasColumnForEachFace =
		signs.possibleDiceCount >= Math.max(FEWEST_TELLING_FACES, facesOf(kind).length);
	return !isShownToBeTally && countsUp(table.faces) && hasColumnForEachFace;
}

/** The refusal of a sheet in which no table of counts can be read. There is none if it may simply hold rolls. */
function refusalWithoutCounts(
	found: readonly Candidate[],
	sample: Sample,
	options: ReadOptions,
): Refusal | undefined {
	if (found.some((one) => isBlankWorksheet(one, sample, options.kind))) return refuse({ kind: 'onlyFaces' });

	const wereCountsAskedFor = options.as !== undefined;
	return wereCountsAskedFor ? refuse({ kind: 'noCounts' }) : undefined;
}

/** Says what a sheet holds. It is refused if it is counts that could run either way, or lacks the counts asked for. */
export function holdingOf(sample: Sample, options: ReadOptions): Parsed<Holding> {
	const { kind, as: askedShape } = options;
	if (askedShape === 'rolls') return accept({ holds: 'rolls' });

	const found = [classSheetIn(sample, options), tallyIn(sample, options)].filter((one) => one !== undefined);
	const candidates = found.filter((one) => mayBeRead(one, askedShape));
	if (candidates.length === 0)
		return refusalWithoutCounts(found, sample, options) ?? accept({ holds: 'rolls' });

	const tables = candidates.map(({ table }) => table);
	const chosen = candidates.length === 1 ? candidates[0] : betterOf(candidates, kind);
	if (!chosen) return refuseTallyOrClass(tables);

	const { table } = chosen;
	const isSurelyCounts = askedShape !== undefined || chosen.judgement === 'counts';

	// The faces of a tally may be only the numbers of its rows, unless the user has said that it is one.
	if (table.shape === 'tally' && askedShape !== 'tally') {
		// A "long" table has a row for each face of each die, and its real faces are in a later column.
		// It is not suspected if the user has picked the columns of counts with `--column`.
		const longTableRefusal = options.columns ? undefined : refuseIfLongTable(table);
		if (longTableRefusal) return longTableRefusal;
		if (isSurelyCounts && mayBeNumberedClass(chosen, kind)) return refuseTallyOrClass(tables);
	}

	return accept({ holds: isSurelyCounts ? 'counts' : 'either', table });
}
