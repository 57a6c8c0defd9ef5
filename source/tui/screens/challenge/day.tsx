// The screen that offers a day's two challenges, each on a card that says how its daily run stands. A table is a set
// of rules, and a day's tables are the classic and the weekday's own, called its twist.
// A run is one play of a table. The daily run is the one that counts for its date, and any other run is practice.

import { Box } from 'ink';
import { scoreOf } from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { type ChallengeTable, tablesOn } from '../../../core/challenge/tables.ts';
import { dateOf } from '../../../core/days.ts';
import { PAIRS } from '../../../core/rules/two-dice.ts';
import type { TableChooser } from '../../../state/challenge/choosing.ts';
import { runOn } from '../../../state/challenge/saved-runs.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { State } from '../../../state/state.ts';
import { dayText, streakText } from '../../../words/challenge/records.ts';
import { tableOccasion, tableTerms, tableTitle } from '../../../words/challenge/tables.ts';
import { capitalised } from '../../../words/format.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, type Choice, choice, usualKeys } from '../../keys/common.ts';
import { ChoiceLabel, Choices } from '../../parts/choices.tsx';
import { BEFORE_FIRST_THROW, ThrownDice } from '../../parts/dice-panel.tsx';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

/** The first choices are the tables, each drawn in its own card. */
const CARD_COUNT = 2;
const MAX_CARD_WIDTH = 70;

function dateShown({ date }: TableChooser, state: State): string {
	return date ?? dateOf(state.now);
}

/** The word for what opening a table does on a date. */
function verbFor(state: State, date: string, table: ChallengeTable): string {
	const run = runOn(state.book.challenges, date, table);
	if (run?.ending) return 'Review';
	// With `--seed`, no run counts as the daily one.
	if (state.settings.seeds.given) return 'Practise';
	if (run) return 'Resume';
	// A day that was missed can only be practised.
	return date === dateOf(state.now) ? 'Play' : 'Practise';
}

/** A finished run's score, or else, as an emblem of the table, two dice that meet the last target in its list. */
function CardPicture({ table, run }: { table: ChallengeTable; run: Run | undefined }) {
	const { rows } = useView();
	const height = Math.floor(rows / 3);

	if (run?.ending) {
		return (
			<LargeText tone={run.ending === 'goal' ? 'good' : 'accent'} height={height}>
				{String(scoreOf(run))}
			</LargeText>
		);
	}

	const target = table.throws.at(-1)?.target;
	const winningDice = PAIRS.findLast((dice) => target?.isMetBy(dice));
	return <ThrownDice dice={winningDice ?? BEFORE_FIRST_THROW} height={height} />;
}

type TableCardProps = { readonly table: ChallengeTable; readonly date: string; readonly index: number };

/** One table: its idea, its terms, how its run stands, and the choice that opens it. */
function TableCard({ table, date, index }: TableCardProps) {
	const { state, choices, columns, fitsTwoPanels, fitsBlankLines } = useView();
	const { challenges } = state.book;
	const run = runOn(challenges, date, table);
	const standing = capitalised(dayText(challenges, date, table, dateOf(state.now)));
	const label = (
		<ChoiceLabel label={choices[index]?.label ?? ''} isHighlighted={highlightOf(state) === index} />
	);

	if (!fitsTwoPanels) {
		return (
			<Panel title={tableTitle(table)} note={run ? standing : tableOccasion(table)} width={columns}>
				<Centred>{table.idea}</Centred>
				<Centred tone="muted">{tableTerms(table)}</Centred>
				<Box justifyContent="center">{label}</Box>
			</Panel>
		);
	}

	const width = Math.min(MAX_CARD_WIDTH, Math.floor(columns / CARD_COUNT));
	return (
		<Panel title={tableTitle(table)} note={tableOccasion(table)} width={width}>
			<VerticallyCentred gap={fitsBlankLines ? 1 : 0}>
				<CardPicture table={table} run={run} />
				<Stack>
					<Stack height={2} justifyContent="flex-end">
						<Centred bold>{table.idea}</Centred>
					</Stack>
					<Centred tone="muted">{tableTerms(table)}</Centred>
				</Stack>
				<Stack>
					<Centred tone={run?.ending === 'goal' ? 'good' : undefined}>{standing}</Centred>
					<Box justifyContent="center">{label}</Box>
				</Stack>
			</VerticallyCentred>
		</Panel>
	);
}

function DayScreen({ screen }: { screen: TableChooser }) {
	const { state, choices, fitsTwoPanels, fitsBlankLines } = useView();
	const date = dateShown(screen, state);
	const otherLabels = choices.slice(CARD_COUNT).map(({ label }) => label);
	const otherChoices = (
		<Stack marginBottom={fitsTwoPanels && fitsBlankLines ? 1 : 0}>
			<Choices labels={otherLabels} highlight={highlightOf(state) - CARD_COUNT} />
		</Stack>
	);

	return (
		<ScreenPage title={`Challenge of ${date}`} status={streakText(state)} pinned={otherChoices}>
			<Box flexGrow={1} flexDirection={fitsTwoPanels ? 'row' : 'column'} justifyContent="center">
				{tablesOn(date).map((table, index) => (
					<TableCard key={table.name} table={table} date={date} index={index} />
				))}
			</Box>
		</ScreenPage>
	);
}

function dayChoices(screen: TableChooser, state: State): Choice[] {
	const date = dateShown(screen, state);
	const tableChoices = tablesOn(date).map((table) =>
		choice(`${verbFor(state, date, table)} ${tableTitle(table)}`, {
			type: 'challenge/open',
			table,
			// With no date, the action opens the run of whatever day it is by then.
			date: screen.date,
		}),
	);

	// A day that has a date was opened from the calendar, to which Esc goes back.
	if (screen.date) return tableChoices;

	return [
		...tableChoices,
		choice('Practice', { type: 'challenge/listTables', table: screen.table }, 'p', 'Practise on any table'),
		choice('Calendar', { type: 'calendar/show', date }),
	];
}

export const dayView: ScreenView<'day'> = {
	Component: DayScreen,
	choices: dayChoices,
	keys: (source) => usualKeys(source, back('back', 'Go back')),
};
