// The Lucky Dice game in line mode, which is the plain-text interface.
// The player answers y to roll, n to cash out, or an amount to change the stake.

import { tidyWord } from '../core/input/tidy.ts';
import { parseStake } from '../core/rules/lucky.ts';
import { dollars } from '../words/format.ts';
import {
	endingLines,
	gameQuestion,
	ONLY_Y_OR_N,
	rollLines,
	STAKE_HINT,
	termsLines,
} from '../words/game/play.ts';
import { describeProblem } from '../words/problems.ts';
import { featNews } from '../words/records/records.ts';
import type { Dialogue } from './dialogue.ts';

const HELP = [`${ONLY_Y_OR_N}: y rolls the dice, and n cashes out.`, STAKE_HINT];

/**
 * Reads an answer that is neither y nor n. If it is a stake, such as $25, this returns the amount.
 * Otherwise it tells the user what to type, and returns undefined. An amount without its dollar sign is not accepted.
 */
export async function readStakeOrExplain(dialogue: Dialogue, answer: string): Promise<number | undefined> {
	const stake = parseStake(answer);

	if (!answer.startsWith('$')) {
		const hint = stake.ok ? `To set the stake, type ${dollars(stake.value)}.` : undefined;
		await dialogue.say(ONLY_Y_OR_N, hint);
		return undefined;
	}

	if (!stake.ok) {
		await dialogue.say(describeProblem(stake.problem));
		return undefined;
	}

	return stake.value;
}

async function rollDice(dialogue: Dialogue): Promise<void> {
	const { game } = await dialogue.dispatch({ type: 'game/roll' });
	await dialogue.say(...rollLines(game, dialogue.isSpoken));
}

async function changeStake(dialogue: Dialogue, answer: string): Promise<void> {
	const stake = await readStakeOrExplain(dialogue, answer);
	if (!stake) return;

	const { game } = await dialogue.dispatch({ type: 'game/setStake', stake });
	await dialogue.say(...termsLines(game));
}

/** Plays one game of Lucky Dice, until the player cashes out or reaches $0. */
export async function playGame(dialogue: Dialogue): Promise<void> {
	await dialogue.say(...termsLines(dialogue.state.game), STAKE_HINT);

	while (!dialogue.state.game.over) {
		const prompt = gameQuestion(dialogue.state.game);
		const answer = tidyWord(await dialogue.ask({ prompt, help: HELP, isBackDisabled: true }));

		if (answer === 'y') await rollDice(dialogue);
		else if (answer === 'n') await dialogue.dispatch({ type: 'game/cashOut' });
		else await changeStake(dialogue, answer);
	}

	const { state } = dialogue;
	const recordNews = featNews(state, 'game');
	await dialogue.say(...endingLines(state.game, recordNews));
}
