// The `odds roll` command, which gives the exact odds of the totals of any dice, in one throw or in many.
// A "handful" is the dice that are thrown together, and a "hit" is a throw that makes a total named by `--total`.
import { MAX_SIDES, MIN_SIDES } from '../core/fair/die.ts';
import { tidy } from '../core/input/tidy.ts';
import { parseInRange, parseWhole } from '../core/input/whole-number.ts';
import {
	type Handful,
	type HitOdds,
	hitOddsOf,
	MAX_HANDFUL_DICE,
	MAX_THROWS,
	type ManyThrowsOdds,
	manyThrowsOddsOf,
	oddsOfEachTotal,
	type TotalOdds,
} from '../core/odds/roll.ts';
import { counted } from '../words/format.ts';
import { allTotalsLines, fractionText, handfulName, hitOddsLines } from '../words/lab/roll-odds.ts';
import { excerpt } from '../words/visible.ts';
import { BadInput, type CommandContext, printResult, valueOrThrow } from './context.ts';

/** The options of `odds roll`, as they were typed. `catalogue.ts` describes each. */
type RollOddsOptions = {
	dice: string;
	sides: string;
	total?: string[];
	throws?: string;
	times?: string;
};

/** One item of `--total`: a total such as `7`, or a range such as `10-12`. */
const TOTAL_OR_RANGE = /^(?<first>\d+)(?:-(?<last>\d+))?$/;

const HOW_TO_LIST_TOTALS = 'write a list such as 7,11 or a range such as 10-12.';

/** Rejects an option that means nothing without another. */
function rejectLoneOptions({ total, throws, times }: RollOddsOptions): void {
	if (times !== undefined && throws === undefined) {
		throw new BadInput('--times needs --throws, to say how often the dice are thrown.');
	}
	if (throws !== undefined && total === undefined) {
		throw new BadInput('--throws needs --total, to say which totals count.');
	}
}

function readHandful(options: RollOddsOptions): Handful {
	return {
		dice: valueOrThrow(parseInRange(options.dice, 'dice', 1, MAX_HANDFUL_DICE), '--dice'),
		sides: valueOrThrow(parseInRange(options.sides, 'sides', MIN_SIDES, MAX_SIDES), '--sides'),
	};
}

function readTotal(digits: string, handful: Handful): number {
	const total = Number(digits);
	const lowest = handful.dice;
	const highest = handful.dice * handful.sides;
	if (total >= lowest && total <= highest) return total;

	const reason = `${handfulName(handful)} cannot make ${excerpt(digits)}`;
	throw new BadInput(`--total: ${reason}. The totals run from ${lowest} to ${highest}.`);
}

/** The totals that one item of `--total` stands for. A range may run either way. */
function readTotalOrRange(item: string, handful: Handful): number[] {
	const { first, last } = TOTAL_OR_RANGE.exec(item)?.groups ?? {};
	if (first === undefined) {
		throw new BadInput(`--total: "${excerpt(item)}" is not a total: ${HOW_TO_LIST_TOTALS}`);
	}

	const ends = [first, last ?? first].map((digits) => readTotal(digits, handful));
	const lowest = Math.min(...ends);
	const highest = Math.max(...ends);
	return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}

/** Reads the arguments of `--total`. A total that is named twice counts once. */
function readHitTotals(texts: readonly string[], handful: Handful): Set<number> {
	const withTightRanges = tidy(texts.join(' ')).replaceAll(' - ', '-');
	const items = withTightRanges.split(/[ ,;]+/).filter(Boolean);
	if (items.length === 0) throw new BadInput(`--total is empty: ${HOW_TO_LIST_TOTALS}`);

	return new Set(items.flatMap((item) => readTotalOrRange(item, handful)));
}

function readTimes(text: string, throws: number): number {
	const times = valueOrThrow(parseWhole(text), '--times');
	if (times > throws) {
		const howOften = `${counted(times, 'time')} in ${counted(throws, 'throw')}`;
		throw new BadInput(`--times: A total cannot come ${howOften}.`);
	}
	// Only a negative number is left to refuse.
	return valueOrThrow(parseInRange(text, 'times', 0, throws), '--times');
}

/** The odds that `--throws` and `--times` ask for, or undefined without them. */
function askedManyThrows(hit: HitOdds, options: RollOddsOptions): ManyThrowsOdds | undefined {
	if (options.throws === undefined) return undefined;

	const throws = valueOrThrow(parseInRange(options.throws, 'throws', 1, MAX_THROWS), '--throws');
	return manyThrowsOddsOf(hit, throws, readTimes(options.times ?? '1', throws));
}

/** What `--json` prints. It has the same keys whatever was asked. `many` holds its chances as logarithms. */
function jsonOf(
	handful: Handful,
	totals: readonly TotalOdds[],
	hit?: HitOdds,
	many?: ManyThrowsOdds,
): object {
	return {
		...handful,
		totals: totals.map(({ total, chance }) => ({ total, chance })),
		chance: hit?.chance ?? null,
		fraction: hit ? fractionText(hit.hitFraction) : null,
		throws: many?.throws ?? null,
		times: many?.times ?? null,
		exactly: many ? Math.exp(many.exactly.log) : null,
		atLeast: many ? Math.exp(many.atLeast.log) : null,
		atMost: many ? Math.exp(many.atMost.log) : null,
	};
}

/** Runs `odds roll`. It lists every total, unless `--total` picks some to give the chance of. */
export function runOddsRoll(context: CommandContext, options: RollOddsOptions): Promise<void> {
	rejectLoneOptions(options);
	const handful = readHandful(options);
	const totals = oddsOfEachTotal(handful);

	if (options.total === undefined) {
		return printResult(context, jsonOf(handful, totals), () =>
			allTotalsLines(handful, totals, context.forScreenReader),
		);
	}

	const hit = hitOddsOf(handful, readHitTotals(options.total, handful));
	const manyThrows = askedManyThrows(hit, options);
	const json = jsonOf(handful, totals, hit, manyThrows);
	return printResult(context, json, () => hitOddsLines(handful, hit, manyThrows, context.forScreenReader));
}
