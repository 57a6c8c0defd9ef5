import { readFaces } from '../../../core/rules/sequence.ts';
import { draftOf } from '../../../state/draft.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { textIn } from '../../../state/forms/form.ts';
import { lastLogged } from '../../../state/records/log.ts';
import { plannedWait } from '../../../state/screens.ts';
import { canPickSuggestion, PATTERN_FIELD, READY_PATTERNS } from '../../../state/search/pattern.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { expectation, searchBrief } from '../../../words/search/search.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { LEFT_RIGHT, stepper, UP_DOWN } from '../../keys/binding.ts';
import { CLEAR_FIELD, submitKey, TO_MENU } from '../../keys/common.ts';
import { CentredColumn, Column, Stack } from '../../parts/layout.tsx';
import { Picker } from '../../parts/picker.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import type { Room } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';

/** The face of a die whose number has not been typed yet. */
const BLANK_FACE = 0;

/** How many faces of each ready-made pattern the picker shows. */
const PREVIEW_FACES = 3;

/** The share of the window's height that the pattern's dice take. */
function diceHeightShare({ fitsTwoPanels, isLow }: Room): number {
	if (fitsTwoPanels) return 0.38;
	return isLow ? 0.13 : 0.3;
}

/**
 * The form that sets up a search, which rolls a die until a pattern of faces comes up. It draws the pattern as dice
 * while it is typed, and says how long the search should take.
 */
function SearchFormScreen({ screen }: { screen: ScreenOf<'search'> }) {
	const view = useView();
	const { state, rows, fitsTwoPanels, glyphs } = view;
	const draft = draftOf(state, 'search');
	const parsedPattern = PATTERN_FIELD.read(draft);
	const lastSearch = lastLogged(state, 'search')?.entry;

	const typedFaces = readFaces(textIn(draft, PATTERN_FIELD)).faces;
	const dice = Array.from({ length: draft.patternLength }, (_, index) => ({
		face: Number(typedFaces[index] ?? BLANK_FACE),
	}));

	// While the picker of ready-made patterns is shown, Left and Right belong to it rather than to the field.
	const showsPicker = canPickSuggestion(screen, state);
	const pickerKeys = showsPicker ? LEFT_RIGHT.flat() : [];
	const previews = READY_PATTERNS.map((pattern) => pattern.slice(0, PREVIEW_FACES) + glyphs.more);

	return (
		<ScreenPage title={MENU_ENTRIES.search.name}>
			<CentredColumn gap={fitsTwoPanels ? 1 : 0}>
				<Column>
					<FormFields form={screen} reservedKeys={pickerKeys} />
				</Column>
				<DiceRow height={Math.floor(diceHeightShare(view) * rows)} dice={dice} />
				<Stack height={1} alignItems="center">
					{showsPicker && <Picker label="Pick" options={previews} chosen={screen.picked ?? -1} />}
				</Stack>
				<Stack minHeight={fitsTwoPanels ? 2 : 4}>
					{parsedPattern.ok ? (
						<Centred bold>{expectation(parsedPattern.value, plannedWait(state))}</Centred>
					) : (
						<Centred tone="muted">Up adds a die, and Down takes one away.</Centred>
					)}
					{lastSearch && <Centred tone="muted">{`Last search: ${searchBrief(lastSearch)}`}</Centred>}
				</Stack>
			</CentredColumn>
		</ScreenPage>
	);
}

export const searchFormView: ScreenView<'search'> = {
	Component: SearchFormScreen,
	takesText: true,

	keys({ state, glyphs }, screen) {
		// Up is the direction -1, and it makes the pattern longer.
		const resize = stepper([glyphs.upDown, 'length'], UP_DOWN, (direction) => ({
			type: 'search/resize',
			by: -direction,
		}));
		const pick = stepper([glyphs.leftRight, 'pick'], LEFT_RIGHT, (direction) => ({
			type: 'search/pick',
			by: direction,
		}));

		const arrows = canPickSuggestion(screen, state) ? [resize, pick] : [resize];
		return [submitKey('search'), ...arrows, TO_MENU, CLEAR_FIELD];
	},
};
