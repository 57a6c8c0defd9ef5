// The screen of an experiment in the Odds lab, which simulates many trials and compares them with exact values. In a
// race between two patterns of faces, one trial can also be `watched` roll by roll.

import { Box } from 'ink';
import { canShowRace } from '../../../core/simulation/one-race.ts';
import { sum } from '../../../core/sum.ts';
import type { LabRun, OpenSimulation } from '../../../state/lab/lab.ts';
import {
	ABOUT_INTERVALS,
	estimateSentence,
	estimatesOf,
	estimateTable,
	intervalCaveat,
	scaleCaveat,
} from '../../../words/lab/estimates.ts';
import { explanationOf, termsExplained } from '../../../words/lab/explain.ts';
import { chartTitle, labQuestion, trialsDone } from '../../../words/lab/trials.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { replayLine } from '../../../words/seed.ts';
import { tableLines } from '../../../words/table.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { back, type Choice, choice, usualKeys } from '../../keys/common.ts';
import { Chart, useBarsLegend } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred, Lines, Prose } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { resultChart } from './charts.ts';
import { OneRaceScreen } from './one-race.tsx';

/** The columns that the header needs besides its title and status, for its margins and the gap between them. */
const HEADER_SPACING = 5;

/** The words that end a count of trials, such as " races" or " trials each". */
const TRAILING_UNIT = / [a-z ]+$/;

/** The fullest status that fits beside the title. The seed is dropped first, and then the unit of the count. */
function fitStatus(run: LabRun, title: string, columns: number): { text: string; hasSeed: boolean } {
	const fits = (text: string) => title.length + text.length + HEADER_SPACING <= columns;
	const trialCount = trialsDone(run.results, run);

	const countAndSeed = `${trialCount}   ${replayLine(run.seed)}`;
	if (fits(countAndSeed)) return { text: countAndSeed, hasSeed: true };

	const text = fits(trialCount) ? trialCount : trialCount.replace(TRAILING_UNIT, '');
	return { text, hasSeed: false };
}

/** A bar for the share of all the planned trials that are finished. */
function TrialsProgress({ run }: { run: LabRun }) {
	const { fitsBlankLines, isTall } = useView();
	const finishedTrials = sum(run.results.map(({ trials }) => trials));
	const plannedTrials = run.trials * run.experiments.length;

	// The bar has the margins of the choices that replace it, so that the charts hold still when the trials end.
	return (
		<Column marginTop={isTall ? 1 : 0} marginBottom={fitsBlankLines ? 1 : 0}>
			<ProgressBar share={finishedTrials / plannedTrials} />
		</Column>
	);
}

/**
 * The charts and estimates. If the table of estimates fits the window, the charts stand side by side above it.
 * Otherwise they are stacked, each with its estimates as sentences.
 */
function Results({ run }: { run: LabRun }) {
	const { columns, fitsTwoPanels, isTall, margin } = useView();
	const legend = useBarsLegend('measured', 'exact');

	const [headings = [], ...rows] = estimateTable(run.results);

	// The first column is aligned to the left, and the figures in the others to the right.
	const alignment = 'l'.padEnd(headings.length, 'r');
	const tableText = tableLines([headings, ...rows], alignment);
	const hasTable = fitsTwoPanels && tableText.every((line) => line.length < columns);

	// Charts that stand side by side grow from no width, so that they get equal shares of the window.
	const startingChartWidth = hasTable ? 0 : columns;

	return (
		<>
			<Box flexGrow={1} flexShrink={0} flexDirection={hasTable ? 'row' : 'column'}>
				{run.results.map((result) => (
					<Stack key={chartTitle(result.experiment)} flexGrow={1} width={startingChartWidth}>
						<Panel title={chartTitle(result.experiment)} note={legend} flexGrow={1} paddingX={margin}>
							<Chart chart={resultChart(result, run)} />
						</Panel>
						{!hasTable && <Lines lines={estimatesOf(result).map(estimateSentence)} />}
					</Stack>
				))}
			</Box>
			<Stack marginY={isTall ? 1 : 0}>
				{hasTable && <Table headings={headings} rows={rows} align={alignment} />}
			</Stack>
		</>
	);
}

/**
 * An experiment of the Odds lab, while it runs and once it is done: the question, the results, and why they
 * are so.
 */
function TrialsScreen({ run }: { run: LabRun }) {
	const { columns, isTall } = useView();
	const title = MENU_ENTRIES[run.form.kind].name;
	const status = fitStatus(run, title, columns);
	const { why, more } = explanationOf(run.experiments);

	// A caveat about the estimates' confidence intervals is always shown.
	// The general note on them needs a tall window, or the help.
	const caveat = run.done ? intervalCaveat(run.results) : undefined;
	const intervalNote = caveat ?? ABOUT_INTERVALS;
	const showsIntervalNote = caveat !== undefined || isTall;

	return (
		<ScreenPage
			title={title}
			helpNote={[intervalNote, ...termsExplained(run.experiments)].join(' ')}
			status={status.text}
			pinned={run.done ? <ScreenChoices /> : <TrialsProgress run={run} />}
		>
			<Centred bold>{labQuestion(run.experiments)}</Centred>
			<Results run={run} />
			<Column>
				<Prose bold>{scaleCaveat(run.results)}</Prose>
				<Prose>{why}</Prose>
				<Lines lines={more} tone="muted" />
				{showsIntervalNote && <Prose tone="muted">{intervalNote}</Prose>}
				{!status.hasSeed && <Prose tone="muted">{replayLine(run.seed)}</Prose>}
			</Column>
		</ScreenPage>
	);
}

function SimulationScreen({ screen: { run, watched } }: { screen: OpenSimulation }) {
	return watched ? <OneRaceScreen run={run} watched={watched} /> : <TrialsScreen run={run} />;
}

const RUN_AGAIN = choice('Run again', { type: 'lab/runAgain' }, 'r', 'Run it again with new dice');
/** The best reply to a pattern is the pattern of the same length that is likeliest to come up before it. */
const BEST_REPLY = choice(
	'Best reply',
	{ type: 'lab/raceBestReply' },
	'b',
	'Race the best reply to the first',
);
/** Goes back to the form, where the experiment can be changed. */
const CHANGE = choice('Change', { type: 'app/back' });

function watchRaceChoice(label: string): Choice {
	return choice(label, { type: 'lab/watchRace' }, 'w', 'Watch one race, roll by roll');
}

function simulationChoices({ run, watched }: OpenSimulation): Choice[] {
	if (watched) return [watchRaceChoice('Another race'), choice('All the races', { type: 'app/back' })];
	if (!run.done) return [];

	const [experiment] = run.experiments;
	if (experiment.kind !== 'race') return [RUN_AGAIN, CHANGE];

	const isShortEnoughToWatch = canShowRace(experiment);
	if (!isShortEnoughToWatch) return [RUN_AGAIN, BEST_REPLY, CHANGE];
	return [RUN_AGAIN, BEST_REPLY, watchRaceChoice('Watch one'), CHANGE];
}

export const simulationView: ScreenView<'simulation'> = {
	Component: SimulationScreen,
	choices: simulationChoices,

	keys(source, { run }) {
		const escapeKey = run.done ? back('back', 'Go back') : back('cancel', 'Cancel the trials');
		return usualKeys(source, escapeKey);
	},
};
