import { readFaces } from '../../../core/rules/sequence.ts';
import { canPick, READY_PATTERNS } from '../../../state/forms/editing.ts';
import { draftOf, PATTERN, textIn } from '../../../state/forms/table.ts';
import { plannedWait } from '../../../state/jobs.ts';
import { lastLogged } from '../../../state/records/log.ts';
import type { OpenForm } from '../../../state/state.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { expectation, searchBrief } from '../../../words/search/search.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { DiceRow } from '../../parts/dice.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Centred } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';
import { useView } from '../../view.ts';

/** Setting up a search: the pattern as it is typed, as dice, with what to expect of it. */
export function SearchFormScreen({ open }: { open: OpenForm }) {
	const { state } = useView();
	const { glyphs } = useTheme();
	const { rows, roomy } = useRoom();
	const draft = draftOf(state, 'search');
	const pattern = PATTERN.read(draft);
	const { faces } = readFaces(textIn(draft, PATTERN));
	const last = lastLogged(state, 'search')?.entry;
	return (
		<ScreenPage title={ENTRIES.search.name}>
			<Middle gap={roomy ? 1 : 0}>
				<Column>
					<FormFields open={open} />
				</Column>
				<DiceRow
					height={Math.floor((roomy ? 0.38 : rows >= 20 ? 0.3 : 0.13) * rows)}
					dice={Array.from({ length: draft.patternLength }, (_, index) => ({
						face: Number(faces[index] ?? 0),
					}))}
				/>
				<Stack height={1} alignItems="center">
					{canPick(state, open) && (
						<Picker
							label="Pick"
							options={READY_PATTERNS.map((ready) => ready.slice(0, 3) + glyphs.more)}
							chosen={open.picked ?? -1}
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
