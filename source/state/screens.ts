import { MAX_TRIALS } from '../core/simulation/experiment.ts';
import { FORMS, type FormId } from './forms/table.ts';
import type { OpenForm, Screen, State } from './state.ts';

/** A form, with its first field in focus. */
export function formScreen(id: FormId): OpenForm {
	return { kind: 'form', id, focus: 0, insisted: false };
}

/** Where Esc leads from a screen. Leaving a search or an experiment cancels it. */
export function parentOf(screen: Screen): Screen {
	switch (screen.kind) {
		case 'searching':
			return formScreen('search');
		case 'experiment':
			return screen.run.form;
		case 'rules':
			return screen.challenge.run.moves.length > 0 ? { ...screen, kind: 'challenge' } : { kind: 'menu' };
		case 'twoDice':
			return { kind: 'lab' };
		case 'fair':
			return { kind: screen.reading ? 'fair' : 'lab' };
		case 'form':
			if (screen.id === 'rolls') return { kind: 'fair' };
			return { kind: FORMS[screen.id].kind === 'lab' ? 'lab' : 'menu' };
		case 'menu':
		case 'game':
		case 'waitingForRecords':
		case 'challenge':
		case 'review':
		case 'found':
		case 'lab':
		case 'records':
			return { kind: 'menu' };
	}
}

/** Names the set of choices that is on show. */
function placeOf({ screen, summary, game, fair: { other } }: State): string {
	if (summary) return 'summary';
	if (screen.kind === 'game' && game.over) return 'finished game';
	if (screen.kind === 'twoDice' && screen.throws.count === MAX_TRIALS) return 'finished throws';
	if (screen.kind === 'fair' && other)
		return other.kind === 'mystery' && other.revealed ? 'revealed' : other.kind;
	if (screen.kind === 'challenge') return `challenge after ${screen.challenge.run.moves.length} moves`;
	return screen.kind === 'experiment' && screen.run.done ? 'finished experiment' : screen.kind;
}

/** The highlighted choice on show. */
export function highlightOf(state: State): number {
	return state.highlights[placeOf(state)] ?? 0;
}

/** Moves the highlight to a choice. */
export function withHighlight(state: State, index: number): State {
	return { ...state, highlights: { ...state.highlights, [placeOf(state)]: index } };
}

/** The result on show, if there is one. It is the same object for as long as it shows. */
export function resultOn({ screen, game, fair: { other } }: State): object | undefined {
	if (screen.kind === 'game') return game.over ? game : undefined;
	if (screen.kind === 'experiment') return screen.run.done ? screen.run : undefined;
	if (screen.kind === 'twoDice') return screen.throws.count === MAX_TRIALS ? screen.throws : undefined;
	if (screen.kind === 'fair') return other?.kind === 'mystery' && other.revealed ? other : undefined;
	if (screen.kind === 'challenge' || screen.kind === 'review') {
		const { run, before } = screen.challenge;
		return run.ending && !before ? screen : undefined;
	}
	return screen.kind === 'found' ? screen.found : undefined;
}

/** On arriving somewhere the highlight starts on the first choice, but the two lists remember theirs. */
export function withHighlightReset(before: State, after: State): State {
	if (placeOf(before) === placeOf(after)) return after;
	const { menu = 0, lab = 0 } = after.highlights;
	return { ...after, highlights: { menu, lab } };
}
