// One day's cell in the calendar of the daily challenge. A day has two runs, each on its own table (set of rules):
// the classic, and the weekday's twist.

import { Text } from 'ink';
import { scoreOf } from '../../../core/challenge/review.ts';
import { type ChallengeTable, tablesOn } from '../../../core/challenge/tables.ts';
import { dateOf, hasDateUpTo } from '../../../core/days.ts';
import { runOn } from '../../../state/challenge/saved-runs.ts';
import { tableTitle } from '../../../words/challenge/tables.ts';
import type { Size } from '../../art/geometry.ts';
import { Stack } from '../../parts/layout.tsx';
import { Span } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

/** A cell needs a row for the day's number, and one for each of its two runs. */
export const MIN_CELL_HEIGHT = 3;

const MIN_HEIGHT_FOR_BORDER = 5;
const MIN_HEIGHT_FOR_GAP = 7;
const MIN_WIDTH_FOR_TITLES = 16;

/** The columns of the longest score with its star, and of the longest title with a space after it. */
const SCORE_WIDTH = 4;
const TITLE_WIDTH = 10;

type RunMarkProps = { readonly date: string; readonly table: ChallengeTable; readonly hasTitle: boolean };

/**
 * The score of a finished run, with a star for a win. An unfinished run shows an ellipsis, and a run that was not
 * begun shows a single dot.
 */
function RunMark({ date, table, hasTitle }: RunMarkProps) {
	const { state, glyphs } = useView();
	const run = runOn(state.book.challenges, date, table);
	const isWon = run?.ending === 'goal';

	function markText(): string {
		if (!run) return glyphs.unlit;
		if (!run.ending) return glyphs.more;
		return `${isWon ? glyphs.star : ''}${scoreOf(run)}`;
	}

	const mark = hasTitle ? markText().padStart(SCORE_WIDTH) : markText();
	const scoreTone = isWon ? 'good' : 'accent';

	return (
		<Text>
			{hasTitle && <Span tone="muted">{tableTitle(table).padEnd(TITLE_WIDTH)}</Span>}
			<Span tone={run?.ending ? scoreTone : 'muted'} bold={run?.ending !== undefined}>
				{mark}
			</Span>
		</Text>
	);
}

type DayCellProps = { readonly date: string; readonly isSelected: boolean; readonly size: Size };

/**
 * One day of the calendar: its number, over the scores of its two runs. A past day on which neither was begun shows
 * a cross, unless it comes before the first day that the player played.
 */
export function DayCell({ date, isSelected, size }: DayCellProps) {
	const { state, glyphs, colour } = useView();
	const { challenges } = state.book;
	const today = dateOf(state.now);
	const tables = tablesOn(date);
	const hasRun = date <= today && tables.some((table) => runOn(challenges, date, table));
	const hasPlayedByThen = hasDateUpTo(challenges.days, date);
	const isMissed = !hasRun && date < today && hasPlayedByThen;

	// With no border, a line through the days' numbers keeps them apart from the scores.
	const hasBorder = size.height >= MIN_HEIGHT_FOR_BORDER;
	const dayLabel = ` ${Number(date.slice('YYYY-MM-'.length))} `;
	const lineWidth = hasBorder ? 0 : size.width - dayLabel.length;
	const standsOut = isSelected || date === today;

	return (
		<Stack
			{...size}
			alignItems="center"
			borderStyle={hasBorder ? glyphs.box : undefined}
			borderColor={isSelected ? colour.accent : colour.muted}
		>
			<Text>
				<Span tone="muted">{glyphs.box.top.repeat(Math.ceil(lineWidth / 2))}</Span>
				<Text inverse={isSelected} bold={standsOut} color={standsOut ? undefined : colour.muted}>
					{dayLabel}
				</Text>
				<Span tone="muted">{glyphs.box.top.repeat(Math.floor(lineWidth / 2))}</Span>
			</Text>
			<Stack alignItems="center" marginTop={size.height >= MIN_HEIGHT_FOR_GAP ? 1 : 0}>
				{isMissed && <Span tone="muted">{glyphs.cross}</Span>}
				{hasRun &&
					tables.map((table) => (
						<RunMark
							key={table.name}
							date={date}
							table={table}
							hasTitle={size.width >= MIN_WIDTH_FOR_TITLES}
						/>
					))}
			</Stack>
		</Stack>
	);
}
