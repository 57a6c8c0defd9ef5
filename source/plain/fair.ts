import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { parsePattern } from '../core/rules/sequence.ts';
import { sum } from '../core/sum.ts';
import { dieOnShow, MOST_MYSTERY_ROLLS } from '../state/fair/fair.ts';
import { seedLine } from '../words/dice.ts';
import { ABOUT_MYSTERY, changeLine, revealLine } from '../words/fair/entry.ts';
import { dieLines, fairReport } from '../words/fair/report.ts';
import { verdictOf } from '../words/fair/verdict.ts';
import { counted } from '../words/format.ts';
import { describeProblem } from '../words/problems.ts';
import type { Dialogue } from './dialogue.ts';

const ROLLS = {
	prompt: 'Enter rolls, six counts or the path of a file; or undo, clear, mystery or done:',
	help: [
		'Rolls are faces from 1 to 6, one or many to a line. They add up. Six counts, such as 23 12 18 23 6 18, take their place.',
		'undo takes back the last line, clear starts again, mystery rolls a die that may be loaded, and done ends.',
	],
};
const MORE = {
	prompt: 'How many times shall I roll it? Or type reveal.',
	help: ['Type a number of rolls to add, or reveal to learn whether it was loaded.'],
	fallback: '100',
};

function report(dialogue: Dialogue): Promise<void> {
	return dialogue.say(...dieLines(dieOnShow(dialogue.state.fair), dialogue.lines.spoken));
}

async function mystery(dialogue: Dialogue): Promise<void> {
	const { shownDie } = (await dialogue.act({ type: 'fair/newMystery' })).fair;
	await dialogue.say(ABOUT_MYSTERY);
	for (;;) {
		const answer = tidyWord(await dialogue.ask(MORE));
		if (answer === 'reveal') break;
		const rolls = parseInRange(answer, 'within', 1, MOST_MYSTERY_ROLLS);
		if (rolls.ok) await dialogue.act({ type: 'fair/rollMystery', rolls: rolls.value });
		await (rolls.ok ? report(dialogue) : dialogue.say(describeProblem(rolls.problem)));
	}
	if (shownDie?.kind === 'mystery') await dialogue.say(revealLine(shownDie.seed), seedLine(shownDie.seed));
}

/** Someone entering rolls one by one hears only the count and the headline. */
async function tap(dialogue: Dialogue, digit: string): Promise<void> {
	const face = parsePattern(digit);
	if (!face.ok) return dialogue.say(describeProblem(face.problem));
	await dialogue.act({ type: 'fair/tap', face: Number(face.value) });
	await headline(dialogue);
}

/** Takes rolls, counts or a file. */
async function enter(dialogue: Dialogue, answer: string): Promise<void> {
	const [, word, rest = answer] = /^\s*(rolls|counts)[:\s]+([\d\s,;]+)$/i.exec(answer) ?? [];
	const asked = word === undefined ? undefined : tidyWord(word) === 'counts' ? 'counts' : 'rolls';
	if (/^\d$/.test(tidyWord(rest))) return tap(dialogue, tidyWord(rest));
	const { fair, notice } = await dialogue.work(() => dialogue.act({ type: 'fair/enter', text: rest, asked }));
	if (notice) return;
	if (fair.shownDie?.kind === 'file')
		return dialogue.say(...fairReport(fair.shownDie.reading, dialogue.lines.spoken));
	await dialogue.say(changeLine(fair.tapped));
	await report(dialogue);
}

function headline(dialogue: Dialogue): Promise<void> {
	const die = dieOnShow(dialogue.state.fair);
	const rolls = sum(die.counts);
	return dialogue.say(`${rolls > 0 ? `${counted(rolls, 'roll')}: ` : ''}${verdictOf(die).headline}.`);
}

/** Tests a die on whatever is entered, until `done`. */
export async function testDie(dialogue: Dialogue): Promise<void> {
	const opened = dialogue.state.fair.tapped;
	for (let undone = false; ; ) {
		const { tapped } = (await dialogue.act({ type: 'fair/showOwn' })).fair;
		const answer = await dialogue.ask(ROLLS);
		const word = tidyWord(answer);
		// Many rolls at once get the whole verdict straight away, and it is not given twice.
		const reported = !undone && (tapped === opened || typeof tapped.change === 'string');
		if (word === 'done') return reported ? undefined : report(dialogue);
		undone = word === 'undo';
		if (word === 'mystery') await mystery(dialogue);
		else if (undone || word === 'clear') {
			await dialogue.act({ type: undone ? 'fair/takeBack' : 'fair/clear' });
			await headline(dialogue);
		} else await enter(dialogue, answer);
	}
}
