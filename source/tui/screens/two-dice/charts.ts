// The chart of the share of throws of two dice that win, inside the band that holds 95% of all such series of throws.

import { fairRange } from '../../../core/fair/intervals.ts';
import { WIN_CHANCE } from '../../../core/rules/lucky.ts';
import { type Throws, winsIn } from '../../../core/simulation/throws.ts';
import { shortNumber } from '../../../words/format.ts';
import { axisPercent, type Tick } from '../../charts/axis.ts';
import type { LineChart, Point } from '../../charts/line.ts';

/** A decade is a part of the logarithmic axis over which the throws grow tenfold. */
const BAND_POINTS_PER_DECADE = 5;
const MIN_DECADES = 2;

/** The exact shares of wins between which at least 95% of all series of so many throws lie. */
type BandPoint = { readonly logThrows: number; readonly lowShare: number; readonly highShare: number };

/** The band's points never change, so each is worked out once and cached here, in order. */
const cachedBand: BandPoint[] = [];

function bandPointAt(index: number): BandPoint {
	const throwCount = Math.round(10 ** (index / BAND_POINTS_PER_DECADE));

	// `fairRange` shares its 5% risk among the counts that are tested together, and here only the wins are counted.
	const countsTested = 1;
	const wins = fairRange(throwCount, WIN_CHANCE, countsTested);
	return {
		logThrows: Math.log10(throwCount),
		lowShare: wins.low / throwCount,
		highShare: wins.high / throwCount,
	};
}

/** The lower and the upper edge of the 95% band, from 1 throw to 10 ** `decades` throws. */
function bandEdges(decades: number): Point[][] {
	const pointCount = decades * BAND_POINTS_PER_DECADE + 1;
	while (cachedBand.length < pointCount) cachedBand.push(bandPointAt(cachedBand.length));

	const band = cachedBand.slice(0, pointCount);
	const lowerEdge = band.map(({ logThrows, lowShare }): Point => [logThrows, lowShare]);
	const upperEdge = band.map(({ logThrows, highShare }): Point => [logThrows, highShare]);
	return [lowerEdge, upperEdge];
}

/** A tick at 1, 10, 100 throws and so on. */
function decadeTicks(decades: number): Tick[] {
	return Array.from({ length: decades + 1 }, (_, power) => ({ at: power, label: shortNumber(10 ** power) }));
}

/** The share of throws that came to 7 or 11, as it settles towards 2 in 9. The axis of throws is logarithmic. */
export function shareChart(throws: Throws): LineChart {
	const decades = Math.max(MIN_DECADES, Math.ceil(Math.log10(throws.count)));

	// The trace holds the numbers of throws and wins at each checkpoint so far. The present ones are added to bring the
	// line up to date.
	const checkpoints = throws.count > 0 ? [...throws.trace, [throws.count, winsIn(throws)] as const] : [];

	return {
		points: checkpoints.map(([throwCount, wins]) => [Math.log10(throwCount), wins / throwCount]),
		guides: bandEdges(decades),
		levels: [{ at: WIN_CHANCE, label: '2 in 9', tone: 'exact' }],
		x: { span: decades, unit: '', ticks: () => decadeTicks(decades) },
		y: { low: 0, high: 0.5, label: axisPercent },
	};
}
