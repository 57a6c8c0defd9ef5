// Says whether a sheet holds counts or rolls, and refuses one that can be read in two ways. Counts may be a "tally",
// with the faces down a column, or a "class sheet", with the faces across the headings. `judge.ts` looks at each of
// those two tables by itself. If neither is like counts, the sheet holds rolls. If both are, this file chooses.

import { type DieKind, facesOf, isFace } from '../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { doubtAboutTally } from './doubts.ts';
import { assumeFacesAcross, findFacesAcross, findFacesDown } from './faces.ts';
import { means } from './headings.ts';
import { type Judgement, judgeTable, type Signs, signsOf } from './judge.ts';
import { countsUp, FEWEST_TELLING_FACES } from './patterns.ts';
import type { ReadOptions } from './reading.ts';
import type { Sample } from './rows.ts';
import { COMMON_KINDS, type CountsTable, listsAllOf, suitsDie, tableOfClass, tableOfTally } from './table.ts';

/** What a sheet holds. `either` means that it is no more likely to be counts than rolls. */
export type Holding =
	{ readonly holds: 'rolls' } | { readonly holds: 'counts' | 'either'; readonly table: CountsTable };

/** One way to take a sheet as a table of counts. */
type Candidate = { readonly table: CountsTable; readonly signs: Signs; readonly judgement: Judgement };

function candidateOf(table: CountsTable, kind: DieKind): Candidate {
	const signs = signsOf(table, kind);
	return { table, signs, judgement: judgeTable(table, signs, kind) };
}

/** The sheet as a class sheet. Its columns are assumed to be the faces only if its headings do not serve. */
function classSheetIn(sample: Sample, options: ReadOptions): Candidate | undefined {
	const { kind } = options;
	const candidates = [findFacesAcross(sample, kind), assumeFacesAcross(sample, kind)]
		.filter((faces) => faces !== undefined)
		.map((faces) => candidateOf(tableOfClass(faces, sample, options), kind));
	return (
		candidates.find(({ signs, judgement }) => signs.possibleDice > 0 && judgement !== 'rolls') ??
		candidates[0]
	);
}

/** The sheet as a tally. A tally has no column of groups, so a sheet that is to be split by one is none. */
function tallyIn(sample: Sample, { kind, by }: ReadOptions): Candidate | undefined {
	const faces = by === undefined ? findFacesDown(sample, kind) : undefined;
	return faces && candidateOf(tableOfTally(faces, sample, kind), kind);
}

/**
 * Chooses between a class sheet and a tally, where numbered groups or numbered dice let a sheet be either.
 * The first merit that only one of them has decides. If there is none, neither is chosen.
 */
function betterOf(both: readonly Candidate[], kind: DieKind): Candidate | undefined {
	const isAssumed = both.some(({ table }) => table.faceCells.length === 0);
	const merits: ((candidate: Candidate) => boolean)[] = [
		({ judgement }) => judgement !== 'rolls',
		// Its faces are written in words or pictures.
		({ signs }) => signs.isNamed,
		// Its dice all have the same number of rolls.
		({ signs }) => signs.addsUpAlike,
		// Nobody numbers groups or dice from 2 to 12.
		({ table }) => table.faceCells.length > 0 && listsAllOf(table, 'totals'),
		({ table }) => suitsDie(table, kind),
		({ table }) => listsAllOf(table, kind),
		// The heading before the faces is such as Group or Trial, so the numbers under it only label the rows.
		({ table }) => table.how === 'class' && !isAssumed && means(table.corner, 'label', 'turn'),
		// Columns that are only assumed to be the faces yield to a tally that is headed Face, or that has just one die.
		({ table, signs }) =>
			isAssumed && table.how === 'tally' && (signs.isCalledFaces || signs.possibleDice === 1),
	];
	const deciding = merits.find((merit) => both.filter(merit).length === 1);
	return deciding && both.find(deciding);
}

/** Whether a table is a worksheet that was never filled in, or only with tally marks. Its faces must not pass for rolls. */
function isBlankWorksheet({ table, signs }: Candidate, sample: Sample, kind: DieKind): boolean {
	// Tally marks that are typed as bars are taken for delimiters, and leave only empty cells.
	const hasMarks = sample.delimiter === '|' && table.how === 'tally';
	return (
		signs.possibleDice === 0 && (signs.isCalledFaces || hasMarks) && signs.isSorted && listsAllOf(table, kind)
	);
}

/**
 * Whether a tally may be a class sheet whose rows are numbered from 1, and whose headings were not understood.
 * It has a column for each face, and nothing shows that its columns are dice.
 */
function mayBeNumberedClass({ table, signs }: Candidate, kind: DieKind): boolean {
	const isShownToBeTally = signs.isCalledFaces || signs.isNamed || signs.addsUpAlike;
	const hasColumnForEachFace = signs.possibleDice >= Math.max(FEWEST_TELLING_FACES, facesOf(kind).length);
	return !isShownToBeTally && countsUp(table.faces) && hasColumnForEachFace;
}

/** Refuses a sheet that could be a tally or a class sheet. It offers `--as` only for the tables that were found. */
function refuseTallyOrClass(found: readonly Candidate[]): Refusal {
	const advice = found.map(({ table }) => ({ as: table.how })).toReversed();
	return refuse({ kind: 'twoReadings', readings: ['tally', 'class'], advice });
}

/** Says what a sheet holds. It is refused if it is counts that could run either way, or lacks the counts asked for. */
export function holdingOf(sample: Sample, options: ReadOptions): Parsed<Holding> {
	const { kind, as } = options;
	if (as === 'rolls') return accept({ holds: 'rolls' });

	const found = [classSheetIn(sample, options), tallyIn(sample, options)].filter((one) => one !== undefined);
	const candidates = found.filter(({ table, signs, judgement }) => {
		const isAllowed = as ? as === 'counts' || as === table.how : judgement !== 'rolls';
		return isAllowed && signs.possibleDice > 0;
	});
	if (candidates.length === 0) {
		if (found.some((one) => isBlankWorksheet(one, sample, kind))) return refuse({ kind: 'onlyFaces' });
		return as ? refuse({ kind: 'noCounts' }) : accept({ holds: 'rolls' });
	}

	const chosen = candidates.length === 1 ? candidates[0] : betterOf(candidates, kind);
	if (!chosen) return refuseTallyOrClass(candidates);

	if (chosen.table.how === 'tally' && as !== 'tally') {
		const doubt = options.columns ? undefined : doubtAboutTally(chosen.table);
		if (doubt) return doubt;

		const isSurelyCounts = as !== undefined || chosen.judgement === 'counts';
		if (isSurelyCounts && mayBeNumberedClass(chosen, kind)) return refuseTallyOrClass(candidates);
	}
	return accept({ holds: as || chosen.judgement === 'counts' ? 'counts' : 'either', table: chosen.table });
}

/** Refuses the counts of another die than the one that was asked for, and names that die if the faces show it. */
export function refuseOtherDie(table: CountsTable, kind: DieKind): Refusal {
	const { faces, faceCells } = table;
	const stray = faceCells.find((_, index) => !isFace(faces[index] ?? 0, kind));

	const refusal = { kind: 'otherTally', faces, stray, die: kind } as const;

	// Faces from 1 to 9 may be of nine sides, or of ten. Only a gap shows that some face was left out.
	const isMostOf = (other: DieKind) =>
		!countsUp(faces) && suitsDie(table, other) && faces.length >= 0.75 * facesOf(other).length;
	const other = COMMON_KINDS.find((one) => listsAllOf(table, one)) ?? COMMON_KINDS.find(isMostOf);
	if (other !== undefined) return refuse({ ...refusal, advice: [{ kind: other }] });

	return refuse({ ...refusal, extremes: { lowest: Math.min(...faces), highest: Math.max(...faces) } });
}

/** Refuses a table that may be counts or rolls. If it failed as `rolls`, that fault is named, with counts as a way out. */
export function refuseAmbiguous({ how }: CountsTable, rolls: Parsed<unknown>): Refusal {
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
