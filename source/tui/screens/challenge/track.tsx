import { changeOf, REROLLS, type Run, wins } from '../../../core/challenge/run.ts';
import { Grid, type Size } from '../../art/grid.ts';
import type { Glyphs } from '../../glyphs.ts';
import { Panel } from '../../parts/layout.tsx';
import { Picture } from '../../parts/picture.tsx';
import { BOLD, INVERSE, type Theme, useTheme } from '../../theme.ts';

/** The rerolls that are left, as a number and as a row of tokens. */
export function rerollsText(left: number, { held, spent }: Glyphs): string {
	return `Rerolls ${left} ${held.repeat(left)}${spent.repeat(REROLLS - left)}`;
}

/** A run's twelve payouts. Given the rerolls left, it has a frame that shows them. */
export function Track({ run, rerolls, height = 2 }: { run: Run; rerolls?: number; height?: number }) {
	const { glyphs } = useTheme();
	const track = <Picture height={height} draw={(size, theme) => trackLines(run, size, theme)} />;
	if (rerolls === undefined) return track;
	return (
		<Panel title="What each throw pays" note={[[rerollsText(rerolls, glyphs), 'accent']]}>
			{track}
		</Panel>
	);
}

const WIDEST = 12;

/** Draws the payouts in a row, with the next throw marked, and under each one before it what it won or lost. */
function trackLines({ pays, throws, ending }: Run, size: Size, { glyphs, code }: Theme): string[] {
	const grid = new Grid(size);
	const each = Math.min(WIDEST, Math.floor(size.width / pays.length));
	const left = (size.width - each * pays.length) >> 1;
	for (const [index, times] of pays.entries()) {
		const put = (row: number, text: string, ...codes: string[]) =>
			grid.put(left + index * each + ((each - text.length + 1) >> 1), row, text, ...codes);
		const label = each > 3 ? ` ${times}${glyphs.times} ` : `${times}${glyphs.times}`;
		const thrown = throws[index];
		const isNext = index === throws.length && !ending;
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
