// The screen on which a run of the challenge is played. A move changes the state at once, but its dice tumble for a
// moment. Until they land, the screen draws the run as it was before the move, so that nothing gives the result away.
// The track is the strip of the run's twelve throws, and a miss is a losing throw that may still be rerolled.
// The player answers a miss by rerolling one die or by taking the loss. The bet is the stake, or all the cash if that
// is less. Any run but a daily one is practice, in which a coach judges each move.

import { Box } from 'ink';
import { gradeOf, lastDecision } from '../../../core/challenge/review.ts';
import { isWin, type Run, type Throw } from '../../../core/challenge/run.ts';
import { keptDie } from '../../../core/challenge/targets.ts';
import { STAKES, stakesFor } from '../../../core/rules/lucky.ts';
import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import { type Challenge, shownRunOf } from '../../../state/challenge/in-play.ts';
import { betName } from '../../../words/challenge/moves.ts';
import { challengePrompt, chanceLine, throwVerdict } from '../../../words/challenge/play.ts';
import { challengeTitle } from '../../../words/challenge/rules.ts';
import { tableAim } from '../../../words/challenge/tables.ts';
import { dollars } from '../../../words/format.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { Counters } from '../../parts/counters.tsx';
import { BEFORE_FIRST_THROW, DicePanel, type ShownThrow, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Centred, NewsText, Prose, Verdict } from '../../parts/text.tsx';
import { useTimer, useView } from '../../view.ts';
import { Coach } from './reasons.tsx';
import { LargeEnding, StakePanel } from './stake-panel.tsx';
import { rerollsText, Track, TrackPanel, trackOfRun } from './track.tsx';

/** The share of a roomy window's width that the stake panel takes. */
const STAKE_PANEL_SHARE = 0.43;
const MAX_CONTROLS_WIDTH = 76;
/** Room for the longest choice, so that the highlight stays in one place from move to move. */
const CHOICES_WIDTH = 17;

/** The shorter tumble of a throw on which the player bets as little as possible, to wait for a better payout. */
const WAITING_TUMBLE_MS = 260;

type RunProps = {
	/** The run as the player has seen it, which is one move behind `challenge.run` during a tumble. */
	readonly shownRun: Run;
	readonly challenge: Challenge;
};

/** The miss that is waiting for an answer, or else the last settled throw. */
function latestThrowOf(run: Run): Throw | undefined {
	return run.miss ?? run.throws.at(-1);
}

/** A toss is a throw or a reroll. Each has a number for its own animation: 1 and 2 are the first throw and its reroll. */
function tossIndexOf(thrown: Throw): number {
	const firstTossIndex = 2 * thrown.from.throwsMade + 1;
	return thrown.answer === 'reroll' ? firstTossIndex + 1 : firstTossIndex;
}

/**
 * How long the latest move's dice tumble. Little rides on a throw at the lowest stake, so its tumble is short,
 * unless it bets the last of the cash.
 */
function tumbleMsOf(run: Run): number {
	const latest = latestThrowOf(run);
	if (!latest || latest.answer === 'reroll') return TUMBLE_MS;

	const isLittleAtStake = latest.stake === Math.min(...STAKES) && latest.bet < latest.from.cash;
	return isLittleAtStake ? WAITING_TUMBLE_MS : TUMBLE_MS;
}

/** What the dice panel shows: the latest throw, tumbling or at rest. */
function shownThrowOf({ run, runBeforeTumble }: Challenge): ShownThrow {
	const latest = latestThrowOf(run);
	const isTumbling = runBeforeTumble !== undefined;
	const isRunLost = run.ending !== undefined && run.ending !== 'goal';

	// The die that a reroll keeps is marked while the reroll is on offer, and while the other die tumbles.
	const marksKeptDie = isTumbling ? latest?.answer === 'reroll' : run.miss !== undefined;

	return {
		dice: latest?.dice ?? BEFORE_FIRST_THROW,
		toss: { seed: run.seed, index: latest ? tossIndexOf(latest) : 0 },
		tumbleMs: isTumbling ? tumbleMsOf(run) : undefined,
		kept: latest && marksKeptDie ? keptDie(latest.target, latest.firstDice) : undefined,
		mayKeep: run.table.rerolls > 0,
		won: latest !== undefined && isWin(latest),
		lost: isRunLost && !isTumbling,
		goal: run.ending === 'goal' ? dollars(run.table.goal) : undefined,
	};
}

/** A reroll counts as spent as soon as its die is thrown, since that says nothing about how the die will land. */
function rerollsLeft({ shownRun, challenge }: RunProps): number {
	const run = shownRun.miss ? challenge.run : shownRun;
	return run.position.rerolls;
}

function isChoosingStake(run: Run): boolean {
	return !run.miss && !run.ending;
}

/** The stake of the next throw, once the player has set one. */
function stakeOf({ stake, isStakeSet }: Challenge): number | undefined {
	return isStakeSet ? stake : undefined;
}

/** The stakes on offer, each named by what it bets. Until the player sets a stake, none is in brackets. */
function StakePicker({ shownRun, challenge }: RunProps) {
	const { cash } = shownRun.position;
	const stakes = stakesFor(cash, challenge.stake);
	const chosenIndex = challenge.isStakeSet ? stakes.indexOf(challenge.stake) : -1;

	return <Picker label="Stake" options={stakes.map((stake) => betName(cash, stake))} chosen={chosenIndex} />;
}

/** What the latest throw won or lost or, before the first throw, the aim of the challenge. */
function Outcome({ shownRun, challenge }: RunProps) {
	const latest = latestThrowOf(shownRun);
	if (!latest) return <Centred tone="muted">{tableAim(shownRun.table)}</Centred>;

	const isSettled = !shownRun.miss;
	const isTumbling = challenge.runBeforeTumble !== undefined;
	return (
		<Verdict won={isWin(latest)} isStale={isTumbling}>
			{throwVerdict(latest, isSettled)}
		</Verdict>
	);
}

/** The foot of the roomy layout: the question and the stake on the left, and the choices on the right. */
function Controls(props: RunProps) {
	const { shownRun: run, challenge } = props;
	const { fitsBlankLines, isTall } = useView();
	const [prompt] = challengePrompt(run, stakeOf(challenge));

	return (
		<Column widest={MAX_CONTROLS_WIDTH} marginTop={isTall ? 1 : 0} marginBottom={fitsBlankLines ? 1 : 0}>
			<Box justifyContent="space-between" alignItems="center" height={2}>
				<Stack>
					{run.ending === 'goal' ? <NewsText>{prompt}</NewsText> : <Prose bold>{prompt}</Prose>}
					{run.miss && <Prose>{`Or lose ${dollars(run.miss.bet)}, and save the reroll.`}</Prose>}
					{isChoosingStake(run) && <StakePicker {...props} />}
				</Stack>
				<Stack width={CHOICES_WIDTH}>
					<ScreenChoices isVertical />
				</Stack>
			</Box>
		</Column>
	);
}

/** The layout for a roomy window, with the dice and the stake side by side. */
function RoomyChallenge(props: RunProps) {
	const { shownRun, challenge } = props;
	const { columns, fitsBlankLines, isTall } = useView();
	const stakePanelWidth = Math.round(STAKE_PANEL_SHARE * columns);
	const isPractice = !challenge.daily;
	const decision = lastDecision(shownRun);

	return (
		<>
			<TrackPanel view={trackOfRun(shownRun)} table={shownRun.table} rerolls={rerollsLeft(props)} />
			<Box flexGrow={1}>
				<Panel width={columns - stakePanelWidth}>
					<DicePanel shown={shownThrowOf(challenge)} />
					<Stack marginY={isTall ? 1 : 0}>
						<Outcome {...props} />
					</Stack>
				</Panel>
				<StakePanel run={shownRun} stake={stakeOf(challenge)} width={stakePanelWidth} />
			</Box>
			{isPractice && (
				<Stack height={fitsBlankLines ? 4 : 3} justifyContent="center">
					{decision ? (
						<Coach decision={decision} />
					) : (
						<Centred tone="muted">Each move is judged here.</Centred>
					)}
				</Stack>
			)}
			<Controls {...props} />
		</>
	);
}

/**
 * The rerolls that are left and the chance of the goal, on one line. The rerolls are shown as a number and as a row of
 * tokens, and the tokens are dropped if they would not fit.
 */
function Standing(props: RunProps) {
	const { columns, glyphs } = useView();
	const { shownRun } = props;
	const rerolls = rerollsLeft(props);
	const chance = chanceLine(shownRun);
	const fullLine = `${rerollsText(shownRun.table, rerolls, glyphs)}  ${chance}`;

	return (
		<Centred tone="muted">{fullLine.length <= columns ? fullLine : `Rerolls ${rerolls}  ${chance}`}</Centred>
	);
}

/** The layout for a small window, with everything in one column. */
function CompactChallenge(props: RunProps) {
	const { shownRun, challenge } = props;
	const { isShort } = useView();
	const [prompt, promptDetail] = challengePrompt(shownRun, stakeOf(challenge));
	const coachedDecision = challenge.daily ? undefined : lastDecision(shownRun);

	// The coach gives a good move one line, and any other a table. In a short window, the track gives up its bottom
	// row (the notes) to make room for that table. A track with targets is taller, so it does so even for one line.
	const hasCoachTable = coachedDecision !== undefined && gradeOf(coachedDecision) !== 'good';
	const track = trackOfRun(shownRun);
	const coachNeedsNotesRow = hasCoachTable || (track.showsTargets && coachedDecision !== undefined);
	const hasNotes = !(isShort && coachNeedsNotesRow);
	const endingHeight = isShort && coachedDecision ? 3 : 5;

	return (
		<>
			<Track view={track} hasNotes={hasNotes} />
			<DicePanel shown={shownThrowOf(challenge)} minHeight={isShort ? 3 : 4} />
			<Outcome {...props} />
			{coachedDecision && <Coach decision={coachedDecision} />}
			{shownRun.ending ? <LargeEnding run={shownRun} height={endingHeight} /> : <Standing {...props} />}
			<Stack minHeight={shownRun.ending ? 1 : 3} alignItems="center">
				{shownRun.ending === 'goal' ? <NewsText>{prompt}</NewsText> : <Centred bold>{prompt}</Centred>}
				<Centred>{promptDetail}</Centred>
				{isChoosingStake(shownRun) && <StakePicker {...props} />}
			</Stack>
			<ScreenChoices />
		</>
	);
}

/** A run of the challenge, from before its first throw until the player goes on to the review. */
export function ChallengeScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state, fitsTwoPanels } = useView();

	// The first timer lands the dice. After a short tumble, the second runs for the rest of the usual time, during
	// which a key that was meant to skip the tumble makes no move.
	const tumbleMs = tumbleMsOf(challenge.run);
	useTimer(challenge.runBeforeTumble, tumbleMs, { type: 'challenge/land', isEarly: tumbleMs < TUMBLE_MS });

	// Landing a second time only clears `hasLandedEarly`. A timer runs only while its first argument is defined.
	const runThatLandedEarly = challenge.hasLandedEarly ? challenge.run : undefined;
	useTimer(runThatLandedEarly, TUMBLE_MS - tumbleMs, { type: 'challenge/land' });

	const shownRun = shownRunOf(challenge);
	const { cash, throwsMade } = shownRun.position;
	const throwNumber = shownRun.ending ? throwsMade : throwsMade + 1;
	const counters = (
		<Counters cash={cash} count={['Throw', `${throwNumber}/${shownRun.track.length}`]} write={dollars} />
	);
	const Layout = fitsTwoPanels ? RoomyChallenge : CompactChallenge;

	// Each layout places the choices itself, so nothing is pinned above the footer.
	return (
		<ScreenPage title={challengeTitle(state, challenge, fitsTwoPanels)} status={counters} pinned={null}>
			<Layout shownRun={shownRun} challenge={challenge} />
		</ScreenPage>
	);
}
