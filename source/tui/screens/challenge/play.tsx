import { Box } from 'ink';
import { THROWS } from '../../../core/challenge/deal.ts';
import { reviewOf } from '../../../core/challenge/review.ts';
import { GOAL, keptDie, type Run, wins } from '../../../core/challenge/run.ts';
import type { Challenge, OpenChallenge } from '../../../state/challenge/challenge.ts';
import { CHANCE_TITLE, cashLine, missLine, promptOf, throwVerdict } from '../../../words/challenge/play.ts';
import { AIM, challengeTitle } from '../../../words/challenge/rules.ts';
import { dollars, percent } from '../../../words/format.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { LinePlot } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/column.tsx';
import { Counters } from '../../parts/counters.tsx';
import { BEFORE_FIRST_THROW, DicePanel, type ShownThrow, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { Panel } from '../../parts/panel.tsx';
import { StakePicker } from '../../parts/picker.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, News, Prose } from '../../parts/text.tsx';
import { Verdict } from '../../parts/verdict.tsx';
import { useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';
import { useTimer, useView } from '../../view.ts';
import { chanceChart } from './charts.ts';
import { rerollsText, Track } from './track.tsx';

/** Room for the longest choice, so that the highlight stays in one place from move to move. */
const CHOICES_WIDTH = 17;

/** The table's frame around the longest verdict. */
const VERDICT_WIDTH = 43;

/** The latest throw. A reroll is a toss of its own, in which the kept die stays. */
function throwOf({ run, runBeforeTumble }: Challenge): ShownThrow {
	const last = run.miss ?? run.throws.at(-1);
	const rerolled = last?.answer === 'reroll';
	return {
		dice: last?.dice ?? BEFORE_FIRST_THROW,
		toss: { seed: run.seed, index: last ? 2 * last.from.throwsMade + (rerolled ? 2 : 1) : 0 },
		tumbleMs: runBeforeTumble && TUMBLE_MS,
		kept: rerolled ? keptDie(last.first) : undefined,
		won: last && wins(last.dice),
		goal: run.ending === 'goal' ? dollars(GOAL) : undefined,
	};
}

type Props = {
	/** The run as the player has seen it, which is one move behind during a tumble. */
	readonly run: Run;
	readonly challenge: Challenge;
};

function Outcome({ run, challenge }: Props) {
	const old = challenge.runBeforeTumble !== undefined;
	const last = run.throws.at(-1);
	if (run.miss) return <Centred tone={old ? 'muted' : undefined}>{missLine(run.miss)}</Centred>;
	if (!last) return <Centred tone="muted">{AIM}</Centred>;
	return (
		<Verdict won={wins(last.dice)} old={old}>
			{throwVerdict(last)}
		</Verdict>
	);
}

function rerollsLeft({ run, challenge }: Props): number {
	// The token goes as the die is thrown, which tells nothing of how it will fall.
	return (run.miss ? challenge.run : run).position.rerolls;
}

function ChancePanel({ run }: { run: Run }) {
	const review = reviewOf(run);
	return (
		<Panel
			title={useRoom().columns < 80 ? `Chance of ${dollars(GOAL)}` : CHANCE_TITLE}
			note={[[percent(review.chance), 'accent']]}
			flexGrow={1}
			paddingX={0}
		>
			<LinePlot chart={chanceChart(review)} />
		</Panel>
	);
}

function RoomyChallenge(props: Props) {
	const { run, challenge } = props;
	const { columns, tall } = useRoom();
	const side = Math.max(Math.min(35, columns - VERDICT_WIDTH), Math.round(0.39 * columns));
	const { cash } = run.position;
	const [asked, atStake] = promptOf(run, challenge.stake);
	const lead = run.miss ? asked : `${asked} ${atStake ?? ''}`;
	return (
		<>
			<Track run={run} rerolls={rerollsLeft(props)} />
			<Box flexGrow={1}>
				<Panel width={columns - side} paddingX={0}>
					<DicePanel shown={throwOf(challenge)} />
					<Stack minHeight={2} marginY={tall ? 1 : 0}>
						<Outcome {...props} />
						<Centred tone="muted">{cashLine(run)}</Centred>
					</Stack>
				</Panel>
				<Stack width={side}>
					<ChancePanel run={run} />
					<Panel
						title={`Goal ${dollars(GOAL)}`}
						note={cash < GOAL ? `${dollars(GOAL - cash)} to go` : 'reached'}
						paddingY={tall ? 1 : 0}
					>
						<ProgressBar share={cash / GOAL} />
					</Panel>
				</Stack>
			</Box>
			<Column widest={76} marginY={tall ? 1 : 0}>
				<Box justifyContent="space-between" alignItems="center" height={2}>
					<Stack>
						{run.ending === 'goal' ? <News>{asked}</News> : <Prose bold>{lead}</Prose>}
						{run.miss ? <Prose>{atStake}</Prose> : !run.ending && <StakePicker stake={challenge.stake} />}
					</Stack>
					<Stack width={CHOICES_WIDTH}>
						<ScreenChoices upright />
					</Stack>
				</Box>
			</Column>
		</>
	);
}

function CompactChallenge(props: Props) {
	const { run, challenge } = props;
	const { narrow, tall } = useRoom();
	const { glyphs } = useTheme();
	const [asked, atStake] = promptOf(run, challenge.stake);
	const chance = `Chance of ${dollars(GOAL)}: ${percent(reviewOf(run).chance)}`;
	return (
		<>
			<Track run={run} />
			<DicePanel shown={throwOf(challenge)} minHeight={4} />
			<Stack minHeight={narrow ? 2 : 1}>
				<Outcome {...props} />
			</Stack>
			{tall && <ChancePanel run={run} />}
			<Stack alignItems="center">
				<Prose tone="muted">{`${rerollsText(rerollsLeft(props), glyphs)}  ${chance}`}</Prose>
			</Stack>
			<Stack minHeight={3} alignItems="center">
				{run.ending === 'goal' ? <News>{asked}</News> : <Centred bold>{asked}</Centred>}
				<Centred>{atStake}</Centred>
				{!run.miss && !run.ending && <StakePicker stake={challenge.stake} />}
			</Stack>
			<ScreenChoices />
		</>
	);
}

/** A run of the challenge in play, and its last throw. */
export function ChallengeScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state } = useView();
	const { roomy } = useRoom();
	useTimer(challenge.runBeforeTumble, TUMBLE_MS, { type: 'challenge/land' });
	const run = challenge.runBeforeTumble ?? challenge.run;
	const { cash, throwsMade } = run.position;
	const count = ['Throw', `${throwsMade + (run.ending ? 0 : 1)}/${THROWS}`] as const;
	const Layout = roomy ? RoomyChallenge : CompactChallenge;
	return (
		<ScreenPage
			title={challengeTitle(state, challenge, roomy)}
			status={<Counters cash={cash} count={count} />}
			pinned={null}
		>
			<Layout run={run} challenge={challenge} />
		</ScreenPage>
	);
}
