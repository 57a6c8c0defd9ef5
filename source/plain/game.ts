import { tidyWord } from '../core/input/tidy.ts';
import { parseStake } from '../core/rules/lucky.ts';
import { dollars } from '../words/format.ts';
import { endingLines, ONLY_Y_OR_N, question, rollLines, STAKE_HINT, termsLines } from '../words/game/play.ts';
import { describeProblem } from '../words/problems.ts';
import { featNews } from '../words/records/records.ts';
import type { Dialogue } from './dialogue.ts';

const HELP = [`${ONLY_Y_OR_N}: y rolls the dice, and n cashes out.`, STAKE_HINT];

async function roll(dialogue: Dialogue): Promise<void> {
	const { game } = await dialogue.act({ type: 'game/roll' });
	await dialogue.say(...rollLines(game, dialogue.lines.spoken));
}

async function setStake(dialogue: Dialogue, answer: string): Promise<void> {
	const stake = await stakeIn(dialogue, answer);
	if (stake) await dialogue.say(...termsLines((await dialogue.act({ type: 'game/setStake', stake })).game));
}

/** Plays one game, until `n` or $0. */
export async function playGame(dialogue: Dialogue): Promise<void> {
	let { game } = dialogue.state;
	await dialogue.say(...termsLines(game), STAKE_HINT);
	for (; !game.over; { game } = dialogue.state) {
		const answer = tidyWord(await dialogue.ask({ prompt: question(game), help: HELP, staysPut: true }));
		if (answer === 'y') await roll(dialogue);
		else if (answer === 'n') await dialogue.act({ type: 'game/cashOut' });
		else await setStake(dialogue, answer);
	}
	await dialogue.say(...endingLines(game, featNews(dialogue.state, 'game')));
}

/** Reads an answer that is neither y nor n. It gives the stake that it names, or else says what is wanted. */
export async function stakeIn(dialogue: Dialogue, answer: string): Promise<number | undefined> {
	const stake = parseStake(answer);
	if (!answer.startsWith('$')) {
		await dialogue.say(ONLY_Y_OR_N, stake.ok ? `To set the stake, type ${dollars(stake.value)}.` : undefined);
	} else if (stake.ok) return stake.value;
	else await dialogue.say(describeProblem(stake.problem));
	return undefined;
}
