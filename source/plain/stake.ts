import { parseStake } from '../core/rules/lucky.ts';
import { dollars } from '../words/format.ts';
import { ONLY_Y_OR_N } from '../words/game/play.ts';
import { describeProblem } from '../words/problems.ts';
import type { Dialogue } from './dialogue.ts';

/** Reads an answer that is neither y nor n. It gives the stake that it names, or else says what is wanted. */
export async function stakeIn(dialogue: Dialogue, answer: string): Promise<number | undefined> {
	const stake = parseStake(answer);
	if (!answer.startsWith('$')) {
		await dialogue.say(ONLY_Y_OR_N, stake.ok ? `To set the stake, type ${dollars(stake.value)}.` : undefined);
	} else if (stake.ok) return stake.value;
	else await dialogue.say(describeProblem(stake.problem));
	return undefined;
}
