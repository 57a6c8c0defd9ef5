import { tidyWord } from '../core/input/tidy.ts';
import { cashOf, peakOf } from '../state/game/figures.ts';
import type { Game } from '../state/game/game.ts';
import { throwLines } from '../words/dice.ts';
import {
	cashLeft,
	closingLines,
	gameFigures,
	goalCredit,
	goalWords,
	ONLY_Y_OR_N,
	question,
	rulesSentence,
	STAKE_HINT,
	verdict,
} from '../words/game/play.ts';
import { featNews } from '../words/records/records.ts';
import type { Dialogue } from './dialogue.ts';
import { stakeIn } from './stake.ts';

const HELP = [`${ONLY_Y_OR_N}: y rolls the dice, and n cashes out.`, STAKE_HINT];

function terms(game: Game): string[] {
	return [rulesSentence(game).join(' '), goalWords(game).sentence];
}

async function roll(dialogue: Dialogue): Promise<void> {
	const { game } = await dialogue.act({ type: 'game/roll' });
	const thrown = game.rolls.at(-1);
	if (!thrown) return;
	await dialogue.say(...throwLines(thrown.dice, dialogue.lines.spoken), verdict(thrown), cashLeft(thrown));
	if (thrown.reached) await dialogue.say(goalCredit(thrown.reached), goalWords(game).newGoal);
}

async function setStake(dialogue: Dialogue, answer: string): Promise<void> {
	const stake = await stakeIn(dialogue, answer);
	if (stake) await dialogue.say(...terms((await dialogue.act({ type: 'game/setStake', stake })).game));
}

/** Plays one game, until `n` or $0. */
export async function playGame(dialogue: Dialogue): Promise<void> {
	let { game } = dialogue.state;
	await dialogue.say(...terms(game), STAKE_HINT);
	for (; !game.over; { game } = dialogue.state) {
		const answer = tidyWord(await dialogue.ask({ prompt: question(game), help: HELP, staysPut: true }));
		if (answer === 'y') await roll(dialogue);
		else if (answer === 'n') await dialogue.act({ type: 'game/cashOut' });
		else await setStake(dialogue, answer);
	}
	await dialogue.say(...closingLines(cashOf(game), game.rolls.length));
	if (game.rolls.length === 0) return;
	await dialogue.say(
		goalCredit(peakOf(game)),
		featNews(dialogue.state, 'game'),
		...gameFigures(game).map((figure) => figure.join(': ')),
	);
}
