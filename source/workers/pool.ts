import type { Worker } from 'node:worker_threads';
import { reasonOf } from '../core/reason.ts';
import type { Milestone } from '../core/simulation/search.ts';
import type { Task } from './task.ts';

export type Pool = { readonly threads: number; readonly workerUrl: URL };
export type Done<Kind extends Task> = { readonly task: Kind; readonly milestones: Milestone[] };

type Slot<Kind> = { readonly task: Kind; milestones?: Milestone[] };
type Thread<Kind> = { readonly worker: Worker; readonly slots: Slot<Kind>[] };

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
	const threads: Thread<Kind>[] = [];
	const queue: Slot<Kind>[] = [];
	let failure: Error | undefined;
	let wake = () => {};

	const fail = (cause: unknown) => {
		failure ??= workerFailure(cause);
		wake();
	};
	const startThread = (): Thread<Kind> => {
		// An import of this would slow every start.
		const threading = process.getBuiltinModule('node:worker_threads');
		// Workers make little garbage, and a small nursery keeps memory flat however long they run.
		const worker = new threading.Worker(pool.workerUrl, { resourceLimits: { maxYoungGenerationSizeMb: 2 } });
		const thread: Thread<Kind> = { worker, slots: [] };
		worker.on('message', (milestones: Milestone[]) => {
			const slot = thread.slots.shift();
			if (slot) slot.milestones = milestones;
			wake();
		});
		worker.on('error', fail).on('messageerror', fail);
		worker.on('exit', (status) => fail(`it stopped with status ${status}`));
		threads.push(thread);
		return thread;
	};
	const fillQueue = () => {
		while (queue.length < lookahead(pool)) {
			const next = tasks.next();
			if (next.done) return;
			const slot = { task: next.value };
			queue.push(slot);
			try {
				const thread =
					threads.length < pool.threads
						? startThread()
						: threads.reduce((a, b) => (b.slots.length < a.slots.length ? b : a));
				thread.slots.push(slot);
				thread.worker.postMessage(slot.task);
			} catch (error) {
				throw workerFailure(error);
			}
		}
	};
	const stop = () => {
		for (const { worker } of threads) void worker.terminate();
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
