import { Box } from 'ink';
import { canShow } from '../../../core/simulation/one-race.ts';
import type { Result } from '../../../core/simulation/tally.ts';
import type { LabRun, OpenExperiment } from '../../../state/lab/lab.ts';
import { seedLine } from '../../../words/dice.ts';
import {
	ABOUT_INTERVALS,
	estimatesOf,
	estimateTable,
	intervalCaveat,
	scaleCaveat,
} from '../../../words/lab/estimates.ts';
import { chartTitle, explanation, labQuestion, trialsDone } from '../../../words/lab/explain.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import type { Choice } from '../../keys/choices.ts';
import { choice, usualKeys } from '../../keys/choices.ts';
import { back } from '../../keys/common.ts';
import { Bars, LinePlot, useBarsKey } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/column.tsx';
import { Panel } from '../../parts/panel.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred, Lines, Prose } from '../../parts/text.tsx';
import type { ScreenView } from '../../view.ts';
import { useView } from '../../view.ts';
import { histogramChart, raceChart, survivalChart } from './charts.ts';
import { OneRaceScreen } from './one-race.tsx';

/** A result's chart, in a panel that says what it shows. */
function ResultPanel({ result, run, width }: { result: Result; run: LabRun; width: number }) {
	const { experiment } = result;
	const panel = { width, paddingX: 0, note: useBarsKey('measured', 'exact'), title: chartTitle(experiment) };
	return (
		<Panel {...panel}>
			{experiment.kind === 'race' && <LinePlot chart={raceChart(result, experiment, run.trials)} />}
			{experiment.kind === 'sequence' && <Bars chart={histogramChart(result, run.results)} />}
			{experiment.kind === 'game' && <Bars chart={survivalChart(result)} />}
		</Panel>
	);
}

/** One result's estimates, a figure to a row, for a window too narrow for the whole table. */
function NarrowEstimates({ result }: { result: Result }) {
	const rows = estimatesOf(result).flatMap(({ label, measured, interval, exact }) => [
		[label, { text: measured, bold: true }],
		...(interval.length > 0 && interval.length <= 24
			? [[{ text: '  95% interval', tone: 'muted' } as const, interval]]
			: []),
		[{ text: '  exact', tone: 'exact' } as const, { text: exact, tone: 'exact' } as const],
	]);
	return <Table rows={rows} align="lr" />;
}

/** An experiment as it runs and when it is done: what was asked, what came out, and why. */
function TrialsScreen({ run }: { run: LabRun }) {
	const { columns, roomy, tall } = useView();
	const { experiments, results } = run;
	const caveat = run.done ? intervalCaveat(results) : undefined;
	const { why, more } = explanation(experiments);
	const [headings = [], ...rows] = estimateTable(results);
	const tableWidth = headings.reduce(
		(sum, _, at) => sum + 2 + Math.max(...[headings, ...rows].map((row) => row[at]?.length ?? 0)),
		0,
	);
	const sideBySide = roomy && tableWidth <= columns;
	const { name } = ENTRIES[run.form.kind];
	const done = trialsDone(results, run);
	const status = [`${done}   ${seedLine(run.seed)}`, done].find(
		(words) => name.length + words.length + 4 < columns,
	);
	const counted = results.reduce((sum, { trials }) => sum + trials, 0) / (run.trials * experiments.length);
	const progress = (
		<Column marginY={tall ? 1 : 0}>
			<ProgressBar share={counted} />
		</Column>
	);

	return (
		<ScreenPage
			title={name}
			note={caveat ?? ABOUT_INTERVALS}
			status={status ?? done.replace(/ [a-z ]+$/, '')}
			pinned={run.done ? <ScreenChoices /> : progress}
		>
			<Centred bold>{labQuestion(experiments)}</Centred>
			{sideBySide ? (
				<>
					<Box flexGrow={1} flexShrink={0}>
						{results.map((result) => (
							<ResultPanel
								key={JSON.stringify(result.experiment)}
								result={result}
								run={run}
								width={Math.floor(columns / results.length)}
							/>
						))}
					</Box>
					<Stack alignItems="center" marginY={tall ? 1 : 0}>
						<Table headings={headings} rows={rows} align={'l'.padEnd(headings.length, 'r')} />
					</Stack>
				</>
			) : (
				results.map((result) => (
					<Stack key={JSON.stringify(result.experiment)} flexGrow={1}>
						<Box flexGrow={1} minHeight={8}>
							<ResultPanel result={result} run={run} width={columns} />
						</Box>
						<NarrowEstimates result={result} />
					</Stack>
				))
			)}
			<Column>
				<Prose bold>{scaleCaveat(results)}</Prose>
				<Prose>{why}</Prose>
				<Lines lines={more} tone="muted" />
				<Prose tone="muted">{caveat ?? (tall && ABOUT_INTERVALS)}</Prose>
				{!status?.includes('Seed') && <Prose tone="muted">{seedLine(run.seed)}</Prose>}
			</Column>
		</ScreenPage>
	);
}

const AGAIN = choice('Run again', { type: 'lab/runAgain' }, 'r', 'Run it again with new dice');
const REPLY = choice(
	'Best reply',
	{ type: 'lab/raceBestReply' },
	'b',
	'Race the best reply to the first pattern',
);

function choices({ run, watched }: OpenExperiment): Choice[] {
	const [race] = run.experiments;
	const watch = (label: string) =>
		choice(label, { type: 'lab/watchRace' }, 'w', 'Watch one race, roll by roll');
	if (watched) return [watch('Another race'), choice('All the races', { type: 'app/back' })];
	const racing = race.kind === 'race' ? [REPLY, ...(canShow(race) ? [watch('Watch one')] : [])] : [];
	return run.done ? [AGAIN, ...racing, choice('Change', { type: 'app/back' })] : [];
}

export const experimentView: ScreenView<'experiment'> = {
	Component: ({ screen: { run, watched } }) =>
		watched ? <OneRaceScreen run={run} watched={watched} /> : <TrialsScreen run={run} />,
	choices,
	keys: (source, { run }) =>
		usualKeys(source, run.done ? back('back', 'Go back') : back('cancel', 'Cancel the trials')),
};
