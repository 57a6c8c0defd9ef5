import { Box } from 'ink';
import { THROWS } from '../../../core/challenge/deal.ts';
import { chanceNow, gradeOf, lastDecision } from '../../../core/challenge/review.ts';
import { GOAL, keptDie, type Run, savingFaces, wins } from '../../../core/challenge/run.ts';
import { betOf } from '../../../core/rules/lucky.ts';
import type { Challenge, OpenChallenge } from '../../../state/challenge/challenge.ts';
import { chanceLine, offerOf, promptOf, terms, throwVerdict } from '../../../words/challenge/play.ts';
import { AIM, challengeTitle } from '../../../words/challenge/rules.ts';
import { dollars } from '../../../words/format.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { Counters } from '../../parts/counters.tsx';
import { BEFORE_FIRST_THROW, DicePanel, type ShownThrow, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { Column, Middle, Panel, Stack } from '../../parts/layout.tsx';
import { StakePicker } from '../../parts/picker.tsx';
import { DiceRow, Large } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, News, Prose, Verdict } from '../../parts/text.tsx';
import { useTimer, useView } from '../../view.ts';
import { Coach } from './reason.tsx';
import { rerollsText, Track } from './track.tsx';

/** Room for the longest choice, so that the highlight stays in one place from move to move. */
const CHOICES_WIDTH = 17;

/** The latest throw. A reroll is a toss of its own, in which the kept die stays. */
function throwOf({ run, runBeforeTumble }: Challenge): ShownThrow {
	const last = run.miss ?? run.throws.at(-1);
	const rerolled = last?.answer === 'reroll';
	const isMarked = runBeforeTumble ? rerolled : run.miss;
	return {
		dice: last?.dice ?? BEFORE_FIRST_THROW,
		toss: { seed: run.seed, index: last ? 2 * last.from.throwsMade + (rerolled ? 2 : 1) : 0 },
		tumbleMs: runBeforeTumble && TUMBLE_MS,
		kept: last && isMarked ? keptDie(last.first) : undefined,
		won: last && wins(last.dice),
		lost: !runBeforeTumble && run.ending && run.ending !== 'goal',
		goal: run.ending === 'goal' ? dollars(GOAL) : undefined,
	};
}

type Props = {
	/** The run as the player has seen it, which is one move behind during a tumble. */
	readonly run: Run;
	readonly challenge: Challenge;
};

function Outcome({ run, challenge }: Props) {
	const last = run.miss ?? run.throws.at(-1);
	if (!last) return <Centred tone="muted">{AIM}</Centred>;
	return (
		<Verdict won={wins(last.dice)} old={challenge.runBeforeTumble !== undefined}>
			{throwVerdict(last, !run.miss)}
		</Verdict>
	);
}

function rerollsLeft({ run, challenge }: Props): number {
	// The token goes as the die is thrown, which tells nothing of how it will fall.
	return (run.miss ? challenge.run : run).position.rerolls;
}

/** How a run ended, in large letters. */
function Ending({ run: { ending, position }, height }: { run: Run; height: number }) {
	return (
		<Large tone={ending === 'goal' ? 'good' : 'bad'} height={height}>
			{ending === 'goal' ? dollars(position.cash) : ending === 'broke' ? 'BUST' : 'SHORT'}
		</Large>
	);
}

/** What hangs on the next move: the bet, or the faces that a reroll needs. */
function StakePanel({ run, challenge, width }: Props & { width: number }) {
	const { rows, tall } = useView();
	const { miss, ending, position } = run;
	const height = tall ? rows >> 2 : 5;
	const offer = miss && offerOf(miss);
	return (
		<Panel
			width={width}
			paddingX={ending ? 0 : 1}
			title={offer?.need ?? (ending ? 'The end' : 'Your bet')}
			note={ending ? undefined : `${dollars(GOAL - position.cash)} to go`}
		>
			<Middle gap={tall ? 1 : 0}>
				{ending && <Ending run={run} height={height} />}
				{miss && (
					<DiceRow height={height} dice={savingFaces(miss.first).map((face) => ({ face, lit: true }))} />
				)}
				{!ending && !miss && (
					<Large height={height} longest="$100">
						{dollars(betOf(position.cash, challenge.stake))}
					</Large>
				)}
				{!ending && <Centred bold>{offer?.odds ?? terms(run, challenge.stake)}</Centred>}
			</Middle>
			<Centred tone="muted">{ending ? undefined : `${chanceLine(run)} at best`}</Centred>
			{!ending && <ProgressBar share={chanceNow(run)} />}
		</Panel>
	);
}

function RoomyChallenge(props: Props) {
	const { run, challenge } = props;
	const { columns, airy, tall } = useView();
	const side = Math.round(0.43 * columns);
	const [asked] = promptOf(run, challenge.stake);
	const made = lastDecision(run);
	return (
		<>
			<Track run={run} rerolls={rerollsLeft(props)} />
			<Box flexGrow={1}>
				<Panel width={columns - side} paddingX={0}>
					<DicePanel shown={throwOf(challenge)} />
					<Stack marginY={tall ? 1 : 0}>
						<Outcome {...props} />
					</Stack>
				</Panel>
				<StakePanel {...props} width={side} />
			</Box>
			{!challenge.daily && (
				<Stack height={airy ? 4 : 3} justifyContent="center">
					{made ? <Coach decision={made} /> : <Centred tone="muted">Each move is judged here.</Centred>}
				</Stack>
			)}
			<Column widest={76} marginTop={tall ? 1 : 0} marginBottom={airy ? 1 : 0}>
				<Box justifyContent="space-between" alignItems="center" height={2}>
					<Stack>
						{run.ending === 'goal' ? <News>{asked}</News> : <Prose bold>{asked}</Prose>}
						{run.miss && <Prose>{`Or lose ${dollars(run.miss.bet)}, and save the reroll.`}</Prose>}
						{!run.miss && !run.ending && <StakePicker stake={challenge.stake} />}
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
	const { low, glyphs } = useView();
	const [asked, atStake] = promptOf(run, challenge.stake);
	const made = challenge.daily ? undefined : lastDecision(run);
	// The smallest windows have room for a reason, or for the results under the payouts.
	const isCrowded = low && made && gradeOf(made) !== 'good';
	return (
		<>
			<Track run={run} height={isCrowded ? 1 : 2} />
			<DicePanel shown={throwOf(challenge)} minHeight={4} />
			<Outcome {...props} />
			{made && <Coach decision={made} />}
			{run.ending ? (
				<Ending run={run} height={low && made ? 3 : 5} />
			) : (
				<Centred tone="muted">{`${rerollsText(rerollsLeft(props), glyphs)}  ${chanceLine(run)}`}</Centred>
			)}
			<Stack minHeight={run.ending ? 1 : 3} alignItems="center">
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
	const { state, roomy } = useView();
	useTimer(challenge.runBeforeTumble, TUMBLE_MS, { type: 'challenge/land' });
	const run = challenge.runBeforeTumble ?? challenge.run;
	const { cash, throwsMade } = run.position;
	const count = ['Throw', `${throwsMade + (run.ending ? 0 : 1)}/${THROWS}`] as const;
	const Layout = roomy ? RoomyChallenge : CompactChallenge;
	return (
		<ScreenPage
			title={challengeTitle(state, challenge, roomy)}
			status={<Counters cash={cash} count={count} write={dollars} />}
			pinned={null}
		>
			<Layout run={run} challenge={challenge} />
		</ScreenPage>
	);
}
