import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binsFor } from '../../source/core/simulation/bins.ts';
import { hitInterval, meanInterval } from '../../source/core/simulation/interval.ts';
import { RunningMedian } from '../../source/core/simulation/median.ts';
import { Tally } from '../../source/core/simulation/tally.ts';
import { sum } from '../support/obvious.js';

const SIX = { kind: 'sequence', pattern: '6' };

function resultOf(rolls, hits = rolls.map(() => 0)) {
	const tally = new Tally(SIX, rolls.length, [SIX]);
	tally.add({ rolls: Float64Array.from(rolls), hits: Uint8Array.from(hits) });
	return tally.result();
}

test('a tally gives the mean, the median, the interval and the bins of its trials', () => {
	const result = resultOf([1, 2, 3, 4, 90], [1, 0, 0, 1, 1]);
	expect(result).toMatchObject({
		trials: 5,
		hits: 3,
		meanRolls: 20,
		medianRolls: 3,
		trace: [1, 1 / 2, 1 / 3, 2 / 4, 3 / 5],
	});
	expect(result.histogram[0]).toMatchObject({ from: 1, to: 2, count: 2 });
	expect(result.histogram.at(-1)).toMatchObject({ to: null, count: 1 });
	expect(meanInterval(result).high).toBeCloseTo(20 + 2.776 * Math.sqrt(6130 / 4 / 5), 2);
	expect(meanInterval({ trials: 31, meanRolls: 9, squaredDeviations: 30 * 31 }).high).toBeCloseTo(
		9 + 2.042,
		3,
	);
	expect(meanInterval(resultOf([4]))).toBeUndefined();
});

test("the interval of a share is Wilson's", () => {
	expect(hitInterval({ trials: 100, hits: 50 }).low).toBeCloseTo(0.4038, 4);
	expect(hitInterval({ trials: 10, hits: 0 })).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
});

test.each([3, 1000, 1e9])('the running median of values up to %d is that of sorting them all', (max) => {
	const values = fc.sample(fc.noBias(fc.integer({ min: 1, max })), 30_000);
	const median = new RunningMedian();
	for (const [index, value] of values.entries()) {
		median.add(value);
		if (![0, 1, 10, 999, 29_999].includes(index)) continue;
		expect(median.value()).toBe(Float64Array.from(values.slice(0, index + 1)).sort()[index >> 1]);
	}
});

test.each([
	SIX,
	{ kind: 'sequence', pattern: '1111111111111111' },
	{ kind: 'game', rules: 'even', cash: 5, stake: 100, goal: 200 },
	{ kind: 'game', rules: 'classic', cash: 5000, stake: 5, goal: 5000 },
])('the bins of %o join up and hold the whole chance', (experiment) => {
	const bins = binsFor(experiment, [experiment]);
	expect(bins.length).toBeLessThanOrEqual(16);
	expect(bins.map(({ from }) => from)).toEqual([1, ...bins.slice(0, -1).map(({ to }) => to + 1)]);
	expect(sum(bins.map(({ chance }) => chance))).toBeCloseTo(1, 12);
});
