import type { Result } from '../../core/simulation/tally.ts';
import type { LabRun } from '../../state/state.ts';
import type { Size } from '../../words/charts/axes.ts';
import { columnsKey } from '../../words/charts/columns.ts';
import { histogramChart, raceChart, survivalChart } from '../../words/charts/trials.ts';
import { seedLine } from '../../words/dice.ts';
import { estimateSentence, estimatesOf, estimateTable } from '../../words/lab/estimates.ts';
import { explanation, labQuestion, trialsDone } from '../../words/lab/explain.ts';
import { ENTRIES } from '../../words/menu.ts';
import { Page } from '../components/frame.tsx';
import { beside, spread, stack, widthOf, wrap } from '../layout.ts';
import { useView, type View } from '../view.ts';

const CHART_ROWS = { least: 7, most: 12 };
const HALF_GAP = 2;

/** A result's chart, under a line that says what it shows. */
function chartOf(result: Result, run: LabRun, size: Size, { theme }: View): string[] {
	const { experiment } = result;
	const plot = { ...size, height: size.height - 1 };
	const titled = (title: string, key: string, chart: string[]) => [
		widthOf(`${title}  ${key}`) <= size.width ? `${title}  ${key}` : title,
		...chart,
	];
	const key = columnsKey('measured', 'exact', theme);
	switch (experiment.kind) {
		case 'sequence':
			return titled(experiment.pattern, key, histogramChart(result, run.results, plot, theme));
		case 'game':
			return titled('Still playing', key, survivalChart(result, plot, theme));
		case 'race': {
			const { rule, dotted } = theme.glyphs;
			const lineKey = `${theme.paint('accent', rule)} ${theme.paint('muted', 'so far')}  ${theme.paint('exact', dotted)} ${theme.paint('muted', 'exact')}`;
			return titled(
				`Races won by ${experiment.first}`,
				lineKey,
				raceChart({ ...result, experiment }, run.trials, plot, theme),
			);
		}
	}
}

function sentences(result: Result, { room }: View): string[] {
	return wrap(room.width, ...estimatesOf(result).map(estimateSentence));
}

/** Charts side by side over their estimates, in a table unless its figures are too wide for one. */
function wideResults(run: LabRun, rows: number, view: View): string[] {
	const { theme, room } = view;
	const [headings = '', ...table] = estimateTable(run.results);
	const width = run.results.length > 1 ? (room.width - HALF_GAP) >> 1 : room.width;
	if (headings.length > room.width) return narrowResults(run, view);
	const size = {
		width,
		height: Math.max(CHART_ROWS.least, Math.min(CHART_ROWS.most, rows - table.length - 2)),
	};
	const [first = [], second = []] = run.results.map((result) => chartOf(result, run, size, view));
	return stack(beside(first, width + HALF_GAP, second), [theme.paint('muted', headings), ...table]);
}

/** Each chart over its own estimates, so that the first answer is in sight without scrolling. */
function narrowResults(run: LabRun, view: View): string[] {
	const size = { width: view.room.width, height: CHART_ROWS.least };
	return stack(
		...run.results.map((result) => [...chartOf(result, run, size, view), ...sentences(result, view)]),
	);
}

/** An experiment as it runs and when it is done: what was asked, what came out, and why. */
export function ExperimentScreen({ run }: { run: LabRun }) {
	const view = useView();
	const { theme, room } = view;
	const { why, more } = explanation(run.experiments);
	const title = theme.paint('strong', labQuestion(run.experiments));
	const seed = theme.paint('muted', seedLine(run.seed));
	const seedFits = widthOf(title) + widthOf(seed) < room.width;

	const asked = wrap(room.width, spread(title, seed, room.width));
	const reasons = wrap(
		room.width,
		why,
		...more.map((line) => theme.paint('muted', line)),
		seedFits ? undefined : seed,
	);
	const lines = room.roomy
		? stack(asked, wideResults(run, room.height - asked.length - reasons.length - 2, view), reasons)
		: [...asked, ...stack(narrowResults(run, view), reasons)];

	const done = trialsDone(run.results, run);
	const { name } = ENTRIES[run.form.id];
	const status = name.length + done.length < room.width ? done : done.replace(/ [a-z ]+$/, '');
	return <Page title={name} status={theme.paint('muted', status)} lines={lines} />;
}
