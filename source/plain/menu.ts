// The main menu of line mode, which starts each feature's conversation and takes over again when it ends.
// Line mode prints questions and reads typed answers, in place of drawing the full screen.

import { MENU } from '../state/menu/menu.ts';
import { EXCELLENT, MENU_ENTRIES, SELECT_MENU_ITEM, VALID_LETTERS, WELCOME } from '../words/menu/entries.ts';
import { recordsLines, skippedNotice } from '../words/records/records.ts';
import { challengeAskedFor, playChallenge, TABLES_HELP } from './challenge.ts';
import { askAndCount } from './count.ts';
import { BackToMenu, type Dialogue, EndOfInput } from './dialogue.ts';
import { playGame } from './game.ts';
import { runLabMenu } from './lab.ts';
import { convertRoman } from './roman.ts';
import { runSearches } from './search.ts';

/** Every entry of the menu but Quit, whose target is the summary of the visit. */
type FeatureId = Exclude<(typeof MENU)[number]['target'], 'summary'>;

type Conversation = (dialogue: Dialogue) => Promise<void>;

type MenuChoice = Conversation | 'quit';

const MENU_LINES = MENU.map(({ letter, target }) => `${letter.toUpperCase()}  ${MENU_ENTRIES[target].name}`);

function showRecords(dialogue: Dialogue): Promise<void> {
	const { state, isSpoken } = dialogue;
	return dialogue.say(...recordsLines(state, state.settings.rules, isSpoken), skippedNotice(state.book));
}

const FEATURES: Record<FeatureId, Conversation> = {
	game: playGame,
	challenge: playChallenge,
	countTo: (dialogue) => askAndCount(dialogue, 'countTo'),
	countTimes: (dialogue) => askAndCount(dialogue, 'countTimes'),
	roman: convertRoman,
	search: runSearches,
	lab: runLabMenu,
	records: showRecords,
};

async function openFeature(dialogue: Dialogue, target: FeatureId): Promise<void> {
	await dialogue.say(EXCELLENT);
	// A field's text is offered as its default answer, so this brings back the original defaults.
	await dialogue.dispatch({ type: 'form/clearAll' });
	// Opening the challenge here could lead to a screen for choosing its rules, which line mode does not have.
	// `playChallenge` therefore opens the challenge itself.
	if (target !== 'challenge') await dialogue.dispatch({ type: 'app/open', target });
	await FEATURES[target](dialogue);
}

/** The menu takes an entry's letter, or a word that asks for something of the challenge, such as `copy`. */
function interpretMenuAnswer(answer: string): MenuChoice | undefined {
	const challenge = challengeAskedFor(answer);
	if (challenge) return challenge;

	const target = MENU.find(({ letter }) => letter === answer)?.target;
	if (target === undefined) return undefined;
	if (target === 'summary') return 'quit';
	return (dialogue) => openFeature(dialogue, target);
}

async function askMenu(dialogue: Dialogue, { showsList }: { showsList: boolean }): Promise<MenuChoice> {
	const listLines = showsList ? MENU_LINES : [];
	await dialogue.say('', ...listLines);

	return dialogue.choose({
		prompt: showsList ? SELECT_MENU_ITEM : `${SELECT_MENU_ITEM} Type help to hear the list.`,
		retryPrompt: `${SELECT_MENU_ITEM} ${VALID_LETTERS}`,
		help: [...MENU_LINES, TABLES_HELP],
		isBackDisabled: true,
		interpret: interpretMenuAnswer,
	});
}

/** Holds a conversation until it ends or is left, and then steps the state back to the menu's screen. */
async function holdConversation(dialogue: Dialogue, conversation: Conversation): Promise<void> {
	try {
		await conversation(dialogue);
	} catch (error) {
		if (!(error instanceof BackToMenu)) throw error;
	}

	while (dialogue.state.screen.kind !== 'menu') {
		await dialogue.dispatch({ type: 'app/back' });
	}
}

/** Offers the menu again and again, until the user quits or the input ends. */
export async function converse(dialogue: Dialogue): Promise<void> {
	try {
		await dialogue.say(WELCOME);
		let choice = await askMenu(dialogue, { showsList: true });

		while (choice !== 'quit') {
			await holdConversation(dialogue, choice);
			// The list is slow to listen to, so a screen reader gets it again only on request.
			choice = await askMenu(dialogue, { showsList: !dialogue.isSpoken });
		}
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
	}
}
