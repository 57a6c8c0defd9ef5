import { COMMON_SIDES, type DieKind, facesOf, isFace, MAX_SIDES } from '../fair/die.ts';
import { type Place, SIGNS, type Sign } from '../fair/problem.ts';
import { type Parsed, refuse } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { countOf, isFigures, isRoll, isWord, wholeOf } from './cells.ts';
import { readCounts } from './counts.ts';
import { countsUp } from './describes.ts';
import { HEADINGS } from './headings.ts';
import type { Sample } from './layout.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { type CountsTable, classIn, tallyIn } from './tables.ts';

/** So many counts would seldom all happen to be faces. */
const MANY_CELLS = 48;

/** What is said of a table: nothing speaks for counts, it may as well be rolls, or it is counts. */
const VERDICTS = ['no', 'maybe', 'yes'] as const;
type Claim = {
	readonly table: CountsTable;
	readonly verdict: (typeof VERDICTS)[number];
	readonly signs: Sign[];
};

const listsAll = ({ faces }: CountsTable, kind: DieKind) =>
	faces.length === facesOf(kind).length && faces.every((face) => isRoll(face, kind));
const isOfAnyDie = (table: CountsTable) =>
	[...COMMON_SIDES, 'totals' as const].some((kind) => listsAll(table, kind));

/** Whether a table is of the die that was asked for. A tally may leave faces out, unless that makes it a smaller die's. */
function isOwn(table: CountsTable, kind: DieKind): boolean {
	const mayLeaveOut = table.how === 'tally' && !COMMON_SIDES.some((size) => listsAll(table, size));
	return listsAll(table, kind) || (mayLeaveOut && table.faces.every((face) => isFace(face, kind)));
}

function factsOf(table: CountsTable, kind: DieKind) {
	const { labels, faces, series } = table;
	const reading = readCounts(table, { kind: isOwn(table, kind) ? kind : MAX_SIDES });
	const dice = reading.ok ? reading.value.dice : [];
	const derived = (reading.ok ? reading.value.notes : []).flatMap((note) =>
		note.why === 'derived' ? note.column : [],
	);
	const lines = series.filter(
		({ name, cells }) => !derived.includes(name) && cells.some(({ value }) => isFigures(value)),
	);
	const isBeyond = (cell?: Place) => cell && isFigures(cell.value) && !isRoll(wholeOf(cell.value), kind);
	return {
		lines: lines.length,
		hasRolls: lines.some(({ cells }) => !cells.some(isBeyond)),
		isEven: !table.fault && lines.every(({ cells }) => cells.every(({ value }) => value !== '')),
		named: !table.inOrder && labels.cells.every(({ value }) => isWord(value)),
		counted: lines.some(
			({ name, cells }) => HEADINGS.counts.test(name) && !countsUp(cells.map(({ value }) => countOf(value))),
		),
		/** How many dice there are, if they are several and all add up alike. */
		alike: dice.length > 1 && new Set(dice.map(({ counts }) => sum(counts))).size === 1 ? dice.length : 0,
		/** How many faces have a value that cannot be a roll. */
		beyond: faces.filter((_, at) => lines.some(({ cells }) => isBeyond(cells[at]))).length,
		numbered:
			!table.inOrder && faces.every((face, at) => face > (faces[at - 1] ?? 0) || (kind === 10 && at === 1)),
	};
}

/** Weighs counts against the other reading, in which the faces only number some throws or some dice. */
function verdictOn(table: CountsTable, facts: ReturnType<typeof factsOf>, kind: DieKind): Claim['verdict'] {
	const { how, labels, faces, series } = table;
	const { alike, beyond, hasRolls, lines } = facts;
	if (table.inOrder) return alike > 2 && beyond > 0 ? 'yes' : alike > 0 || beyond > 1 ? 'maybe' : 'no';
	if (facts.named || facts.counted) return 'yes';
	const [own, complete] = [isOwn(table, kind), listsAll(table, kind)];
	const headed = labels.headed || series.some(({ headed }) => headed);
	if (HEADINGS.labels.test(labels.name) || !(headed || facts.isEven)) return 'no';
	if (!facts.numbered) return complete && !hasRolls ? 'yes' : 'no';

	// Headings across the page name faces more often than they number throws.
	const isSaid =
		HEADINGS.faces.test(labels.name) || (headed && how === 'class' && lines * faces.length < MANY_CELLS);
	const isShown =
		(beyond > 0 && (own || how === 'class' || !hasRolls || alike > 0)) ||
		(headed && alike > (how === 'class' ? 0 : 2));
	if (complete && !headed && lines === 1 && (how === 'tally' || faces.length > 4)) return 'yes';
	if (complete || isOfAnyDie(table)) return isSaid || isShown ? 'yes' : complete && headed ? 'maybe' : 'no';
	if (!own || faces.length <= facesOf(kind).length / 2) return 'no';
	// Faces are left out. Numbering would skip none.
	if (beyond > 0) return isSaid || !countsUp(faces) ? 'yes' : 'maybe';
	return isSaid || (!countsUp(faces) && faces.length > 4) ? 'maybe' : 'no';
}

function claimOf(table: CountsTable | undefined, kind: DieKind): Claim[] {
	const facts = table && factsOf(table, kind);
	if (!table || !facts?.lines) return [];
	return [{ table, verdict: verdictOn(table, facts, kind), signs: SIGNS.filter((sign) => facts[sign]) }];
}

/** Asks each shape of counts whether a sample is its own, and gives the strongest claim, or two that tie. */
export function claimsOn(sample: Sample, options: ReadOptions): Claim[] {
	const { kind, as, by } = options;
	const weight = ({ table, verdict, signs }: Claim) =>
		10 * VERDICTS.indexOf(verdict) + signs.length + (isOwn(table, kind) ? 0.5 : table.faces.length / 1000);
	const byWeight = (claims: Claim[]) => claims.sort((a, b) => weight(b) - weight(a));
	// The faces stand first, or after a column or two of counts.
	const places = sample.whole && by === undefined ? [0, 1, 2] : [];
	const tallies = byWeight(places.flatMap((index) => claimOf(tallyIn(sample, index, kind), kind)));
	const claims = byWeight([...tallies.slice(0, 1), ...claimOf(classIn(sample, options), kind)]).filter(
		({ table, verdict }) => (as ? as === 'counts' || as === table.how : verdict !== 'no'),
	);
	return claims.filter((claim) => weight(claim) === weight(claims[0] ?? claim));
}

/** Reads the table of a claim, or says why that cannot be done. */
export function readClaim({ table }: Claim, options: ReadOptions): Parsed<Reading> {
	const { kind } = options;
	if (isOwn(table, kind)) return table.fault ?? readCounts(table, options);
	const stray = table.labels.cells.find((_, at) => !isFace(table.faces[at] ?? 0, kind));
	return refuse({ kind: 'otherTally', faces: table.faces, stray, die: kind });
}
