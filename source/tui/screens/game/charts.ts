import { STARTING_CASH } from '../../../core/rules/lucky.ts';
import { dollars } from '../../../words/format.ts';
import { countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';

/** The rolls that the axis of a new game has room for. */
const FIRST_AXIS_LENGTH = 20;
/** The axis of a game in play stays at least this many times as long as the line. */
const AXIS_HEADROOM = 1.1;

/** The length of the axis during play. It grows by doubling, so that the chart is seldom rescaled. */
function growingAxisLength(pointCount: number): number {
	let length = FIRST_AXIS_LENGTH;
	while (length < AXIS_HEADROOM * pointCount) length *= 2;
	return length;
}

/**
 * The cash at the start and after each roll, with level lines at the starting cash and at a goal.
 * During play the levels are labelled, and the axis leaves room for more rolls.
 */
export function cashChart(
	cashByRoll: readonly number[],
	goal: number | undefined,
	isInPlay: boolean,
): LineChart {
	const rollCount = cashByRoll.length - 1;
	const axisLength = isInPlay ? growingAxisLength(cashByRoll.length) : Math.max(1, rollCount);

	// A long game has too many rolls to spread into the arguments of Math.max.
	const axisTop = cashByRoll.reduce((highest, cash) => Math.max(highest, cash), goal ?? 0);

	const startLevel = { at: STARTING_CASH, label: isInPlay ? 'start' : '', tone: 'muted' } as const;
	const goalLabel = isInPlay ? 'goal' : '';

	return {
		points: cashByRoll.map((cash, roll) => [roll, cash]),
		levels: goal ? [startLevel, { at: goal, label: goalLabel, tone: 'good' }] : [startLevel],
		x: countingAxis(axisLength, 'rolls'),
		y: { low: 0, high: axisTop, label: dollars },
	};
}
