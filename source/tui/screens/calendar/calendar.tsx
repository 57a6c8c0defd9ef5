import { Box, Text } from 'ink';
import { scoreOf } from '../../../core/challenge/review.ts';
import type { Run } from '../../../core/challenge/run.ts';
import { bestStreakOf, dateOf, daysAfter, hasBegun, monthOf, streakOf, weeksOf } from '../../../core/days.ts';
import type { Calendar } from '../../../state/calendar/calendar.ts';
import { dailyRuns, runOn } from '../../../state/challenge/book.ts';
import type { Action } from '../../../state/state.ts';
import { CHALLENGE_TITLE, challengeFigures, dayText } from '../../../words/challenge/records.ts';
import { number } from '../../../words/format.ts';
import type { Size } from '../../art/grid.ts';
import { countingAxis } from '../../charts/axis.ts';
import type { LineChart } from '../../charts/line.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { bind, LEFT_RIGHT, stepper, UP_DOWN } from '../../keys/binding.ts';
import { back, HELP, QUIT } from '../../keys/common.ts';
import { ChartPanel } from '../../parts/charts.tsx';
import { Middle, Panel, Stack } from '../../parts/layout.tsx';
import { Large } from '../../parts/picture.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred, Span } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const WEEKDAYS = 'Mon Tue Wed Thu Fri Sat Sun'.split(' ');
const CHARTED_RUNS = 30;

/** One day: its number, over its score with a star for a win. One that was missed since the first has a cross. */
function Day({ date, picked, size }: { date: string; picked: boolean; size: Size }) {
	const { state, glyphs, colour } = useView();
	const [today, { challenges }] = [dateOf(state.now), state.book];
	const run = date <= today ? runOn(challenges, date) : undefined;
	const tone = run?.ending === 'goal' ? 'good' : 'accent';
	const star = run?.ending === 'goal' ? glyphs.star : '';
	const isLarge = size.height > 5 && size.width > 14;
	const mark = run ? glyphs.more : date < today && hasBegun(challenges.days, date) ? glyphs.cross : '';
	return (
		<Stack
			{...size}
			alignItems="center"
			gap={size.height > 6 ? 1 : 0}
			borderStyle={size.height > 3 ? glyphs.box : undefined}
			borderColor={picked ? colour.accent : colour.muted}
		>
			<Text inverse={picked} bold={picked} color={picked || date === today ? undefined : colour.muted}>
				{` ${Number(date.slice(8))} ${isLarge ? star : ''}`}
			</Text>
			{!run?.ending && <Span tone="muted">{mark}</Span>}
			{run?.ending && isLarge && (
				<Large tone={tone} width={size.width - 2} height={3}>
					{String(scoreOf(run))}
				</Large>
			)}
			{run?.ending && !isLarge && <Span tone={tone} bold>{`${star}${scoreOf(run)}`}</Span>}
		</Stack>
	);
}

function scoresChart(runs: readonly Run[]): LineChart {
	const scores = runs.map(scoreOf);
	return {
		points: scores.map((score, at) => [at + 1, score]),
		x: countingAxis(Math.max(5, runs.length), 'runs'),
		y: { low: Math.min(50, ...scores), high: 100, most: 100, label: String },
	};
}

/** A month of daily runs, beside the streaks and the scores that led up to its end. */
function CalendarScreen({ screen: { date } }: { screen: Calendar }) {
	const { state, columns, rows, roomy, low, glyphs } = useView();
	const { challenges } = state.book;
	const [today, month, weeks] = [dateOf(state.now), monthOf(date), weeksOf(date)];
	const runs = dailyRuns(challenges).filter(({ seed }) => monthOf(seed) <= month);
	const side = roomy ? Math.round(0.4 * columns) : 0;
	const size = {
		width: Math.floor((columns - side - 2) / 7),
		height: Math.max(2, Math.floor((rows - 6) / weeks.length)),
	};
	const name = new Date(date).toLocaleString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
	const figures = challengeFigures(challenges, today);
	const key = `${glyphs.star} won  ${glyphs.cross} missed`;
	const grid = (
		<Middle>
			<Box justifyContent="center" display={low && weeks.length > 5 ? 'none' : 'flex'}>
				{WEEKDAYS.map((day) => (
					<Box key={day} width={size.width} justifyContent="center">
						<Text bold>{day}</Text>
					</Box>
				))}
			</Box>
			{weeks.map((week) => (
				<Box key={week[0]} justifyContent="center">
					{week.map((day) =>
						monthOf(day) === month ? (
							<Day key={day} date={day} picked={day === date} size={size} />
						) : (
							<Box key={day} {...size} />
						),
					)}
				</Box>
			))}
		</Middle>
	);
	return (
		<ScreenPage
			title={roomy ? CHALLENGE_TITLE : name}
			pinned={<Centred bold>{`${date}: ${dayText(challenges, date, today)}`}</Centred>}
		>
			{roomy ? (
				<Box flexGrow={1}>
					<Panel title={name} note={key} width={columns - side} paddingX={0}>
						{grid}
					</Panel>
					<Stack width={side}>
						<Panel title="Days in a row">
							<Large height={Math.floor(rows / 5)}>{number(streakOf(challenges.days, today))}</Large>
							<Figures figures={figures} />
						</Panel>
						<ChartPanel title="Daily scores" chart={scoresChart(runs.slice(-CHARTED_RUNS))} />
					</Stack>
				</Box>
			) : (
				<>
					<Centred tone="muted">{`Streak ${streakOf(challenges.days, today)}, best ${bestStreakOf(challenges.days)}`}</Centred>
					{grid}
				</>
			)}
		</ScreenPage>
	);
}

export const calendarView: ScreenView<'calendar'> = {
	Component: CalendarScreen,
	keys({ state, glyphs }, { date }) {
		const move = (days: number): Action => ({ type: 'calendar/show', date: daysAfter(date, days) });
		const run = runOn(state.book.challenges, date);
		const hint = run?.ending ? 'review' : run || date === dateOf(state.now) ? 'play' : 'practise';
		return [
			bind(['enter'], hint, 'Open the day', {
				type: 'calendar/open',
				date,
			}),
			stepper([glyphs.leftRight, 'day', 'Move by a day'], LEFT_RIGHT, move),
			stepper([glyphs.upDown, 'week', 'Move by a week'], UP_DOWN, (by) => move(7 * by)),
			stepper(['pgup/pgdn', undefined, 'Move by four weeks'], [['pageup'], ['pagedown']], (by) =>
				move(28 * by),
			),
			back('records', 'Go to the other records'),
			HELP,
			QUIT,
		];
	},
};
