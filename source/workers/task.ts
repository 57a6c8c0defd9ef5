import { type Chunk, type Milestone, searchChunk } from '../core/simulation/search.ts';
import { type Batch, runBatch } from '../core/simulation/trials.ts';

export type ChunkTask = Chunk & { readonly kind: 'chunk' };
export type BatchTask = Batch & { readonly kind: 'batch' };

/** A few milliseconds of work that any thread can do: searching a chunk of the dice stream, or a batch of trials. */
export type Task = ChunkTask | BatchTask;

/**
 * Runs a task. A chunk returns its milestones: the rolls at which more of the faces sought matched than before.
 * A batch returns none, and writes its outcomes to shared memory.
 */
export function runTask(task: Task): Milestone[] {
	if (task.kind === 'chunk') return searchChunk(task);

	runBatch(task);
	return [];
}
