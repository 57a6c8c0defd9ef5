// The challenge in line mode, which asks questions and reads typed answers. A run is a fixed number of throws in
// which to reach a goal. Before each throw the player may change the stake, and after a miss may spend a reroll. A
// finished run is reviewed. A table is a set of rules. Each date has one daily run on the classic table and one on
// the weekday's own table, its twist. Any other run is practice.

import { gradeOf, lastDecision, reviewOf } from '../core/challenge/review.ts';
import type { Run, Throw } from '../core/challenge/run.ts';
import {
	CHALLENGE_TABLES,
	type ChallengeTable,
	CLASSIC,
	isTwist,
	tableNamed,
	twistOn,
} from '../core/challenge/tables.ts';
import { keptDie } from '../core/challenge/targets.ts';
import { dateOf, isDate } from '../core/days.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { betOf } from '../core/rules/lucky.ts';
import type { Challenge } from '../state/challenge/in-play.ts';
import { chosenTable, dueTables, unfinishedPracticeOn } from '../state/challenge/opening.ts';
import { isCopyInDoubt } from '../state/clipboard/clipboard.ts';
import { isSaving } from '../state/records/log.ts';
import type { State } from '../state/state.ts';
import { coachLine, gradeText } from '../words/challenge/moves.ts';
import { challengeTerms, payLine, rerollOffer, standingText, throwVerdict } from '../words/challenge/play.ts';
import { reasonLines } from '../words/challenge/reasons.ts';
import { nextChallengeText } from '../words/challenge/records.ts';
import { reviewLines, throwReport } from '../words/challenge/review.ts';
import { notSavedLine, runKind, runName, tableRules, todaysDiceWarning } from '../words/challenge/rules.ts';
import { shareLines } from '../words/challenge/share.ts';
import { remainingThrowsLines, tableAim, tableTitle } from '../words/challenge/tables.ts';
import { rerollLines, throwLines } from '../words/dice.ts';
import { dollars, list } from '../words/format.ts';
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

const TABLE_NAMES = list(
	CHALLENGE_TABLES.map(({ name }) => name),
	'or',
);

/** What the menu's help says of the answers that open a run. */
export const TABLES_HELP = `Type twist for today's twist on the challenge, or the name of a table: ${TABLE_NAMES}.`;

const PRACTICE_HELP = [
	'Practice leaves the daily run and the streak alone.',
	`To practise on another table, type its name: ${TABLE_NAMES}.`,
	'Type throws to go through the throws, or copy to copy the text to share.',
];

/** Whether an answer asks for more of the last review. */
function isFollowUp(answer: string): answer is FollowUp {
	return answer === 'throws' || answer === 'copy';
}

/** The challenge that the state's screen holds. If it holds none, the dialogue returns to the menu. */
function currentChallenge(dialogue: Dialogue): Challenge {
	const { screen } = dialogue.state;
	if (!('challenge' in screen)) throw new BackToMenu();
	return screen.challenge;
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
	// If another running instance of the program moved first, this move was not made, and a notice has said so.
	if (!thrown || state.notice?.kind === 'playedElsewhere') return;

	const { isSpoken } = dialogue;
	if (move === 'roll') await dialogue.say(...throwLines(thrown.dice, isSpoken));
	if (move === 'reroll')
		await dialogue.say(...rerollLines(thrown.dice, keptDie(thrown.target, thrown.firstDice), isSpoken));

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
		const help = [
			tableAim(run.table),
			...tableRules(run.table),
			...remainingThrowsLines(run, dialogue.isSpoken),
			STAKE_HINT,
		];
		const answer = tidyWord(await dialogue.ask({ prompt, help }));
		if (answer === 'y') return makeMove(dialogue, 'roll');
		if (answer === 'n') throw new BackToMenu();

		const newStake = await readStakeOrExplain(dialogue, answer);
		if (newStake) await dialogue.dispatch({ type: 'challenge/setStake', stake: newStake });
	}
}

/** Plays the open run to its end, and then reviews it. A newcomer is told the rules first, and so is anyone who starts a twist. */
async function playRun(dialogue: Dialogue): Promise<void> {
	const challenge = currentChallenge(dialogue);
	let { run } = challenge;

	const isNewcomer = dialogue.state.book.challenges.finished === 0;
	const needsRules = run.moves.length === 0 && (isNewcomer || isTwist(run.table));
	const rules = needsRules ? [...tableRules(run.table), runKind(challenge)] : [];
	await dialogue.say(
		`${runName(challenge)}. ${tableAim(run.table)}`,
		...rules,
		...(todaysDiceWarning(dialogue.state, challenge) ?? []),
		notSavedLine(dialogue.state),
		...remainingThrowsLines(run, dialogue.isSpoken),
	);
	// A new run opens on its page of rules, so the state is moved on to the screen of play.
	await dialogue.dispatch({ type: 'challenge/show', view: 'challenge' });

	while (!run.ending) {
		if (run.miss) await offerReroll(dialogue, run.miss);
		else await offerThrow(dialogue);

		run = currentChallenge(dialogue).run;
	}
	await reviewRun(dialogue);
}

/** Says after a daily run how the classic stands, and then points to the twist if that is still due. */
function nextRunLines(state: State): string[] {
	const due = dueTables(state);
	const classic = due.includes(CLASSIC)
		? "Today's challenge is still to be played"
		: nextChallengeText(state, [CLASSIC]);
	const twistLines = due
		.filter(isTwist)
		.map((twist) => `There is still today's twist, ${tableTitle(twist)}. Type twist at the menu to play it.`);

	return classic ? [`${classic}.`, ...twistLines] : twistLines;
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

	const nextLines = challenge.daily ? nextRunLines(state) : [];
	if (nextLines.length > 0) await dialogue.say('', ...nextLines);
}

/**
 * Asks whether to practise after a review on `table`, and gives the table to practise on, if any.
 * `throws` and `copy` are obeyed, and the question is then asked again.
 */
async function askToPractise(dialogue: Dialogue, table: ChallengeTable): Promise<ChallengeTable | undefined> {
	const question = unfinishedPracticeOn(dialogue.state, table)
		? 'Go on with your practice run?'
		: 'Practise on new dice?';

	while (true) {
		const choice = await dialogue.choose({
			...yesOrNoPrompts(question),
			help: PRACTICE_HELP,
			interpret: (answer) => (isFollowUp(answer) ? answer : (Y_OR_N.get(answer) ?? tableNamed(answer))),
		});
		// The choice is yes or no, another table, or a request for more of the review.
		if (typeof choice === 'boolean') return choice ? table : undefined;
		if (typeof choice === 'object') return choice;

		await followUpReview(dialogue, choice);
	}
}

/** Plays the run that is due on a table. If today's run is already over, it reviews that run and offers practice. */
async function playTable(dialogue: Dialogue, table: ChallengeTable): Promise<void> {
	const { screen } = await dialogue.dispatch({ type: 'challenge/open', table });

	if (screen.kind === 'review') {
		await reviewRun(dialogue);

		const practiceTable = await askToPractise(dialogue, table);
		if (!practiceTable) return;

		await dialogue.dispatch({ type: 'challenge/practise', table: practiceTable });
	}
	await playRun(dialogue);
}

/** Plays the menu's own entry: the table that `--table` names, or else the classic. */
export function playChallenge(dialogue: Dialogue): Promise<void> {
	return playTable(dialogue, chosenTable(dialogue.state) ?? CLASSIC);
}

async function playTodaysTwist(dialogue: Dialogue): Promise<void> {
	// Midnight may have passed while the menu waited, and `state.now` is updated only by an action. Going back from
	// the menu is an action that changes nothing else.
	const { now } = await dialogue.dispatch({ type: 'app/back' });
	await playTable(dialogue, twistOn(dateOf(now)));
}

/** Reviews a date's run on one of its two tables if that has been played, and otherwise plays it. */
async function openRunOfDate(dialogue: Dialogue, date: string, table: ChallengeTable): Promise<void> {
	// The calendar is not printed. Opening it makes the dialogue wait until the history has been read, and the history
	// says whether the date has been played.
	await dialogue.dispatch({ type: 'calendar/show', date });
	const { screen } = await dialogue.dispatch({ type: 'challenge/open', table, date });
	// A date that is still to come opens no run, and a notice has said so.
	if (!('challenge' in screen)) return;

	if (screen.kind === 'review') await reviewRun(dialogue);
	else await playRun(dialogue);
}

/**
 * The conversation that an answer at the menu asks for, if the answer is about the challenge: `throws` or `copy`,
 * a date, `twist` with or without a date, or the name of a table.
 */
export function challengeAskedFor(answer: string): ((dialogue: Dialogue) => Promise<void>) | undefined {
	if (isFollowUp(answer)) return (dialogue) => followUpReview(dialogue, answer);
	if (isDate(answer)) return (dialogue) => openRunOfDate(dialogue, answer, CLASSIC);
	if (answer === 'twist') return playTodaysTwist;

	// An answer without the prefix is left as it is, and has already been found not to be a date.
	const twistDate = answer.replace(/^twist\s+/, '');
	if (isDate(twistDate)) return (dialogue) => openRunOfDate(dialogue, twistDate, twistOn(twistDate));

	const table = tableNamed(answer);
	return table && ((dialogue) => playTable(dialogue, table));
}

/** Copies a run's text to share. If that may have failed, the same text is printed, to be selected by hand. */
async function copyShareText(dialogue: Dialogue, challenge: Challenge): Promise<void> {
	const text = shareLines(dialogue.state, challenge).join('\n');

	await dialogue.say(describeNotice({ kind: 'copying' }));
	const state = await dialogue.dispatch({ type: 'clipboard/copy', text });
	if (isCopyInDoubt(state)) await dialogue.say(text);
}

/** Answers `throws` by describing each throw of the last review, or `copy` by copying its text to share. */
async function followUpReview(dialogue: Dialogue, request: FollowUp): Promise<void> {
	const { lastReviewed, isSpoken } = dialogue;
	if (!lastReviewed) return dialogue.say('No challenge has been reviewed yet.');
	if (request === 'copy') return copyShareText(dialogue, lastReviewed);

	const { run } = lastReviewed;
	const { throws } = reviewOf(run);
	await dialogue.say(...throws.flatMap((reviewedThrow) => throwReport(reviewedThrow, run.table, isSpoken)));
}
