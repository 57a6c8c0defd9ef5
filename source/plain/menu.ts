import { isDate } from '../core/days.ts';
import { MENU } from '../state/menu/menu.ts';
import { ENTRIES, EXCELLENT, SELECT, VALID_LETTERS, WELCOME } from '../words/menu/entries.ts';
import { recordsLines, skippedNotice } from '../words/records/records.ts';
import { afterReview, challenge, openDay } from './challenge.ts';
import { BackToMenu, type Dialogue, EndOfInput } from './dialogue.ts';
import { askCount, askRoman } from './forms.ts';
import { playGame } from './game.ts';
import { lab } from './lab.ts';
import { search } from './search.ts';

type Program = Exclude<(typeof MENU)[number]['target'], 'summary'>;

const LIST = MENU.map(({ letter, target }) => `${letter.toUpperCase()}  ${ENTRIES[target].name}`);
const ON_REQUEST = `${SELECT} Type help to hear the list.`;

function records(dialogue: Dialogue): Promise<void> {
	const { state, lines } = dialogue;
	return dialogue.say(...recordsLines(state, state.settings.rules, lines.spoken), skippedNotice(state.book));
}

const PROGRAMS: Record<Program, (dialogue: Dialogue) => Promise<void>> = {
	game: playGame,
	challenge,
	countTo: (dialogue) => askCount(dialogue, 'countTo'),
	countTimes: (dialogue) => askCount(dialogue, 'countTimes'),
	roman: askRoman,
	search,
	lab,
	records,
};

async function runProgram(dialogue: Dialogue, target: Program): Promise<void> {
	await dialogue.say(EXCELLENT);
	await dialogue.act({ type: 'form/clearAll' });
	await dialogue.act({ type: 'app/open', target });
	await PROGRAMS[target](dialogue);
}

/** What an answer at the menu does: a letter, a word about the last review, or a date of the calendar. */
function taskFor(word: string): 'summary' | ((dialogue: Dialogue) => Promise<void>) | undefined {
	if (word === 'throws' || word === 'copy') return (dialogue) => afterReview(dialogue, word);
	if (isDate(word)) return (dialogue) => openDay(dialogue, word);
	const { target } = MENU.find(({ letter }) => letter === word) ?? {};
	return target === 'summary' ? target : target && ((dialogue) => runProgram(dialogue, target));
}

/** Offers the menu again and again, until Quit or the end of the input. Aloud, it is listed only once unasked. */
export async function converse(dialogue: Dialogue): Promise<void> {
	try {
		await dialogue.say(WELCOME);
		for (let listed = true; ; listed = !dialogue.lines.spoken) {
			await dialogue.say('', ...(listed ? LIST : []));
			const question = { prompt: listed ? SELECT : ON_REQUEST, help: LIST, staysPut: true };
			const task = await dialogue.choose(question, `${SELECT} ${VALID_LETTERS}`, { get: taskFor });
			if (task === 'summary') return;
			await task(dialogue).catch((error) => {
				if (!(error instanceof BackToMenu)) throw error;
			});
			while (dialogue.state.screen.kind !== 'menu') await dialogue.act({ type: 'app/back' });
		}
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
	}
}
