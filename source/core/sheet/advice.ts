import { COMMON_SIDES, type Die, type DieKind, expectedOf, facesOf, isFace, kindOf } from '../fair/die.ts';
import type { Remedy } from '../fair/problem.ts';
import type { Parsed, Problem } from '../input/problem.ts';
import { sum } from '../sum.ts';
import { isRoll, wholeOf } from './cells.ts';
import type { Reading, ReadOptions } from './reading.ts';

/** A twelve-sided die shows no 1 in this many rolls one time in 185, so then they are totals. */
const SURELY_TOTALS = 60;

const faultsIn = ({ notes }: Reading) => notes.filter(({ why }) => why === 'notFace').length;

/** Whether a die's rolls go beyond what was asked for about as often as its own would. One slip makes no larger die. */
function isPlausible(die: Die, asked: DieKind): boolean {
	const beyond = (counts: readonly number[]) =>
		sum(counts.filter((_, at) => !isFace(facesOf(kindOf(die))[at] ?? 0, asked)));
	return beyond(die.counts) > beyond(expectedOf(die)) / 4 - 1;
}

/** Finds the options under which a refused file is read, by trying each on its start. */
export async function adviceOn(
	problem: Problem,
	options: ReadOptions,
	read: (options: ReadOptions) => Promise<Parsed<Reading>>,
): Promise<Remedy[]> {
	const tried = async (remedies: readonly Remedy[]) => {
		const readings = await Promise.all(remedies.map((remedy) => read({ ...options, ...remedy })));
		return remedies.flatMap((remedy, at) => (readings[at]?.ok ? { remedy, ...readings[at].value } : []));
	};
	// If the start is read as it is, the fault lies further on, and the start can say nothing of it.
	if (!/notFace|mayBeCounts|otherTally|twoReadings/.test(problem.kind) || (await tried([{}])).length > 0)
		return [];
	const listed = problem.kind === 'otherTally' ? problem.faces : undefined;
	const either = await tried([{ as: 'counts' }, { as: 'rolls' }]);
	const isTied = problem.kind === 'twoReadings' && problem.claims.length > 1;
	const shapes = isTied ? await tried([{ as: 'tally' }, { as: 'class' }]) : either;
	const advice = shapes.filter((reading) => !listed || faultsIn(reading) === 0).map(({ remedy }) => remedy);
	if (problem.kind === 'twoReadings') return advice;

	const refused = listed ?? ('value' in problem ? [wholeOf(problem.value)] : []);
	const kinds = (['totals', ...COMMON_SIDES] as const).filter((kind) =>
		refused.every((value) => isRoll(value, kind)),
	);
	const found = await tried(kinds.map((kind) => ({ kind, as: listed ? 'counts' : options.as })));
	const fitting = found.filter(({ dice }) => listed || dice.every((die) => isPlausible(die, options.kind)));
	const [first, second] = fitting.filter(
		(reading) => faultsIn(reading) === Math.min(...fitting.map(faultsIn)),
	);
	// The smallest die that will do, and the totals of two.
	const isSure = second?.remedy.kind === 12 && sum(second.dice[0]?.counts ?? []) >= SURELY_TOTALS;
	for (const { remedy, how } of [
		(first?.remedy.kind === 'totals' && !isSure && second) || [],
		first ?? [],
	].flat()) {
		const [plain] = await tried([{ kind: remedy.kind }]);
		advice.unshift(plain?.how === how ? plain.remedy : remedy);
	}
	return advice;
}
