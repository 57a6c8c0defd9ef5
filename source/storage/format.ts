import * as v from 'valibot';
import { MAX_SIDES, MIN_SIDES } from '../core/fair/die.ts';
import { MAX_ROLLS } from '../core/fair/input.ts';
import { RULE_SETS, TOTALS } from '../core/rules/lucky.ts';
import { MAX_FACES } from '../core/rules/sequence.ts';
import type { Dated } from '../state/records/book.ts';

/** Each kind of line has the version that brought it in, so that an earlier release reads all that it can. */
const VERSIONS = { game: 1, search: 1, challenge: 2, rolls: 3 } as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const date = v.pipe(v.string(), v.isoDate());

const timestamp = v.pipe(
	v.string(),
	v.isoTimestamp(),
	v.check((at) => !Number.isNaN(Date.parse(at))),
);

const common = { at: timestamp, seed: v.pipe(v.string(), v.nonEmpty()), seeded: v.boolean() };

const line = v.variant('kind', [
	v.object({
		...common,
		version: v.literal(VERSIONS.game),
		kind: v.literal('game'),
		rules: v.picklist(RULE_SETS),
		cash: count,
		peak: count,
		totals: v.pipe(
			v.array(count),
			v.length(TOTALS.length),
			v.someItem((times) => times > 0),
		),
	}),
	v.pipe(
		v.object({
			...common,
			version: v.literal(VERSIONS.search),
			kind: v.literal('search'),
			pattern: v.pipe(v.string(), v.regex(/^[1-6]+$/), v.maxLength(MAX_FACES)),
			rolls: count,
		}),
		v.check(({ pattern, rolls }) => rolls >= pattern.length),
	),
	v.pipe(
		v.object({
			...common,
			version: v.literal(VERSIONS.challenge),
			kind: v.literal('challenge'),
			daily: v.boolean(),
			moves: v.pipe(v.array(v.union([count, v.picklist(['reroll', 'pass'])])), v.nonEmpty()),
		}),
		v.check(({ daily, seed }) => !daily || v.is(date, seed)),
	),
	v.pipe(
		v.object({
			version: v.literal(VERSIONS.rolls),
			at: timestamp,
			kind: v.literal('rolls'),
			die: v.union([v.literal('totals'), v.pipe(count, v.minValue(MIN_SIDES), v.maxValue(MAX_SIDES))]),
			add: v.array(v.pipe(v.number(), v.integer(), v.minValue(-MAX_ROLLS), v.maxValue(MAX_ROLLS))),
			since: v.optional(timestamp),
		}),
		v.check(({ die, add }) => (die !== 'totals' ? add.length === die : add.length === TOTALS.length)),
	),
]);

/** Writes an entry as one line of the history, without its line ending. */
export function formatLine({ at, ...entry }: Dated): string {
	return JSON.stringify({ version: VERSIONS[entry.kind], at, ...entry });
}

/** Reads one line of the history. A damaged line, or one of a later version, gives nothing. */
export function parseLine(text: string): Dated | undefined {
	try {
		const result = v.safeParse(line, JSON.parse(text));
		return result.success ? result.output : undefined;
	} catch {
		return undefined;
	}
}
