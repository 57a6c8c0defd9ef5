import { facesAt, Stream } from '../core/dice/faces.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { MAX_WITHIN } from '../core/odds/waiting.ts';
import { seedLine } from '../words/seed.ts';
import { safeJson } from '../words/visible.ts';
import { type CommandContext, commandSeed, printRemark, valueOrThrow } from './context.ts';
import { streamOutput } from './progress.ts';

/** This is as many rolls as the `odds` command can be asked about. */
const MAX_FACES_PRINTED = MAX_WITHIN;

/** Yields the first `count` faces of a seed as digits, a block at a time. */
function* faceBlocks(seed: string, count: number): Generator<string> {
	for (let start = 0; start < count; start += Stream.BlockFaces) {
		yield facesAt(seed, start, Math.min(Stream.BlockFaces, count - start));
	}
}

function* facesAsLine(seed: string, count: number): Generator<string> {
	yield* faceBlocks(seed, count);
	yield '\n';
}

/** The JSON is written by hand, because the faces may be too many to hold in one string. */
function* facesAsJson(seed: string, count: number): Generator<string> {
	yield `{"seed":${safeJson(seed)},"count":${count},"faces":"`;
	yield* faceBlocks(seed, count);
	yield '"}\n';
}

/** Runs `faces`, which prints the first faces that a seed gives. */
export function runFaces(context: CommandContext, options: { count: string }): Promise<void> {
	const count = valueOrThrow(parseInRange(options.count, 'faces', 1, MAX_FACES_PRINTED), '--count');
	const seed = commandSeed(context);
	const isSeedRandom = !context.seeds.given;
	if (isSeedRandom && !context.json) printRemark(seedLine(seed));

	const format = context.json ? facesAsJson : facesAsLine;
	const blockCount = count / Stream.BlockFaces;
	return streamOutput(context, blockCount, () => format(seed, count));
}
