import { readFaces } from '../../../core/rules/sequence.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { draftOf, textIn } from '../../../state/forms/form.ts';
import { lastLogged } from '../../../state/records/log.ts';
import { plannedWait } from '../../../state/screens.ts';
import { canPick, PATTERN, READY_PATTERNS } from '../../../state/search/pattern.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { expectation, searchBrief } from '../../../words/search/search.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { LEFT_RIGHT, stepper, UP_DOWN } from '../../keys/binding.ts';
import { CLEAR_FIELD, submitKey, TO_MENU } from '../../keys/common.ts';
import { Column, Middle, Stack } from '../../parts/layout.tsx';
import { Picker } from '../../parts/picker.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

/** Setting up a search: the pattern as it is typed, as dice, with what to expect of it. */
function SearchFormScreen({ screen }: { screen: ScreenOf<'search'> }) {
	const { state, rows, roomy, low, glyphs } = useView();
	const draft = draftOf(state, 'search');
	const pattern = PATTERN.read(draft);
	const { faces } = readFaces(textIn(draft, PATTERN));
	const picks = canPick(screen, state);
	const last = lastLogged(state, 'search')?.entry;
	return (
		<ScreenPage title={ENTRIES.search.name}>
			<Middle gap={roomy ? 1 : 0}>
				<Column>
					<FormFields open={screen} except={picks ? LEFT_RIGHT.flat() : []} />
				</Column>
				<DiceRow
					height={Math.floor((roomy ? 0.38 : low ? 0.13 : 0.3) * rows)}
					dice={Array.from({ length: draft.patternLength }, (_, index) => ({
						face: Number(faces[index] ?? 0),
					}))}
				/>
				<Stack height={1} alignItems="center">
					{picks && (
						<Picker
							label="Pick"
							options={READY_PATTERNS.map((ready) => ready.slice(0, 3) + glyphs.more)}
							chosen={screen.picked ?? -1}
						/>
					)}
				</Stack>
				<Stack minHeight={roomy ? 2 : 4}>
					{pattern.ok ? (
						<Centred bold>{expectation(pattern.value, plannedWait(state))}</Centred>
					) : (
						<Centred tone="muted">Up adds a die, and Down takes one away.</Centred>
					)}
					<Centred tone="muted">{last && `Last search: ${searchBrief(last)}`}</Centred>
				</Stack>
			</Middle>
		</ScreenPage>
	);
}

export const searchFormView: ScreenView<'search'> = {
	Component: SearchFormScreen,
	takesText: true,
	keys({ state, glyphs }, screen) {
		const resize = stepper([glyphs.upDown, 'length'], UP_DOWN, (by) => ({ type: 'search/resize', by: -by }));
		const pick = stepper([glyphs.leftRight, 'pick'], LEFT_RIGHT, (by) => ({ type: 'search/pick', by }));
		return [submitKey('search'), resize, ...(canPick(screen, state) ? [pick] : []), TO_MENU, CLEAR_FIELD];
	},
};
