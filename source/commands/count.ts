import { parseWhole } from '../core/input/whole-number.ts';
import { type Count, parseCountTimes, parseCountTo, parseRisingInterval } from '../core/rules/count.ts';
import { countChunks, NUMBERS_PER_CHUNK } from '../words/count/count.ts';
import { BadInput, type CommandContext, valueOrThrow } from './context.ts';
import { streamOutput } from './progress.ts';

/** The options of `count`, as they were typed. */
type CountOptions = { start: string; interval: string; max?: string; times?: string };

function readCountOptions(options: CountOptions): Count {
	const { max, times } = options;
	const start = valueOrThrow(parseWhole(options.start), '--start');

	if (max !== undefined && times === undefined) {
		const interval = valueOrThrow(parseRisingInterval(options.interval), '--interval');
		return valueOrThrow(parseCountTo(start, interval, max), '--max');
	}

	if (times !== undefined && max === undefined) {
		const interval = valueOrThrow(parseWhole(options.interval), '--interval');
		return valueOrThrow(parseCountTimes(start, interval, times), '--times');
	}

	throw new BadInput('count needs either --max or --times, and not both.');
}

/** Runs `count`, which prints evenly spaced numbers on one line, up to `--max` or as many as `--times`. */
export function runCount(context: CommandContext, options: CountOptions): Promise<void> {
	if (context.json) throw new BadInput('count has no --json form: it prints bare numbers.');

	const count = readCountOptions(options);
	const expectedChunks = Number(count.length) / NUMBERS_PER_CHUNK;
	return streamOutput(context, expectedChunks, () => countChunks(count));
}
