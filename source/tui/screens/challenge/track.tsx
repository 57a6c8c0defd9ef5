import { REROLLS, type Run } from '../../../core/challenge/run.ts';
import type { Glyphs } from '../../glyphs.ts';
import { Panel } from '../../parts/panel.tsx';
import { Picture } from '../../parts/picture.tsx';
import { useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';
import { trackLines } from './track-lines.ts';

/** The rerolls that are left, as a number and as a row of tokens. */
export function rerollsText(left: number, { held, spent }: Glyphs): string {
	return `Rerolls ${left} ${held.repeat(left)}${spent.repeat(REROLLS - left)}`;
}

/** A run's twelve payouts. Given the rerolls left, it has a frame that shows them. */
export function Track({ run, rerolls, height = 2 }: { run: Run; rerolls?: number; height?: number }) {
	const { glyphs } = useTheme();
	const { rows } = useRoom();
	const track = (
		<Picture height={rows >= 44 ? 5 : height} draw={(size, theme) => trackLines(run, size, theme)} />
	);
	if (rerolls === undefined) return track;
	return (
		<Panel title="What each throw pays" note={[[rerollsText(rerolls, glyphs), 'accent']]}>
			{track}
		</Panel>
	);
}
