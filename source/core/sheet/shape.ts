// Step 4: chooses among the ways to read a sheet, and refuses one that fits two of them.

import { type DieKind, facesOf, isFace } from '../fair/die.ts';
import { accept, type Parsed, type Refusal, refuse } from '../input/problem.ts';
import { assumeFacesAcross, findFacesAcross, findFacesDown } from './faces.ts';
import { type Judgement, judgeTable } from './judge.ts';
import { countsUp } from './patterns.ts';
import type { ReadOptions } from './reading.ts';
import type { Sample } from './rows.ts';
import { COMMON_KINDS, isTableOf, listsAllOf, type Signs, signsOf } from './signs.ts';
import { type CountsTable, tableOfClass, tableOfTally } from './table.ts';

/** What a sheet holds. `either` means that it is no more likely to be counts than rolls. */
export type Holding =
	{ readonly holds: 'rolls' } | { readonly holds: 'counts' | 'either'; readonly table: CountsTable };

type Candidate = { readonly table: CountsTable; readonly signs: Signs; readonly judgement: Judgement };

/** The sheet as a class sheet and as a tally, so far as it has faces in either direction. */
function candidatesIn(sample: Sample, options: ReadOptions): Candidate[] {
	const { kind, by } = options;
	const across = findFacesAcross(sample, kind);
	// A tally has no column of groups to split it by.
	const down = by === undefined ? findFacesDown(sample, kind) : undefined;
	const assumed = assumeFacesAcross(sample, kind);

	const tables = [across, assumed].flatMap((found) => (found ? tableOfClass(found, sample, options) : []));
	if (down) tables.push(tableOfTally(down, sample, kind));

	return tables.map((table) => {
		const signs = signsOf(table, kind);
		return { table, signs, judgement: judgeTable(table, signs, kind) };
	});
}

/**
 * A class sheet with numbered groups has numbers both ways, and so has a tally of numbered dice.
 * This asks some questions in turn, and each drops the candidates that fail it, unless all do.
 */
function likeliestOf(candidates: readonly Candidate[], kind: DieKind): readonly Candidate[] {
	const isAssumed = ({ table }: Candidate) => table.faceCells.length === 0;
	const hasFacesAsHeadings = candidates.some(
		(one) => one.table.how === 'class' && !isAssumed(one) && one.judgement !== 'rolls',
	);
	// A tally whose every column is a plain die could be a class sheet in unknown words. A worksheet could not.
	const isWorksheet = ({ table, signs }: Candidate) =>
		table.how === 'tally' && (signs.isCalledFaces || signs.lines !== table.faces.length);

	const questions: ((candidate: Candidate) => boolean)[] = [
		({ judgement }) => judgement !== 'rolls',
		({ signs }) => signs.isNamed,
		(one) => !(hasFacesAsHeadings && isAssumed(one)),
		({ signs }) => signs.alike > 0,
		({ judgement }) => hasFacesAsHeadings && judgement === 'counts',
		({ table }) => isTableOf(table, kind),
		({ table }) => listsAllOf(table, kind),
		(one) => !hasFacesAsHeadings && isWorksheet(one),
	];

	return questions.reduce(
		(left, question) => (left.some(question) ? left.filter(question) : left),
		candidates,
	);
}

/** Whether a table with no numbers is a worksheet that was never filled in. Its faces must not pass for rolls. */
function isBlankWorksheet({ table, signs }: Candidate, kind: DieKind): boolean {
	return signs.isCalledFaces && signs.isSorted && listsAllOf(table, kind);
}

/** Says what a sheet holds. It is refused if it is counts that could run either way, or lacks the counts asked for. */
export function holdingOf(sample: Sample, options: ReadOptions): Parsed<Holding> {
	const { kind, as } = options;
	if (as === 'rolls') return accept({ holds: 'rolls' });

	const candidates = candidatesIn(sample, options);
	const withNumbers = candidates.filter(({ signs }) => signs.lines > 0);
	if (withNumbers.length === 0 && candidates.some((one) => isBlankWorksheet(one, kind)))
		return refuse({ kind: 'onlyFaces' });

	const allowed = withNumbers.filter(({ table, judgement }) =>
		as ? as === 'counts' || as === table.how : judgement !== 'rolls',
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
	return accept({ holds: as || chosen.judgement === 'counts' ? 'counts' : 'either', table: chosen.table });
}

/** Refuses the counts of another die than the one that was asked for, and names that die if the faces show it. */
export function refuseOtherDie(table: CountsTable, kind: DieKind): Refusal {
	const { faces, faceCells } = table;
	const stray = faceCells.find((_, index) => !isFace(faces[index] ?? 0, kind));

	const refusal = { kind: 'otherTally', faces, stray, die: kind } as const;

	// Faces from 1 to 9 may be of nine sides, or of ten. Only a gap shows that some face was left out.
	const isMostOf = (other: DieKind) =>
		!countsUp(faces) && isTableOf(table, other) && faces.length >= 0.75 * facesOf(other).length;
	const other = COMMON_KINDS.find((one) => listsAllOf(table, one)) ?? COMMON_KINDS.find(isMostOf);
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
