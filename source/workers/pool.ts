import { Worker } from 'node:worker_threads';
import type { Milestone } from '../core/lab/search.ts';
import { reasonOf } from '../core/reason.ts';
import type { Task } from './task.ts';

export type Pool = { readonly threads: number; readonly workerUrl: URL };
export type Done<Kind extends Task> = { readonly task: Kind; readonly milestones: Milestone[] };

type Slot<Kind> = { readonly task: Kind; milestones?: Milestone[] };
type Hand<Kind> = { readonly worker: Worker; readonly slots: Slot<Kind>[] };

// Enough queued work to keep a thread busy while the main thread paints a frame.
const TASKS_PER_THREAD = 6;

/** The most tasks that are ever taken and not yet handed back. */
export function lookahead({ threads }: Pool): number {
	return threads * TASKS_PER_THREAD;
}

function workerFailure(cause: unknown): Error {
	return new Error(`A worker thread failed: ${reasonOf(cause)}`, { cause });
}

/**
 * Does tasks on worker threads and hands them back in their own order, so results never depend on the
 * number of threads. Work stays a bounded way ahead of the reader, and the threads end with the loop.
 */
export async function* onThreads<Kind extends Task>(
	tasks: Iterator<Kind>,
	pool: Pool,
	signal: AbortSignal,
): AsyncGenerator<Done<Kind>> {
	const hands: Hand<Kind>[] = [];
	const queue: Slot<Kind>[] = [];
	let failure: Error | undefined;
	let wake = () => {};

	const fail = (cause: unknown) => {
		failure ??= workerFailure(cause);
		wake();
	};
	const hire = (): Hand<Kind> => {
		// Workers make little garbage, and a small nursery keeps memory flat however long they run.
		const worker = new Worker(pool.workerUrl, { resourceLimits: { maxYoungGenerationSizeMb: 2 } });
		const hand: Hand<Kind> = { worker, slots: [] };
		worker.on('message', (milestones: Milestone[]) => {
			const slot = hand.slots.shift();
			if (slot) slot.milestones = milestones;
			wake();
		});
		worker.on('error', fail).on('messageerror', fail);
		worker.on('exit', (status) => fail(`it stopped with status ${status}`));
		hands.push(hand);
		return hand;
	};
	const fillQueue = () => {
		while (queue.length < lookahead(pool)) {
			const next = tasks.next();
			if (next.done) return;
			const slot = { task: next.value };
			queue.push(slot);
			try {
				const hand =
					hands.length < pool.threads
						? hire()
						: hands.reduce((a, b) => (b.slots.length < a.slots.length ? b : a));
				hand.slots.push(slot);
				hand.worker.postMessage(slot.task);
			} catch (error) {
				throw workerFailure(error);
			}
		}
	};
	const stop = () => {
		for (const { worker } of hands) void worker.terminate();
		wake();
	};

	signal.addEventListener('abort', stop);
	try {
		for (;;) {
			signal.throwIfAborted();
			if (failure) throw failure;
			fillQueue();
			const [slot] = queue;
			if (!slot) return;
			if (slot.milestones) {
				queue.shift();
				yield { task: slot.task, milestones: slot.milestones };
			} else {
				await new Promise<void>((resolve) => {
					wake = resolve;
				});
			}
		}
	} finally {
		signal.removeEventListener('abort', stop);
		stop();
	}
}
