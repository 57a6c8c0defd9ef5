import { changeOf, type Run, wins } from '../../../core/challenge/run.ts';
import { Grid, type Size } from '../../art/grid.ts';
import { BOLD, INVERSE, type Theme } from '../../theme.ts';

const WIDEST = 12;

/** Draws the payouts in a row, with the next throw marked, and under each one before it what it won or lost. Spare rows show them as bars. */
export function trackLines({ pays, throws, ending }: Run, size: Size, { glyphs, code }: Theme): string[] {
	const grid = new Grid(size);
	const each = Math.min(WIDEST, Math.floor(size.width / pays.length));
	const left = (size.width - each * pays.length) >> 1;
	const bars = Math.max(0, size.height - 2);
	const steps = glyphs.rising.length - 1;
	for (const [index, times] of pays.entries()) {
		const put = (row: number, text: string, ...codes: string[]) =>
			grid.put(left + index * each + ((each - text.length + 1) >> 1), bars + row, text, ...codes);
		const label = each > 3 ? ` ${times}${glyphs.times} ` : `${times}${glyphs.times}`;
		const thrown = throws[index];
		const isNext = index === throws.length && !ending;
		const filled = Math.round((bars * steps * times) / Math.max(...pays));
		for (let row = 0; row * steps < filled; row++) {
			const block = glyphs.rising.charAt(Math.min(steps, filled - row * steps));
			put(
				-1 - row,
				block.repeat(label.length),
				isNext ? code.accent : thrown || ending ? code.muted : code.exact,
			);
		}
		if (thrown) {
			const won = wins(thrown.dice);
			const again = thrown.answer === 'reroll' ? glyphs.spent : '';
			const amount = each > 5 ? `${won ? '+' : ''}${changeOf(thrown)}` : won ? glyphs.star : '-';
			put(0, label, code.muted);
			put(1, amount + again, won ? BOLD : '', won ? code.good : code.muted);
		} else if (isNext) {
			put(0, label, BOLD, INVERSE, code.accent);
			put(1, glyphs.here, code.accent);
		} else put(0, label, times > 4 ? BOLD : '', ending ? code.muted : '');
	}
	return grid.lines();
}
