// The script that each worker thread runs. It does the tasks that it is sent, in order, and replies to each.
// A task is a batch of trials, or a chunk of the dice stream to search for a pattern. A chunk's reply lists
// "milestones": the rolls at which the search matched more faces of its pattern than before. A batch's reply is
// empty, because it writes its outcomes to shared memory.

import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { runTask, type Task } from './task.ts';

/** A "nice" value: 0 is normal, and 19 is the lowest priority. */
const LOW_PRIORITY = 10;

// On Linux this lowers only the calling thread, so the screen is served first when every core is busy.
// Elsewhere it would lower the whole program.
if (process.platform === 'linux') {
	try {
		setPriority(LOW_PRIORITY);
	} catch {
		// The thread has a still lower priority already, and the system does not let it be raised.
	}
}

/** The most faces of the pattern that this thread has matched. A thread only ever serves one job. */
let bestMatch = 0;

/**
 * A chunk's search looks only for matches longer than its `bestMatch`. This thread may have found a longer match
 * since the chunk was queued, so this raises the figure, which saves finding matches that are no longer news.
 */
function withBestMatch(task: Task): Task {
	return task.kind === 'chunk' ? { ...task, bestMatch: Math.max(bestMatch, task.bestMatch) } : task;
}

parentPort?.on('message', (task: Task) => {
	const milestones = runTask(withBestMatch(task));
	bestMatch = milestones.at(-1)?.faces ?? bestMatch;
	parentPort?.postMessage(milestones);
});
