// The working of the chi-squared test of whether a die is fair, as in an answer key: a table of the faces, and the
// steps from that table to the decision.

import { Box } from 'ink';
import { type Die, USUAL_SIDES } from '../../../core/fair/die.ts';
import { knownBias } from '../../../state/fair/shown-die.ts';
import { verdictOf } from '../../../words/fair/verdict.ts';
import { workingRows, workingStepsOf } from '../../../words/fair/working.ts';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Table } from '../../parts/table.tsx';
import { Lines, Prose } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

/** From this many faces on, the table leaves room only for the steps that lead to the decision, unless the window is tall. */
const MANY_FACES = 20;

/** The table of the faces. The mean roll is in its frame. A roomy window sets a long table in two halves, side by side. */
export function WorkingPanel({ die, title }: { die: Die; title: string }) {
	const { columns, fitsTwoPanels } = useView();
	const [headings, ...rows] = workingRows(die);
	const isSplit = fitsTwoPanels && die.counts.length > USUAL_SIDES;
	const half = Math.floor(rows.length / 2);
	const tables = isSplit ? [rows.slice(0, half), rows.slice(half)] : [rows];

	return (
		<Panel
			title={fitsTwoPanels ? title : undefined}
			note={workingStepsOf(die).mean}
			width={columns}
			flexGrow={1}
			paddingX={0}
		>
			<Box flexShrink={0} justifyContent="space-evenly">
				{tables.map((tableRows) => (
					<Table key={tableRows[0]?.[0]} headings={headings} rows={tableRows} align="rrrr" />
				))}
			</Box>
		</Panel>
	);
}

/** The verdict's headline, the steps to the decision, and then, if there is room, the details for an answer key. */
export function WorkingSteps({ die }: { die: Die }) {
	const { state, isTall } = useView();
	const { headline, fullDetails, compactDetails } = verdictOf(die, knownBias(state));
	const { simulation, statistics, statisticsWithoutP, hypothesis, caution, decision } = workingStepsOf(die);
	const hasRoomForAll = isTall || die.counts.length < MANY_FACES;

	// `simulation` is the line that says that the p-value was simulated, if it was. Without that line the p-value would
	// look like a mistake among the statistics, so it is left out of them. The decision still gives the p-value.
	const hidesP = simulation !== undefined && !hasRoomForAll;

	return (
		<Stack>
			<Prose bold>{headline}</Prose>
			{hasRoomForAll && <Prose>{simulation}</Prose>}
			<Prose>{hidesP ? statisticsWithoutP : statistics}</Prose>
			{hasRoomForAll && <Prose>{caution}</Prose>}
			<Prose>{hypothesis}</Prose>
			<Prose tone="accent" bold>
				{decision}
			</Prose>
			{hasRoomForAll && <Lines lines={isTall ? fullDetails : compactDetails} tone="muted" />}
		</Stack>
	);
}
