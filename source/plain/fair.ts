import { MAX_SIDES, MIN_SIDES, needsParting } from '../core/fair/die.ts';
import { faceWritten } from '../core/fair/input.ts';
import { LOADING } from '../core/fair/mystery.ts';
import { accept, type Parsed } from '../core/input/problem.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { sum } from '../core/sum.ts';
import { dieOnShow, MOST_MYSTERY_ROLLS } from '../state/fair/fair.ts';
import { lastChange, ownKind } from '../state/fair/own.ts';
import type { Action } from '../state/state.ts';
import { seedLine } from '../words/dice.ts';
import { ABOUT_MYSTERY, changeLine, ownDieName, revealLine, SETTLE_FIRST } from '../words/fair/entry.ts';
import { dieLines, fairReport } from '../words/fair/report.ts';
import { headlineOf } from '../words/fair/verdict.ts';
import { counted } from '../words/format.ts';
import { describeProblem } from '../words/problems.ts';
import type { Dialogue } from './dialogue.ts';

const ROLLS = {
	prompt:
		'Enter rolls, counts or the path of a file; or sides 20, totals, keep, undo, clear, mystery or done:',
	help: [
		'Rolls go one or many to a line, and add up. Counts, one for each face from the lowest, take their place; add before counts adds them.',
		'sides 20 or the like changes the die, and totals is for the total of two dice. keep takes up the rolls that you kept before, and keeps new ones.',
		'undo takes back the last line, clear starts again, mystery rolls a die that may be loaded, and done ends.',
		SETTLE_FIRST,
	],
};
const REPLACED = 'Those counts replaced the rolls so far. To add them, type undo, and then add before them.';
const MORE = {
	prompt: 'How many times shall I roll it? Or type reveal.',
	help: ['Type a number of rolls to add, or reveal to learn whether it was loaded.'],
	fallback: '100',
};

function report(dialogue: Dialogue): Promise<void> {
	const { state, lines } = dialogue;
	return dialogue.say(...dieLines(dieOnShow(state), lines.spoken, state.fair.shownDie && LOADING));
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

function headline(dialogue: Dialogue): Promise<void> {
	const die = dieOnShow(dialogue.state);
	const rolls = sum(die.counts);
	return dialogue.say(`${rolls > 0 ? `${counted(rolls, 'roll')}: ` : ''}${headlineOf(die)}.`);
}

/** Someone entering rolls one by one hears only the count and the headline. */
async function tap(dialogue: Dialogue, digits: string): Promise<void> {
	const face = faceWritten(digits, ownKind(dialogue.state));
	if (!face) return dialogue.say(describeProblem({ kind: 'badFace', character: digits }));
	await dialogue.act({ type: 'fair/tap', face });
	await headline(dialogue);
}

/** Takes rolls, counts or a file. Counts take the place of unsaved rolls, but never of kept ones. */
async function enter(dialogue: Dialogue, answer: string): Promise<void> {
	const [, add, word, rest = answer] =
		/^\s*(add[:\s]+)?(?:(rolls|counts)[:\s]+)?(\d[\d\s,;]*)$/i.exec(answer) ?? [];
	const asked = word?.toLowerCase() === 'rolls' ? 'rolls' : (add ?? word) ? 'counts' : undefined;
	const oneRoll = needsParting(ownKind(dialogue.state)) ? /^\d+$/ : /^\d$/;
	if (oneRoll.test(tidyWord(rest))) return tap(dialogue, tidyWord(rest));
	const replaces = !dialogue.state.fair.savesRolls && !add;
	const state = await dialogue.work(() => dialogue.act({ type: 'fair/enter', text: rest, asked, replaces }));
	if (state.notice?.kind === 'refused') return;
	const { shownDie } = state.fair;
	if (shownDie?.kind === 'file') return dialogue.say(...fairReport(shownDie.reading, dialogue.lines.spoken));
	const change = lastChange(state);
	await dialogue.say(changeLine(change));
	await report(dialogue);
	if (change?.how === 'replace' && sum(change.was) > 0) await dialogue.say(REPLACED);
}

/** Goes on with another die, and says which. */
async function turnTo(dialogue: Dialogue, action: Parsed<Action>): Promise<void> {
	if (!action.ok) return dialogue.say(describeProblem(action.problem));
	await dialogue.say(`${ownDieName(await dialogue.act(action.value))}.`);
	await headline(dialogue);
}

function otherDie(word: string): Parsed<Action> | undefined {
	if (word === 'keep') return accept({ type: 'fair/keep' });
	if (word === 'totals') return accept({ type: 'fair/pick', kind: word });
	const [, sides] = /^sides(?:[ :]+|(?=\d)|$)([^.]*)$/.exec(word) ?? [];
	const kind = sides === undefined ? undefined : parseInRange(sides, 'sides', MIN_SIDES, MAX_SIDES);
	return kind?.ok ? accept({ type: 'fair/pick', kind: kind.value }) : kind;
}

/** Tests a die on whatever is entered, until `done`. */
export async function testDie(dialogue: Dialogue): Promise<void> {
	const opened = lastChange(dialogue.state);
	if (!dialogue.state.fair.savesRolls)
		await dialogue.say('Rolls are kept for next time only once you type keep.');
	for (let told = true; ; ) {
		const change = lastChange(await dialogue.act({ type: 'fair/showOwn' }));
		const answer = await dialogue.ask(ROLLS);
		const word = tidyWord(answer);
		// Many rolls at once get the whole verdict straight away, and it is not given twice.
		const reported = told && (change === opened || typeof change?.how === 'string');
		if (word === 'done') return reported ? undefined : report(dialogue);
		const other = otherDie(word);
		told = word !== 'undo' && !other;
		if (other) await turnTo(dialogue, other);
		else if (word === 'mystery') await mystery(dialogue);
		else if (word === 'undo' || word === 'clear') {
			await dialogue.act({ type: word === 'undo' ? 'fair/takeBack' : 'fair/clear' });
			await headline(dialogue);
		} else await enter(dialogue, answer);
	}
}
