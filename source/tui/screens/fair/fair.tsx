import { Box } from 'ink';
import { type Die, USUAL_SIDES } from '../../../core/fair/die.ts';
import { LOADING } from '../../../core/fair/mystery.ts';
import { fewestRolls } from '../../../core/fair/pearson.ts';
import { sum } from '../../../core/sum.ts';
import { dieOnShow, isWorking, type OpenFair } from '../../../state/fair/fair.ts';
import { lastChange, OWN_KINDS, ownKind } from '../../../state/fair/own.ts';
import {
	ABOUT_COUNTS,
	ABOUT_TESTING,
	captionOf,
	changeLine,
	dieName,
	latestFaces,
	READING_ROLLS,
	SETTLE_FIRST,
} from '../../../words/fair/entry.ts';
import { fileNotes } from '../../../words/fair/report.ts';
import { verdictOf } from '../../../words/fair/verdict.ts';
import { testLines, workingRows } from '../../../words/fair/working.ts';
import { counted } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { Chart, ChartPanel, useBarsKey } from '../../parts/charts.tsx';
import { Column, type Note, Panel, Stack } from '../../parts/layout.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred, Lines, Live, Prose, Span } from '../../parts/text.tsx';
import { usePaste } from '../../terminal/window.ts';
import { useView } from '../../view.ts';
import { facesChart } from './charts.ts';

const SHOWN_ROLLS = 8;

/** Which die is being entered, and its latest rolls. */
function KindPicker() {
	const { state, roomy, margin } = useView();
	const options = OWN_KINDS.map((kind) => (kind === 'totals' ? 'two dice' : String(kind)));
	const latest = latestFaces(lastChange(state), SHOWN_ROLLS).join(' ');
	return (
		<Box flexShrink={0} paddingX={margin} justifyContent={roomy ? 'space-between' : 'center'}>
			<Picker
				label={roomy ? 'Sides' : ''}
				options={options}
				chosen={OWN_KINDS.indexOf(ownKind(state))}
				upright
			/>
			{roomy && latest && <Live bold>{latest}</Live>}
		</Box>
	);
}

function FacesPanel({ die, title }: { die: Die; title: string }) {
	const { state, rows, roomy, glyphs } = useView();
	// A file's notes scroll, and must not squeeze its chart.
	const bars = { chart: facesChart(die), minHeight: state.fair.shownDie?.kind === 'file' ? rows >> 1 : 5 };
	const triangle = useBarsKey('rolled', 'fair dice');
	const note: Note = die.totals ? triangle : [[`${glyphs.marks.charAt(1)} range of a fair die`, 'exact']];
	return roomy ? <ChartPanel title={title} note={note} {...bars} /> : <Chart {...bars} />;
}

/** The test as it would stand in an answer key. */
function WorkingPanel({ die, title }: { die: Die; title: string }) {
	const { columns, roomy } = useView();
	const [headings, ...rows] = workingRows(die);
	const half = roomy && die.counts.length > USUAL_SIDES ? rows.length >> 1 : rows.length;
	const tables = [rows.slice(0, half), rows.slice(half)].filter(({ length }) => length > 0);
	return (
		<Panel title={roomy ? title : undefined} width={columns} flexGrow={1} paddingX={0}>
			<Box flexShrink={0} justifyContent="space-evenly">
				{tables.map((part) => (
					<Table key={part[0]?.[0]} headings={headings} rows={part} align="rrrr" />
				))}
			</Box>
		</Panel>
	);
}

/** The test of a die: its bars or its working, and the verdict. All follow every key, and the form stands under them. */
export function FairScreen({ screen }: { screen: OpenFair }) {
	const { state, dispatch, roomy, tall } = useView();
	const form = screen.kind === 'fairForm' ? screen : undefined;
	usePaste((text) => state.help || form || dispatch({ type: 'fair/enter', text, asked: 'rolls' }));
	const { shownDie } = state.fair;
	const die = dieOnShow(state);
	const rolls = sum(die.counts);
	const { headline, gist, details } = verdictOf(die, shownDie?.kind === 'mystery' ? LOADING : undefined);
	const working = isWorking(state) && rolls > 0;
	const isLive = !form && !working && shownDie?.kind !== 'file';
	// The gist of too few rolls has a number of its own, and one is enough.
	const saysFewest = !shownDie && rolls > 0 && rolls < fewestRolls(die);
	const brief = roomy && isLive && !saysFewest ? details.slice(-1) : [];
	const isWhole = tall || (working && die.counts.length < 20);
	const title = dieName(state);
	const caption = form ? (changeLine(lastChange(state)) ?? ABOUT_COUNTS) : captionOf(state);

	return (
		<ScreenPage
			title={ENTRIES.fair.name}
			note={ABOUT_TESTING}
			status={<Span bold>{counted(rolls, 'roll')}</Span>}
			pinned={form ? <FormFields open={form} /> : <ScreenChoices />}
		>
			{!shownDie && !form && <KindPicker />}
			{!roomy && <Centred tone="muted">{title}</Centred>}
			<Centred tone="accent" bold>
				{screen.reading ? READING_ROLLS : caption}
			</Centred>
			{working ? <WorkingPanel die={die} title={title} /> : <FacesPanel die={die} title={title} />}
			<Column marginTop={tall ? 1 : 0}>
				<Stack minHeight={roomy && isLive ? 5 : 0}>
					<Prose bold>{headline}</Prose>
					{working ? <Lines lines={testLines(die)} /> : (roomy || !form) && <Prose>{gist}</Prose>}
					<Lines lines={form ? [] : isWhole ? details : brief} tone="muted" />
					{roomy && isLive && <Prose tone="muted">{SETTLE_FIRST}</Prose>}
				</Stack>
				{shownDie?.kind === 'file' && <Lines lines={fileNotes(shownDie.reading)} />}
			</Column>
		</ScreenPage>
	);
}
