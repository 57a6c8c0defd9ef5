import { MENU } from '../state/menu.ts';
import { ENTRIES, EXCELLENT, SELECT, VALID_LETTERS, WELCOME } from '../words/menu.ts';
import { recordsLines, skippedNotice } from '../words/records.ts';
import { type Dialogue, EndOfInput } from './dialogue.ts';
import { count, roman } from './forms.ts';
import { playGame } from './game.ts';
import { lab } from './lab.ts';
import { search } from './search.ts';

const CHOICES = new Map(MENU.map(({ letter, target }) => [letter, target]));

function records(dialogue: Dialogue): Promise<void> {
	const { state, lines } = dialogue;
	const book = state.history === 'off' ? undefined : state.book;
	return dialogue.say(...recordsLines(book, state.settings.rules, lines.spoken), book && skippedNotice(book));
}

const PROGRAMS = {
	game: playGame,
	countTo: (dialogue: Dialogue) => count(dialogue, 'countTo'),
	countTimes: (dialogue: Dialogue) => count(dialogue, 'countTimes'),
	roman,
	search,
	lab,
	records,
};

/** Offers the menu again and again, until Quit or the end of the input. */
export async function converse(dialogue: Dialogue): Promise<void> {
	try {
		await dialogue.say(WELCOME);
		for (;;) {
			await dialogue.say(
				'',
				...MENU.map(({ letter, target }) => `${letter.toUpperCase()}  ${ENTRIES[target].name}`),
			);
			const target = await dialogue.choose(SELECT, `${SELECT} ${VALID_LETTERS}`, CHOICES);
			if (target === 'summary') return;
			await dialogue.say(EXCELLENT);
			await dialogue.act({ type: 'clearForms' });
			await dialogue.act({ type: 'open', target });
			await PROGRAMS[target](dialogue);
			while (dialogue.state.screen.kind !== 'menu') await dialogue.act({ type: 'back' });
		}
	} catch (error) {
		if (!(error instanceof EndOfInput)) throw error;
	}
}
