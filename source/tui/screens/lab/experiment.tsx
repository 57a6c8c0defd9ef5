import { Box } from 'ink';
import { canShow } from '../../../core/simulation/one-race.ts';
import { sum } from '../../../core/sum.ts';
import type { LabRun, OpenExperiment } from '../../../state/lab/lab.ts';
import { seedLine } from '../../../words/dice.ts';
import { tableLines } from '../../../words/format.ts';
import {
	ABOUT_INTERVALS,
	estimateSentence,
	estimatesOf,
	estimateTable,
	intervalCaveat,
	scaleCaveat,
} from '../../../words/lab/estimates.ts';
import { chartTitle, explanation, labQuestion, trialsDone } from '../../../words/lab/explain.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { back, type Choice, choice, usualKeys } from '../../keys/common.ts';
import { ChartPanel, useBarsKey } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred, Lines, Prose } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { chartOf } from './charts.ts';
import { OneRaceScreen } from './one-race.tsx';

/** An experiment as it runs and when it is done: what was asked, what came out, and why. */
function TrialsScreen({ run }: { run: LabRun }) {
	const { columns, roomy, tall } = useView();
	const { experiments, results } = run;
	const caveat = run.done ? intervalCaveat(results) : undefined;
	const { why, more } = explanation(experiments);
	const [headings = [], ...rows] = estimateTable(results);
	const sideBySide =
		roomy &&
		tableLines([headings, ...rows], 'r'.repeat(headings.length)).every(({ length }) => length < columns);
	const note = useBarsKey('measured', 'exact');
	const { name } = ENTRIES[run.form.kind];
	const done = trialsDone(results, run);
	const status = [`${done}   ${seedLine(run.seed)}`, done].find(
		(words) => name.length + words.length + 4 < columns,
	);
	const counted = sum(results.map(({ trials }) => trials)) / (run.trials * experiments.length);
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
			<Box flexGrow={1} flexShrink={0} flexDirection={sideBySide ? 'row' : 'column'}>
				{results.map((result) => (
					<Stack key={chartTitle(result.experiment)} flexGrow={1} width={sideBySide ? 0 : columns}>
						<ChartPanel title={chartTitle(result.experiment)} note={note} chart={chartOf(result, run)} />
						{!sideBySide && <Lines lines={estimatesOf(result).map(estimateSentence)} />}
					</Stack>
				))}
			</Box>
			<Stack marginY={tall ? 1 : 0}>
				{sideBySide && <Table headings={headings} rows={rows} align={'l'.padEnd(headings.length, 'r')} />}
			</Stack>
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
const REPLY = choice('Best reply', { type: 'lab/raceBestReply' }, 'b', 'Race the best reply to the first');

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
