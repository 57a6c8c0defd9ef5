import { Box } from 'ink';
import { type Count, numberAt, numbersFrom } from '../../../core/rules/count.ts';
import { COUNT_FORMS, type CountId } from '../../../state/count/count.ts';
import { draftOf, type OpenForm } from '../../../state/forms/form.ts';
import { fieldsOn, focusedField } from '../../../state/screens.ts';
import { countSummary } from '../../../words/count/count.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { useScroll } from '../../frame/use-scroll.ts';
import { bind } from '../../keys/binding.ts';
import { CLEAR_FIELD, fieldKeys, HELP, QUIT, submitKey, TO_MENU } from '../../keys/common.ts';
import { Column, Middle, Panel, Stack } from '../../parts/layout.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import { useMeasure } from '../../parts/use-measure.ts';
import { PROSE_WIDTH } from '../../room.ts';
import { type ScreenView, useView } from '../../view.ts';

const GAP = 2;
const MOST_COLUMNS = 10;

/** A count set out in rows. The widest number is at one end, so no other needs to be looked at. */
function gridOf(count: Count, width: number) {
	const digits = Math.max(...[0n, count.length - 1n].map((index) => String(numberAt(count, index)).length));
	const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.floor((width + GAP) / (digits + GAP))));
	// A number too long for a row goes on in the next.
	const piece = new RegExp(`.{1,${width}}`, 'g');
	return {
		rows: (count.length + BigInt(columns - 1)) / BigInt(columns),
		linesPerRow: Math.ceil(digits / width),
		lines: (row: bigint) =>
			numbersFrom(count, row * BigInt(columns), columns)
				.map((value) => String(value).padStart(Math.min(digits, width)))
				.join(' '.repeat(GAP))
				.match(piece) ?? [],
	};
}

/** A count: the form, and the numbers as soon as it is right. Only the rows in sight are worked out. */
function CountScreen({ screen }: { screen: OpenForm<CountId> }) {
	const { state, columns, roomy, tall, margin } = useView();
	const draft = draftOf(state, screen.kind);
	const count = COUNT_FORMS[screen.kind].count(draft);
	const [ref, { height }] = useMeasure();

	const grid = count && gridOf(count, Math.min(PROSE_WIDTH, columns - 2 * margin) - (roomy ? 4 : 0));
	const visible = Math.max(1, Math.floor(height / (grid?.linesPerRow ?? 1)));
	const { top, bindings } = useScroll(grid?.rows ?? 0n, visible, Object.values(draft.text).join());
	const lines = Array.from({ length: visible }, (_, index) => grid?.lines(top + BigInt(index)) ?? []).flat();
	const browsing = grid && bindings.length > 0 && !focusedField(state);
	const status = browsing && `${(100n * top) / (grid.rows - BigInt(visible))}% down`;

	const numbers = (
		<Stack flexGrow={1} gap={roomy ? 1 : 0}>
			<Centred bold>{count && countSummary(count)}</Centred>
			<Box ref={ref} flexDirection="column" flexGrow={1} height={0} minHeight={1} alignItems="center">
				{count ? (
					<Table rows={lines.map((line) => [line])} align="l" />
				) : (
					<Middle>{roomy && <Centred tone="muted">The numbers appear here as you type.</Centred>}</Middle>
				)}
			</Box>
		</Stack>
	);
	return (
		<ScreenPage title={ENTRIES[screen.kind].name} status={status} keys={bindings}>
			<Column flexGrow={1} marginY={tall ? 1 : 0}>
				<FormFields open={screen} />
				{roomy ? <Panel flexGrow={1}>{numbers}</Panel> : numbers}
			</Column>
		</ScreenPage>
	);
}

export const countView: ScreenView<CountId> = {
	Component: CountScreen,
	takesText: true,
	keys({ state, glyphs }, { focus }) {
		const left = fieldsOn(state).length - focus;
		if (left > 0) return [submitKey(left > 1 ? 'next' : 'browse'), fieldKeys(glyphs), TO_MENU, CLEAR_FIELD];
		const edit = { type: 'form/moveFocus', by: -1 } as const;
		return [bind(['enter', 'up', 'shift+tab'], 'edit', 'Go back to the fields', edit), TO_MENU, HELP, QUIT];
	},
};
