import { type Move, newRun, type Run, withMove } from '../../core/challenge/run.ts';
import { dateOf, hasDate } from '../../core/days.ts';
import { seedFor } from '../../core/dice/seed.ts';
import { STAKES, STARTING_STAKE } from '../../core/rules/lucky.ts';
import type { ChallengeAction } from '../actions.ts';
import { neighbour } from '../game/game.ts';
import { type Dated, withEntry } from '../records/book.ts';
import { log } from '../records/log.ts';
import type { Challenge, State } from '../state.ts';
import { dueRun, runOn } from './book.ts';

function challengeOf(run: Run, daily: boolean): Challenge {
	return { run, daily, stake: run.moves.findLast((move) => typeof move === 'number') ?? STARTING_STAKE };
}

/** Puts a challenge on the table, and remembers it for when the player comes back. */
function playing(state: State, challenge: Challenge): State {
	const { daily, run } = challenge;
	// A date has one run, but a seed can be practised again once it is finished.
	const at = state.challenges.findLastIndex(
		(each) =>
			each.daily === daily && each.run.seed === run.seed && (daily || !each.run.ending || each.run === run),
	);
	const challenges = state.challenges.toSpliced(at < 0 ? state.challenges.length : at, 1, {
		...challenge,
		before: undefined,
	});
	return { ...state, screen: { kind: 'challenge', challenge }, challenges };
}

function opened(state: State, challenge: Challenge): State {
	const isNew = state.book.challenges.finished === 0 && challenge.run.moves.length === 0;
	const kind = challenge.run.ending ? 'review' : isNew ? 'rules' : 'challenge';
	return { ...playing(state, challenge), screen: { kind, challenge } };
}

/** The practice run that was left unfinished, if there is one. */
export function openPractice({ challenges }: State): Challenge | undefined {
	return challenges.findLast(({ daily, run }) => !daily && !run.ending);
}

function practise(state: State): State {
	const open = openPractice(state);
	if (open) return opened(state, open);
	// The first seed of all is the one given, which the menu plays.
	const practice = state.used.practice + 1;
	const run = newRun(seedFor(state.settings.seeds, 'practice', practice));
	return opened({ ...state, used: { ...state.used, practice } }, challengeOf(run, false));
}

/** Whether a daily run is still to be played or finished. */
export function isDailyDue({ settings, book, now }: State): boolean {
	return !settings.seeds.given && !dueRun(book.challenges, dateOf(now))?.ending;
}

/** Opens the run that is due, or its review if it is over. That takes the history, so it may have to wait. */
export function openChallenge(state: State): State {
	const { settings, book, challenges, now } = state;
	if (state.history === 'unread') return { ...state, screen: { kind: 'waitingForRecords' } };
	if (settings.seeds.given)
		return opened(state, openPractice(state) ?? challengeOf(newRun(settings.seeds.root), false));
	const today = dateOf(now);
	const due = dueRun(book.challenges, today);
	// A date that was finished too many runs ago to be reviewed can still not be played twice.
	if (!due && hasDate(book.challenges.days, today)) return practise(state);
	const run = due ?? newRun(today);
	const left = challenges.find((each) => each.daily && each.run.seed === run.seed);
	return opened(state, left?.run.moves.length === run.moves.length ? left : challengeOf(run, true));
}

/** Lands the dice if they are in the air. */
export function landChallenge(state: State): State {
	const { screen } = state;
	if (screen.kind !== 'challenge' || !screen.challenge.before) return state;
	return playing(state, { ...screen.challenge, before: undefined });
}

/** A daily move is logged before its dice are seen, so that no way of ending the program can take it back. */
function move(state: State, challenge: Challenge, made: Move): State {
	const { settings } = state;
	const { daily } = challenge;
	const run = withMove(challenge.run, made);
	if (!run) return state;
	const before = settings.animate && made !== 'pass' ? challenge.run : undefined;
	const moved = playing(state, { ...challenge, run, before });
	const { seed, moves } = run;
	return daily || run.ending
		? log(moved, { kind: 'challenge', seed, seeded: settings.seeds.given, daily, moves })
		: moved;
}

/** Takes in the daily moves that the history has gained. If they overtook the run on show, it follows them. */
export function catchUp(state: State, moves: readonly Dated[]): State {
	const caughtUp = { ...state, book: moves.reduce(withEntry, state.book) };
	const { screen } = state;
	if (screen.kind !== 'challenge' || !screen.challenge.daily) return caughtUp;
	const run = runOn(caughtUp.book.challenges, screen.challenge.run.seed);
	if (!run || run.moves.length === screen.challenge.run.moves.length) return caughtUp;
	return { ...playing(caughtUp, challengeOf(run, true)), notice: { kind: 'playedElsewhere' } };
}

/** Applies what the player asks of the challenge. During a tumble, a move only lands the dice. */
export function reduceChallenge(state: State, action: ChallengeAction): State {
	const { screen } = state;
	if (!('challenge' in screen)) return state;
	const { challenge } = screen;
	switch (action.type) {
		case 'throw':
		case 'reroll':
		case 'pass':
			if (challenge.before) return landChallenge(state);
			return move(state, challenge, action.type === 'throw' ? challenge.stake : action.type);
		case 'setBet':
			return playing(state, { ...challenge, stake: action.stake });
		case 'shiftBet':
			return playing(state, { ...challenge, stake: neighbour(STAKES, challenge.stake, action.by) });
		case 'show':
			return { ...state, screen: { kind: action.view, challenge: { ...challenge, before: undefined } } };
		case 'practise':
			return practise(state);
	}
}
