// The screen that tests whether a die is fair. The die is the player's own, a mystery die that the program rolls,
// a die read from a file, or one group's part of a class's rolls. A "die" may also be the total of two dice. The
// working is the test's calculation, shown step by step in place of the chart.
//
// `state.fair.shownDie` is set only while a die other than the player's own is shown. `dieOnShow` gives the die in
// either case, and `listedDieOnShow` gives it only if it is one of a file's or a class's list of dice.
// A "roomy" window is one that fits two panels side by side.

import { Box } from 'ink';
import type { Die } from '../../../core/fair/die.ts';
import { fewestRolls } from '../../../core/fair/pearson.ts';
import { sum } from '../../../core/sum.ts';
import { groupInField } from '../../../state/fair/correcting.ts';
import { isWorkingShown, type OpenFair } from '../../../state/fair/fair.ts';
import { type Group, groupsOf } from '../../../state/fair/groups.ts';
import { isSingleRoll, lastChange, OWN_KINDS, ownKind } from '../../../state/fair/own-die.ts';
import { dieOnShow, knownBias, listedDieOnShow } from '../../../state/fair/shown-die.ts';
import type { State } from '../../../state/state.ts';
import {
	ABOUT_TESTING,
	captionOf,
	changeLine,
	DECIDE_ROLLS_FIRST,
	dieName,
	latestFaces,
	READING_ROLLS,
} from '../../../words/fair/entry.ts';
import {
	ABOUT_COUNTS,
	ABOUT_NAMES,
	correctionPrompt,
	groupVerdictLine,
	HOW_TO_CORRECT,
	newGroupPrompt,
	takenBackLine,
	unlikeRollCountsLine,
} from '../../../words/fair/groups.ts';
import { verdictOf } from '../../../words/fair/verdict.ts';
import { counted } from '../../../words/format.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import type { ColumnChart } from '../../charts/columns.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { Chart, ChartPanel, LegendRow, useBarsLegend } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import type { Note } from '../../parts/panel.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Centred, Lines, LiveText, Prose, Span } from '../../parts/text.tsx';
import { usePaste } from '../../terminal/window.ts';
import { useView } from '../../view.ts';
import { facesChart } from './charts.ts';
import { DiceList } from './dice-list.tsx';
import { GroupsList } from './groups.tsx';
import { WorkingPanel, WorkingSteps } from './working.tsx';

const LATEST_ROLLS_SHOWN = 8;
const MIN_CHART_HEIGHT = 5;
const LEGEND_ROWS = 1;

/** Rows reserved for the verdict while rolls come in, so that the chart does not jump as the wording changes. */
const LIVE_VERDICT_ROWS = 5;

/** The picker for the kind of die that the player is rolling, beside the latest rolls. */
function KindPicker() {
	const { state, fitsTwoPanels, margin } = useView();
	const options = OWN_KINDS.map((kind) => (kind === 'totals' ? 'two dice' : String(kind)));
	const latestRolls = latestFaces(lastChange(state), LATEST_ROLLS_SHOWN).join(' ');

	return (
		<Box flexShrink={0} paddingX={margin} justifyContent={fitsTwoPanels ? 'space-between' : 'center'}>
			<Picker
				label={fitsTwoPanels ? 'Sides' : ''}
				options={options}
				chosen={OWN_KINDS.indexOf(ownKind(state))}
				usesUpAndDown
			/>
			{fitsTwoPanels && latestRolls !== '' && <LiveText bold>{latestRolls}</LiveText>}
		</Box>
	);
}

/** A legend that names each colour of a die's chart. */
function useLegend({ totals: isTotalOfTwoDice }: Die, { bars }: ColumnChart): Note {
	const { swatch, marks } = useView().glyphs;
	// `marks` has three characters for a chart's theoretical values: low, midway and high in the cell.
	const midCellMark = marks.charAt(1);
	const totalsLegend = useBarsLegend('rolled', 'fair dice');
	const facesLegend: Note = [
		[`${swatch} rolled`, 'accent'],
		[`${midCellMark} fair range`, 'exact'],
	];

	const legend = isTotalOfTwoDice ? totalsLegend : facesLegend;
	return bars.some(({ isUnusual }) => isUnusual) ? [...legend, [`${swatch}! looks odd`, 'bad']] : legend;
}

type FacesPanelProps = { readonly die: Die; readonly title: string };

/** The bar chart of a die's faces, with its legend. A roomy window frames it, and gives it a title. */
function FacesPanel({ die, title }: FacesPanelProps) {
	const { state, rows, fitsTwoPanels } = useView();
	const chart = facesChart(die);
	const legend = useLegend(die, chart);

	// A list of dice can be long. It must scroll rather than squeeze the chart.
	const minHeight = listedDieOnShow(state) ? Math.floor(rows / 2) : MIN_CHART_HEIGHT;
	if (fitsTwoPanels) return <ChartPanel title={title} note={legend} chart={chart} minHeight={minHeight} />;

	return (
		<>
			<Chart chart={chart} minHeight={minHeight - LEGEND_ROWS} />
			<LegendRow legend={legend} />
		</>
	);
}

/** A class's groups beside the chart of all their rolls. A small window has room only for the groups. */
function ClassPanels({ groups, die, title }: FacesPanelProps & { groups: readonly Group[] }) {
	const { fitsTwoPanels } = useView();
	if (!fitsTwoPanels) return <GroupsList groups={groups} die={die} />;

	return (
		<Box flexGrow={1} flexShrink={0}>
			<GroupsList groups={groups} die={die} />
			<Box flexDirection="column" flexGrow={1} width={0}>
				<FacesPanel die={die} title={title} />
			</Box>
		</Box>
	);
}

type VerdictTextProps = { readonly die: Die; readonly isFormOpen: boolean };

/** The verdict on a die: a headline, its gist, and then as many details as there is room for. */
function VerdictText({ die, isFormOpen }: VerdictTextProps) {
	const { state, fitsTwoPanels, isTall } = useView();
	const isOwnDie = state.fair.shownDie === undefined;
	const { headline, gist, details } = verdictOf(die, knownBias(state));

	// The verdict is live while rolls can be added to the die.
	const isLive = !isFormOpen && !listedDieOnShow(state);
	const isLiveAndRoomy = isLive && fitsTwoPanels;
	const showsGist = fitsTwoPanels || !isFormOpen;

	function detailsThatFit(): readonly string[] {
		if (isFormOpen) return [];
		if (isTall) return details;
		if (!isLiveAndRoomy) return [];

		// There is room for one detail, and the last is the most useful: the size of a bias, or how many rolls would
		// find one. With too few rolls, the gist gives a smaller number of rolls, and the two together would confuse.
		// A mystery die keeps the detail even then, because its bias is known and the rolls needed are its lesson.
		const rolls = sum(die.counts);
		const gistNamesFewestRolls = rolls > 0 && rolls < fewestRolls(die);
		return isOwnDie && gistNamesFewestRolls ? [] : details.slice(-1);
	}

	return (
		<Stack minHeight={isLiveAndRoomy ? LIVE_VERDICT_ROWS : 0}>
			<Prose bold>{headline}</Prose>
			{showsGist && <Prose>{gist}</Prose>}
			<Lines lines={detailsThatFit()} tone="muted" />
			{isLiveAndRoomy && <Prose tone="muted">{DECIDE_ROLLS_FIRST}</Prose>}
		</Stack>
	);
}

/** The line above the chart while the form is open. Whatever needs putting right comes before other news. */
function formCaption(state: State, groups: readonly Group[], isRoomy: boolean): string {
	const { correcting, takenBack } = state.fair;
	if (correcting) return HOW_TO_CORRECT;
	if (takenBack) return takenBackLine(takenBack);

	const unlikeRollCounts = unlikeRollCountsLine(groups);
	if (unlikeRollCounts) return `${unlikeRollCounts} Press Tab to check.`;

	const change = lastChange(state);
	const latestGroup = groups.at(-1);
	if (latestGroup && change?.how === 'counts') return groupVerdictLine(latestGroup, ownKind(state));

	const howToType = isRoomy ? `${ABOUT_COUNTS} ${ABOUT_NAMES}` : ABOUT_COUNTS;
	const isFreshStart = change?.how === 'clear';
	return isFreshStart ? howToType : (changeLine(change) ?? howToType);
}

/** The line above the chart, which says what is happening or what to do next. */
function captionFor(
	state: State,
	screen: OpenFair,
	groups: readonly Group[],
	isRoomy: boolean,
): string | undefined {
	if (screen.pendingRead) return READING_ROLLS;
	return screen.kind === 'fairForm' ? formCaption(state, groups, isRoomy) : captionOf(state);
}

/** The form's question once there are groups. Until then it is the field's usual one, which also asks for a file. */
function groupPrompt(state: State, groups: readonly Group[]): string | undefined {
	const group = groupInField(state);
	if (group) return correctionPrompt(group, ownKind(state));

	return groups.length > 0 ? newGroupPrompt(groups.length + 1, ownKind(state)) : undefined;
}

/**
 * The test of a die: its chart or its working, over the verdict. Both are brought up to date with every roll.
 * The form for counts or a file opens at the foot of this same screen, in place of the choices.
 */
export function FairScreen({ screen }: { screen: OpenFair }) {
	const { state, dispatch, isShort, fitsTwoPanels, isTall } = useView();
	const form = screen.kind === 'fairForm' ? screen : undefined;
	const isFormOpen = form !== undefined;

	// The form's field takes a paste itself, and the help takes none.
	usePaste((text) => {
		if (!state.isHelpOpen && !isFormOpen) dispatch({ type: 'fair/enter', text, asked: 'rolls' });
	});

	const { shownDie } = state.fair;
	const isOwnDie = shownDie === undefined;
	const listed = listedDieOnShow(state);
	const die = dieOnShow(state);
	const title = dieName(state);
	const rolls = sum(die.counts);
	const showsWorking = isWorkingShown(state) && rolls > 0;
	const groups = isFormOpen ? groupsOf(state) : [];

	const wasLastChangeOneRoll = isSingleRoll(lastChange(state));

	// Someone who is typing rolls has learnt how, so a short window gives the caption's row to the chart.
	const isTypingRolls = isOwnDie && !isFormOpen && !screen.pendingRead && wasLastChangeOneRoll;

	function panels() {
		if (showsWorking) return <WorkingPanel die={die} title={title} />;
		if (groups.length > 0) return <ClassPanels groups={groups} die={die} title={title} />;
		return <FacesPanel die={die} title={title} />;
	}

	return (
		<ScreenPage
			title={MENU_ENTRIES.fair.name}
			contentKey={[shownDie?.kind, listed?.index, title, showsWorking, isFormOpen].join()}
			helpNote={ABOUT_TESTING}
			status={<Span bold>{counted(rolls, 'roll')}</Span>}
			pinned={form ? <FormFields form={form} prompt={groupPrompt(state, groups)} /> : <ScreenChoices />}
		>
			{isOwnDie && !isFormOpen && <KindPicker />}
			{!fitsTwoPanels && <Centred tone="muted">{title}</Centred>}
			<Centred tone="accent" bold>
				{isShort && isTypingRolls ? undefined : captionFor(state, screen, groups, fitsTwoPanels)}
			</Centred>
			{panels()}
			<Column marginTop={isTall ? 1 : 0}>
				{showsWorking ? <WorkingSteps die={die} /> : <VerdictText die={die} isFormOpen={isFormOpen} />}
				{listed && <DiceList listed={listed} />}
			</Column>
		</ScreenPage>
	);
}
