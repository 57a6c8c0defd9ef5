import { Box } from 'ink';
import { gradeOf, type Review, reviewOf, scoreOf, worstOf } from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { endingLine } from '../../../words/challenge/play.ts';
import { causeOf, throwHeading, whyBest } from '../../../words/challenge/reasons.ts';
import { ABOUT_CHANCES, luckLines, praiseOf, scoreWord } from '../../../words/challenge/review.ts';
import { Middle, Panel, Stack } from '../../parts/layout.tsx';
import { Large } from '../../parts/picture.tsx';
import { Centred, Lines, News, Prose, Span } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { GRADE_TONES, Reasons } from './reason.tsx';

/** A mark for the decisions of each throw. */
export function Marks({ review }: { review: Review }) {
	const { glyphs, narrow } = useView();
	return (
		<Box flexShrink={0} justifyContent="center" columnGap={narrow ? 0 : 1}>
			{review.throws.map((each) => (
				<Span key={each.thrown.from.throwsMade} tone={GRADE_TONES[gradeOf(each)]} bold>
					{glyphs.grades[gradeOf(each)]}
				</Span>
			))}
		</Box>
	);
}

/** What a review opens on: the score, the result, the luck, and the one decision that mattered most. */
export function Overview({ run, width }: { run: Run; width: number }) {
	const { rows, roomy, low, airy, tall, glyphs } = useView();
	const { good, slip, blunder } = glyphs.grades;
	const review = reviewOf(run);
	const [score, worst] = [scoreOf(run), worstOf(review)];
	const tone = score >= 90 ? 'good' : score >= 75 ? 'accent' : 'bad';
	const story = (
		<Stack>
			{run.ending === 'goal' ? <News>{endingLine(run)}</News> : <Centred bold>{endingLine(run)}</Centred>}
			<Centred tone={tone}>{praiseOf(run)}</Centred>
			<Lines lines={luckLines(run)} centred />
		</Stack>
	);
	const reason = worst && <Reasons decisions={[worst]} width={width} />;
	return (
		<Middle gap={tall ? 2 : Number(roomy && airy)}>
			<Box flexShrink={0} alignItems="center">
				<Large
					tone={tone}
					width={roomy ? Math.min(66, width - 41) : Math.max(24, width >> 1)}
					height={low ? 5 : tall ? Math.floor(rows / 3.4) : 8}
				>
					{String(score)}
				</Large>
				<Stack flexGrow={1} width={0} gap={roomy ? 1 : 0}>
					<Stack>
						<Centred tone={tone} bold>{`${roomy ? `${score} out of 100: ` : ''}${scoreWord(score)}`}</Centred>
						<Marks review={review} />
						{roomy && <Centred tone="muted">{`${good} good  ${slip} slip  ${blunder} blunder`}</Centred>}
					</Stack>
					{roomy && story}
				</Stack>
			</Box>
			{!roomy && story}
			{!worst && <News>Every decision was the best.</News>}
			{worst && !roomy && <Centred bold>{`Worst: ${throwHeading(worst.thrown)}`}</Centred>}
			{worst && !roomy && reason}
			{worst && roomy && (
				<Panel
					title={`What mattered most: ${throwHeading(worst.thrown)}`}
					paddingX={2}
					paddingY={tall ? 1 : 0}
				>
					{reason}
					<Centred tone="muted">{ABOUT_CHANCES}</Centred>
					<Prose bold>{causeOf(worst)}</Prose>
					<Prose>{whyBest(worst)}</Prose>
				</Panel>
			)}
		</Middle>
	);
}
