import { Box } from 'ink';
import { COUNT_FORMS, type CountId } from '../../../state/count/count.ts';
import { draftOf } from '../../../state/draft.ts';
import type { OpenForm } from '../../../state/forms/form.ts';
import { fieldsOn, focusedField } from '../../../state/screens.ts';
import { countSummary } from '../../../words/count/count.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { useScroll } from '../../frame/use-scroll.ts';
import { bind } from '../../keys/binding.ts';
import { CLEAR_FIELD, fieldKeys, HELP, QUIT, submitKey, TO_MENU } from '../../keys/common.ts';
import { CentredColumn, Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import { useMeasure } from '../../parts/use-measure.ts';
import { PROSE_WIDTH } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';
import { layOutNumbers, NO_NUMBERS } from './number-layout.ts';

/** The columns that a panel's border and padding take. */
const PANEL_EDGE_COLUMNS = 4;

/** A count's form, and its numbers as soon as the form is valid. Only the rows in sight are worked out. */
function CountScreen({ screen }: { screen: OpenForm<CountId> }) {
	const { state, columns, fitsTwoPanels, fitsPadding, margin } = useView();
	const [listRef, listSize] = useMeasure();
	const draft = draftOf(state, screen.kind);
	const count = COUNT_FORMS[screen.kind].count(draft);

	const columnWidth = Math.min(PROSE_WIDTH, columns - 2 * margin);
	const listWidth = fitsTwoPanels ? columnWidth - PANEL_EDGE_COLUMNS : columnWidth;
	const layout = count ? layOutNumbers(count, listWidth) : NO_NUMBERS;

	// Any edit to the form makes a new count, which is shown from its start.
	const formText = Object.values(draft.text).join();
	const visibleRows = Math.max(1, Math.floor(listSize.height / layout.linesPerRow));
	const { topRow, bindings: scrollKeys } = useScroll(layout.rowCount, visibleRows, formText);
	const lines = Array.from({ length: visibleRows }, (_, index) =>
		layout.linesOf(topRow + BigInt(index)),
	).flat();

	const isBrowsing = scrollKeys.length > 0 && !focusedField(state);
	const maxTopRow = layout.rowCount - BigInt(visibleRows);
	const status = isBrowsing ? `${(100n * topRow) / maxTopRow}% down` : undefined;

	const results = (
		<Stack flexGrow={1} gap={fitsTwoPanels ? 1 : 0}>
			{count && <Centred bold>{countSummary(count)}</Centred>}
			<Box ref={listRef} flexDirection="column" flexGrow={1} height={0} minHeight={1} alignItems="center">
				{count ? (
					<Table rows={lines.map((line) => [line])} align="l" />
				) : (
					<CentredColumn>
						{fitsTwoPanels && <Centred tone="muted">The numbers appear here as you type.</Centred>}
					</CentredColumn>
				)}
			</Box>
		</Stack>
	);

	return (
		<ScreenPage title={MENU_ENTRIES[screen.kind].name} status={status} extraBindings={scrollKeys}>
			<Column flexGrow={1} marginY={fitsPadding ? 1 : 0}>
				<FormFields form={screen} />
				{fitsTwoPanels ? <Panel flexGrow={1}>{results}</Panel> : results}
			</Column>
		</ScreenPage>
	);
}

const BACK_TO_FIELDS = bind(['enter', 'up', 'shift+tab'], 'edit', 'Go back to the fields', {
	type: 'form/moveFocus',
	by: -1,
});

export const countView: ScreenView<CountId> = {
	Component: CountScreen,
	takesText: true,

	keys({ state, glyphs }, { focus }) {
		// The focus goes past the last field to the numbers, where they can be scrolled.
		const lastFieldIndex = fieldsOn(state).length - 1;
		if (focus > lastFieldIndex) return [BACK_TO_FIELDS, TO_MENU, HELP, QUIT];

		const enterHint = focus === lastFieldIndex ? 'browse' : 'next';
		return [submitKey(enterHint), fieldKeys(glyphs), TO_MENU, CLEAR_FIELD];
	},
};
