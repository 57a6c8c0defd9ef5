import { Box } from 'ink';
import { type Decision, isBest, type ReviewedThrow, reviewOf } from '../../../core/challenge/review.ts';
import { type Run, wins } from '../../../core/challenge/run.ts';
import type { Challenge } from '../../../state/challenge/challenge.ts';
import { adviceOf } from '../../../words/challenge/advice.ts';
import { endingLine } from '../../../words/challenge/play.ts';
import {
	ABOUT_POINTS,
	costLine,
	luckLine,
	MISTAKES_TITLE,
	mistakeFigures,
	moveName,
	SHARE_NOTE,
	shareLines,
	throwStory,
} from '../../../words/challenge/review.ts';
import { dollars, percent } from '../../../words/format.ts';
import { Middle, Stack } from '../../parts/column.tsx';
import { DiceRow, Large } from '../../parts/dice.tsx';
import { Figures, Table, type TableCell } from '../../parts/table.tsx';
import { Centred, News, Prose } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';

/** The cash that a run stands at, in large figures. Only the goal is green: a lost run can end well ahead. */
export function LargeResult({ run, height }: { run: Run; height: number }) {
	return (
		<Large tone={run.ending === 'goal' ? 'good' : 'muted'} height={height}>
			{dollars(run.position.cash)}
		</Large>
	);
}

/** The verdict on a whole run: luck and skill, the costliest decisions, and what to do next time. */
export function Overview({ run }: { run: Run }) {
	const { rows, airy } = useRoom();
	const review = reviewOf(run);
	const air = airy ? 1 : 0;
	const mistakes = mistakeFigures(review).slice(0, rows >= 22 ? 3 : 2);
	return (
		<Middle gap={air}>
			{rows >= 30 && <LargeResult run={run} height={Math.floor(rows / 5)} />}
			{run.ending === 'goal' ? <News>{endingLine(run)}</News> : <Centred bold>{endingLine(run)}</Centred>}
			<Stack>
				<Centred>{`Best play wins ${percent(review.chanceAtStart)} of the time.`}</Centred>
				<Centred tone={review.cost === 0 ? 'good' : 'accent'} bold>
					{costLine(review)}
				</Centred>
				<Centred tone="exact" bold>
					{luckLine(review)}
				</Centred>
				<Centred tone="muted">{ABOUT_POINTS}</Centred>
			</Stack>
			{mistakes.length > 0 && (
				<Stack>
					{airy && <Prose tone="muted">{MISTAKES_TITLE}</Prose>}
					<Figures figures={mistakes} tone="accent" />
				</Stack>
			)}
			{mistakes.length > 0 && <Prose bold>{adviceOf(review)}</Prose>}
		</Middle>
	);
}

/** Each choice that was open, with the chance that it would have left. Stakes that bet the same are one choice. */
function Options({ decision }: { decision: Decision }) {
	const { glyphs } = useTheme();
	const { thrown, options, made } = decision;
	const named = new Map(options.map(({ move, chance }) => [moveName(move, thrown), chance]));
	const rows = [...named].map(([name, chance]): TableCell[] => {
		const style = {
			bold: name === moveName(made, thrown),
			tone: isBest(chance, decision) ? 'good' : undefined,
		} as const;
		const cells = [
			`${style.bold ? glyphs.pointer : ' '} ${name}`,
			percent(chance),
			style.tone ? glyphs.star : '',
		];
		return cells.map((text) => ({ text, ...style }));
	});
	return <Table rows={rows} align="lrl" gap={1} />;
}

/** One throw: what happened, and what every choice was worth. */
export function ThrowPage({ reviewed }: { reviewed: ReviewedThrow }) {
	const { rows, airy, tall } = useRoom();
	const { glyphs } = useTheme();
	const { thrown, decisions } = reviewed;
	const [heading, happened, cost, luck] = throwStory(reviewed);
	return (
		<Middle gap={airy ? 1 : 0}>
			{airy && (
				<DiceRow
					height={tall ? rows >> 2 : 4}
					dice={thrown.dice.map((face) => ({ face, lit: wins(thrown.dice) }))}
				/>
			)}
			<Stack>
				<Centred bold>{heading}</Centred>
				<Centred>{happened}</Centred>
				<Centred tone="accent">{`${cost} ${luck}`}</Centred>
			</Stack>
			<Stack>
				<Centred tone="muted">{`Chance of the goal: ${glyphs.pointer} yours, ${glyphs.star} best`}</Centred>
				<Box justifyContent="center" columnGap={3} minHeight={5}>
					{decisions.map((decision) => (
						<Options key={decision.made} decision={decision} />
					))}
				</Box>
			</Stack>
		</Middle>
	);
}

/** The text to share, with nothing beside it, so that it can be selected whole. */
export function SharePage({ challenge }: { challenge: Challenge }) {
	return (
		<Middle gap={1}>
			<Stack>
				{shareLines(challenge).map((line) => (
					<Centred key={line} bold>
						{line}
					</Centred>
				))}
			</Stack>
			<Centred tone="muted">{SHARE_NOTE}</Centred>
		</Middle>
	);
}
