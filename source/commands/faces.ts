import { facesAt, Stream } from '../core/dice/faces.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { MAX_WITHIN } from '../core/odds/waiting.ts';
import { seedLine } from '../words/dice.ts';
import { safeJson } from '../words/visible.ts';
import { type Context, remark, required, seedOf } from './context.ts';
import { stream } from './progress.ts';

/** `faces`: the start of a seed's stream, a block at a time. */
export function faces(context: Context, given: { count: string }): Promise<void> {
	const count = required(parseInRange(given.count, 'faces', 1, MAX_WITHIN), '--count');
	const seed = seedOf(context);
	if (!context.seeds.given && !context.json) remark(seedLine(seed));
	return stream(
		context,
		function* () {
			if (context.json) yield `{"seed":${safeJson(seed)},"count":${count},"faces":"`;
			for (let done = 0; done < count; done += Stream.BlockFaces) {
				yield facesAt(seed, done, Math.min(Stream.BlockFaces, count - done));
			}
			yield context.json ? '"}\n' : '\n';
		},
		count / Stream.BlockFaces,
	);
}
