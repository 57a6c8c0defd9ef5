import type { Input } from './key-decoder.ts';
import { CTRL_C } from './sequences.ts';

/** Keys are handled for this long at a time, and then frames, signals and newer input get their turn. */
const SLICE_MS = 30;
/** The keys ahead of a Ctrl+C get this long to take effect. */
const GRACE_MS = 400;

function isInterrupt(input: Input): boolean {
	return 'key' in input && input.key === CTRL_C;
}

/** Hands inputs on in order, without letting any number of them hold up Ctrl+C or a signal. */
export function createInputQueue(handle: (input: Input, readAt: number) => void): (inputs: Input[]) => void {
	let waiting: (Input & { at: number })[] = [];
	let deadline = Number.POSITIVE_INFINITY;
	let scheduled = false;

	function work(): void {
		const start = performance.now();
		if (start > deadline) waiting = waiting.filter(isInterrupt);
		for (let input = waiting.shift(); input; input = waiting.shift()) {
			handle(input, input.at);
			if (performance.now() - start > SLICE_MS) break;
		}
		scheduled = waiting.length > 0;
		if (scheduled) setImmediate(work);
	}

	return (inputs) => {
		const at = performance.now();
		waiting = waiting.concat(inputs.map((input) => ({ ...input, at })));
		if (inputs.some(isInterrupt)) deadline = Math.min(deadline, at + GRACE_MS);
		if (!scheduled) work();
	};
}
