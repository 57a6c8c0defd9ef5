// The format of the history. Each line is one entry, written as a JSON object with a `version` and a `kind`.
// The "challenge" is a short betting game, and a "run" is one play of it. Its "table" is the set of rules that it is
// played by: the classic one, or a variant called a "twist".

import * as v from 'valibot';
import { CHALLENGE_TABLES, isTwist } from '../core/challenge/tables.ts';
import { MAX_ROLLS, MAX_SIDES, MIN_SIDES } from '../core/fair/die.ts';
import { RULE_SETS } from '../core/rules/lucky.ts';
import { MAX_FACES } from '../core/rules/sequence.ts';
import { TOTALS } from '../core/rules/two-dice.ts';
import type { Dated, Entry } from '../state/records/entry.ts';

/**
 * Each kind of entry is written with the version of the format that introduced it, not with the latest version.
 * An earlier release can therefore still read every kind of entry that it knows. A run on a twist is of the kind
 * `challenge`, but has a version of its own, so that an earlier release does not take it for a run on the classic table.
 */
const VERSIONS = { game: 1, search: 1, challenge: 2, rolls: 3, twist: 4 } as const;

const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const dateSchema = v.pipe(v.string(), v.isoDate());

const timestampSchema = v.pipe(
	v.string(),
	v.isoTimestamp(),
	v.check((timestamp) => !Number.isNaN(Date.parse(timestamp))),
);

/** The fields shared by games, searches and challenges. `seeded` is true if the player chose the seed. */
const commonFields = { at: timestampSchema, seed: v.pipe(v.string(), v.nonEmpty()), seeded: v.boolean() };

/** A finished game. `totals` counts the rolls of each total from 2 to 12, and there must be at least one roll. */
const gameSchema = v.object({
	...commonFields,
	version: v.literal(VERSIONS.game),
	kind: v.literal('game'),
	rules: v.picklist(RULE_SETS),
	cash: countSchema,
	peak: countSchema,
	totals: v.pipe(
		v.array(countSchema),
		v.length(TOTALS.length),
		v.someItem((times) => times > 0),
	),
});

/** A finished search, which cannot have taken fewer rolls than its pattern has faces. */
const searchSchema = v.pipe(
	v.object({
		...commonFields,
		version: v.literal(VERSIONS.search),
		kind: v.literal('search'),
		pattern: v.pipe(v.string(), v.regex(/^[1-6]+$/), v.maxLength(MAX_FACES)),
		rolls: countSchema,
	}),
	v.check(({ pattern, rolls }) => rolls >= pattern.length),
);

/**
 * The fields of a run of the challenge on any table. A move that is a number is a stake.
 * A `daily` run is the one counted run of its date and table, and any other run is practice.
 */
const runFields = {
	...commonFields,
	kind: v.literal('challenge'),
	daily: v.boolean(),
	moves: v.pipe(v.array(v.union([countSchema, v.picklist(['reroll', 'pass'])])), v.nonEmpty()),
};

const TWIST_NAMES = CHALLENGE_TABLES.filter(isTwist).map(({ name }) => name);

/** The seed of a daily run must be a date. */
function hasFittingSeed({ daily, seed }: { daily: boolean; seed: string }): boolean {
	return !daily || v.is(dateSchema, seed);
}

const classicRunSchema = v.pipe(
	v.object({ ...runFields, version: v.literal(VERSIONS.challenge) }),
	v.check((run) => hasFittingSeed(run)),
);

const twistRunSchema = v.pipe(
	v.object({ ...runFields, version: v.literal(VERSIONS.twist), table: v.picklist(TWIST_NAMES) }),
	v.check((run) => hasFittingSeed(run)),
);

const challengeSchema = v.variant('version', [classicRunSchema, twistRunSchema]);

/**
 * A change to the counts of the player's own die. `die` is its number of sides, or `totals` for a pair of dice.
 * `add` holds one number for each face, which is negative where rolls were taken away.
 * `since` is set by an undo, and is when the rolls that it puts back were first saved.
 */
const rollsSchema = v.pipe(
	v.object({
		version: v.literal(VERSIONS.rolls),
		at: timestampSchema,
		kind: v.literal('rolls'),
		die: v.union([v.literal('totals'), v.pipe(countSchema, v.minValue(MIN_SIDES), v.maxValue(MAX_SIDES))]),
		add: v.array(v.pipe(v.number(), v.integer(), v.minValue(-MAX_ROLLS), v.maxValue(MAX_ROLLS))),
		since: v.optional(timestampSchema),
	}),
	v.check(({ die, add }) => add.length === (die === 'totals' ? TOTALS.length : die)),
);

const entrySchema = v.variant('kind', [gameSchema, searchSchema, challengeSchema, rollsSchema]);

function versionOf(entry: Entry): number {
	const isTwistRun = entry.kind === 'challenge' && entry.table !== undefined;
	return isTwistRun ? VERSIONS.twist : VERSIONS[entry.kind];
}

/** Writes an entry as one line of the history, without its line ending. */
export function formatLine({ at, ...entry }: Dated): string {
	return JSON.stringify({ version: versionOf(entry), at, ...entry });
}

/** Reads one line of the history. Returns undefined for a damaged line, or for a line of a later version. */
export function parseLine(text: string): Dated | undefined {
	try {
		const result = v.safeParse(entrySchema, JSON.parse(text));
		return result.success ? result.output : undefined;
	} catch {
		return undefined;
	}
}
