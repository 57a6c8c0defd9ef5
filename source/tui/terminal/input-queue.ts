import type { Input } from './key-decoder.ts';
import { CTRL_C } from './sequences.ts';

/** Keys are handled for this long at a time, and then frames, signals and newer input get their turn. */
const TIME_SLICE_MS = 30;
/** The keys ahead of a Ctrl+C get this long to take effect. Any that are still waiting are then dropped. */
const INTERRUPT_GRACE_MS = 400;

/** An input, and the time at which it was read, by `performance.now()`. */
type QueuedInput = Input & { readonly readAt: number };

function isInterrupt(input: Input): boolean {
	return 'key' in input && input.key === CTRL_C;
}

/**
 * Makes a queue that passes inputs to a handler in order, and gives the function that adds to it. However many inputs
 * are waiting, they cannot hold up Ctrl+C or a signal for long.
 */
export function createInputQueue(handle: (input: Input, readAt: number) => void): (inputs: Input[]) => void {
	let queue: QueuedInput[] = [];
	// Ctrl+C ends the program, so a deadline that has been set is never cleared.
	let interruptDeadline = Number.POSITIVE_INFINITY;
	let isSliceScheduled = false;

	function handleOneSlice(): void {
		const start = performance.now();
		if (start > interruptDeadline) queue = queue.filter(isInterrupt);

		for (let input = queue.shift(); input; input = queue.shift()) {
			handle(input, input.readAt);
			if (performance.now() - start > TIME_SLICE_MS) break;
		}

		isSliceScheduled = queue.length > 0;
		if (isSliceScheduled) setImmediate(handleOneSlice);
	}

	return function enqueue(inputs) {
		const readAt = performance.now();
		queue = queue.concat(inputs.map((input) => ({ ...input, readAt })));

		if (inputs.some(isInterrupt))
			interruptDeadline = Math.min(interruptDeadline, readAt + INTERRUPT_GRACE_MS);
		if (!isSliceScheduled) handleOneSlice();
	};
}
