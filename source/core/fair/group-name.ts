// A group of pupils may put its name before its counts: `Ann and Bo: 8 12 9 11 10 10`. The colon is needed,
// because a name may end in a number, as `Pair 3` does.

import { tidy } from '../input/tidy.ts';

export type NamedCounts = { readonly name: string; readonly countsText: string };

/** Counts start with a digit, and have neither the slash nor the dot of a path such as `C:7a.csv`. */
const NAMED_COUNTS = /^(?<name>[^:]+?) ?: ?(?<countsText>\d[^:./\\]*)$/;

/** These words say how to read the numbers after them, so they are never taken for a name. */
const KEYWORDS = /^(add|(add )?(rolls|counts))$/i;

/** Splits one line into a name and the text of its counts. Gives undefined if it has no name. */
export function splitNamedCounts(line: string): NamedCounts | undefined {
	const { name, countsText } = NAMED_COUNTS.exec(tidy(line))?.groups ?? {};
	if (name === undefined || countsText === undefined || KEYWORDS.test(name)) return undefined;

	return { name, countsText };
}
