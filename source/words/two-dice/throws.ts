import { WIN_CHANCE } from '../../core/rules/lucky.ts';
import { meanTotal, type Throws, totalsIn, winsIn } from '../../core/simulation/throws.ts';
import type { TwoDice } from '../../state/two-dice/two-dice.ts';
import { seedLine } from '../dice.ts';
import { counted, number, percent } from '../format.ts';
import { totalsLines } from '../share-table.ts';

const WHY_SEVEN = 'Six of the 36 throws make 7 and only one makes 2, so 7 is six times as common.';
const WHY_SETTLES =
	'The share settles: with more throws it tends to lie nearer 2 in 9. But the count tends to drift further from what is expected: nothing is ever "due".';
export const ABOUT_TWO_DICE =
	'Each of the 36 throws is as likely as any other. At any count of throws, 95% of runs have a share between the dotted curves. The share settles because early luck is swamped by later throws, never because it is paid back.';

export const PICTURE_NAMES = { totals: 'Totals', pairs: 'The 36 throws', share: 'Share of 7 or 11' };

/** With fewer throws than this the pictures show nothing yet. */
const ENOUGH_THROWS = 100;

/** What a picture shows, or until it does, what to look out for. */
export function lessonOf(picture: TwoDice['picture'], count: number): string {
	if (count >= ENOUGH_THROWS) return picture === 'share' ? WHY_SETTLES : WHY_SEVEN;
	return picture === 'share'
		? 'Where do you think the line will end up?'
		: 'Which total do you think will come most often?';
}

/** Says how many throws won, and how far that is from 2 in 9, as a share and as a count. */
export function winsLine(throws: Throws): string {
	const { count } = throws;
	const wins = winsIn(throws);
	const gap = wins - count * WIN_CHANCE;
	const size = number(Math.abs(gap), count < 100 ? 1 : 0);
	const off = Number(size) === 0 ? 'just as expected' : `${size} ${gap < 0 ? 'fewer' : 'more'} than expected`;
	return `7 or 11: ${number(wins)} of ${number(count)} (${percent(wins / count, count < 10_000 ? 1 : 2)}), ${off}.`;
}

/** The throws as plain lines. Aloud, the conclusion is first and the totals are a sentence. */
export function twoDiceReport(throws: Throws, spoken: boolean): string[] {
	const totals = totalsLines(totalsIn(throws), spoken);
	const found = [
		winsLine(throws),
		`Mean total: ${number(meanTotal(throws), 3)} (exactly 7 in the long run).`,
	];
	const heading = `${counted(throws.count, 'throw')} of two dice`;
	return [
		...(spoken ? [`${heading}.`, ...found, ...totals] : [heading, '', ...totals, '', ...found]),
		WHY_SEVEN,
		WHY_SETTLES,
		seedLine(throws.seed),
	];
}
