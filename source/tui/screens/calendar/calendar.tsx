// The calendar of the daily challenge. Each date has two runs, one on each of its tables (sets of rules), and a
// finished run has a score out of 100. The streak is the number of days in a row with a finished run.

import { Box, Text } from 'ink';
import { scoreOf } from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { tablesOn } from '../../../core/challenge/tables.ts';
import { bestStreakOf, dateOf, daysAfter, monthOf, streakOf, weeksOf } from '../../../core/days.ts';
import type { Calendar } from '../../../state/calendar/calendar.ts';
import { dailyRuns } from '../../../state/challenge/saved-runs.ts';
import type { Action, Direction } from '../../../state/state.ts';
import { CHALLENGE_TITLE, challengeFigures, dayText } from '../../../words/challenge/records.ts';
import { tableTitle } from '../../../words/challenge/tables.ts';
import { number } from '../../../words/format.ts';
import { countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { type Binding, bind, LEFT_RIGHT, stepper, UP_DOWN } from '../../keys/binding.ts';
import { back, HELP, type KeySource, QUIT } from '../../keys/common.ts';
import { ChartPanel } from '../../parts/charts.tsx';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { DayCell, MIN_CELL_HEIGHT } from './day.tsx';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const DAYS_PER_WEEK = WEEKDAYS.length;

/** The share of the width that the streak and the chart take, in a window that fits two panels. */
const SIDE_PANEL_SHARE = 0.4;
const BORDER_COLUMNS = 2;
/**
 * The rows that the weeks cannot use: the header, the footer, the weekdays and the selected day's line, with two
 * borders or, in a small window, the streak and a second line for the day.
 */
const ROWS_AROUND_WEEKS = 6;

const MAX_CHARTED_RUNS = 30;

/** However few or high the scores are, the chart's axes cover this many runs, and reach down to this score. */
const MIN_RUNS_ON_AXIS = 5;
const HIGHEST_AXIS_START = 50;

/** The names of a week's days, in order. `firstWeekday` is 1 for Monday and 7 for Sunday. */
function weekdaysFrom(firstWeekday: number): string[] {
	const firstIndex = firstWeekday - 1;
	return [...WEEKDAYS.slice(firstIndex), ...WEEKDAYS.slice(0, firstIndex)];
}

/** As many of a month's weeks as are wanted, with the week of the selected date as near their middle as it can be. */
function weeksAround(weeks: string[][], selectedDate: string, wanted: number): string[][] {
	const selectedIndex = weeks.findIndex((week) => week.includes(selectedDate));
	const centredStart = selectedIndex - Math.floor(wanted / 2);
	const start = Math.max(0, Math.min(centredStart, weeks.length - wanted));
	return weeks.slice(start, start + wanted);
}

/** The month of the selected date, a week to a row. A low window shows only the weeks around that date. */
function MonthGrid({ selectedDate, width }: { selectedDate: string; width: number }) {
	const { state, rows } = useView();
	const { firstWeekday } = state.settings;
	const month = monthOf(selectedDate);
	const rowsForWeeks = rows - ROWS_AROUND_WEEKS;
	const weeksThatFit = Math.floor(rowsForWeeks / MIN_CELL_HEIGHT);
	const weeks = weeksAround(weeksOf(selectedDate, firstWeekday), selectedDate, weeksThatFit);
	const cellSize = {
		width: Math.floor((width - BORDER_COLUMNS) / DAYS_PER_WEEK),
		height: Math.floor(rowsForWeeks / weeks.length),
	};

	return (
		<VerticallyCentred>
			<Box justifyContent="center">
				{weekdaysFrom(firstWeekday).map((weekday) => (
					<Box key={weekday} width={cellSize.width} justifyContent="center">
						<Text bold>{weekday}</Text>
					</Box>
				))}
			</Box>
			{weeks.map((week) => (
				<Box key={week[0]} justifyContent="center">
					{week.map((date) =>
						monthOf(date) === month ? (
							<DayCell key={date} date={date} isSelected={date === selectedDate} size={cellSize} />
						) : (
							<Box key={date} {...cellSize} />
						),
					)}
				</Box>
			))}
		</VerticallyCentred>
	);
}

/** The scores of some runs, in order. */
function scoresChart(runs: readonly Run[]): LineChart {
	const scores = runs.map(scoreOf);
	return {
		points: scores.map((score, index) => [index + 1, score]),
		x: countingAxis(Math.max(MIN_RUNS_ON_AXIS, runs.length), 'runs'),
		y: { low: Math.min(HIGHEST_AXIS_START, ...scores), high: 100, greatestPossible: 100, label: String },
	};
}

/** The current streak, over a chart of the latest daily scores up to the end of a month. */
function SidePanels({ month, width }: { month: string; width: number }) {
	const { state, rows } = useView();
	const { challenges } = state.book;
	const today = dateOf(state.now);

	// The seed of a daily run is its date. Months are written as `2026-12`, so they can be compared as text.
	const runsSoFar = dailyRuns(challenges).filter((run) => monthOf(run.seed) <= month);

	return (
		<Stack width={width}>
			<Panel title="Days in a row">
				<LargeText height={Math.floor(rows / 5)}>{number(streakOf(challenges.days, today))}</LargeText>
				<Figures figures={challengeFigures(challenges, today)} />
			</Panel>
			<ChartPanel title="Daily scores" chart={scoresChart(runsSoFar.slice(-MAX_CHARTED_RUNS))} />
		</Stack>
	);
}

/** A month of daily runs with one day selected, and the player's streak. */
function CalendarScreen({ screen: { date } }: { screen: Calendar }) {
	const { state, columns, fitsTwoPanels, glyphs } = useView();
	const { challenges } = state.book;
	const today = dateOf(state.now);
	const monthName = new Date(date).toLocaleString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
	const runLines = tablesOn(date).map(
		(table) => `${tableTitle(table)}: ${dayText(challenges, date, table, today)}`,
	);

	if (!fitsTwoPanels) {
		const streaks = `Streak ${streakOf(challenges.days, today)}, best ${bestStreakOf(challenges.days)}`;
		return (
			<ScreenPage title={monthName} status={date} pinned={<Lines lines={runLines} bold centred />}>
				<Centred tone="muted">{streaks}</Centred>
				<MonthGrid selectedDate={date} width={columns} />
			</ScreenPage>
		);
	}

	const legend = `your scores  ${glyphs.star} won`;
	const sideWidth = Math.round(SIDE_PANEL_SHARE * columns);
	const monthWidth = columns - sideWidth;

	return (
		<ScreenPage title={CHALLENGE_TITLE} status={date} pinned={<Centred bold>{runLines.join('. ')}</Centred>}>
			<Box flexGrow={1}>
				<Panel title={monthName} note={legend} width={monthWidth} paddingX={0}>
					<MonthGrid selectedDate={date} width={monthWidth} />
				</Panel>
				<SidePanels month={monthOf(date)} width={sideWidth} />
			</Box>
		</ScreenPage>
	);
}

function calendarKeys({ glyphs }: KeySource, { date }: Calendar): Binding[] {
	function moveBy(days: number) {
		return (direction: Direction): Action => ({
			type: 'calendar/show',
			date: daysAfter(date, direction * days),
		});
	}

	return [
		bind(['enter'], 'open', "Review, play or practise the day's two tables", { type: 'calendar/open', date }),
		stepper([glyphs.leftRight, 'day', 'Move by a day'], LEFT_RIGHT, moveBy(1)),
		stepper([glyphs.upDown, 'week', 'Move by a week'], UP_DOWN, moveBy(DAYS_PER_WEEK)),
		stepper(
			['pgup/pgdn', undefined, 'Move by four weeks'],
			[['pageup'], ['pagedown']],
			moveBy(4 * DAYS_PER_WEEK),
		),
		back('back', 'Go back'),
		HELP,
		QUIT,
	];
}

export const calendarView: ScreenView<'calendar'> = { Component: CalendarScreen, keys: calendarKeys };
