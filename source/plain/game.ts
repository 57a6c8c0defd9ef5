import { tidyWord } from '../core/input/tidy.ts';
import { parseStake } from '../core/rules/lucky.ts';
import { cashOf, peakOf } from '../state/game-figures.ts';
import type { Game } from '../state/state.ts';
import { throwLines } from '../words/dice.ts';
import {
	cashLeft,
	closingLines,
	gameFigures,
	goalCredit,
	goalNews,
	goalWords,
	ONLY_Y_OR_N,
	question,
	rulesSentence,
	STAKE_HINT,
	verdict,
} from '../words/game.ts';
import { describeProblem } from '../words/problems.ts';
import { featNews } from '../words/records.ts';
import type { Dialogue } from './dialogue.ts';

function terms(game: Game): string[] {
	return [rulesSentence(game).join(' '), goalWords(game).sentence];
}

async function roll(dialogue: Dialogue): Promise<void> {
	const thrown = (await dialogue.act({ type: 'roll' })).game.rolls.at(-1);
	if (!thrown) return;
	await dialogue.say(
		...throwLines(thrown.dice, dialogue.lines.spoken),
		verdict(thrown),
		cashLeft(thrown),
		goalNews(thrown),
	);
}

async function setStake(dialogue: Dialogue, answer: string): Promise<void> {
	const stake = parseStake(answer);
	if (!stake.ok) return dialogue.say(ONLY_Y_OR_N, describeProblem(stake.problem));
	const { game } = await dialogue.act({ type: 'setStake', stake: stake.value });
	await dialogue.say(...terms(game));
}

/** Plays one game, until `n` or $0. */
export async function playGame(dialogue: Dialogue): Promise<void> {
	let { game } = dialogue.state;
	await dialogue.say(...terms(game), STAKE_HINT);
	for (; !game.over; { game } = dialogue.state) {
		const answer = tidyWord(await dialogue.ask(question(game)));
		if (answer === 'y') await roll(dialogue);
		else if (answer === 'n') await dialogue.act({ type: 'cashOut' });
		else if (answer.startsWith('$')) await setStake(dialogue, answer);
		else await dialogue.say(ONLY_Y_OR_N);
	}
	await dialogue.say(...closingLines(cashOf(game), game.rolls.length));
	if (game.rolls.length === 0) return;
	await dialogue.say(
		goalCredit(peakOf(game)),
		featNews(dialogue.state, 'game'),
		...gameFigures(game).map((figure) => figure.join(': ')),
	);
}
