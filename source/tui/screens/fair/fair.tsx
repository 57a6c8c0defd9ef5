import { Box } from 'ink';
import { sum, UNNAMED } from '../../../core/fair/die.ts';
import { dieOnShow } from '../../../state/fair/fair.ts';
import { draftOf } from '../../../state/forms/table.ts';
import type { Fair, OpenForm } from '../../../state/state.ts';
import { seedLine } from '../../../words/dice.ts';
import { ABOUT_MYSTERY, changeLine, HOW_TO_TAP, lastTaps, revealLine } from '../../../words/fair/entry.ts';
import { readingLines, SEVERAL_DICE, testLine } from '../../../words/fair/report.ts';
import { leadOf, verdictOf } from '../../../words/fair/verdict.ts';
import { fieldWords } from '../../../words/fields.ts';
import { counted } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { excerpt } from '../../../words/visible.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { Bars } from '../../parts/charts.tsx';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { DiceRow, Large } from '../../parts/dice.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Centred, Lines, Prose, Span } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { usePaste } from '../../terminal/window.ts';
import { useTheme } from '../../theme.ts';
import { useView } from '../../view.ts';
import { facesChart } from './charts.ts';

const SHOWN_TAPS = 10;

/** Says whose rolls are on show, or what to do next. */
function captionOf({ tapped, other }: Fair): string {
	if (other?.kind === 'mystery') return other.revealed ? revealLine(other.seed) : ABOUT_MYSTERY;
	if (other) {
		const [how, ...notes] = readingLines(other.reading);
		return notes.length > 0 ? `${how} Not all of it: see below.` : (how ?? '');
	}
	const change = changeLine(tapped);
	return change ? `${change} Backspace undoes it.` : HOW_TO_TAP;
}

function nameOf(fair: Fair): string {
	const { other } = fair;
	if (other?.kind !== 'file') return other ? 'Mystery die' : 'Your die';
	const { name } = dieOnShow(fair);
	const { length } = other.reading.dice;
	return (
		(name === UNNAMED ? 'From a file' : excerpt(name)) +
		(length > 1 ? ` (${other.index + 1} of ${length})` : '')
	);
}

/** The die itself: its last face and the taps before it, or its number of rolls where there were no taps. */
function DiePanel({ fair, rolls, width }: { fair: Fair; rolls: number; width: number }) {
	const { rows } = useRoom();
	const { other } = fair;
	const taps = other ? [] : lastTaps(fair.tapped, SHOWN_TAPS);
	const height = Math.floor(rows / 3.4);
	return (
		<Panel width={width}>
			<Middle gap={1}>
				{taps.length === 0 && rolls > 0 ? (
					<Large height={height}>{String(rolls)}</Large>
				) : (
					<DiceRow dice={[{ face: taps.at(-1) ?? 0 }]} height={height} />
				)}
				<Stack>
					<Centred bold>{nameOf(fair)}</Centred>
					<Centred tone="muted">
						{other?.kind === 'mystery' && other.revealed
							? seedLine(other.seed)
							: taps.join(' ') || counted(rolls, 'roll')}
					</Centred>
				</Stack>
			</Middle>
		</Panel>
	);
}

/** The test of a die: its bars, the range that a fair die would give, and the verdict. All follow every key. */
export function FairScreen({ reading }: { reading: boolean }) {
	const { state, dispatch } = useView();
	const { columns, roomy, tall } = useRoom();
	const { glyphs } = useTheme();
	usePaste((text) => state.help || dispatch({ type: 'offer', text, asked: 'rolls' }));
	const { fair } = state;
	const die = dieOnShow(fair);
	const rolls = sum(die.counts);
	const verdict = verdictOf(die);
	const file = fair.other?.kind === 'file' ? fair.other.reading : undefined;
	const side = roomy ? Math.round(0.3 * columns) : 0;

	return (
		<ScreenPage title={ENTRIES.fair.name} status={<Span bold>{counted(rolls, 'roll')}</Span>}>
			<Centred tone="accent" bold>
				{reading ? 'Reading the rolls...' : captionOf(fair)}
			</Centred>
			{!roomy && file && <Centred>{nameOf(fair)}</Centred>}
			<Box flexGrow={1} flexShrink={0}>
				{roomy && <DiePanel fair={fair} rolls={rolls} width={side} />}
				<Panel
					title="Faces"
					note={[[`${glyphs.marks.charAt(1)} range of a fair die`, 'exact']]}
					width={columns - side}
					paddingX={0}
				>
					<Bars chart={facesChart(die)} minHeight={7} />
				</Panel>
			</Box>
			<Column marginTop={tall ? 1 : 0}>
				<Stack minHeight={roomy ? 6 : 0}>
					<Prose bold>{leadOf(verdict, rolls)}</Prose>
					<Prose>{verdict.strays}</Prose>
					<Prose>{rolls > 0 && verdict.allows}</Prose>
					<Prose>{verdict.needs}</Prose>
					<Prose tone="muted">{rolls > 0 && testLine(die)}</Prose>
				</Stack>
				<Prose tone="muted">{file && file.dice.length > 1 && SEVERAL_DICE}</Prose>
				{file && <Lines lines={readingLines(file).slice(1)} tone="muted" />}
			</Column>
		</ScreenPage>
	);
}

/** Asks for six counts, or the path of a file. */
export function RollsFormScreen({ open }: { open: OpenForm }) {
	const { state } = useView();
	const { rows } = useRoom();
	return (
		<ScreenPage title={ENTRIES.fair.name} status={<Span tone="muted">{ENTRIES.rolls.name}</Span>}>
			<Middle gap={1}>
				{rows >= 20 && <DiceRow dice={diceOfPattern('123456')} height={rows >> 2} />}
				<Column>
					<FormFields open={open} />
				</Column>
				<Column>
					<Centred tone="muted">{fieldWords(draftOf(state, 'rolls'), 'rolls').help}</Centred>
				</Column>
			</Middle>
		</ScreenPage>
	);
}
