import { type Milestone, type Stretch, searchStretch } from '../core/simulation/search.ts';
import { type Batch, runBatch } from '../core/simulation/trials.ts';

/** A few milliseconds of work that any thread can do. */
export type Task = ({ readonly kind: 'stretch' } & Stretch) | ({ readonly kind: 'batch' } & Batch);

/** Does a task. A stretch gives its milestones; a batch has none, and fills its shared memory instead. */
export function perform(task: Task): Milestone[] {
	if (task.kind === 'stretch') return searchStretch(task);
	runBatch(task);
	return [];
}
