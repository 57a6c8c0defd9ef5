import { Box } from 'ink';
import type { Activity } from '../../../words/summary/visit.ts';
import { Stack } from '../../parts/layout.tsx';
import { Prose } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

const COLUMN_GAP = 2;

function widestOf(texts: readonly string[]): number {
	return texts.reduce((widest, text) => Math.max(widest, text.length), 0);
}

/**
 * A centred list with a row for each thing done since the program started. A long result wraps within its own
 * column, and news of a record goes under its result if there is no room beside it.
 * The list has no frame, because scrolling would cut a frame open.
 */
export function Activities({ activities, width }: { activities: readonly Activity[]; width: number }) {
	const { glyphs, margin } = useView();
	const rows = activities.map(({ record, ...row }) => ({
		...row,
		news: record ? `${glyphs.star} ${record}` : '',
	}));

	const nameWidth = widestOf(rows.map(({ name }) => name)) + COLUMN_GAP;
	const widthAfterName = width - 2 * margin - nameWidth;
	const resultWidth = Math.min(widthAfterName, widestOf(rows.map(({ result }) => result)));
	const newsWidth = widestOf(rows.map(({ news }) => news));
	const isNewsBeside = newsWidth > 0 && resultWidth + COLUMN_GAP + newsWidth <= widthAfterName;

	return (
		<Stack alignSelf="center">
			{rows.map(({ name, result, news }, index) => (
				<Box key={index} flexShrink={0}>
					<Stack width={nameWidth}>
						<Prose tone="accent">{name}</Prose>
					</Stack>
					<Box flexDirection={isNewsBeside ? 'row' : 'column'} columnGap={COLUMN_GAP}>
						<Stack width={resultWidth}>
							<Prose>{result}</Prose>
						</Stack>
						<Prose tone="good" bold>
							{news}
						</Prose>
					</Box>
				</Box>
			))}
		</Stack>
	);
}
