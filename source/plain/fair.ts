// The fair-die experiment in line mode. The user enters the rolls of a real die, and is told whether it looks
// biased. The mystery die is a simulated die that may be loaded, for practice at reading that verdict.
// In a class, each group of pupils adds its counts to the one die, and a group can be corrected or tested by itself.

import { MAX_SIDES, MIN_SIDES, needsSeparators } from '../core/fair/die.ts';
import { splitNamedCounts } from '../core/fair/group-name.ts';
import { faceWritten } from '../core/fair/input.ts';
import { accept, type Parsed } from '../core/input/problem.ts';
import { tidyWord } from '../core/input/tidy.ts';
import { parseInRange } from '../core/input/whole-number.ts';
import { sum } from '../core/sum.ts';
import { groupsOf } from '../state/fair/groups.ts';
import { isSingleRoll, lastChange, ownKind } from '../state/fair/own-die.ts';
import { dieOnShow, type FileDie, knownBias, MOST_MYSTERY_ROLLS } from '../state/fair/shown-die.ts';
import type { Action } from '../state/state.ts';
import {
	ABOUT_MYSTERY,
	changeLine,
	DECIDE_ROLLS_FIRST,
	ownDieName,
	revealLine,
	splitOffer,
} from '../words/fair/entry.ts';
import { dieLines, fairReport } from '../words/fair/report.ts';
import { headlineOf } from '../words/fair/verdict.ts';
import { counted } from '../words/format.ts';
import { describeProblem } from '../words/problems.ts';
import { seedLine } from '../words/seed.ts';
import { excerpt } from '../words/visible.ts';
import type { Dialogue, Question } from './dialogue.ts';
import {
	applyGroupCorrection,
	GROUPS_HELP,
	parseGroupCorrection,
	parseGroupToTest,
	sayGroupReport,
	sayGroups,
	sayLatestGroup,
} from './fair-groups.ts';

/** An answer that holds rolls, counts or the path of a file. */
type DataAnswer = {
	/** The answer without its leading keywords. */
	readonly text: string;
	/** What the keywords say the numbers are. If absent, that is worked out from the numbers. */
	readonly readAs?: 'rolls' | 'counts';
	/** Whether the answer starts with `add`. */
	readonly isAddition: boolean;
};

const MAIN_QUESTION: Question = {
	prompt:
		'Enter rolls, counts or the path of a file; or sides 20, totals, keep, undo, clear, mystery or done:',
	help: [
		'Enter one roll or many on a line, and they are added to the rolls so far. Counts, one for each face from the lowest, replace the rolls so far. To add counts instead, start the line with the word add.',
		'Type sides 20 or the like to change the die, or totals for the total of two dice. Type keep to load the rolls that you kept before, and to keep new ones too.',
		'undo takes back the last line, clear starts again, mystery rolls a die that may be loaded, and done ends.',
		GROUPS_HELP,
		DECIDE_ROLLS_FIRST,
	],
};

const MYSTERY_QUESTION: Question = {
	prompt: 'How many times shall I roll it? Or type reveal.',
	help: ['Type a number of rolls to add, or reveal to learn whether it was loaded.'],
	defaultAnswer: '100',
};

const REPLACED_WARNING =
	'Those counts replaced the rolls so far. To add them instead, type undo, and then enter them again with the word add in front.';

/** Matches a list of numbers, which may follow `add`, and then `rolls` or `counts`. */
const NUMBERS_ANSWER = /^\s*(?<add>add[:\s]+)?(?:(?<label>rolls|counts)[:\s]+)?(?<numbers>\d[\d\s,;]*)$/i;

/** Matches `sides 20`, `sides:20`, `sides20` and a bare `sides`. An answer with a dot is left to be a file name. */
const SIDES_ANSWER = /^sides(?:[ :]+|(?=\d)|$)(?<sides>[^.]*)$/;

/** Reads how many more times to roll the mystery die. */
function parseMysteryRolls(answer: string): Parsed<number> {
	// `within` is the quantity that a refusal calls "The number of rolls".
	return parseInRange(answer, 'within', 1, MOST_MYSTERY_ROLLS);
}

/** Prints the whole verdict on the current die. */
function sayFullReport(dialogue: Dialogue): Promise<void> {
	const { state, isSpoken } = dialogue;
	// Only for the mystery die is it known how large a bias there might be.
	return dialogue.say(...dieLines(dieOnShow(state), isSpoken, knownBias(state)));
}

/** Prints one line, with the number of rolls and the headline of the verdict. */
function sayHeadline(dialogue: Dialogue): Promise<void> {
	const die = dieOnShow(dialogue.state);
	const rolls = sum(die.counts);
	const prefix = rolls > 0 ? `${counted(rolls, 'roll')}: ` : '';
	return dialogue.say(`${prefix}${headlineOf(die)}.`);
}

/** Rolls a new mystery die as often as the user asks, and then reveals whether it was loaded. */
async function playMystery(dialogue: Dialogue): Promise<void> {
	const state = await dialogue.dispatch({ type: 'fair/newMystery' });
	await dialogue.say(ABOUT_MYSTERY);

	while (true) {
		const answer = tidyWord(await dialogue.ask(MYSTERY_QUESTION));
		if (answer === 'reveal') break;

		const rolls = parseMysteryRolls(answer);
		if (rolls.ok) {
			await dialogue.dispatch({ type: 'fair/rollMystery', rolls: rolls.value });
			await sayFullReport(dialogue);
		} else {
			await dialogue.say(describeProblem(rolls.problem));
		}
	}

	const { shownDie } = state.fair;
	if (shownDie?.kind === 'mystery') await dialogue.say(revealLine(shownDie.seed), seedLine(shownDie.seed));
}

/** Adds one roll. Someone who enters rolls one by one gets only the headline after each. */
async function enterSingleRoll(dialogue: Dialogue, digits: string): Promise<void> {
	const face = faceWritten(digits, ownKind(dialogue.state));
	if (!face) return dialogue.say(describeProblem({ kind: 'badFace', character: digits }));

	await dialogue.dispatch({ type: 'fair/addRoll', face });
	await sayHeadline(dialogue);
}

function parseDataAnswer(answer: string): DataAnswer {
	// A named group is always added, so an `add` before its name says nothing, and is no part of the name.
	const withoutAdd = answer.replace(/^\s*add\s+/i, '');
	if (splitNamedCounts(withoutAdd)) return { text: withoutAdd, readAs: 'counts', isAddition: true };

	const { add, label, numbers } = NUMBERS_ANSWER.exec(answer)?.groups ?? {};
	const data = { text: numbers ?? answer, isAddition: add !== undefined };

	if (label?.toLowerCase() === 'rolls') return { ...data, readAs: 'rolls' };
	// Rolls are always added, so `add` by itself must be meant for counts.
	if (label || add) return { ...data, readAs: 'counts' };
	return data;
}

/** Prints the report on a file, and how the file could be split. */
function sayFileReport(dialogue: Dialogue, { reading, split }: FileDie): Promise<void> {
	return dialogue.say(...fairReport(reading, dialogue.isSpoken), splitOffer(split));
}

/** The column that an answer such as `split colour` names, if the file can be split by it. */
function columnToSplitBy({ split }: FileDie, typedWord: string): string | undefined {
	// A long name is offered cut short, so that form is taken too.
	const isNamed = (column: string) =>
		[column, excerpt(column)].some((name) => typedWord === tidyWord(`split ${name}`));
	return split.columns.find(isNamed);
}

/** Reads a file again, with a die for each value of a column, and reports on those dice. */
async function splitFile(dialogue: Dialogue, { source, split }: FileDie, by: string): Promise<void> {
	const state = await dialogue.runCancellable(() =>
		dialogue.dispatch({ type: 'fair/split', source, split: { ...split, by } }),
	);

	const { shownDie } = state.fair;
	if (shownDie?.kind === 'file') await sayFileReport(dialogue, shownDie);
}

/** Takes an answer that holds rolls, counts or the path of a file, and reports on the die. */
async function enterData(dialogue: Dialogue, answer: string): Promise<void> {
	const { text, readAs, isAddition } = parseDataAnswer(answer);

	// A die with faces of two digits takes any run of digits as one roll. On a smaller die, each digit is a roll.
	const singleRoll = needsSeparators(ownKind(dialogue.state)) ? /^\d+$/ : /^\d$/;
	const tidied = tidyWord(text);
	if (singleRoll.test(tidied)) return enterSingleRoll(dialogue, tidied);

	// Counts take the place of unsaved rolls, but never of saved rolls.
	const replaces = !dialogue.state.fair.savesRolls && !isAddition;
	const state = await dialogue.runCancellable(() =>
		dialogue.dispatch({ type: 'fair/enter', text, asked: readAs, replaces }),
	);
	// `dispatch` has already printed the reason for a refusal.
	if (state.notice?.kind === 'refused') return;

	const { shownDie } = state.fair;
	if (shownDie?.kind === 'file') return sayFileReport(dialogue, shownDie);

	const change = lastChange(state);
	await dialogue.say(changeLine(change));
	await sayFullReport(dialogue);

	// Counts that were added, and did not replace the rolls, make a new group.
	if (change?.how === 'counts') await sayLatestGroup(dialogue);

	const rollsBefore = sum(change?.countsBefore ?? []);
	const hasReplacedRolls = change?.how === 'replace' && rollsBefore > 0;
	if (hasReplacedRolls) await dialogue.say(REPLACED_WARNING);
}

/**
 * Reads `keep`, `totals` or `sides N` as the action that switches dice. Any other answer gives undefined.
 * `keep` is a switch because it loads the saved rolls, besides saving new ones.
 */
function parseDieSwitch(typedWord: string): Parsed<Action> | undefined {
	if (typedWord === 'keep') return accept({ type: 'fair/startSaving' });
	if (typedWord === 'totals') return accept({ type: 'fair/pick', kind: 'totals' });

	const sidesText = SIDES_ANSWER.exec(typedWord)?.groups?.sides;
	if (sidesText === undefined) return undefined;

	const sides = parseInRange(sidesText, 'sides', MIN_SIDES, MAX_SIDES);
	return sides.ok ? accept({ type: 'fair/pick', kind: sides.value }) : sides;
}

/** Switches to another die and names it, or says what was wrong with the request. */
async function switchDie(dialogue: Dialogue, action: Parsed<Action>): Promise<void> {
	if (!action.ok) return dialogue.say(describeProblem(action.problem));

	const state = await dialogue.dispatch(action.value);
	await dialogue.say(`${ownDieName(state)}.`);
	await sayHeadline(dialogue);
}

/** Acts on an answer that neither ends the experiment nor switches dice. `lastFile` is the file that `split` acts on. */
async function handleAnswer(
	dialogue: Dialogue,
	answer: string,
	lastFile: FileDie | undefined,
): Promise<void> {
	const typedWord = tidyWord(answer);

	const column = lastFile && columnToSplitBy(lastFile, typedWord);
	if (column) return splitFile(dialogue, lastFile, column);

	const groupToTest = parseGroupToTest(answer);
	if (groupToTest !== undefined) return sayGroupReport(dialogue, groupToTest);

	const correction = parseGroupCorrection(answer);
	if (correction) {
		// Someone who numbers the groups as they go means to add the next one, not to correct it.
		const isNextGroup = correction.groupNumber === groupsOf(dialogue.state).length + 1;
		if (isNextGroup && correction.countsText) return enterData(dialogue, `add ${correction.countsText}`);

		const isChanged = await applyGroupCorrection(dialogue, correction);
		if (isChanged) await sayFullReport(dialogue);
		return;
	}

	switch (typedWord) {
		case 'groups':
			return sayGroups(dialogue);
		case 'mystery':
			return playMystery(dialogue);
		case 'undo':
			await dialogue.dispatch({ type: 'fair/takeBack' });
			return sayHeadline(dialogue);
		case 'clear':
			await dialogue.dispatch({ type: 'fair/clear' });
			return sayHeadline(dialogue);
		default:
			return enterData(dialogue, answer);
	}
}

/** Tests a die on whatever the user enters, until the answer is `done`. */
export async function runFairExperiment(dialogue: Dialogue): Promise<void> {
	if (!dialogue.state.fair.savesRolls) {
		await dialogue.say('Rolls are kept for next time only once you type keep.');
	}

	// A single roll, an undo and a switch of dice get only the headline, so the whole verdict is owed at `done`.
	// Many rolls at once get it straight away, and it is not given twice.
	const changeAtStart = lastChange(dialogue.state);
	let isOwedForUndoOrSwitch = false;
	let lastFile: FileDie | undefined;

	while (true) {
		// The last answer may have shown a file or the mystery die, so go back to the user's own die.
		const state = await dialogue.dispatch({ type: 'fair/showOwn' });
		const answer = await dialogue.ask(MAIN_QUESTION);
		const typedWord = tidyWord(answer);

		if (typedWord === 'done') {
			const change = lastChange(state);
			const isOwedForSingleRoll = change !== changeAtStart && isSingleRoll(change);
			if (isOwedForSingleRoll || isOwedForUndoOrSwitch) await sayFullReport(dialogue);
			return;
		}

		const dieSwitch = parseDieSwitch(typedWord);
		if (dieSwitch) await switchDie(dialogue, dieSwitch);
		else await handleAnswer(dialogue, answer, lastFile);

		const { shownDie } = dialogue.state.fair;
		if (shownDie?.kind === 'file') lastFile = shownDie;

		// What is owed goes by the last answer that did anything. If that showed a file or the mystery die, the user has
		// moved on. If it added rolls, `done` decides by how they came. A refused answer does nothing.
		const hasShownFileOrMystery = shownDie !== undefined;
		const hasChangedRolls = lastChange(dialogue.state) !== lastChange(state);
		if (typedWord === 'undo' || dieSwitch?.ok) isOwedForUndoOrSwitch = true;
		else if (hasShownFileOrMystery || hasChangedRolls) isOwedForUndoOrSwitch = false;
	}
}
