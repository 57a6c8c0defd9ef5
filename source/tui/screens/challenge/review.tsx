import { Box } from 'ink';
import { useState } from 'react';
import {
	gradeOf,
	type Review,
	type ReviewedThrow,
	reviewOf,
	worstOf,
} from '../../../core/challenge/review.ts';
import { GOAL } from '../../../core/challenge/run.ts';
import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import { highlightOf } from '../../../state/screens.ts';
import { causeOf, throwHeading, whyBest } from '../../../words/challenge/reasons.ts';
import { nextText } from '../../../words/challenge/records.ts';
import {
	ABOUT_REVIEW,
	changeText,
	costCell,
	signedPoints,
	throwStory,
} from '../../../words/challenge/review.ts';
import { challengeTitle } from '../../../words/challenge/rules.ts';
import { shareLines } from '../../../words/challenge/share.ts';
import { dollars } from '../../../words/format.ts';
import { axisPercent, countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { LIST_STEPS, stepper } from '../../keys/binding.ts';
import { ChartPanel } from '../../parts/charts.tsx';
import { ThrownDice } from '../../parts/dice-panel.tsx';
import { Middle, Panel, Stack } from '../../parts/layout.tsx';
import type { Sizing } from '../../parts/picture.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred, Prose } from '../../parts/text.tsx';
import type { Tone } from '../../theme.ts';
import { useView } from '../../view.ts';
import { Marks, Overview } from './overview.tsx';
import { GRADE_TONES, Reasons } from './reason.tsx';

const TABLE_WIDTH = 35;

function ThrowsPanel({ review, page, flexGrow }: Sizing & { review: Review; page: number }) {
	const { glyphs } = useView();
	const rows = review.throws.map((each, index) => {
		const { thrown, luck } = each;
		const bold = index + 1 === page;
		const cells: [string, Tone?][] = [
			[`${bold ? glyphs.pointer : ' '}${String(index + 1).padStart(2)}`, bold ? 'accent' : 'muted'],
			[`${thrown.pays}${glyphs.times}`],
			[changeText(thrown) + (thrown.answer === 'reroll' ? glyphs.spent : ' ')],
			[signedPoints(luck), 'exact'],
			[costCell(each), GRADE_TONES[gradeOf(each)]],
		];
		return cells.map(([text, tone]) => ({ text, tone, bold }));
	});
	return (
		<Panel title="Throws" note={`${glyphs.spent} rerolled`} flexGrow={flexGrow} paddingX={0}>
			<Table headings={['', 'Pays', 'Change', 'Luck', 'Cost']} rows={rows} align="rrrrr" />
		</Panel>
	);
}

/** The chance of the goal with best play, at the start and after each throw. */
function chanceChart({ chanceAtStart, throws }: Review): LineChart {
	return {
		points: [chanceAtStart, ...throws.map(({ chance }) => chance)].map((chance, made) => [made, chance]),
		x: countingAxis(Math.max(4, throws.length), ''),
		y: { low: 0, high: 1, most: 1, label: axisPercent },
	};
}

/** One throw: what happened, and where its choices led. */
function ThrowPage({ reviewed, width }: { reviewed: ReviewedThrow; width: number }) {
	const { rows, low, airy, tall } = useView();
	const { thrown, decisions } = reviewed;
	const [happened, judged] = throwStory(reviewed);
	const worst = worstOf({ throws: [reviewed] });
	const why = worst && gradeOf(worst) !== 'good' ? [causeOf(worst) ?? [], whyBest(worst)].flat() : [];
	return (
		<Middle gap={low ? 0 : 1}>
			{(tall || (airy && decisions.length < 2)) && (
				<ThrownDice dice={thrown.dice} height={Math.floor(rows / 4.5)} />
			)}
			<Stack>
				<Centred bold>{throwHeading(thrown)}</Centred>
				<Centred>{happened}</Centred>
				<Centred tone={GRADE_TONES[gradeOf(reviewed)]}>{judged}</Centred>
			</Stack>
			<Reasons decisions={decisions} width={width} />
			<Stack paddingX={low ? 0 : 2}>
				<Prose>{(low ? why.slice(0, 1) : why).join(' ')}</Prose>
			</Stack>
		</Middle>
	);
}

/** A finished run, as pages that Up and Down turn: the score, each throw, and the text to share. */
export function ReviewScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state, columns, rows, roomy, wide, glyphs } = useView();
	const review = reviewOf(challenge.run);
	const last = review.throws.length + 1;
	const [page, setPage] = useState(0);
	// Where there is no clipboard, the text must be in sight to be selected.
	if (state.notice?.kind === 'notCopied' && page !== last) setPage(last);
	const browse = stepper(
		[glyphs.upDown, 'throws', 'Go through the throws, and to the text to share'],
		LIST_STEPS,
		(by) => {
			setPage((page + by + last + 1) % (last + 1));
			return { type: 'app/highlight', index: highlightOf(state) };
		},
	);
	const reviewed = review.throws[page - 1];
	const side = wide && roomy ? Math.round(0.36 * columns) : roomy && reviewed ? TABLE_WIDTH : 0;
	const width = Math.min(110, columns - side);
	const [result, , command] = shareLines(state, challenge);
	const hasChart = rows - last > 15;
	const status = reviewed ? `Throw ${page} of ${last - 1}` : challenge.daily && nextText(state);

	return (
		<ScreenPage
			title={challengeTitle(state, challenge, roomy)}
			status={status}
			keys={[browse]}
			note={ABOUT_REVIEW}
		>
			<Box flexGrow={1} justifyContent="space-around">
				<Stack width={width}>
					{reviewed && <ThrowPage reviewed={reviewed} width={width} />}
					{page === 0 && <Overview run={challenge.run} width={width} />}
					{page === last && (
						<Middle gap={1}>
							<Stack>
								<Centred bold>{result}</Centred>
								<Marks review={review} />
								<Centred bold>{command}</Centred>
							</Stack>
							<Centred tone="muted">To share. It gives away no die.</Centred>
						</Middle>
					)}
				</Stack>
				{side > 0 && (
					<Stack width={side}>
						{hasChart && (
							<ChartPanel title={`Chance of ${dollars(GOAL)}, by throw`} chart={chanceChart(review)} />
						)}
						<ThrowsPanel review={review} page={page} flexGrow={hasChart ? 0 : 1} />
					</Stack>
				)}
			</Box>
		</ScreenPage>
	);
}
