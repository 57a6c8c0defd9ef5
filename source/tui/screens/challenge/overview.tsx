// The first page of a run's review. A review compares each of the player's decisions with the best one,
// grades it as good, a slip or a blunder, and scores the whole run out of 100.

import { Box } from 'ink';
import {
	type Decision,
	gradeOf,
	type Review,
	reviewOf,
	scoreOf,
	worstOf,
} from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { throwHeading } from '../../../words/challenge/moves.ts';
import { endingLine } from '../../../words/challenge/play.ts';
import { causeOf, whyBest } from '../../../words/challenge/reasons.ts';
import { ABOUT_CHANCES, luckLines, praiseOf, scoreWord } from '../../../words/challenge/review.ts';
import { CentredColumn, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { Centred, Lines, NewsText, Prose, Span } from '../../parts/text.tsx';
import type { Room } from '../../room.ts';
import type { Tone } from '../../theme.ts';
import { useView } from '../../view.ts';
import { DecisionTable, GRADE_TONES } from './reasons.tsx';

const HIGH_SCORE = 90;
const FAIR_SCORE = 75;

const MIN_SCORE_WIDTH = 24;
const MAX_SCORE_WIDTH = 66;
/** The columns left for the text beside the large score, in a roomy window. */
const STORY_WIDTH = 41;

function toneOfScore(score: number): Tone {
	if (score >= HIGH_SCORE) return 'good';
	if (score >= FAIR_SCORE) return 'accent';
	return 'bad';
}

function scoreWidthIn({ fitsTwoPanels }: Room, pageWidth: number): number {
	if (fitsTwoPanels) return Math.min(MAX_SCORE_WIDTH, pageWidth - STORY_WIDTH);
	return Math.max(MIN_SCORE_WIDTH, Math.floor(pageWidth / 2));
}

function scoreHeightIn({ rows, isLow, fitsPadding }: Room): number {
	if (isLow) return 5;
	return fitsPadding ? Math.floor(rows / 3.4) : 8;
}

function sectionGapIn({ fitsTwoPanels, fitsBlankLines, fitsPadding }: Room): number {
	if (fitsPadding) return 2;
	return fitsTwoPanels && fitsBlankLines ? 1 : 0;
}

/** A row with one mark for each throw, which shows how its decisions were graded. */
function GradeMarks({ review }: { review: Review }) {
	const { glyphs, isNarrow } = useView();

	return (
		<Box flexShrink={0} justifyContent="center" columnGap={isNarrow ? 0 : 1}>
			{review.throws.map((reviewed) => (
				<Span key={reviewed.thrown.from.throwsMade} tone={GRADE_TONES[gradeOf(reviewed)]} bold>
					{glyphs.grades[gradeOf(reviewed)]}
				</Span>
			))}
		</Box>
	);
}

/** How the run ended, how well it was played, and how lucky its dice were. */
function RunStory({ run, tone }: { run: Run; tone: Tone }) {
	const ending = endingLine(run);

	return (
		<Stack>
			{run.ending === 'goal' ? <NewsText>{ending}</NewsText> : <Centred bold>{ending}</Centred>}
			<Centred tone={tone}>{praiseOf(run)}</Centred>
			<Lines lines={luckLines(run)} centred />
		</Stack>
	);
}

/** The decision that cost the most. A roomy window also explains why another choice was better. */
function WorstDecision({ decision, width }: { decision: Decision; width: number }) {
	const { fitsTwoPanels, fitsPadding } = useView();
	const heading = throwHeading(decision.thrown);
	const table = <DecisionTable decisions={[decision]} width={width} />;

	if (!fitsTwoPanels) {
		return (
			<>
				<Centred bold>{`Worst: ${heading}`}</Centred>
				{table}
			</>
		);
	}
	return (
		<Panel title={`What mattered most: ${heading}`} paddingX={2} paddingY={fitsPadding ? 1 : 0}>
			{table}
			<Centred tone="muted">{ABOUT_CHANCES}</Centred>
			<Prose bold>{causeOf(decision)}</Prose>
			<Prose>{whyBest(decision)}</Prose>
		</Panel>
	);
}

/** A finished run at a glance: its score, its result, its luck, and the decision that mattered most. */
export function OverviewPage({ run, width }: { run: Run; width: number }) {
	const view = useView();
	const { fitsTwoPanels, glyphs } = view;
	const review = reviewOf(run);
	const worstDecision = worstOf(review);

	const score = scoreOf(run);
	const tone = toneOfScore(score);
	const scoreLine = fitsTwoPanels ? `${score} out of 100: ${scoreWord(score)}` : scoreWord(score);

	const { good, slip, blunder } = glyphs.grades;
	const legend = `${good} good  ${slip} slip  ${blunder} blunder`;

	return (
		<CentredColumn gap={sectionGapIn(view)}>
			<Box flexShrink={0} alignItems="center">
				<LargeText tone={tone} width={scoreWidthIn(view, width)} height={scoreHeightIn(view)}>
					{String(score)}
				</LargeText>
				<Stack flexGrow={1} width={0} gap={fitsTwoPanels ? 1 : 0}>
					<Stack>
						<Centred tone={tone} bold>
							{scoreLine}
						</Centred>
						<GradeMarks review={review} />
						{fitsTwoPanels && <Centred tone="muted">{legend}</Centred>}
					</Stack>
					{fitsTwoPanels && <RunStory run={run} tone={tone} />}
				</Stack>
			</Box>
			{!fitsTwoPanels && <RunStory run={run} tone={tone} />}
			{worstDecision ? (
				<WorstDecision decision={worstDecision} width={width} />
			) : (
				<NewsText>Every decision was the best.</NewsText>
			)}
		</CentredColumn>
	);
}
