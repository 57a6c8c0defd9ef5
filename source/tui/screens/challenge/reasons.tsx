// Shows why a decision in the challenge got its grade. The reason is a table that sets the player's choice
// against the best choice, with the chance of reaching the goal that each would leave.
// A decision's grade is good, a slip or a blunder, by how much of that chance it gave up.

import { type Decision, type Grade, gradeOf } from '../../../core/challenge/review.ts';
import { coachLine, gradeText } from '../../../words/challenge/moves.ts';
import { causeOf, reasonRows } from '../../../words/challenge/reasons.ts';
import { aboutChances } from '../../../words/challenge/review.ts';
import { Table, type TableCell } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import type { Tone } from '../../theme.ts';
import { useView } from '../../view.ts';

export const GRADE_TONES: Record<Grade, Tone> = { good: 'good', slip: 'accent', blunder: 'bad' };

/** The headings of the three columns that follow a choice's label. */
const FULL_HEADINGS = ['after a win', 'after a loss', 'overall'];
const BRIEF_HEADINGS = ['a win', 'a loss', 'overall'];

/** Below this width, the table uses shorter labels and headings. */
const FULL_TABLE_WIDTH = 66;
/** Below this width, the table's columns are only one space apart. */
const SPACED_TABLE_WIDTH = 44;

function columnGapFor(width: number): number {
	if (width >= FULL_TABLE_WIDTH) return 4;
	return width >= SPACED_TABLE_WIDTH ? 2 : 1;
}

/** A row for the player's choice and, if another choice was better, a highlighted row for the best. */
function rowsFor(decision: Decision, width: number): TableCell[][] {
	const isBrief = width < FULL_TABLE_WIDTH;
	const [chosenRow = [], bestRow] = reasonRows(decision, isBrief);
	if (!bestRow) return [chosenRow];

	return [chosenRow, bestRow.map((text) => ({ text, tone: 'good', bold: true }))];
}

type DecisionTableProps = {
	readonly decisions: readonly Decision[];
	/** The heading of the first column, which names the choices. */
	readonly heading?: TableCell;
	readonly width: number;
};

/** A table of where each choice leads: after a win, after a loss, and overall. */
export function DecisionTable({ decisions, heading = '', width }: DecisionTableProps) {
	const headings = width < FULL_TABLE_WIDTH ? BRIEF_HEADINGS : FULL_HEADINGS;
	const outcomeHeadings = headings.map((text): TableCell => ({ text, tone: 'muted' }));
	const rows = decisions.flatMap((decision) => rowsFor(decision, width));

	return <Table rows={[[heading, ...outcomeHeadings], ...rows]} align="lrrr" gap={columnGapFor(width)} />;
}

/**
 * Judges the latest move of a practice run. A good move gets one line. A slip or a blunder
 * gets the table that shows why another move was better.
 */
export function Coach({ decision }: { decision: Decision }) {
	const { columns, fitsTwoPanels, fitsBlankLines } = useView();
	const grade = gradeOf(decision);
	const tone = GRADE_TONES[grade];
	if (grade === 'good') return <Centred tone={tone}>{coachLine(decision)}</Centred>;

	// `decision.table` is the set of rules that the run is played under, and not the table that is drawn here.
	const heading = { text: gradeText(decision), tone, bold: true };
	return (
		<>
			<DecisionTable decisions={[decision]} heading={heading} width={columns} />
			{fitsTwoPanels && fitsBlankLines && (
				<Centred tone="muted">{causeOf(decision) ?? aboutChances(decision.table)}</Centred>
			)}
		</>
	);
}
