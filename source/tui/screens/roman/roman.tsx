import { LETTER_VALUES } from '../../../core/rules/roman.ts';
import { draftOf, type OpenForm, textIn } from '../../../state/forms/form.ts';
import { NUMERAL } from '../../../state/roman/roman.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { converted, romanWords } from '../../../words/roman/roman.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { CLEAR_FIELD, submitKey, TO_MENU } from '../../keys/common.ts';
import { Column, Middle, Stack } from '../../parts/layout.tsx';
import { Large } from '../../parts/picture.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const LETTERS = Object.keys(LETTER_VALUES);
const LEGEND = [
	LETTERS.map((text) => ({ text, bold: true })),
	Object.values(LETTER_VALUES).map((value) => ({ text: String(value), tone: 'muted' }) as const),
];

/** The Roman numeral converter. After Enter the answer stays until the next value is typed. */
function RomanScreen({ screen }: { screen: OpenForm }) {
	const { state, rows, roomy, low } = useView();
	const draft = draftOf(state, 'roman');
	const typed = NUMERAL.read(draft);
	const conversion = typed.ok ? typed.value : textIn(draft, NUMERAL) === '' ? state.converted : undefined;
	const words = conversion && romanWords(conversion);
	const art = Math.min(Math.floor(0.36 * rows), rows - (roomy ? 17 : 14));
	return (
		<ScreenPage title={ENTRIES.roman.name}>
			<Middle gap={roomy ? 1 : 0}>
				<Column>
					<FormFields open={screen} />
				</Column>
				{!low && (
					<Large height={art} tone={conversion ? 'accent' : 'muted'}>
						{conversion ? converted(conversion) : LETTERS.join('')}
					</Large>
				)}
				<Column>
					<Stack minHeight={roomy ? 3 : 6}>
						<Centred bold>{words?.answer}</Centred>
						<Lines lines={words?.working ?? []} centred />
					</Stack>
				</Column>
				<Table rows={LEGEND} align={'r'.repeat(LETTERS.length)} gap={3} />
			</Middle>
		</ScreenPage>
	);
}

export const romanView: ScreenView<'roman'> = {
	Component: RomanScreen,
	takesText: true,
	keys: () => [submitKey('next', 'tab'), TO_MENU, CLEAR_FIELD],
};
