import { describe, expect, test } from 'vitest';
import { facesAt } from '../../source/core/dice/faces.ts';
import { matchedFaces } from '../../source/core/rules/sequence.ts';
import { exactHitChance, exactMeanRolls } from '../../source/core/simulation/experiment.ts';
import { NOT_STARTED } from '../../source/core/simulation/job.ts';
import { createRunner } from '../../source/workers/runner.ts';
import { sum } from '../support/obvious.js';
import { WORKER } from '../support/program.js';

const NO_WORKER = new URL('./no-such-worker.js', WORKER);
const script = (code) => new URL(`data:text/javascript,${encodeURIComponent(code)}`);

function search(
	job,
	{ threads = 2, workerUrl = WORKER, signal = new AbortController().signal, report = () => {} } = {},
) {
	return createRunner({ threads, workerUrl }).search(
		{ seed: 'fig', from: NOT_STARTED, paced: false, ...job },
		signal,
		report,
	);
}

function lab(job, { threads = 2, workerUrl = WORKER, report = () => {} } = {}) {
	return createRunner({ threads, workerUrl }).lab(
		{ seed: 'fig', paced: false, ...job },
		new AbortController().signal,
		report,
	);
}

describe('a search', () => {
	test('ends where the pattern first does, on any number of threads', async () => {
		const rolls = facesAt('fig', 0, 70_000_000).indexOf('1234561234') + 10;
		for (const threads of [1, 2, 5]) {
			expect(await search({ pattern: '1234561234' }, { threads })).toMatchObject({ rolls, best: 10 });
		}
	});

	test('finds a match that straddles two threads, and counts past 2^32', async () => {
		// A thread is given 64 blocks at a time. The search is taken up two such stretches before the match,
		// and it starts by going back over the 16 faces of its pattern.
		const stretch = 64 * 655_360;
		const edge = 103 * stretch;
		const from = { rolls: edge - 2 * stretch + 16, best: 0, perSecond: 0 };
		expect([from.rolls < 2 ** 32, edge > 2 ** 32]).toEqual([true, true]);
		expect((await search({ pattern: facesAt('fig', edge - 7, 16), from })).rolls).toBe(edge + 9);
	});

	test('starts no thread when it is short', async () => {
		expect((await search({ pattern: '123456' }, { workerUrl: NO_WORKER })).rolls).toBe(47_551);
	});

	test("reports the real stream's best match while paced, and gives the same answer", async () => {
		const reports = [];
		const faces = facesAt('fig', 0, 100);
		const pattern = faces.slice(8, 12);
		expect(
			(await search({ pattern, paced: true }, { report: (progress) => reports.push(progress) })).rolls,
		).toBe(12);
		expect(reports.length).toBeGreaterThan(0);
		for (const { rolls, best } of reports) {
			const matches = Array.from({ length: rolls + 1 }, (_, end) =>
				matchedFaces(faces.slice(0, end), pattern),
			);
			expect(best).toBe(Math.max(...matches));
		}
	});

	test('can be taken up again in the middle of a match', async () => {
		const pattern = facesAt('fig', 655_355, 12);
		expect((await search({ pattern, from: { rolls: 655_365, best: 10, perSecond: 0 } })).rolls).toBe(655_367);
	});

	test('goes on at the pace that it had when it is taken up again', async () => {
		const control = new AbortController();
		const reports = [];
		const report = (progress) => {
			reports.push(progress);
			control.abort();
		};
		const job = { pattern: '1234561234561234', paced: true, from: { rolls: 1e6, best: 5, perSecond: 0 } };
		await expect(search(job, { signal: control.signal, report })).rejects.toThrow(/abort/i);
		// From a standing start the pace would take seconds to allow one more roll.
		expect(reports[0].rolls).toBeGreaterThan(1e6);
	});

	test('stops when it is aborted', async () => {
		const control = new AbortController();
		const running = search(
			{ pattern: '1234561234561234' },
			{ signal: control.signal, report: () => control.abort() },
		);
		await expect(running).rejects.toThrow(/abort/i);
	});
});

test.each([
	['is missing', NO_WORKER],
	['cannot be made', new URL('about:blank')],
	['throws', script('throw new Error("out of luck")')],
	[
		'exits at work',
		script(
			'import { parentPort } from "node:worker_threads"; parentPort.on("message", () => process.exit(0))',
		),
	],
])('a worker that %s fails its job', async (_, workerUrl) => {
	await expect(search({ pattern: '1234561234' }, { workerUrl })).rejects.toThrow('A worker thread failed');
	const experiments = [{ kind: 'sequence', pattern: '123456' }];
	await expect(lab({ experiments, trials: 1000 }, { workerUrl })).rejects.toThrow('A worker thread failed');
});

describe('trials', () => {
	test.each([
		[{ kind: 'sequence', pattern: '6' }, 200_000],
		[{ kind: 'sequence', pattern: '66' }, 200_000],
		[{ kind: 'sequence', pattern: '123456' }, 5000],
		[{ kind: 'sequence', pattern: '111111' }, 5000],
		[{ kind: 'sequence', pattern: '12345612' }, 100],
		[{ kind: 'race', first: '1', second: '2' }, 100_000],
		[{ kind: 'race', first: '56', second: '66' }, 200_000],
		[{ kind: 'race', first: '112', second: '1213' }, 50_000],
		[{ kind: 'game', rules: 'classic', cash: 85, stake: 25, goal: 200 }, 100_000],
		[{ kind: 'game', rules: 'even', cash: 100, stake: 5, goal: 110 }, 50_000],
	])('of %o agree with the exact values, and on any number of threads', async (experiment, trials) => {
		const job = { experiments: [experiment], trials };
		const [result] = await lab(job, { threads: 1 });
		expect(await lab(job, { threads: 3 })).toEqual([result]);

		const expectWithinError = (count, chance) =>
			expect(Math.abs(count - trials * chance)).toBeLessThanOrEqual(
				4 * Math.sqrt(trials * chance * (1 - chance)) + 1,
			);
		expect(Math.abs(result.meanRolls - exactMeanRolls(experiment))).toBeLessThan(
			(4 * Math.sqrt(result.squaredDeviations)) / trials,
		);
		if (experiment.kind !== 'sequence') expectWithinError(result.hits, exactHitChance(experiment));
		if (experiment.kind !== 'race') expect(sum(result.histogram.map(({ count }) => count))).toBe(trials);
		for (const { count, chance } of result.histogram) expectWithinError(count, chance);
	});

	test('fill gradually when paced, and come to the same results', async () => {
		const job = {
			experiments: ['12', '11'].map((pattern) => ({ kind: 'sequence', pattern })),
			trials: 20_000,
		};
		const counts = new Set();
		const paced = await lab({ ...job, paced: true }, { report: ([first]) => counts.add(first.trials) });
		expect(paced).toEqual(await lab(job));
		expect(counts.size).toBeGreaterThan(1);
	});
});
