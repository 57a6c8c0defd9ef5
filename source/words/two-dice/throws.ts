// The wording of the "Two dice" experiment, which throws a pair of dice many times to show why 7 is the commonest total.
// A throw of 7 or 11 is called a win, as in the game. Its chance is 2 in 9.

import { WIN_CHANCE } from '../../core/rules/lucky.ts';
import { meanTotal, type Throws, totalsIn, winsIn } from '../../core/simulation/throws.ts';
import type { ChartKind } from '../../state/two-dice/two-dice.ts';
import { counted, number, percent } from '../format.ts';
import { seedLine } from '../seed.ts';
import { totalsLines } from '../share-table.ts';

const WHY_SEVEN_IS_COMMONEST =
	'Six of the 36 throws make 7 and only one makes 2, so 7 is six times as common.';
const WHY_SHARE_SETTLES =
	'The share settles: with more throws it tends to lie nearer 2 in 9. But the count tends to drift further from what is expected: nothing is ever "due".';
export const ABOUT_TWO_DICE =
	'Each of the 36 throws is as likely as any other. At any count of throws, 95% of runs have a share between the dotted curves. The share settles because early luck is swamped by later throws, never because it is paid back.';

/** The experiment's last line, which leads on to the next experiment. */
export const ON_TO_REAL_DICE = 'To test real dice, choose "Is this die fair?", number 5 in the Odds lab.';

export const CHART_NAMES = { totals: 'Totals', pairs: 'The 36 throws', share: 'Share of 7 or 11' };

/** With fewer throws than this, the charts show no clear shape yet. */
const MIN_THROWS_FOR_LESSON = 100;

/** From this many throws, the gap between the wins and the expected wins is written with no decimal. */
const THROWS_FOR_WHOLE_GAP = 100;
/** From this many throws, the share of wins is written with two decimals. */
const THROWS_FOR_TWO_DECIMALS = 10_000;

/** The lesson that a chart teaches. Until there are enough throws to see it, a question to think about instead. */
export function lessonOf(chart: ChartKind, throwCount: number): string {
	const hasEnoughThrows = throwCount >= MIN_THROWS_FOR_LESSON;

	if (chart === 'share') {
		return hasEnoughThrows ? WHY_SHARE_SETTLES : 'Where do you think the line will end up?';
	}
	return hasEnoughThrows ? WHY_SEVEN_IS_COMMONEST : 'Which total do you think will come most often?';
}

/** Compares a number of wins with the expected number: `12 fewer than expected`. */
function gapPhrase(wins: number, throwCount: number): string {
	const gap = wins - throwCount * WIN_CHANCE;
	const roundedSize = number(Math.abs(gap), throwCount < THROWS_FOR_WHOLE_GAP ? 1 : 0);
	if (Number(roundedSize) === 0) return 'just as expected';

	return `${roundedSize} ${gap < 0 ? 'fewer' : 'more'} than expected`;
}

/** Says how many throws were 7 or 11, as a count and as a share, and how far that is from the expected 2 in 9. */
export function winsLine(throws: Throws): string {
	const { count } = throws;
	const wins = winsIn(throws);
	const share = percent(wins / count, count < THROWS_FOR_TWO_DECIMALS ? 1 : 2);
	return `7 or 11: ${number(wins)} of ${number(count)} (${share}), ${gapPhrase(wins, count)}.`;
}

/** Reports the throws in plain text. A screen reader gets the findings first, and the totals as a sentence. */
export function twoDiceReport(throws: Throws, isSpoken: boolean): string[] {
	const heading = `${counted(throws.count, 'throw')} of two dice`;
	const totals = totalsLines(totalsIn(throws), isSpoken);
	const findings = [
		winsLine(throws),
		`Mean total: ${number(meanTotal(throws), 3)} (exactly 7 in the long run).`,
	];
	const closing = [WHY_SEVEN_IS_COMMONEST, WHY_SHARE_SETTLES, seedLine(throws.seed)];

	if (isSpoken) return [`${heading}.`, ...findings, ...totals, ...closing];
	return [heading, '', ...totals, '', ...findings, ...closing];
}
