// In a school class, each group of pupils rolls a die and reports how often each face came up. This list of the groups
// stands beside the chart while those counts are entered. A group is "unlike" if its total of rolls is out of line.

import { Box } from 'ink';
import { type Die, facesOf, kindOf } from '../../../core/fair/die.ts';
import { sum } from '../../../core/sum.ts';
import { compareRollCounts, type Group } from '../../../state/fair/groups.ts';
import { otherRollsNote } from '../../../words/fair/groups.ts';
import { counted, number } from '../../../words/format.ts';
import { cutShort } from '../../../words/visible.ts';
import { Panel } from '../../parts/panel.tsx';
import { Table, type TableCell } from '../../parts/table.tsx';
import { useMeasure } from '../../parts/use-measure.ts';
import type { Tone } from '../../theme.ts';
import { useView } from '../../view.ts';

type GroupsProps = { readonly groups: readonly Group[]; readonly die: Die };

/** The chart beside the list keeps at least this many columns, which hold its legend on one row. */
const MIN_CHART_WIDTH = 38;

/** Names need more room, so beside them the chart makes do with this many, and its legend may take two rows. */
const MIN_CHART_WIDTH_BESIDE_NAMES = 30;

/** A name gets up to this many columns, and is cut to as few as `MIN_NAME_WIDTH` to make room for the counts. */
const MAX_NAME_WIDTH = 16;
const MIN_NAME_WIDTH = 6;

/** The dots that end a name which was cut short. */
const DOTS_WIDTH = 3;

/**
 * The columns of the panel's frame. `WIDTH_WITHOUT_COUNTS` includes them, so a window that draws no frame adds them
 * back.
 */
const FRAME_WIDTH = 4;

/** The panel is wide enough for its title and its note. */
const MIN_PANEL_WIDTH = 36;

/** The columns of the panel's sides and padding, the pointer and the group's number, and the total with its mark. */
const WIDTH_WITHOUT_COUNTS = 20;

/** The table's headings and one group. */
const MIN_LIST_HEIGHT = 2;

/** The width of the list with a column for each face. Each is as wide as the longest count or face, and a gap. */
function widthWithCounts({ groups, die }: GroupsProps): number {
	const figures = [...facesOf(kindOf(die)), ...groups.flatMap(({ counts }) => Math.max(...counts))];
	const widestFigure = String(Math.max(...figures)).length;
	return WIDTH_WITHOUT_COUNTS + die.counts.length * (widestFigure + 1);
}

/** Whether the list shows the counts, and how many columns it gives to names, which is 0 if there are none. */
type Layout = { readonly showsCounts: boolean; readonly nameWidth: number };

/** Fits the list into some columns. Long names are cut short first, and only then are the counts left out. */
function layoutWithin(room: number, { groups, die }: GroupsProps): Layout {
	const longestName = Math.max(...groups.map(({ name = '' }) => name.length));
	const wantedWidth = Math.min(longestName, MAX_NAME_WIDTH);
	const spareWidth = room - widthWithCounts({ groups, die });

	const showsCounts = spareWidth >= Math.min(wantedWidth, MIN_NAME_WIDTH);
	return { showsCounts, nameWidth: showsCounts ? Math.min(wantedWidth, spareWidth) : wantedWidth };
}

function nameWithin(width: number, { name = '' }: Group): string {
	return cutShort(name, name.length <= width ? width : width - DOTS_WIDTH);
}

/** The last groups that fit, or earlier ones if that keeps the group being corrected in sight. */
function groupsInSight(
	groups: readonly Group[],
	rows: number,
	correctedNumber = groups.length,
): readonly Group[] {
	const start = Math.max(0, Math.min(groups.length - rows, correctedNumber - 1));
	return groups.slice(start, start + rows);
}

/** A row for each group that fits the spare height. A total unlike the others has a mark, which needs no colour. */
function GroupsTable({ groups, die, showsCounts, nameWidth }: GroupsProps & Layout) {
	const { state, glyphs } = useView();
	const [ref, { height }] = useMeasure();
	const correctedNumber = state.fair.correcting?.groupNumber;
	const { unlikeGroups } = compareRollCounts(groups);
	const showsNames = nameWidth > 0;

	function rowFor(group: Group): TableCell[] {
		const isBeingCorrected = group.number === correctedNumber;
		const isUnlike = unlikeGroups.includes(group);
		const tone: Tone | undefined = isUnlike ? 'bad' : undefined;
		const counts = showsCounts ? group.counts : [];
		const names = showsNames ? [nameWithin(nameWidth, group)] : [];

		return [
			{
				text: `${isBeingCorrected ? glyphs.pointer : ' '} ${group.number}`,
				tone: 'accent',
				bold: isBeingCorrected,
			},
			...names.map((text) => ({ text, bold: isBeingCorrected })),
			...counts.map((count) => ({ text: String(count), tone, bold: isBeingCorrected })),
			{ text: number(group.rolls), tone, bold: true },
			{ text: isUnlike ? '!' : ' ', tone, bold: true },
		];
	}

	const faces = showsCounts ? facesOf(kindOf(die)).map(String) : [];
	const labelHeadings = showsNames ? ['', 'Group'] : ['Group'];
	const headings = [...labelHeadings, ...faces, ' Rolls', ''];
	// Each letter aligns one column, to the right or to the left. Only the names go to the left.
	const align = (showsNames ? 'rl' : 'r').padEnd(headings.length, 'r');
	const rowsForGroups = Math.max(1, height - 1);
	const rows = groupsInSight(groups, rowsForGroups, correctedNumber).map(rowFor);

	// The table is positioned absolutely, so that its rows never keep the box from becoming smaller.
	return (
		<Box ref={ref} flexGrow={1} minHeight={MIN_LIST_HEIGHT}>
			<Box position="absolute" width="100%" justifyContent="center">
				<Table headings={headings} rows={rows} align={align} gap={1} />
			</Box>
		</Box>
	);
}

/** The groups, with their totals and, where there is room, their counts. A small window gives them no frame. */
export function GroupsList({ groups, die }: GroupsProps) {
	const { columns, fitsTwoPanels } = useView();
	const hasNames = groups.some(({ name }) => name !== undefined);
	const chartWidth = hasNames ? MIN_CHART_WIDTH_BESIDE_NAMES : MIN_CHART_WIDTH;
	const layout = layoutWithin(fitsTwoPanels ? columns - chartWidth : columns + FRAME_WIDTH, { groups, die });

	const table = <GroupsTable groups={groups} die={die} {...layout} />;
	if (!fitsTwoPanels) return table;

	const widthWithoutNames = layout.showsCounts ? widthWithCounts({ groups, die }) : WIDTH_WITHOUT_COUNTS;
	const width = Math.max(MIN_PANEL_WIDTH, widthWithoutNames + layout.nameWidth);
	const note = otherRollsNote(groups, sum(die.counts));
	return (
		<Panel title={counted(groups.length, 'group')} note={note} width={width} paddingX={0}>
			{table}
		</Panel>
	);
}
