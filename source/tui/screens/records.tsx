import type { Book } from '../../state/records.ts';
import { totalsChart } from '../../words/charts/totals.ts';
import { figureLines } from '../../words/figures.ts';
import { ENTRIES } from '../../words/menu.ts';
import {
	bestSections,
	isBlank,
	lifetimeFigures,
	NO_RECORDS,
	READING,
	RECORDS_OFF,
	type Section,
	searchSections,
	skippedNotice,
} from '../../words/records.ts';
import { Page } from '../components/frame.tsx';
import { beside, HALF, stack, wrap } from '../layout.ts';
import { useView, type View } from '../view.ts';

const CHART_ROWS = 9;

function bookLines(book: Book, { state, theme, room }: View): string[] {
	const width = room.roomy ? HALF : room.width;
	const drawn = (sections: Section[]) =>
		sections.map(({ title, lines }) =>
			wrap(room.roomy ? HALF - 2 : width, theme.paint('strong', title), ...lines),
		);
	const lifetime = drawn([{ title: 'Lifetime', lines: figureLines(lifetimeFigures(book), theme) }]);
	const best = drawn(bestSections(book, state.settings.rules));
	const searches = drawn(searchSections(book));
	const chart = book.games > 0 ? totalsChart(book.totals, { width, height: CHART_ROWS }, theme) : [];
	if (!room.roomy) return stack(...best, ...lifetime, ...searches, chart);
	return beside(stack(...best, ...lifetime), HALF, stack(chart, ...searches));
}

/** The records. */
export function RecordsScreen() {
	const view = useView();
	const { state, theme, room } = view;
	const book = state.history === 'read' ? state.book : undefined;
	const message = book ? NO_RECORDS : state.history === 'off' ? RECORDS_OFF : READING;
	const skipped = book && skippedNotice(book);
	const lines = book && !isBlank(book) ? bookLines(book, view) : wrap(room.width, '', message);
	const notice = wrap(room.width, skipped && theme.paint('muted', skipped));
	return <Page title={ENTRIES.records.name} lines={[...notice, ...lines]} />;
}
