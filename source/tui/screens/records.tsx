import { Box } from 'ink';
import type { Rules } from '../../core/rules/lucky.ts';
import type { Book } from '../../state/records.ts';
import { ENTRIES } from '../../words/menu.ts';
import {
	bestSections,
	isBlank,
	lifetimeFigures,
	NO_RECORDS,
	READING,
	RECORDS_OFF,
	searchSections,
	skippedNotice,
} from '../../words/records.ts';
import { Screen } from '../frame/screen.tsx';
import { Column, Middle, Stack } from '../parts/column.tsx';
import { DiceRow } from '../parts/dice.tsx';
import { Panel } from '../parts/panel.tsx';
import { Figures } from '../parts/table.tsx';
import { Centred, Prose } from '../parts/text.tsx';
import { TotalsPanel } from '../parts/totals-panel.tsx';
import { useRoom } from '../room.ts';
import { useView } from '../view.ts';

function Section({ title, lines, flexGrow }: { title: string; lines: readonly string[]; flexGrow?: number }) {
	const { tall } = useRoom();
	return (
		<Panel title={title} flexGrow={flexGrow} paddingY={tall ? 1 : 0}>
			{lines.map((line) => (
				<Prose key={line}>{line}</Prose>
			))}
		</Panel>
	);
}

function BookPanels({ book, rules }: { book: Book; rules: Rules }) {
	const { columns, roomy, tall } = useRoom();
	const left = roomy ? Math.min(56, (columns >> 1) + 1) : columns;
	return (
		<Box flexGrow={1} flexShrink={0} flexDirection={roomy ? 'row' : 'column'}>
			<Stack width={left}>
				{bestSections(book, rules).map((section, index) => (
					<Section key={section.title} {...section} flexGrow={index === 0 ? 1 : 0} />
				))}
				<Panel title="Lifetime" paddingY={tall ? 1 : 0}>
					<Figures figures={lifetimeFigures(book)} />
				</Panel>
			</Stack>
			<Stack width={roomy ? columns - left : columns}>
				<TotalsPanel totals={book.totals} flexGrow={1} />
				{searchSections(book).map((section) => (
					<Section key={section.title} {...section} />
				))}
			</Stack>
		</Box>
	);
}

/** The records. */
export function RecordsScreen() {
	const { history, book, settings } = useView().state;
	const { rows } = useRoom();
	const message = { off: RECORDS_OFF, unread: READING, read: isBlank(book) ? NO_RECORDS : undefined }[
		history
	];
	return (
		<Screen title={ENTRIES.records.name}>
			<Centred tone="muted">{skippedNotice(book)}</Centred>
			{message ? (
				<Middle gap={1}>
					<DiceRow dice={[{ face: 0 }, { face: 0 }]} height={rows >> 2} />
					<Column widest={60}>
						<Centred>{message}</Centred>
					</Column>
				</Middle>
			) : (
				<BookPanels book={book} rules={settings.rules} />
			)}
		</Screen>
	);
}
