import { Box } from 'ink';
import { sum } from '../../../core/sum.ts';
import { dieOnShow, type Fair, type OpenFair } from '../../../state/fair/fair.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { draftOf } from '../../../state/forms/form.ts';
import { seedLine } from '../../../words/dice.ts';
import { captionOf, dieName, lastTaps, READING_ROLLS } from '../../../words/fair/entry.ts';
import { SEVERAL_DICE } from '../../../words/fair/report.ts';
import { verdictOf } from '../../../words/fair/verdict.ts';
import { testLines } from '../../../words/fair/working.ts';
import { fieldWords } from '../../../words/fields.ts';
import { counted } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { readingLines } from '../../../words/sheet/notes.ts';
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

/** The die itself: its last face and the taps before it, or its number of rolls where there were no taps. */
function DiePanel({ fair, rolls, width }: { fair: Fair; rolls: number; width: number }) {
	const { rows } = useRoom();
	const { shownDie } = fair;
	const taps = shownDie ? [] : lastTaps(fair.tapped, SHOWN_TAPS);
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
					<Centred bold>{dieName(fair)}</Centred>
					<Centred tone="muted">
						{shownDie?.kind === 'mystery' && shownDie.revealed
							? seedLine(shownDie.seed)
							: taps.join(' ') || counted(rolls, 'roll')}
					</Centred>
				</Stack>
			</Middle>
		</Panel>
	);
}

/** The test of a die: its bars, the range that a fair die would give, and the verdict. All follow every key. */
export function FairScreen({ screen: { reading } }: { screen: OpenFair }) {
	const { state, dispatch } = useView();
	const { columns, roomy, tall } = useRoom();
	const { glyphs } = useTheme();
	usePaste((text) => state.help || dispatch({ type: 'fair/enter', text, asked: 'rolls' }));
	const { fair } = state;
	const die = dieOnShow(fair);
	const rolls = sum(die.counts);
	const verdict = verdictOf(die);
	const file = fair.shownDie?.kind === 'file' ? fair.shownDie.reading : undefined;
	const side = roomy ? Math.round(0.3 * columns) : 0;

	return (
		<ScreenPage title={ENTRIES.fair.name} status={<Span bold>{counted(rolls, 'roll')}</Span>}>
			<Centred tone="accent" bold>
				{reading ? READING_ROLLS : captionOf(fair)}
			</Centred>
			{!roomy && file && <Centred>{dieName(fair)}</Centred>}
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
					<Prose bold>{verdict.headline}</Prose>
					<Lines lines={[verdict.gist, ...verdict.details]} />
					{rolls > 0 && <Lines lines={testLines(die)} tone="muted" />}
				</Stack>
				<Prose tone="muted">{file && file.dice.length > 1 && SEVERAL_DICE}</Prose>
				{file && <Lines lines={readingLines(file).slice(1)} tone="muted" />}
			</Column>
		</ScreenPage>
	);
}

/** Asks for six counts, or the path of a file. */
export function FairFormScreen({ screen }: { screen: ScreenOf<'fairForm'> }) {
	const { state } = useView();
	const { rows, low } = useRoom();
	return (
		<ScreenPage
			title={ENTRIES.fair.name}
			status={<Span tone="muted">{screen.reading ? READING_ROLLS : ENTRIES.fairForm.name}</Span>}
		>
			<Middle gap={1}>
				{!low && <DiceRow dice={diceOfPattern('123456')} height={rows >> 2} />}
				<Column>
					<FormFields open={screen} />
				</Column>
				<Column>
					<Centred tone="muted">{fieldWords(draftOf(state, 'fairForm'), 'rolls').help}</Centred>
				</Column>
			</Middle>
		</ScreenPage>
	);
}
