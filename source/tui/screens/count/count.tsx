// The screen of the counting tool. A count is a list of evenly spaced whole numbers, which may be very long.

import { Box } from 'ink';
import { COUNT_FORMS, type CountId } from '../../../state/count/count.ts';
import { draftOf } from '../../../state/draft.ts';
import { type OpenForm, textIn, withExamples } from '../../../state/forms/form.ts';
import { focusedField } from '../../../state/screens.ts';
import type { State } from '../../../state/state.ts';
import { countSummary, exampleSummary } from '../../../words/count/count.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { FormFields, formKeys, HELP_KEYS } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { useScroll } from '../../frame/use-scroll.ts';
import { bind } from '../../keys/binding.ts';
import { fieldKeys, HELP, QUIT, submitKey, TO_MENU } from '../../keys/common.ts';
import { Column } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import { useMeasure } from '../../parts/use-measure.ts';
import { PROSE_WIDTH } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';
import { layOutNumbers, NO_NUMBERS } from './number-layout.ts';

/** The columns that a panel's border and padding take, and the rows that its border takes. */
const PANEL_EDGE_COLUMNS = 4;
const PANEL_EDGE_ROWS = 2;

/** The form stands lower in a tall window: by one row for every so many beyond the usual height. */
const USUAL_ROWS = 24;
const SPARE_ROWS_PER_ROW_OF_MARGIN = 3;

/**
 * A count's form, and its numbers as soon as the form is valid. Until then, the numbers of its examples show in grey.
 * Only the rows in sight are worked out.
 */
function CountScreen({ screen }: { screen: OpenForm<CountId> }) {
	const { state, columns, rows, fitsTwoPanels, margin } = useView();
	const [listRef, listSize] = useMeasure();
	const draft = draftOf(state, screen.kind);
	const form = COUNT_FORMS[screen.kind];
	const count = form.count(withExamples(draft, form.fields));
	const isExample = form.count(draft) === undefined;

	const columnWidth = Math.min(PROSE_WIDTH, columns - 2 * margin);
	const listWidth = fitsTwoPanels ? columnWidth - PANEL_EDGE_COLUMNS : columnWidth;
	const listHeight = fitsTwoPanels ? listSize.height - PANEL_EDGE_ROWS : listSize.height;
	const layout = count ? layOutNumbers(count, listWidth) : NO_NUMBERS;

	// Any edit to the form makes a new count, which is shown from its start.
	const formText = Object.values(draft.text).join();
	const visibleRows = Math.max(1, Math.floor(listHeight / layout.linesPerRow));
	const { topRow, bindings: scrollKeys } = useScroll(layout.rowCount, visibleRows, formText);
	const lines = Array.from({ length: visibleRows }, (_, index) =>
		layout.linesOf(topRow + BigInt(index)),
	).flat();

	// There are scroll keys only if some rows do not fit, so `maxTopRow` is above 0 when it is divided by.
	const isScrolling = scrollKeys.length > 0 && !focusedField(state);
	const maxTopRow = layout.rowCount - BigInt(visibleRows);
	const status = isScrolling ? `${(100n * topRow) / maxTopRow}% down` : undefined;

	const tone = isExample ? 'muted' : undefined;
	const summarise = isExample ? exampleSummary : countSummary;
	const numbers = <Table rows={lines.map((text) => [{ text, tone }])} align="l" />;
	const topMargin = Math.max(0, Math.floor((rows - USUAL_ROWS) / SPARE_ROWS_PER_ROW_OF_MARGIN));

	// With `height={0}` and `flexGrow`, the list's box takes exactly the spare rows, however tall its content is.
	// The panel inside it is only as tall as its numbers.
	return (
		<ScreenPage title={MENU_ENTRIES[screen.kind].name} status={status} extraBindings={scrollKeys}>
			<Column flexGrow={1} marginTop={topMargin}>
				<FormFields form={screen} reservedKeys={HELP_KEYS} />
				<Centred tone={tone} bold={!isExample}>
					{count && summarise(count)}
				</Centred>
				<Box ref={listRef} flexDirection="column" flexGrow={1} height={0} minHeight={1}>
					{count && (fitsTwoPanels ? <Panel>{numbers}</Panel> : numbers)}
				</Box>
			</Column>
		</ScreenPage>
	);
}

const BACK_TO_FIELDS = bind(['enter', 'up', 'shift+tab'], 'edit', 'Go back to the fields', {
	type: 'form/moveFocus',
	by: -1,
});

/** A word or two for what Enter does in the focused field. */
function enterHint(state: State, { kind, focus }: OpenForm<CountId>): string {
	const draft = draftOf(state, kind);
	const { fields } = COUNT_FORMS[kind];
	const field = focusedField(state);

	const takesExample = field && textIn(draft, field) !== textIn(withExamples(draft, fields), field);
	if (takesExample) return 'use example';
	return focus === fields.length - 1 ? 'done' : 'next';
}

export const countView: ScreenView<CountId> = {
	Component: CountScreen,
	takesText: true,

	keys({ state, glyphs }, screen) {
		// The focus goes past the last field to the numbers, where they can be scrolled.
		if (!focusedField(state)) return [BACK_TO_FIELDS, TO_MENU, HELP, QUIT];

		const enter = { ...submitKey(enterHint(state, screen)), help: 'Go on; an empty field takes its example' };
		const arrows = { ...fieldKeys(glyphs), help: 'Move between the fields' };
		return [enter, arrows, TO_MENU, ...formKeys(state)];
	},
};
