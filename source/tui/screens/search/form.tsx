import { isUnfinished } from '../../../core/input/problem.ts';
import { readFaces } from '../../../core/rules/sequence.ts';
import { draftOf } from '../../../state/draft.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { type Draft, textIn } from '../../../state/forms/form.ts';
import { lastLogged } from '../../../state/records/log.ts';
import { plannedWait } from '../../../state/screens.ts';
import {
	canPickSuggestion,
	PATTERN_FIELD,
	selectedPattern,
	selectedSuggestionIndex,
	suggestionsFor,
} from '../../../state/search/pattern.ts';
import type { State } from '../../../state/state.ts';
import { counted } from '../../../words/format.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { describeProblem } from '../../../words/problems.ts';
import { ABOUT_SEARCH, expectation, invitation, wayOut } from '../../../words/search/form.ts';
import { lastSearchLine } from '../../../words/search/search.ts';
import { EMPTY_SLOT, type ShownFace } from '../../art/die-forms.ts';
import { formKeys, LoneField, type LoneMessage } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { LEFT_RIGHT, stepper, UP_DOWN } from '../../keys/binding.ts';
import { submitKey, TO_MENU } from '../../keys/common.ts';
import { Stack } from '../../parts/layout.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { fitsInHeader, Spread, stageFor } from './stage.tsx';
import { Suggestions } from './suggestions.tsx';
import { WaitLesson } from './wait-lesson.tsx';

/** A die for each face typed so far, and an empty slot for each face to come. The next slot is highlighted. */
function typedDice(draft: Draft): ShownFace[] {
	const { faces } = readFaces(textIn(draft, PATTERN_FIELD));

	return Array.from({ length: draft.patternLength }, (_, index) => ({
		face: Number(faces[index] ?? EMPTY_SLOT),
		lit: index === faces.length,
	}));
}

/**
 * The message under the field. A whole pattern gets its expected wait, and an unfinished one gets a hint.
 * The message is an error only once the text is wrong, or Enter is pressed too soon.
 */
function patternMessage(state: State, { hasPressedEnter }: ScreenOf<'search'>): LoneMessage {
	const draft = draftOf(state, 'search');
	const pattern = PATTERN_FIELD.read(draft);
	if (pattern.ok) return { kind: 'answer', text: expectation(pattern.value, plannedWait(state)) };

	const { problem } = pattern;
	if (hasPressedEnter || !isUnfinished(problem)) {
		return { kind: 'error', text: describeProblem(problem), advice: wayOut(problem, draft.patternLength) };
	}

	const isEmpty = textIn(draft, PATTERN_FIELD) === '';
	return { kind: 'hint', text: isEmpty ? invitation(draft.patternLength) : describeProblem(problem) };
}

/**
 * The form that sets up a search, which rolls a die until a pattern of faces comes up. It draws the pattern as dice
 * while it is typed, and says how long the search should take.
 */
function SearchFormScreen({ screen }: { screen: ScreenOf<'search'> }) {
	const view = useView();
	const { state } = view;
	const draft = draftOf(state, 'search');
	const pattern = PATTERN_FIELD.read(draft);
	const { topMargin, patternHeight } = stageFor(draft.patternLength, view);

	const lastSearch = lastLogged(state, 'search')?.entry;
	const reminder = lastSearch ? lastSearchLine(lastSearch) : '';
	// Left and Right choose a suggestion, unless there is typed text for the caret to move through.
	const canPick = canPickSuggestion(state);

	return (
		<ScreenPage
			title={MENU_ENTRIES.search.name}
			status={fitsInHeader(reminder, view) ? reminder : undefined}
			helpNote={ABOUT_SEARCH.join(' ')}
		>
			<Stack marginTop={topMargin}>
				<DiceRow height={patternHeight} dice={typedDice(draft)} />
			</Stack>
			<Spread>
				<LoneField
					form={screen}
					field={PATTERN_FIELD}
					message={patternMessage(state, screen)}
					isSelected={selectedPattern(state) !== undefined}
					reservedKeys={canPick ? LEFT_RIGHT.flat() : []}
				/>
				<Suggestions
					suggestions={suggestionsFor(draft.patternLength)}
					selectedIndex={selectedSuggestionIndex(state)}
					isActive={canPick}
				/>
				<WaitLesson pattern={pattern.ok ? pattern.value : undefined} patternLength={draft.patternLength} />
			</Spread>
		</ScreenPage>
	);
}

const START_SEARCH = { ...submitKey('search'), help: 'Start rolling' };

export const searchFormView: ScreenView<'search'> = {
	Component: SearchFormScreen,
	takesText: true,

	keys({ state, glyphs, isRoomy }) {
		// A small window's footer would drop the longer hint.
		const resizeHint = isRoomy ? 'more/fewer faces' : counted(draftOf(state, 'search').patternLength, 'face');

		// Up is the direction -1, and it makes the pattern longer.
		const resize = stepper(
			[glyphs.upDown, resizeHint, 'Make the sequence one face longer or shorter'],
			UP_DOWN,
			(direction) => ({
				type: 'search/resize',
				by: -direction,
			}),
		);
		const choose = stepper([glyphs.leftRight, 'choose', 'Choose a suggested sequence'], LEFT_RIGHT, (by) => ({
			type: 'search/pick',
			by,
		}));
		const arrows = canPickSuggestion(state) ? [choose, resize] : [resize];

		// Until the pattern is whole, Enter only says what is wrong, so the footer leaves it out.
		const isWhole = PATTERN_FIELD.read(draftOf(state, 'search')).ok;
		const enter = isWhole ? START_SEARCH : { ...START_SEARCH, hint: undefined };

		return [enter, ...arrows, TO_MENU, ...formKeys(state)];
	},
};
