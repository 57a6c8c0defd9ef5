import { Box } from 'ink';
import { streakOf } from '../../../core/days.ts';
import type { Challenges } from '../../../state/challenge/book.ts';
import { CHALLENGE_TITLE, challengeFigures, recentCosts } from '../../../words/challenge/records.ts';
import { number } from '../../../words/format.ts';
import { Bars } from '../../parts/charts.tsx';
import { Middle, Stack } from '../../parts/column.tsx';
import { Large } from '../../parts/dice.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { costsChart } from './charts.ts';

/** The challenge's page of Records: today, the streak and the wins, over what recent runs cost. */
export function ChallengeRecords({ book, today }: { book: Challenges; today: string }) {
	const { columns, rows, roomy } = useRoom();
	const streak = streakOf(book.days, today);
	const costs = recentCosts(book).slice(-Math.floor((columns - 6) / 3));
	const figures = <Figures figures={challengeFigures(book, today)} />;
	return (
		<>
			<Panel title={CHALLENGE_TITLE}>
				{roomy ? (
					<Box alignItems="center" justifyContent="center" columnGap={4}>
						<Stack width={rows}>
							<Large height={Math.floor(rows / 5)}>{number(streak)}</Large>
							<Centred tone="muted">{streak === 1 ? 'day in a row' : 'days in a row'}</Centred>
						</Stack>
						{figures}
					</Box>
				) : (
					figures
				)}
			</Panel>
			<Panel title="Points that decisions cost" note="lower is better" flexGrow={1} paddingX={0}>
				{costs.length > 0 ? (
					<Bars chart={costsChart(costs)} />
				) : (
					<Middle>
						<Centred tone="muted">Finish a run to begin this chart.</Centred>
					</Middle>
				)}
			</Panel>
		</>
	);
}
