// The sidebar of the review that follows a run of the challenge. For each throw, luck is how far the dice moved the
// chance of reaching the goal, and cost is how far the player's decisions lowered it, both in percentage points.

import { gradeOf, type Review, type ReviewedThrow } from '../../../core/challenge/review.ts';
import { signedPoints } from '../../../words/challenge/points.ts';
import { changeText, costCell } from '../../../words/challenge/review.ts';
import { dollars } from '../../../words/format.ts';
import { axisPercent, countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';
import type { Glyphs } from '../../glyphs.ts';
import { ChartPanel } from '../../parts/charts.tsx';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Table, type TableCell } from '../../parts/table.tsx';
import { useView } from '../../view.ts';
import { GRADE_TONES } from './reasons.tsx';

const THROW_HEADINGS = ['', 'Pays', 'Change', 'Luck', 'Cost'];

/** The chart is shown only if the window has this many rows besides one for each throw. */
const MIN_SPARE_ROWS_FOR_CHART = 17;

/** The chart's horizontal axis spans this many throws even if the run was shorter. */
const MIN_THROWS_ON_AXIS = 4;

/** The chance of reaching the goal with best play, at the start and after each throw. */
function chanceChart({ chanceAtStart, throws }: Review): LineChart {
	const chances = [chanceAtStart, ...throws.map(({ chance }) => chance)];
	return {
		points: chances.map((chance, throwsMade) => [throwsMade, chance]),
		x: countingAxis(Math.max(MIN_THROWS_ON_AXIS, throws.length), ''),
		y: { low: 0, high: 1, greatestPossible: 1, label: axisPercent },
	};
}

/** A throw's row in the table. `Change` is what it did to the cash. The selected throw is bold, and has a pointer. */
function throwRow(reviewed: ReviewedThrow, selected: ReviewedThrow | undefined, glyphs: Glyphs): TableCell[] {
	const { thrown, luck } = reviewed;
	const isSelected = reviewed === selected;
	const pointer = isSelected ? glyphs.pointer : ' ';
	const throwNumber = String(thrown.from.throwsMade + 1).padStart(2);
	const rerollMark = thrown.answer === 'reroll' ? glyphs.rerollUsed : ' ';

	return [
		{ text: pointer + throwNumber, tone: isSelected ? 'accent' : 'muted', bold: isSelected },
		{ text: `${thrown.pays}${glyphs.times}`, bold: isSelected },
		{ text: changeText(thrown) + rerollMark, bold: isSelected },
		{ text: signedPoints(luck), tone: 'exact', bold: isSelected },
		{ text: costCell(reviewed), tone: GRADE_TONES[gradeOf(reviewed)], bold: isSelected },
	];
}

type ReviewSidebarProps = {
	readonly review: Review;
	/** The cash that the run had to reach, in dollars. */
	readonly goal: number;
	/** The one of `review.throws` whose page is open, if any is. */
	readonly selected: ReviewedThrow | undefined;
	readonly width: number;
};

/** The column beside a review's pages: a table of all the throws, under a chart of the chance where that fits. */
export function ReviewSidebar({ review, goal, selected, width }: ReviewSidebarProps) {
	const { rows, glyphs } = useView();
	const hasChart = rows - review.throws.length >= MIN_SPARE_ROWS_FOR_CHART;
	const throwRows = review.throws.map((reviewed) => throwRow(reviewed, selected, glyphs));

	return (
		<Stack width={width}>
			{hasChart && <ChartPanel title={`Chance of ${dollars(goal)}, by throw`} chart={chanceChart(review)} />}
			<Panel title="Throws" note={`${glyphs.rerollUsed} rerolled`} flexGrow={hasChart ? 0 : 1} paddingX={0}>
				<Table headings={THROW_HEADINGS} rows={throwRows} align="rrrrr" />
			</Panel>
		</Stack>
	);
}
