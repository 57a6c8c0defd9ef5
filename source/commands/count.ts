import { parseWhole } from '../core/input/whole-number.ts';
import { type Count, parseCountTimes, parseCountTo, parseRisingInterval } from '../core/rules/count.ts';
import { countChunks, NUMBERS_PER_CHUNK } from '../words/count/count.ts';
import { BadInput, type Context, required } from './context.ts';
import { stream } from './progress.ts';

type Given = { start: string; interval: string; max?: string; times?: string };

function countOf({ start, interval, max, times }: Given): Count {
	const from = required(parseWhole(start), '--start');
	if (max !== undefined && times === undefined) {
		return required(parseCountTo(from, required(parseRisingInterval(interval), '--interval'), max), '--max');
	}
	if (times !== undefined && max === undefined) {
		return required(parseCountTimes(from, required(parseWhole(interval), '--interval'), times), '--times');
	}
	throw new BadInput('count needs either --max or --times, and not both.');
}

/** `count`: a count to a maximum or of so many numbers, streamed as one line. */
export function count(context: Context, given: Given): Promise<void> {
	if (context.json) throw new BadInput('count has no --json form: it prints bare numbers.');
	const numbers = countOf(given);
	return stream(context, () => countChunks(numbers), Number(numbers.length) / NUMBERS_PER_CHUNK);
}
