import { THROWS } from '../core/challenge/deal.ts';
import { gradeOf, lastDecision, reviewOf } from '../core/challenge/review.ts';
import { keptDie, type Throw } from '../core/challenge/run.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { betOf } from '../core/rules/lucky.ts';
import { type Challenge, isDailyDue, openPractice } from '../state/challenge/challenge.ts';
import { isSaving } from '../state/records/log.ts';
import { offerOf, payLine, standing, terms, throwVerdict } from '../words/challenge/play.ts';
import { coachLine, gradeText, reasonLines } from '../words/challenge/reasons.ts';
import { nextText } from '../words/challenge/records.ts';
import { reviewLines, throwReport } from '../words/challenge/review.ts';
import { AIM, notKept, RULES, runKind, runName } from '../words/challenge/rules.ts';
import { shareLines } from '../words/challenge/share.ts';
import { rerollLines, throwLines } from '../words/dice.ts';
import { dollars } from '../words/format.ts';
import { ONLY_Y_OR_N, STAKE_HINT } from '../words/game/play.ts';
import { BackToMenu, type Dialogue } from './dialogue.ts';
import { stakeIn } from './game.ts';

const Y_OR_N = new Map([
	['y', true],
	['n', false],
]);

function onShow({ state: { screen } }: Dialogue): Challenge {
	if (!('challenge' in screen)) throw new BackToMenu();
	return screen.challenge;
}

function paysLine({ run }: Challenge): string {
	const { throwsMade } = run.position;
	return `Throws ${throwsMade + 1} to ${THROWS} pay: ${run.pays.slice(throwsMade).join(' ')}`;
}

function yesOrNo(dialogue: Dialogue, question: string, help: string): Promise<boolean> {
	const prompt = `${question} (y for yes, n for no)`;
	return dialogue.choose({ prompt, help: [help] }, `${ONLY_Y_OR_N}\n${prompt}`, Y_OR_N);
}

/** Makes a move, and tells of its dice, unless another copy of the program had moved first. */
async function move(dialogue: Dialogue, type: 'roll' | 'reroll' | 'pass'): Promise<void> {
	const saving = isSaving(dialogue.state);
	const state = await dialogue.act({ type: `challenge/${type}` });
	if (saving) await dialogue.say(notKept(state));
	const { run, daily } = onShow(dialogue);
	const thrown = run.miss ?? run.throws.at(-1);
	if (!thrown || state.notice?.kind === 'playedElsewhere') return;
	const { spoken } = dialogue.lines;
	if (type === 'roll') await dialogue.say(...throwLines(thrown.dice, spoken));
	if (type === 'reroll') await dialogue.say(...rerollLines(thrown.dice, keptDie(thrown.first), spoken));
	if (!run.miss) await dialogue.say(throwVerdict(thrown));
	const made = daily ? undefined : lastDecision(run);
	if (made)
		await dialogue.say(
			...(gradeOf(made) === 'good' ? [coachLine(made)] : reasonLines(made, gradeText(made), spoken)),
		);
}

async function answerMiss(dialogue: Dialogue, miss: Throw): Promise<void> {
	const { question, need, odds } = offerOf(miss);
	await dialogue.say(throwVerdict(miss, false));
	const help = `y spends one of your rerolls (${miss.from.rerolls} left), and n takes the loss of ${dollars(miss.bet)}.`;
	await move(dialogue, (await yesOrNo(dialogue, `${question} ${need}: ${odds}.`, help)) ? 'reroll' : 'pass');
}

async function makeThrow(dialogue: Dialogue): Promise<void> {
	await dialogue.say(standing(onShow(dialogue).run));
	for (;;) {
		const challenge = onShow(dialogue);
		const { run, stake } = challenge;
		await dialogue.say(`${payLine(run)} ${terms(run, stake)}`);
		const prompt = `Throw for ${dollars(betOf(run.position.cash, stake))}? (y for yes, n for the menu, or a stake such as $25)`;
		const answer = tidyWord(
			await dialogue.ask({ prompt, help: [AIM, ...RULES, paysLine(challenge), STAKE_HINT] }),
		);
		if (answer === 'y') return move(dialogue, 'roll');
		if (answer === 'n') throw new BackToMenu();
		const wanted = await stakeIn(dialogue, answer);
		if (wanted) await dialogue.act({ type: 'challenge/setStake', stake: wanted });
	}
}

async function play(dialogue: Dialogue): Promise<void> {
	const challenge = onShow(dialogue);
	const isFirst = dialogue.state.book.challenges.finished === 0 && challenge.run.moves.length === 0;
	const rules = isFirst ? [...RULES, runKind(challenge)] : [];
	await dialogue.say(`${runName(challenge)}. ${AIM}`, ...rules, notKept(dialogue.state), paysLine(challenge));
	await dialogue.act({ type: 'challenge/show', view: 'challenge' });
	for (let { run } = challenge; !run.ending; { run } = onShow(dialogue)) {
		await (run.miss ? answerMiss(dialogue, run.miss) : makeThrow(dialogue));
	}
	await review(dialogue);
}

async function review(dialogue: Dialogue): Promise<void> {
	const { state, lines } = dialogue;
	const challenge = onShow(dialogue);
	await dialogue.say(
		'',
		...reviewLines(challenge.run, lines.spoken),
		'',
		'To share (type copy at the menu):',
		...shareLines(state, challenge, lines.spoken),
	);
	dialogue.reviewed = challenge;
	const next = isDailyDue(state) ? "Today's challenge is still to be played" : nextText(state);
	if (challenge.daily && next) await dialogue.say('', `${next}.`);
}

/** Plays the run that is due. Once today's is over, it gives the review and offers practice. */
export async function challenge(dialogue: Dialogue): Promise<void> {
	if (dialogue.state.screen.kind === 'review') {
		await review(dialogue);
		const question = openPractice(dialogue.state)
			? 'Go on with your practice run?'
			: 'Practise on a fresh seed?';
		if (!(await yesOrNo(dialogue, question, 'Practice leaves the daily run and the streak alone.'))) return;
		await dialogue.act({ type: 'challenge/practise' });
	}
	await play(dialogue);
}

/** Reviews a date that was played, or plays one that was not. */
export async function openDay(dialogue: Dialogue, date: string): Promise<void> {
	// That waits for the history.
	await dialogue.act({ type: 'calendar/show', date });
	const { screen } = await dialogue.act({ type: 'calendar/open', date });
	if ('challenge' in screen) await (screen.kind === 'review' ? review(dialogue) : play(dialogue));
}

/** Tells each throw of the last review, or copies its text to share. */
export async function afterReview(dialogue: Dialogue, word: 'throws' | 'copy'): Promise<void> {
	const { reviewed, state, lines } = dialogue;
	if (!reviewed) return dialogue.say('No challenge has been reviewed yet.');
	if (word === 'copy')
		await dialogue.act({ type: 'clipboard/copy', text: shareLines(state, reviewed).join('\n') });
	else
		await dialogue.say(...reviewOf(reviewed.run).throws.flatMap((each) => throwReport(each, lines.spoken)));
}
