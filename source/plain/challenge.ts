// The challenge in line mode. A run is a fixed number of throws in which to reach a goal. Before each throw
// the player may change the stake, and after a miss may spend a reroll. A finished run is reviewed.
import { THROWS } from '../core/challenge/deal.ts';
import { gradeOf, lastDecision, reviewOf } from '../core/challenge/review.ts';
import { keptDie, type Run, type Throw } from '../core/challenge/run.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { betOf } from '../core/rules/lucky.ts';
import { isDailyDue, openPractice } from '../state/challenge/opening.ts';
import type { Challenge } from '../state/challenge/table.ts';
import { isCopyInDoubt } from '../state/clipboard/clipboard.ts';
import { isSaving } from '../state/records/log.ts';
import { coachLine, gradeText } from '../words/challenge/moves.ts';
import { challengeTerms, payLine, rerollOffer, standingText, throwVerdict } from '../words/challenge/play.ts';
import { reasonLines } from '../words/challenge/reasons.ts';
import { nextChallengeText } from '../words/challenge/records.ts';
import { reviewLines, throwReport } from '../words/challenge/review.ts';
import { CHALLENGE_AIM, CHALLENGE_RULES, notSavedLine, runKind, runName } from '../words/challenge/rules.ts';
import { shareLines } from '../words/challenge/share.ts';
import { rerollLines, throwLines } from '../words/dice.ts';
import { dollars } from '../words/format.ts';
import { ONLY_Y_OR_N, STAKE_HINT } from '../words/game/play.ts';
import { describeNotice } from '../words/notices.ts';
import { BackToMenu, type Dialogue } from './dialogue.ts';
import { readStakeOrExplain } from './game.ts';

const Y_OR_N = new Map([
	['y', true],
	['n', false],
]);

/** The answers that ask for more of the last review. */
type FollowUp = 'throws' | 'copy';

const PRACTICE_HELP = [
	'Practice leaves the daily run and the streak alone.',
	'Type throws to go through the throws, or copy to copy the text to share.',
];

/** Whether an answer asks for more of the last review. */
export function isFollowUp(answer: string): answer is FollowUp {
	return answer === 'throws' || answer === 'copy';
}

/** The challenge that the state's screen holds. If it holds none, the dialogue returns to the menu. */
function currentChallenge(dialogue: Dialogue): Challenge {
	const { screen } = dialogue.state;
	if (!('challenge' in screen)) throw new BackToMenu();
	return screen.challenge;
}

function remainingPayoutsLine(run: Run): string {
	const { throwsMade } = run.position;
	return `Throws ${throwsMade + 1} to ${THROWS} pay: ${run.pays.slice(throwsMade).join(' ')}`;
}

/** The two ways to put a question that takes y or n: at first, and after any other answer. */
function yesOrNoPrompts(question: string): { prompt: string; retryPrompt: string } {
	const prompt = `${question} (y for yes, n for no)`;
	return { prompt, retryPrompt: `${ONLY_Y_OR_N}\n${prompt}` };
}

/** Grades the last move: one line for a good move, and the reasons for any other. */
async function coachLastMove(dialogue: Dialogue, run: Run): Promise<void> {
	const decision = lastDecision(run);
	if (!decision) return;

	if (gradeOf(decision) === 'good') await dialogue.say(coachLine(decision));
	else await dialogue.say(...reasonLines(decision, gradeText(decision), dialogue.isSpoken));
}

/** Makes a move and says what came of it. To pass is to accept a miss without a reroll. */
async function makeMove(dialogue: Dialogue, move: 'roll' | 'reroll' | 'pass'): Promise<void> {
	const wasSaving = isSaving(dialogue.state);
	const state = await dialogue.dispatch({ type: `challenge/${move}` });
	// This prints a warning only if saving has just failed.
	if (wasSaving) await dialogue.say(notSavedLine(state));

	const { run, daily } = currentChallenge(dialogue);
	const thrown = run.miss ?? run.throws.at(-1);
	// If another copy of the program moved first, this move was not made, and a notice has said so.
	if (!thrown || state.notice?.kind === 'playedElsewhere') return;

	const { isSpoken } = dialogue;
	if (move === 'roll') await dialogue.say(...throwLines(thrown.dice, isSpoken));
	if (move === 'reroll') await dialogue.say(...rerollLines(thrown.dice, keptDie(thrown.first), isSpoken));

	// A miss that may still be rerolled has no result yet.
	if (!run.miss) await dialogue.say(throwVerdict(thrown));

	// Only practice is coached. The daily run is graded in its review.
	if (!daily) await coachLastMove(dialogue, run);
}

async function offerReroll(dialogue: Dialogue, miss: Throw): Promise<void> {
	const isSettled = false;
	await dialogue.say(throwVerdict(miss, isSettled));

	const { question, need, odds } = rerollOffer(miss);
	const help = `y spends one of your rerolls (${miss.from.rerolls} left), and n takes the loss of ${dollars(miss.bet)}.`;
	const wantsReroll = await dialogue.choose({
		...yesOrNoPrompts(`${question} ${need}: ${odds}.`),
		help: [help],
		interpret: (answer) => Y_OR_N.get(answer),
	});
	await makeMove(dialogue, wantsReroll ? 'reroll' : 'pass');
}

/** Offers the next throw, again after each change of stake, until the player throws or leaves. */
async function offerThrow(dialogue: Dialogue): Promise<void> {
	await dialogue.say(standingText(currentChallenge(dialogue).run));

	while (true) {
		const { run, stake } = currentChallenge(dialogue);
		await dialogue.say(`${payLine(run)} ${challengeTerms(run, stake)}`);

		const bet = betOf(run.position.cash, stake);
		const prompt = `Throw for ${dollars(bet)}? (y for yes, n for the menu, or a stake such as $25)`;
		const help = [CHALLENGE_AIM, ...CHALLENGE_RULES, remainingPayoutsLine(run), STAKE_HINT];
		const answer = tidyWord(await dialogue.ask({ prompt, help }));
		if (answer === 'y') return makeMove(dialogue, 'roll');
		if (answer === 'n') throw new BackToMenu();

		const newStake = await readStakeOrExplain(dialogue, answer);
		if (newStake) await dialogue.dispatch({ type: 'challenge/setStake', stake: newStake });
	}
}

/** Plays the open run to its end, and then reviews it. A newcomer is told the rules first. */
async function playRun(dialogue: Dialogue): Promise<void> {
	const challenge = currentChallenge(dialogue);
	let { run } = challenge;

	const isNewcomer = dialogue.state.book.challenges.finished === 0 && run.moves.length === 0;
	const rules = isNewcomer ? [...CHALLENGE_RULES, runKind(challenge)] : [];
	await dialogue.say(
		`${runName(challenge)}. ${CHALLENGE_AIM}`,
		...rules,
		notSavedLine(dialogue.state),
		remainingPayoutsLine(run),
	);
	await dialogue.dispatch({ type: 'challenge/show', view: 'challenge' });

	while (!run.ending) {
		if (run.miss) await offerReroll(dialogue, run.miss);
		else await offerThrow(dialogue);

		run = currentChallenge(dialogue).run;
	}
	await reviewRun(dialogue);
}

/** Prints the review of the open run and its text to share. After a daily run, it says what is next. */
async function reviewRun(dialogue: Dialogue): Promise<void> {
	const { state, isSpoken } = dialogue;
	const challenge = currentChallenge(dialogue);
	await dialogue.say(
		'',
		...reviewLines(challenge.run, isSpoken),
		'',
		'To share (type copy at the menu):',
		...shareLines(state, challenge, isSpoken),
	);
	dialogue.lastReviewed = challenge;

	const whatIsNext = isDailyDue(state) ? "Today's challenge is still to be played" : nextChallengeText(state);
	if (challenge.daily && whatIsNext) await dialogue.say('', `${whatIsNext}.`);
}

/** Asks whether to practise after a review. `throws` and `copy` are obeyed, and the question is then asked again. */
async function askToPractise(dialogue: Dialogue): Promise<boolean> {
	const question = openPractice(dialogue.state)
		? 'Go on with your practice run?'
		: 'Practise on a fresh seed?';

	while (true) {
		const choice = await dialogue.choose({
			...yesOrNoPrompts(question),
			help: PRACTICE_HELP,
			interpret: (answer) => (isFollowUp(answer) ? answer : Y_OR_N.get(answer)),
		});
		if (typeof choice === 'boolean') return choice;

		await followUpReview(dialogue, choice);
	}
}

/** Plays the run that is due. If today's run is already over, it reviews that run and offers practice. */
export async function playChallenge(dialogue: Dialogue): Promise<void> {
	if (dialogue.state.screen.kind === 'review') {
		await reviewRun(dialogue);

		const wantsPractice = await askToPractise(dialogue);
		if (!wantsPractice) return;

		await dialogue.dispatch({ type: 'challenge/practise' });
	}
	await playRun(dialogue);
}

/** Reviews the challenge of a date if it has been played, and otherwise plays it. */
export async function openChallengeOfDate(dialogue: Dialogue, date: string): Promise<void> {
	// Showing the calendar first waits for the history, which says whether the date has been played.
	await dialogue.dispatch({ type: 'calendar/show', date });
	const { screen } = await dialogue.dispatch({ type: 'calendar/open', date });
	if (!('challenge' in screen)) return;

	if (screen.kind === 'review') await reviewRun(dialogue);
	else await playRun(dialogue);
}

/** Copies a run's text to share. If that may have failed, the same text is printed, to be selected by hand. */
async function copyShareText(dialogue: Dialogue, challenge: Challenge): Promise<void> {
	const text = shareLines(dialogue.state, challenge).join('\n');

	await dialogue.say(describeNotice({ kind: 'copying' }));
	const state = await dialogue.dispatch({ type: 'clipboard/copy', text });
	if (isCopyInDoubt(state)) await dialogue.say(text);
}

/** Answers `throws` by describing each throw of the last review, or `copy` by copying its text to share. */
export async function followUpReview(dialogue: Dialogue, request: FollowUp): Promise<void> {
	const { lastReviewed, isSpoken } = dialogue;
	if (!lastReviewed) return dialogue.say('No challenge has been reviewed yet.');
	if (request === 'copy') return copyShareText(dialogue, lastReviewed);

	const { throws } = reviewOf(lastReviewed.run);
	await dialogue.say(...throws.flatMap((reviewedThrow) => throwReport(reviewedThrow, isSpoken)));
}
