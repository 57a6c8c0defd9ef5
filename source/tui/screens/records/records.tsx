import { Box } from 'ink';
import { useState } from 'react';
import { dateOf } from '../../../core/days.ts';
import type { Rules } from '../../../core/rules/lucky.ts';
import type { Book } from '../../../state/records/book.ts';
import { hasChallenges } from '../../../words/challenge/records.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import {
	bestSections,
	lifetimeFigures,
	noRecordsLine,
	type Section,
	searchSections,
	skippedNotice,
} from '../../../words/records/records.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { stepper } from '../../keys/binding.ts';
import { HELP, QUIT, TO_MENU } from '../../keys/common.ts';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { DiceRow } from '../../parts/dice.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { TotalsPanel } from '../../parts/totals-panel.tsx';
import { useRoom } from '../../room.ts';
import { useTheme } from '../../theme.ts';
import { type ScreenView, useView } from '../../view.ts';
import { ChallengeRecords } from '../challenge/records.tsx';
import { LargeCash } from '../game/parts.tsx';

const PAGES = ['Games', 'Challenge'];

function BookPanels({ book, rules }: { book: Book; rules: Rules }) {
	const { columns, rows, roomy, tall } = useRoom();
	const left = roomy ? Math.max(41, Math.round(0.4 * columns)) : columns;
	const [best] = book.best[rules];
	const [first, ...others] = bestSections(book, rules);
	const paddingY = tall ? 1 : 0;
	const panelOf = ({ title, lines }: Section) => (
		<Panel key={title} title={title} paddingY={paddingY}>
			<Lines lines={lines} />
		</Panel>
	);
	return (
		<Box flexGrow={1} flexShrink={0} flexDirection={roomy ? 'row' : 'column'}>
			<Stack width={left}>
				<Panel title={first?.title} flexGrow={1}>
					<Middle gap={1}>
						{best && rows >= 20 + book.best[rules].length && (
							<LargeCash cash={best.cash} height={Math.floor(rows / 5)} />
						)}
						<Stack alignItems={left > 50 ? 'center' : undefined}>
							<Lines lines={first?.lines ?? []} />
						</Stack>
					</Middle>
				</Panel>
				{others.map(panelOf)}
				<Panel title="Lifetime" paddingY={paddingY}>
					<Figures figures={lifetimeFigures(book)} />
				</Panel>
			</Stack>
			<Stack width={roomy ? columns - left : columns}>
				<TotalsPanel totals={book.totals} flexGrow={1} />
				{searchSections(book).map(panelOf)}
			</Stack>
		</Box>
	);
}

/** The records. Once the challenge has been played it has a page of its own, which comes up if it was played last. */
function RecordsScreen() {
	const { history, book, settings, log, now } = useView().state;
	const { rows } = useRoom();
	const { glyphs } = useTheme();
	const [turnedTo, turnTo] = useState<number>();
	const message = noRecordsLine(history, book);
	const paged = !message && hasChallenges(book.challenges);
	const page =
		turnedTo ?? Number(paged && (book.games + book.searches === 0 || log.at(-1)?.entry.kind === 'challenge'));
	const turn = stepper(
		[glyphs.leftRight, 'page', 'Turn to the other page'],
		[['left'], ['right', 'tab']],
		() => void turnTo(1 - page),
	);
	const picker = (
		<Stack alignItems="center">
			<Picker label="Page" options={PAGES} chosen={page} />
		</Stack>
	);
	return (
		<ScreenPage title={ENTRIES.records.name} keys={paged ? [turn] : []} pinned={paged && picker}>
			<Centred tone="muted">{skippedNotice(book)}</Centred>
			{message ? (
				<Middle gap={1}>
					<DiceRow dice={[{ face: 0 }, { face: 0 }]} height={rows >> 2} />
					<Column widest={60}>
						<Centred>{message}</Centred>
					</Column>
				</Middle>
			) : page === 0 ? (
				<BookPanels book={book} rules={settings.rules} />
			) : (
				<ChallengeRecords book={book.challenges} today={dateOf(now)} />
			)}
		</ScreenPage>
	);
}

export const recordsView: ScreenView = { Component: RecordsScreen, keys: () => [TO_MENU, HELP, QUIT] };
