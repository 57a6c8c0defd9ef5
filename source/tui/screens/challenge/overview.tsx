import { Box } from 'ink';
import { gradeOf, type Review, reviewOf, scoreOf, worstOf } from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { endingLine } from '../../../words/challenge/play.ts';
import { throwHeading, whyBest } from '../../../words/challenge/reasons.ts';
import { ABOUT_CHANCES, luckLines, praiseOf, scoreWord } from '../../../words/challenge/review.ts';
import { PLAIN_MARKS } from '../../../words/challenge/share.ts';
import { Middle, Panel, Stack } from '../../parts/layout.tsx';
import { Large } from '../../parts/picture.tsx';
import { Centred, Lines, News, Prose, Span } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { GRADE_TONES, Reasons } from './reason.tsx';

/** A mark for the decisions of each throw. Their shapes differ too, for where there is no colour. */
export function Marks({ review }: { review: Review }) {
	const { glyphs, ascii, narrow } = useView();
	const marks = ascii ? PLAIN_MARKS : { good: glyphs.swatch, slip: glyphs.here, blunder: glyphs.cross };
	return (
		<Box flexShrink={0} justifyContent="center" columnGap={narrow ? 0 : 1}>
			{review.throws.map((each) => (
				<Span key={each.thrown.from.throwsMade} tone={GRADE_TONES[gradeOf(each)]} bold>
					{marks[gradeOf(each)]}
				</Span>
			))}
		</Box>
	);
}

/** What a review opens on: the score, the result, the luck, and the one decision that mattered most. */
export function Overview({ run, width }: { run: Run; width: number }) {
	const { rows, roomy, low, tall } = useView();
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
		<Middle gap={tall ? 2 : 0}>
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
						<Centred tone={tone} bold>{`${roomy ? 'Your score: ' : ''}${scoreWord(score)}`}</Centred>
						<Marks review={review} />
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
					<Stack gap={rows > 22 ? 1 : 0}>
						{reason}
						<Stack>
							<Prose>{whyBest(worst)}</Prose>
							<Prose tone="muted">{ABOUT_CHANCES}</Prose>
						</Stack>
					</Stack>
				</Panel>
			)}
		</Middle>
	);
}
