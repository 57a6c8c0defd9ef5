import { type Count, numberAt, numbersFrom } from '../../core/rules/count.ts';
import { draftOf, FORMS, focusedField } from '../../state/forms/table.ts';
import type { OpenForm } from '../../state/state.ts';
import { countSummary } from '../../words/counting.ts';
import { percent } from '../../words/format.ts';
import { ENTRIES } from '../../words/menu.ts';
import { Form, layOutForm } from '../components/form.tsx';
import { Frame } from '../components/frame.tsx';
import { useScroll } from '../components/use-scroll.ts';
import { wrap } from '../layout.ts';
import { useView } from '../view.ts';

const GAP = 2;
const MOST_COLUMNS = 10;

/** A count set out in rows. The widest number is at one end, so no other needs to be looked at. */
function gridOf(count: Count, width: number) {
	const digits = Math.max(...[0n, count.length - 1n].map((index) => String(numberAt(count, index)).length));
	const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.floor((width + GAP) / (digits + GAP))));
	return {
		rows: (count.length + BigInt(columns - 1)) / BigInt(columns),
		linesPerRow: Math.ceil(digits / width),
		row: (index: bigint) =>
			numbersFrom(count, index * BigInt(columns), columns)
				.map((value) => String(value).padStart(Math.min(digits, width)))
				.join(' '.repeat(GAP)),
	};
}

/** Programs A and B: the form, and the numbers as soon as it is right. Only the rows in sight are worked out. */
export function CountScreen({ id, open }: { open: OpenForm; id: 'countTo' | 'countTimes' }) {
	const view = useView();
	const { state, theme, room } = view;
	const layout = layOutForm(view, open);
	const count = FORMS[id].count(draftOf(state, id));
	const summary = count.ok ? wrap(room.width, theme.paint('strong', countSummary(count.value))) : [];
	const heading = [...(room.roomy ? [] : ['']), ...summary, ...(room.roomy ? [''] : [])];

	const grid = count.ok ? gridOf(count.value, room.width) : undefined;
	const free = room.height - layout.lines.length - heading.length;
	const visible = Math.max(1, Math.floor(free / (grid?.linesPerRow ?? 1)));
	const { top, bindings } = useScroll(
		grid?.rows ?? 0n,
		visible,
		Object.values(draftOf(state, id).text).join(),
	);
	const rows = grid ? Array.from({ length: visible }, (_, index) => grid.row(top + BigInt(index))) : [];

	const browsing = grid && bindings.length > 0 && !focusedField(state);
	const status = browsing ? percent(Number(top) / Number(grid.rows - BigInt(visible)), 0) : '';
	return (
		<Frame title={ENTRIES[id].name} status={theme.paint('muted', status)} scrolling={bindings}>
			<Form layout={layout} below={[...heading, ...wrap(room.width, ...rows)]} />
		</Frame>
	);
}
