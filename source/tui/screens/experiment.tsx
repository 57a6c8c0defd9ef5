import type { Result } from '../../core/lab/tally.ts';
import type { LabRun } from '../../game/state.ts';
import type { Size } from '../../text/charts/axes.ts';
import { columnsKey } from '../../text/charts/columns.ts';
import { histogramChart, raceChart, survivalChart } from '../../text/charts/trials.ts';
import { seedLine } from '../../text/dice.ts';
import { estimateSentence, estimatesOf, estimateTable } from '../../text/lab/estimates.ts';
import { explanation, labQuestion, trialsDone } from '../../text/lab/explain.ts';
import { ENTRIES } from '../../text/menu.ts';
import { Page } from '../components/frame.tsx';
import { beside, spread, stack, widthOf, wrap } from '../layout.ts';
import { useView, type View } from '../view.ts';

const CHART_ROWS = { least: 7, most: 12, narrow: 8 };
const HALF_GAP = 2;
const GAPS = 3;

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

function chartsOf(run: LabRun, height: number, view: View): string[] {
	const { width, roomy } = view.room;
	const sideBySide = roomy && run.results.length > 1;
	const size = { width: sideBySide ? (width - HALF_GAP) >> 1 : width, height };
	const [first = [], second = []] = run.results.map((result) => chartOf(result, run, size, view));
	return sideBySide ? beside(first, size.width + HALF_GAP, second) : stack(first, second);
}

/** The estimates as a table, or as sentences where a table would not fit. */
function estimateLines({ results }: LabRun, { theme, room }: View): string[] {
	const [headings = '', ...rows] = estimateTable(results);
	if (headings.length <= room.width) return [theme.paint('muted', headings), ...rows];
	const sentences = results.flatMap((result) => {
		const { experiment } = result;
		const name = experiment.kind === 'sequence' ? theme.paint('strong', experiment.pattern) : undefined;
		return [name, ...estimatesOf(result).map(estimateSentence)];
	});
	return wrap(room.width, ...sentences);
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
	const estimates = estimateLines(run, view);
	const reasons = wrap(
		room.width,
		why,
		...more.map((line) => theme.paint('muted', line)),
		seedFits ? undefined : seed,
	);
	const free = room.height - asked.length - estimates.length - reasons.length - GAPS;
	const rows = room.roomy ? Math.max(CHART_ROWS.least, Math.min(CHART_ROWS.most, free)) : CHART_ROWS.narrow;
	const lines = stack(asked, chartsOf(run, rows, view), estimates, reasons);

	const done = trialsDone(run.results, run);
	const { name } = ENTRIES[run.form];
	const status = name.length + done.length < room.width ? done : done.replace(/ [a-z ]+$/, '');
	return <Page title={name} status={theme.paint('muted', status)} lines={lines} />;
}
