import { LETTER_VALUES } from '../../../core/rules/roman.ts';
import { draftOf } from '../../../state/draft.ts';
import { type OpenForm, textIn } from '../../../state/forms/form.ts';
import { NUMERAL_FIELD } from '../../../state/roman/roman.ts';
import type { State } from '../../../state/state.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { conversionText, romanWords } from '../../../words/roman/roman.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { CLEAR_FIELD, submitKey, TO_MENU } from '../../keys/common.ts';
import { CentredColumn, Column, Stack } from '../../parts/layout.tsx';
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

/** The conversion of what is typed. Enter empties the field, and its answer then stays until more is typed. */
function conversionToShow(state: State): State['converted'] {
	const draft = draftOf(state, 'roman');
	const parsed = NUMERAL_FIELD.read(draft);
	if (parsed.ok) return parsed.value;

	const isFieldEmpty = textIn(draft, NUMERAL_FIELD) === '';
	return isFieldEmpty ? state.converted : undefined;
}

/** The converter between Roman numerals and ordinary numbers, which answers as the person types. */
function RomanScreen({ screen }: { screen: OpenForm }) {
	const { state, rows, fitsTwoPanels, isLow } = useView();
	const conversion = conversionToShow(state);
	const explanation = conversion ? romanWords(conversion) : undefined;

	const rowsForEverythingElse = fitsTwoPanels ? 17 : 14;
	const answerHeight = Math.min(Math.floor(ANSWER_HEIGHT_SHARE * rows), rows - rowsForEverythingElse);

	return (
		<ScreenPage title={MENU_ENTRIES.roman.name}>
			<CentredColumn gap={fitsTwoPanels ? 1 : 0}>
				<Column>
					<FormFields form={screen} />
				</Column>
				{!isLow && (
					<LargeText height={answerHeight} tone={conversion ? 'accent' : 'muted'}>
						{conversion ? conversionText(conversion) : LETTERS.join('')}
					</LargeText>
				)}
				<Column>
					<Stack minHeight={fitsTwoPanels ? 3 : 6}>
						<Centred bold>{explanation?.answer}</Centred>
						<Lines lines={explanation?.working ?? []} centred />
					</Stack>
				</Column>
				<Table rows={LEGEND_ROWS} align={'r'.repeat(LETTERS.length)} gap={3} />
			</CentredColumn>
		</ScreenPage>
	);
}

export const romanView: ScreenView<'roman'> = {
	Component: RomanScreen,
	takesText: true,
	keys: () => [submitKey('next', 'tab'), TO_MENU, CLEAR_FIELD],
};
