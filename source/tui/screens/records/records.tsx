// The screen of records. The record book holds the best games and the lifetime figures, which are worked out from the
// saved history of play.

import { Box } from 'ink';
import { dateOf } from '../../../core/days.ts';
import type { RecordBook } from '../../../state/records/record-book.ts';
import { CHALLENGE_TITLE, challengeFigures, hasChallenges } from '../../../words/challenge/records.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { noRecordsLine, type Section, skippedNotice } from '../../../words/records/records.ts';
import {
	ABOUT_RECORDS,
	allTimeFigures,
	bestSections,
	NO_GAMES,
	searchSections,
} from '../../../words/records/screen.ts';
import { figureLines } from '../../../words/table.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { choice, TO_MENU, usualKeys } from '../../keys/common.ts';
import { TotalsPanel } from '../../parts/charts.tsx';
import { LargeCash } from '../../parts/counters.tsx';
import { Column, Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

/** The share of a roomy window's width that the column of best games takes, and its least width. */
const BESTS_COLUMN_SHARE = 0.4;
const MIN_BESTS_COLUMN_WIDTH = 41;
/** The best cash is shown in large digits if this many rows are left after the best games and the lifetime figures. */
const MIN_SPARE_ROWS_FOR_LARGE_CASH = 14;

/** The widest that the text may be while there are no games to show. */
const MAX_WIDTH_WITHOUT_GAMES = 60;

/** Two pictures of dice, written with a digit for each face. A 0 is an empty outline, and 3 and 4 make a winning 7. */
const BLANK_DICE = '00';
const THREE_AND_FOUR = '34';

/** A panel for each section of the records. */
function SectionPanels({ sections }: { sections: readonly Section[] }) {
	const { isTall } = useView();

	return sections.map(({ title, note, lines }) => (
		<Panel key={title} title={title} note={note} paddingY={isTall ? 1 : 0}>
			<Lines lines={lines} />
		</Panel>
	));
}

/** The best games under the rules in force, then those under any other rules, then the lifetime figures. */
function BestsColumn({ book, width }: { book: RecordBook; width: number }) {
	const { state, rows, isTall } = useView();
	const [currentRulesSection, ...otherRulesSections] = bestSections(book, state.settings);
	const bestGames = book.best[state.settings.rules];
	const [bestGame] = bestGames;
	const figures = allTimeFigures(book);
	const hasRoomForLargeCash = rows - bestGames.length - figures.length >= MIN_SPARE_ROWS_FOR_LARGE_CASH;

	return (
		<Stack width={width}>
			<Panel title={currentRulesSection?.title} flexGrow={1}>
				<VerticallyCentred gap={1}>
					{bestGame && hasRoomForLargeCash && (
						<LargeCash cash={bestGame.cash} height={Math.floor(rows / 5)} />
					)}
					{!bestGame && hasRoomForLargeCash && (
						<DiceRow dice={diceOfPattern(BLANK_DICE)} height={Math.floor(rows / 5)} />
					)}
					<Stack alignSelf="center">
						<Lines lines={currentRulesSection?.lines ?? []} />
					</Stack>
				</VerticallyCentred>
			</Panel>
			<SectionPanels sections={otherRulesSections} />
			<Panel title="Lifetime" paddingY={isTall ? 1 : 0}>
				<Figures figures={figures} />
			</Panel>
		</Stack>
	);
}

/** The records once a game has been played, in two columns that a small window stacks. */
function FullRecords({ book }: { book: RecordBook }) {
	const { columns, fitsTwoPanels } = useView();
	const bestsWidth = Math.max(MIN_BESTS_COLUMN_WIDTH, Math.round(BESTS_COLUMN_SHARE * columns));

	return (
		<Box flexGrow={1} flexShrink={0} flexDirection={fitsTwoPanels ? 'row' : 'column'}>
			<BestsColumn book={book} width={fitsTwoPanels ? bestsWidth : columns} />
			<Stack width={fitsTwoPanels ? columns - bestsWidth : columns}>
				<TotalsPanel totals={book.totals} />
				<SectionPanels sections={searchSections(book)} />
			</Stack>
		</Box>
	);
}

/** Before the first game there is nothing to rank or chart, so the challenge and the searches stand alone. */
function RecordsWithoutGames({ book, today }: { book: RecordBook; today: string }) {
	const { rows, isShort } = useView();
	const challengeSection = {
		title: CHALLENGE_TITLE,
		lines: figureLines(challengeFigures(book.challenges, today)),
	};

	return (
		<VerticallyCentred gap={isShort ? 0 : 1}>
			{!isShort && <DiceRow dice={diceOfPattern(THREE_AND_FOUR)} height={Math.floor(rows / 4)} />}
			<Column widest={MAX_WIDTH_WITHOUT_GAMES}>
				<Centred>{NO_GAMES}</Centred>
				{hasChallenges(book.challenges) && <SectionPanels sections={[challengeSection]} />}
				<SectionPanels sections={searchSections(book)} />
			</Column>
		</VerticallyCentred>
	);
}

/** Two blank dice, over the reason why there are no records to show. */
function NoRecords({ reason }: { reason: string }) {
	const { rows, isShort } = useView();

	return (
		<VerticallyCentred gap={isShort ? 0 : 1}>
			<DiceRow dice={diceOfPattern(BLANK_DICE)} height={Math.floor(rows / 4)} />
			<Column widest={MAX_WIDTH_WITHOUT_GAMES}>
				<Centred>{reason}</Centred>
			</Column>
		</VerticallyCentred>
	);
}

/** The record book, in whichever of its three forms suits what has been played. */
function RecordsScreen() {
	const { history, book, now } = useView().state;

	function content() {
		const reasonForNone = noRecordsLine(history, book);
		if (reasonForNone) return <NoRecords reason={reasonForNone} />;
		if (book.games === 0) return <RecordsWithoutGames book={book} today={dateOf(now)} />;
		return <FullRecords book={book} />;
	}

	return (
		<ScreenPage title={MENU_ENTRIES.records.name} helpNote={ABOUT_RECORDS}>
			<Centred tone="muted">{skippedNotice(book)}</Centred>
			{content()}
		</ScreenPage>
	);
}

export const recordsView: ScreenView = {
	Component: RecordsScreen,

	choices(_screen, { history, now }) {
		const isHistoryLoaded = history === 'read';
		if (!isHistoryLoaded) return [];

		return [choice('Calendar of challenges', { type: 'calendar/show', date: dateOf(now) })];
	},

	keys: (source) => usualKeys(source, TO_MENU),
};
