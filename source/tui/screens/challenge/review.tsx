import { Box } from 'ink';
import { useState } from 'react';
import { type Review, reviewOf } from '../../../core/challenge/review.ts';
import { wins } from '../../../core/challenge/run.ts';
import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import { CHANCE_TITLE } from '../../../words/challenge/play.ts';
import { streakText } from '../../../words/challenge/records.ts';
import {
	ABOUT_REVIEW,
	changeText,
	costCell,
	diceText,
	shareLines,
	signedPoints,
} from '../../../words/challenge/review.ts';
import { challengeTitle } from '../../../words/challenge/rules.ts';
import { percent } from '../../../words/format.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { LIST_STEPS, stepper } from '../../keys/binding.ts';
import { LinePlot } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/column.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Table, type TableCell } from '../../parts/table.tsx';
import { Lines, Span } from '../../parts/text.tsx';
import { PROSE_WIDTH, useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';
import { useView } from '../../view.ts';
import { chanceChart } from './charts.ts';
import { Overview, SharePage, ThrowPage } from './review-pages.tsx';

const TABLE_WIDTH = 35;
const WIDE_TABLE = 66;

function ThrowsTable({ review, page, wide }: { review: Review; page: number; wide: boolean }) {
	const { glyphs } = useTheme();
	const rows = review.throws.map((each, index): TableCell[] => {
		const { thrown, luck, cost, chance } = each;
		const bold = index + 1 === page;
		return [
			{
				text: `${bold ? glyphs.pointer : ' '}${String(index + 1).padStart(2)}`,
				tone: bold ? 'accent' : 'muted',
				bold,
			},
			{ text: `${thrown.pays}${glyphs.times}`, bold },
			{
				text: changeText(thrown) + (thrown.answer === 'reroll' ? glyphs.spent : ' '),
				tone: wins(thrown.dice) ? 'good' : undefined,
				bold,
			},
			{ text: signedPoints(luck), tone: 'exact', bold },
			{ text: costCell(each), tone: cost === 0 ? 'muted' : 'accent', bold },
			{ text: percent(chance), bold },
			{ text: diceText(thrown), bold },
		];
	});
	return (
		<Table
			headings={['', 'Pays', 'Cash ', 'Luck', 'Cost', 'Chance', 'Dice']}
			rows={rows}
			align={wide ? 'rrrrrrl' : 'rrrrr'}
			gap={wide ? 3 : 2}
		/>
	);
}

/** A finished run, as pages that Up and Down turn: the verdict, each throw, and the text to share. */
export function ReviewScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state } = useView();
	const { columns, rows, roomy, tall } = useRoom();
	const { glyphs } = useTheme();
	const review = reviewOf(challenge.run);
	const pages = review.throws.length + 2;
	const [page, setPage] = useState(0);
	const browse = stepper(
		[glyphs.upDown, 'throws', 'Go through the throws, and to the text to share'],
		LIST_STEPS,
		(by) => void setPage((page + by + pages) % pages),
	);
	const reviewed = review.throws[page - 1];
	const body = reviewed ? (
		<ThrowPage reviewed={reviewed} />
	) : page === 0 ? (
		<Overview run={challenge.run} />
	) : (
		<SharePage challenge={challenge} />
	);
	const title = challengeTitle(state, challenge, roomy);
	const place = reviewed ? `Throw ${page} of ${review.throws.length}` : page === 0 ? 'Review' : 'To share';
	const status = roomy ? challenge.daily && streakText(state) : place;
	const side = Math.max(TABLE_WIDTH, columns - PROSE_WIDTH, Math.round(0.44 * columns));
	const share = shareLines(challenge);
	const spare = rows - review.throws.length - 6;

	return (
		<ScreenPage title={title} status={<Span tone="muted">{status}</Span>} keys={[browse]} note={ABOUT_REVIEW}>
			{roomy ? (
				<Box flexGrow={1}>
					<Panel title={place} width={columns - side} paddingX={tall && columns >= 110 ? 4 : 1}>
						{body}
					</Panel>
					<Stack width={side}>
						{spare >= 19 && (
							<Panel title={CHANCE_TITLE} flexGrow={1} paddingX={0}>
								<LinePlot chart={chanceChart(review)} />
							</Panel>
						)}
						<Panel
							title="Throws"
							note={`${glyphs.spent} rerolled`}
							flexGrow={spare >= 19 ? 0 : 1}
							paddingX={0}
						>
							<ThrowsTable review={review} page={page} wide={side >= WIDE_TABLE} />
						</Panel>
						{spare >= share.length + 2 && share.every((line) => line.length < side - 4) && (
							<Panel title="To share">
								<Lines lines={share} />
							</Panel>
						)}
					</Stack>
				</Box>
			) : (
				<Column flexGrow={1}>{body}</Column>
			)}
		</ScreenPage>
	);
}
