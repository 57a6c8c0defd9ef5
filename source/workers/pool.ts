// Runs a job's tasks on worker threads. The threads are started for one job, and end with it.
// A thread answers each task with its "milestones": the rolls at which a search matched more of its pattern than
// before. A task that runs trials is answered with an empty list, and writes its results to shared memory instead.

import type { Worker } from 'node:worker_threads';
import { reasonOf } from '../core/reason.ts';
import type { Milestone } from '../core/simulation/search.ts';
import type { Task } from './task.ts';

/** The most threads that a job may start, and the script that each runs. */
export type Pool = { readonly threads: number; readonly workerUrl: URL };

export type FinishedTask<Kind extends Task> = { readonly task: Kind; readonly milestones: Milestone[] };

/** A task that has been sent to a thread. `milestones` is the thread's reply, and is absent until that arrives. */
type SentTask<Kind> = { readonly task: Kind; milestones?: Milestone[] };

/** A thread replies in order, so each reply belongs to the first of its unanswered tasks. */
type Thread<Kind> = { readonly worker: Worker; readonly unanswered: SentTask<Kind>[] };

/** Enough queued work to keep a thread busy while the main thread paints a frame. */
const TASKS_PER_THREAD = 6;

/** Workers make little garbage, and a small young generation keeps memory flat however long they run. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2 };

/** The most tasks that `runOnThreads` ever holds: taken from its iterator, and not yet yielded. */
export function maxTasksInFlight({ threads }: Pool): number {
	return threads * TASKS_PER_THREAD;
}

function workerFailure(cause: unknown): Error {
	return new Error(`A worker thread failed: ${reasonOf(cause)}`, { cause });
}

/** The threads of one job. They are started as tasks arrive, up to the pool's limit. */
class ThreadGroup<Kind extends Task> {
	readonly #pool: Pool;
	readonly #threads: Thread<Kind>[] = [];
	#failure: Error | undefined;
	/** Ends the wait in `nextEvent`, if there is one. */
	#wake = () => {};

	constructor(pool: Pool) {
		this.#pool = pool;
	}

	/** Sends a task to a thread. The object that is returned gains the reply when it comes. */
	send(task: Kind): SentTask<Kind> {
		const sent = { task };
		try {
			const thread =
				this.#threads.length < this.#pool.threads ? this.#startThread() : this.#leastBusyThread();
			thread.unanswered.push(sent);
			thread.worker.postMessage(task);
		} catch (error) {
			throw workerFailure(error);
		}
		return sent;
	}

	/** Waits until a thread replies or fails, or the group is stopped. */
	nextEvent(): Promise<void> {
		return new Promise((resolve) => {
			this.#wake = resolve;
		});
	}

	throwIfFailed(): void {
		if (this.#failure) throw this.#failure;
	}

	stop(): void {
		for (const { worker } of this.#threads) void worker.terminate();
		this.#wake();
	}

	#leastBusyThread(): Thread<Kind> {
		return this.#threads.reduce((least, thread) =>
			thread.unanswered.length < least.unanswered.length ? thread : least,
		);
	}

	#startThread(): Thread<Kind> {
		// The module is loaded only now, because importing it would slow every start of the program.
		const workerThreads = process.getBuiltinModule('node:worker_threads');
		const worker = new workerThreads.Worker(this.#pool.workerUrl, { resourceLimits: RESOURCE_LIMITS });
		const thread: Thread<Kind> = { worker, unanswered: [] };

		worker.on('message', (milestones: Milestone[]) => {
			const sent = thread.unanswered.shift();
			if (sent) sent.milestones = milestones;
			this.#wake();
		});
		worker.on('error', (error) => this.#fail(error));
		worker.on('messageerror', (error) => this.#fail(error));
		worker.on('exit', (status) => this.#fail(`it stopped with status ${status}`));

		this.#threads.push(thread);
		return thread;
	}

	#fail(cause: unknown): void {
		this.#failure ??= workerFailure(cause);
		this.#wake();
	}
}

/**
 * Runs tasks on worker threads, and yields them in their original order, so that results never depend on the
 * number of threads. The threads run only a bounded way ahead of the caller, and end when the caller's loop does.
 */
export async function* runOnThreads<Kind extends Task>(
	tasks: Iterator<Kind>,
	pool: Pool,
	signal: AbortSignal,
): AsyncGenerator<FinishedTask<Kind>> {
	const threads = new ThreadGroup<Kind>(pool);
	const inFlight: SentTask<Kind>[] = [];

	const sendMoreTasks = () => {
		while (inFlight.length < maxTasksInFlight(pool)) {
			const next = tasks.next();
			if (next.done) return;
			inFlight.push(threads.send(next.value));
		}
	};
	const stopThreads = () => threads.stop();

	signal.addEventListener('abort', stopThreads);
	try {
		while (true) {
			signal.throwIfAborted();
			threads.throwIfFailed();
			sendMoreTasks();

			const [oldest] = inFlight;
			if (!oldest) return;

			if (oldest.milestones) {
				inFlight.shift();
				yield { task: oldest.task, milestones: oldest.milestones };
			} else {
				await threads.nextEvent();
			}
		}
	} finally {
		signal.removeEventListener('abort', stopThreads);
		stopThreads();
	}
}
