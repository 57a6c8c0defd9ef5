import { Box } from 'ink';
import type { Activity } from '../../../words/summary/visit.ts';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Prose } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

const COLUMN_GAP = 2;
/** The columns taken by the panel's border and padding. */
const FRAME_WIDTH = 4;
/** The replays are listed only if they leave the results this many columns. The shell gets the seeds anyway. */
const MIN_RESULT_WIDTH = 30;

function widestOf(texts: readonly string[]): number {
	return texts.reduce((widest, text) => Math.max(widest, text.length), 0);
}

/** A panel with a row for each thing that was done. A long result wraps within its own column. */
export function Activities({ activities, width }: { activities: readonly Activity[]; width: number }) {
	const { fitsPadding } = useView();
	const nameWidth = widestOf(activities.map(({ name }) => name)) + COLUMN_GAP;
	const replayWidth = widestOf(activities.map(({ replay = '' }) => replay));

	const widthForResults = width - FRAME_WIDTH - nameWidth - COLUMN_GAP - replayWidth;
	const showsReplays = replayWidth > 0 && widthForResults >= MIN_RESULT_WIDTH;

	return (
		<Panel
			title="What you did"
			note={showsReplays ? 'Replay with' : undefined}
			width={width}
			paddingY={fitsPadding ? 1 : 0}
		>
			{activities.map(({ name, result, replay }, index) => (
				<Box key={index} flexShrink={0}>
					<Stack width={nameWidth}>
						<Prose tone="accent">{name}</Prose>
					</Stack>
					<Stack flexGrow={1} flexShrink={1}>
						<Prose>{result}</Prose>
					</Stack>
					{showsReplays && (
						<Stack width={replayWidth} marginLeft={COLUMN_GAP}>
							<Prose tone="muted">{replay}</Prose>
						</Stack>
					)}
				</Box>
			))}
		</Panel>
	);
}
