import { MAX_TRIALS } from '../../core/simulation/experiment.ts';
import type { Action } from '../../state/actions.ts';
import { isDailyDue, openPractice } from '../../state/challenge/challenge.ts';
import type { Challenge, Fair, Game, LabRun, Search, State, TwoDice } from '../../state/state.ts';
import { nextRoundCount } from '../../state/two-dice/two-dice.ts';
import { number } from '../../words/format.ts';

/** Something that can be done on a screen: it is shown, can be highlighted, and may have a key of its own. */
export type Choice = {
	readonly label: string;
	readonly action: Action;
	readonly key?: string;
	readonly help?: string;
};

function choice(label: string, action: Action, key?: string, help?: string): Choice {
	return { label, action, key, help };
}

const MENU = choice('Menu', { type: 'back' });
const QUIT = choice('Quit', { type: 'open', target: 'summary' });

function gameChoices({ over, autoplay }: Game): Choice[] {
	if (over) return [choice('New game', { type: 'newGame' }, 'r', 'Start a new game'), MENU, QUIT];
	return [
		choice('Roll', { type: 'roll' }, 'y', 'Roll the dice (also Space)'),
		choice(
			autoplay ? 'Stop' : 'Autoplay',
			{ type: 'toggleAutoplay' },
			'a',
			'Roll by itself until the goal, $0 or any key',
		),
		choice('Cash out', { type: 'cashOut' }, 'n', 'Cash out and end the game'),
	];
}

function challengeChoices({ run, before }: Challenge): Choice[] {
	const { miss, ending } = before ?? run;
	if (ending) return [choice('See the review', { type: 'show', view: 'review' })];
	if (miss) {
		return [
			choice('Reroll', { type: 'reroll' }, 'y', 'Spend a reroll'),
			choice('Take the loss', { type: 'pass' }, 'n', 'Take the loss, and save the reroll'),
		];
	}
	return [
		choice('Throw', { type: 'throw' }, 'y', 'Throw the dice (also Space)'),
		choice('Rules', { type: 'show', view: 'rules' }, 'r', 'Read the rules'),
	];
}

function reviewChoices(state: State): Choice[] {
	const next = isDailyDue(state)
		? choice("Today's run", { type: 'open', target: 'challenge' }, 't', "Play today's challenge")
		: choice(
				openPractice(state) ? 'Resume practice' : 'Practice',
				{ type: 'practise' },
				'p',
				'Practise on a fresh seed',
			);
	return [next, MENU, QUIT];
}

function searchChoices({ paused }: Search): Choice[] {
	return [
		choice('Full speed', { type: 'fullSpeed' }),
		choice(paused ? 'Resume' : 'Pause', { type: 'togglePause' }, 'space', 'Pause or resume'),
		choice('Step', { type: 'step' }, 's', 'Pause, and roll once'),
	];
}

function experimentChoices({ done, form }: LabRun): Choice[] {
	if (!done) return [];
	const reply = choice(
		'Best reply',
		{ type: 'raceBestReply' },
		'b',
		'Race the best reply to the first pattern',
	);
	return [
		choice('Run again', { type: 'runAgain' }, 'r', 'Run it again with new dice'),
		...(form.id === 'race' ? [reply] : []),
		choice('Change', { type: 'back' }),
	];
}

function twoDiceChoices(screen: TwoDice): Choice[] {
	// It has no letter, since it cannot be undone and `r` also begins Run.
	const reset = choice('Reset', { type: 'resetThrows' });
	if (screen.throws.count === MAX_TRIALS) return [reset, choice('Back', { type: 'back' })];
	const count = nextRoundCount(screen);
	return [
		choice('Throw', { type: 'throwOnce' }, 't', 'Throw the dice once'),
		choice(`To ${number(count)}`, { type: 'throwTo', count }, 'n', 'Run to the next round number'),
		screen.until
			? choice('Pause', { type: 'pauseThrows' }, 'space', 'Run or pause')
			: choice('Run', { type: 'throwTo', count: MAX_TRIALS }, 'space', 'Run or pause'),
		reset,
	];
}

function fairChoices({ other }: Fair): Choice[] {
	const own = choice('My die', { type: 'ownRolls' });
	const open = choice('Counts or file', { type: 'open', target: 'rolls' });
	const mystery = (label: string) => choice(label, { type: 'newMystery' });
	if (!other) return [open, mystery('Mystery'), choice('Clear', { type: 'clearRolls' })];
	if (other.kind === 'file')
		return [...(other.reading.dice.length > 1 ? [choice('Next die', { type: 'nextDie' })] : []), own, open];
	const rolls = [10, 100].map((rolls) => choice(`Roll ${rolls}`, { type: 'rollMystery', rolls }));
	return [...rolls, other.revealed ? mystery('New') : choice('Reveal', { type: 'reveal' }), own];
}

/** The choices on the screen that is showing, in order. A list's entries and a form's fields are not among them. */
export function choicesOf(state: State): Choice[] {
	const { screen, summary, game } = state;
	if (summary)
		return [
			choice('Leave', { type: 'leave' }, 'q', 'Leave the program'),
			choice('Go back', { type: 'back' }),
		];
	switch (screen.kind) {
		case 'game':
			return gameChoices(game);
		case 'rules':
			return [
				choice(screen.challenge.run.moves.length > 0 ? 'Go on' : 'Start', {
					type: 'show',
					view: 'challenge',
				}),
			];
		case 'challenge':
			return challengeChoices(screen.challenge);
		case 'review':
			return reviewChoices(state);
		case 'searching':
			return searchChoices(screen.search);
		case 'found':
			return [choice('Yes', { type: 'searchAgain' }), choice('No', { type: 'back' })];
		case 'experiment':
			return experimentChoices(screen.run);
		case 'twoDice':
			return twoDiceChoices(screen);
		case 'fair':
			return fairChoices(state.fair);
		case 'menu':
		case 'lab':
		case 'form':
		case 'records':
		case 'waitingForRecords':
			return [];
	}
}
