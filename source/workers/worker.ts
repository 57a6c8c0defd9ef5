import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { perform, type Task } from './task.ts';

// On Linux this lowers only the calling thread, so the screen is served first when every core is busy.
// Elsewhere it would lower the whole program.
if (process.platform === 'linux') {
	try {
		setPriority(10);
	} catch {
		// Already lower than that.
	}
}

// A thread serves one job in order, so what it has matched need not be looked for again in the stretches already queued.
let best = 0;
parentPort?.on('message', (task: Task) => {
	const milestones = perform(task.kind === 'stretch' ? { ...task, best: Math.max(best, task.best) } : task);
	best = milestones.at(-1)?.faces ?? best;
	parentPort?.postMessage(milestones);
});
