// The first page of a run's review. A review compares each of the player's decisions with the best one,
// grades it as good, a slip or a blunder, and scores the whole run out of 100. A run is one play of the challenge.
// Its lesson is its costliest kind of mistake. A roomy window is one that fits two panels side by side.

import { Box } from 'ink';
import { lessonOfRun } from '../../../core/challenge/lesson.ts';
import {
	type Decision,
	gradeOf,
	type Review,
	reviewOf,
	scoreOf,
	worstOf,
} from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { hasLittleToFix, lessonLines } from '../../../words/challenge/lesson.ts';
import { throwHeading } from '../../../words/challenge/moves.ts';
import { endingLine } from '../../../words/challenge/play.ts';
import { mistakeSentences } from '../../../words/challenge/reasons.ts';
import {
	aboutChances,
	luckLines,
	luckRemarkOf,
	rankedScore,
	scoreWord,
} from '../../../words/challenge/review.ts';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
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

/** The rows for the large digits of the score. */
function scoreHeightIn({ rows, fitsTwoPanels, isTall }: Room): number {
	if (!fitsTwoPanels) return 5;
	return isTall ? Math.floor(rows / 4) : 7;
}

function sectionGapIn({ fitsTwoPanels, fitsBlankLines }: Room): number {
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
			<Centred tone={tone}>{luckRemarkOf(run)}</Centred>
			<Lines lines={luckLines(run)} centred />
		</Stack>
	);
}

/** What the player can do better next time, and how much it mattered. */
function LessonHeading({ run }: { run: Run }) {
	const [headline, detail] = lessonLines(run);

	return (
		<Stack>
			<Centred tone={hasLittleToFix(run) ? 'good' : 'accent'} bold>
				{headline}
			</Centred>
			<Centred tone="muted">{detail}</Centred>
		</Stack>
	);
}

type KeyDecisionProps = { readonly decision: Decision; readonly label: string; readonly width: number };

/** One decision beside the best one. A roomy window also explains why the other choice was better. */
function KeyDecision({ decision, label, width }: KeyDecisionProps) {
	const { fitsTwoPanels, isTall, isShort } = useView();
	const heading = throwHeading(decision.thrown, decision.table);
	const comparison = <DecisionTable decisions={[decision]} width={width} />;

	// A short window leaves the decision out. It can still be read on the page of its throw.
	if (isShort) return null;

	if (!fitsTwoPanels) {
		return (
			<Stack>
				<Centred bold>{heading}</Centred>
				{comparison}
			</Stack>
		);
	}

	const explanation = mistakeSentences(decision);
	return (
		<Panel title={`${label}: ${heading}`} paddingX={2} paddingY={isTall ? 1 : 0}>
			{comparison}
			<Centred tone="muted">{aboutChances(decision.table)}</Centred>
			<Prose>{explanation.join(' ')}</Prose>
		</Panel>
	);
}

/** A finished run at a glance: its lesson, its score, its result, its luck, and the lesson's costliest decision. */
export function OverviewPage({ run, width }: { run: Run; width: number }) {
	const view = useView();
	const { fitsTwoPanels, glyphs } = view;
	const review = reviewOf(run);
	const lesson = lessonOfRun(run);
	const keyDecision = lesson ? lesson.decisions[0] : worstOf(review);
	// A habit is a kind of mistake that was made more than once.
	const isHabit = lesson !== undefined && lesson.decisions.length > 1;

	const score = scoreOf(run);
	const tone = toneOfScore(score);
	const scoreLine = fitsTwoPanels ? rankedScore(score) : scoreWord(score);

	const { good, slip, blunder } = glyphs.grades;
	const legend = `${good} good  ${slip} slip  ${blunder} blunder`;

	return (
		<VerticallyCentred gap={sectionGapIn(view)}>
			<LessonHeading run={run} />
			<Box flexShrink={0} alignItems="center">
				<LargeText tone={tone} width={scoreWidthIn(view, width)} height={scoreHeightIn(view)}>
					{String(score)}
				</LargeText>
				{/* Growing from a width of 0 gives the text exactly the columns that the score leaves. */}
				<Stack flexGrow={1} width={0} gap={view.isTall ? 1 : 0}>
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
			{keyDecision && (
				<KeyDecision
					decision={keyDecision}
					label={isHabit ? 'For example' : 'Your costliest choice'}
					width={width}
				/>
			)}
			{!keyDecision && <NewsText>Every decision was the best.</NewsText>}
		</VerticallyCentred>
	);
}
