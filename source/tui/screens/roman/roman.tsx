import { isUnfinished } from '../../../core/input/problem.ts';
import { LETTER_VALUES } from '../../../core/rules/roman.ts';
import { draftOf } from '../../../state/draft.ts';
import { type OpenForm, problemIn } from '../../../state/forms/form.ts';
import { NUMERAL_FIELD, shownConversion, steppedText } from '../../../state/roman/roman.ts';
import type { State } from '../../../state/state.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { describeProblem } from '../../../words/problems.ts';
import { CONVERTED, conversionText, romanWords, TOO_LARGE } from '../../../words/roman/roman.ts';
import { formKeys, LoneField, type LoneMessage } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { type Steps, stepper } from '../../keys/binding.ts';
import { submitKey, TO_MENU } from '../../keys/common.ts';
import { Column, Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { Table, type TableCell } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const LETTERS = Object.keys(LETTER_VALUES);

/** The table at the foot of the screen: the seven letters, over their values. */
const LEGEND_ROWS: TableCell[][] = [
	LETTERS.map((letter) => ({ text: letter, bold: true })),
	Object.values(LETTER_VALUES).map((value) => ({ text: String(value), tone: 'muted' })),
];

/** The largest share of the window's height that the answer in large letters takes. */
const ANSWER_HEIGHT_SHARE = 0.36;

/**
 * The rows that the screen reserves, so that nothing shifts as the text changes. `field` has room for the question and
 * the longest message. `working` has room for the longest working, such as `1994 = M + CM + XC + IV`.
 * `allButAnswer` counts everything but the large letters.
 * A roomy window frames the field, and wraps the working onto fewer lines.
 */
const ROOMY_ROWS = { field: 7, working: 3, margin: 1, allButAnswer: 17 };
const COMPACT_ROWS = { field: 5, working: 6, margin: 0, allButAnswer: 16 };

/** The message under the field. An empty field gets only a hint, unless Enter is pressed with nothing to show. */
function fieldMessage(state: State, { hasPressedEnter }: OpenForm): LoneMessage | undefined {
	const problem = problemIn(draftOf(state, 'roman'), NUMERAL_FIELD);
	if (!problem) return undefined;

	// A conversion is on show beside a problem only when Enter has emptied the field.
	if (shownConversion(state)) return { kind: 'hint', text: CONVERTED };
	if (problem.kind === 'romanTooLarge') return { kind: 'error', text: TOO_LARGE };

	const isHint = isUnfinished(problem) && !hasPressedEnter;
	return { kind: isHint ? 'hint' : 'error', text: describeProblem(problem) };
}

/** The converter between Roman numerals and ordinary numbers, which answers as the person types. */
function RomanScreen({ screen }: { screen: OpenForm }) {
	const { state, rows, fitsTwoPanels, isShort } = useView();
	const conversion = shownConversion(state);
	const explanation = conversion ? romanWords(conversion) : undefined;

	const reservedRows = fitsTwoPanels ? ROOMY_ROWS : COMPACT_ROWS;
	const answerHeight = Math.min(Math.floor(ANSWER_HEIGHT_SHARE * rows), rows - reservedRows.allButAnswer);

	return (
		<ScreenPage title={MENU_ENTRIES.roman.name}>
			<VerticallyCentred>
				<Stack minHeight={reservedRows.field}>
					<LoneField form={screen} field={NUMERAL_FIELD} message={fieldMessage(state, screen)} />
				</Stack>
				{!isShort && (
					<LargeText height={answerHeight} tone={conversion ? 'accent' : 'muted'}>
						{conversion ? conversionText(conversion) : LETTERS.join('')}
					</LargeText>
				)}
				<Column marginY={reservedRows.margin}>
					<Stack minHeight={reservedRows.working}>
						<Centred bold>{explanation?.answer}</Centred>
						<Lines lines={explanation?.working ?? []} centred />
					</Stack>
				</Column>
				<Table rows={LEGEND_ROWS} align={'r'.repeat(LETTERS.length)} gap={3} />
			</VerticallyCentred>
		</ScreenPage>
	);
}

/** Down is the step back, which subtracts one, and Up adds one. */
const DOWN_AND_UP: Steps = [['down'], ['up']];

const START_AFRESH = { ...submitKey('new value', 'tab'), help: 'Keep the answer, and empty the field' };

export const romanView: ScreenView<'roman'> = {
	Component: RomanScreen,
	takesText: true,

	keys({ state, glyphs }) {
		const step = stepper([glyphs.upDown, 'add/subtract 1', 'Add or subtract one'], DOWN_AND_UP, (by) => {
			const text = steppedText(state, by);
			return text === undefined ? undefined : { type: 'form/edit', text };
		});
		const canStep = steppedText(state, 1) !== undefined;

		// Without a value, Enter only says what is wrong, so the footer leaves it out.
		const hasValue = NUMERAL_FIELD.read(draftOf(state, 'roman')).ok;
		const enter = hasValue ? START_AFRESH : { ...START_AFRESH, hint: undefined };

		return [enter, ...(canStep ? [step] : []), TO_MENU, ...formKeys(state)];
	},
};
