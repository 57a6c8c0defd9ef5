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

parentPort?.on('message', (task: Task) => parentPort?.postMessage(perform(task)));
