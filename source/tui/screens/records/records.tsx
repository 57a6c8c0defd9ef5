import { Box } from 'ink';
import { dateOf } from '../../../core/days.ts';
import type { Rules } from '../../../core/rules/lucky.ts';
import type { Book } from '../../../state/records/book.ts';
import { CHALLENGE_TITLE, challengeFigures, hasChallenges } from '../../../words/challenge/records.ts';
import { figureLines } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import {
	bestSections,
	lifetimeFigures,
	NO_GAMES,
	noRecordsLine,
	type Section,
	searchSections,
	skippedNotice,
} from '../../../words/records/records.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { choice, TO_MENU, usualKeys } from '../../keys/common.ts';
import { TotalsPanel } from '../../parts/charts.tsx';
import { Column, Middle, Panel, Stack } from '../../parts/layout.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { LargeCash } from '../game/parts.tsx';

function SectionPanel({ title, lines }: Section) {
	return (
		<Panel title={title} paddingY={useView().tall ? 1 : 0}>
			<Lines lines={lines} />
		</Panel>
	);
}

function BookPanels({ book, rules }: { book: Book; rules: Rules }) {
	const { columns, rows, roomy, tall } = useView();
	const left = roomy ? Math.max(41, Math.round(0.4 * columns)) : columns;
	const [best] = book.best[rules];
	const [first, ...others] = bestSections(book, rules);
	const paddingY = tall ? 1 : 0;
	const panelOf = (section: Section) => <SectionPanel key={section.title} {...section} />;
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
				<TotalsPanel totals={book.totals} />
				{searchSections(book).map(panelOf)}
			</Stack>
		</Box>
	);
}

/** The records. Until a game has been played there is nothing to rank or chart, so the rest stands alone. */
function RecordsScreen() {
	const { state, rows, low } = useView();
	const { history, book, settings, now } = state;
	const message = noRecordsLine(history, book);
	const challenge = figureLines(challengeFigures(book.challenges, dateOf(now)));
	const sections = [
		...(hasChallenges(book.challenges) ? [{ title: CHALLENGE_TITLE, lines: challenge }] : []),
		...searchSections(book),
	];
	return (
		<ScreenPage title={ENTRIES.records.name}>
			<Centred tone="muted">{skippedNotice(book)}</Centred>
			{!message && book.games > 0 ? (
				<BookPanels book={book} rules={settings.rules} />
			) : (
				<Middle gap={low ? 0 : 1}>
					{(message || !low) && <DiceRow dice={diceOfPattern(message ? '00' : '34')} height={rows >> 2} />}
					<Column widest={60}>
						<Centred>{message ?? NO_GAMES}</Centred>
						{!message && sections.map((section) => <SectionPanel key={section.title} {...section} />)}
					</Column>
				</Middle>
			)}
		</ScreenPage>
	);
}

export const recordsView: ScreenView = {
	Component: RecordsScreen,
	choices: (_, { history, now }) =>
		history === 'read'
			? [choice('Calendar of challenges', { type: 'calendar/show', date: dateOf(now) })]
			: [],
	keys: (source) => usualKeys(source, TO_MENU),
};
