import { Text } from 'ink';
import { scoreOf } from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { dateOf, hasBegun } from '../../../core/days.ts';
import { runOn } from '../../../state/challenge/saved-runs.ts';
import type { Size } from '../../art/geometry.ts';
import { Stack } from '../../parts/layout.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { Span } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

/** The smallest cell that holds a score in large digits. */
const LARGE_CELL: Size = { width: 15, height: 6 };
const MIN_HEIGHT_FOR_BORDER = 4;
const MIN_HEIGHT_FOR_GAP = 7;
const BORDER_COLUMNS = 2;

function isLarge(size: Size): boolean {
	return size.width >= LARGE_CELL.width && size.height >= LARGE_CELL.height;
}

/** The score of a finished run. A win has a star, which a large cell shows beside the day's number instead. */
function Score({ run, cellSize }: { run: Run; cellSize: Size }) {
	const { glyphs } = useView();
	const isWon = run.ending === 'goal';
	const tone = isWon ? 'good' : 'accent';

	if (isLarge(cellSize)) {
		return (
			<LargeText tone={tone} width={cellSize.width - BORDER_COLUMNS} height={3}>
				{String(scoreOf(run))}
			</LargeText>
		);
	}
	return <Span tone={tone} bold>{`${isWon ? glyphs.star : ''}${scoreOf(run)}`}</Span>;
}

type DayCellProps = { readonly date: string; readonly isSelected: boolean; readonly size: Size };

/**
 * One day of the calendar: its number, over the score of its daily run. An unfinished run shows dots instead, and
 * a day that was missed shows a cross. Days before the player's first do not count as missed.
 */
export function DayCell({ date, isSelected, size }: DayCellProps) {
	const { state, glyphs, colour } = useView();
	const { challenges } = state.book;
	const today = dateOf(state.now);
	const run = date <= today ? runOn(challenges, date) : undefined;

	function markWithoutScore(): string {
		if (run) return glyphs.more;
		const isMissed = date < today && hasBegun(challenges.days, date);
		return isMissed ? glyphs.cross : '';
	}

	const dayOfMonth = Number(date.slice('YYYY-MM-'.length));
	const star = run?.ending === 'goal' && isLarge(size) ? glyphs.star : '';
	const standsOut = isSelected || date === today;

	return (
		<Stack
			{...size}
			alignItems="center"
			gap={size.height >= MIN_HEIGHT_FOR_GAP ? 1 : 0}
			borderStyle={size.height >= MIN_HEIGHT_FOR_BORDER ? glyphs.box : undefined}
			borderColor={isSelected ? colour.accent : colour.muted}
		>
			<Text inverse={isSelected} bold={isSelected} color={standsOut ? undefined : colour.muted}>
				{` ${dayOfMonth} ${star}`}
			</Text>
			{run?.ending ? <Score run={run} cellSize={size} /> : <Span tone="muted">{markWithoutScore()}</Span>}
		</Stack>
	);
}
