import { LETTER_VALUES } from '../../../core/rules/roman.ts';
import { draftOf, NUMERAL, textIn } from '../../../state/forms/table.ts';
import type { OpenForm } from '../../../state/state.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { converted, romanWords } from '../../../words/roman/roman.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { Large } from '../../parts/dice.tsx';
import { Table } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { useView } from '../../view.ts';

const LETTERS = Object.keys(LETTER_VALUES);
const LEGEND = [
	LETTERS.map((text) => ({ text, bold: true })),
	Object.values(LETTER_VALUES).map((value) => ({ text: String(value), tone: 'muted' }) as const),
];

/** The Roman numeral converter. After Enter the answer stays until the next value is typed. */
export function RomanScreen({ open }: { open: OpenForm }) {
	const { state } = useView();
	const { rows, roomy } = useRoom();
	const draft = draftOf(state, 'roman');
	const typed = NUMERAL.read(draft);
	const conversion = typed.ok ? typed.value : textIn(draft, NUMERAL) === '' ? state.converted : undefined;
	const words = conversion && romanWords(conversion);
	const art = Math.min(Math.floor(0.36 * rows), rows - (roomy ? 17 : 14));
	return (
		<ScreenPage title={ENTRIES.roman.name}>
			<Middle gap={roomy ? 1 : 0}>
				<Column>
					<FormFields open={open} />
				</Column>
				{rows >= 20 &&
					(conversion ? (
						<Large height={art}>{converted(conversion)}</Large>
					) : (
						<Large height={art} tone="muted">
							{LETTERS.join('')}
						</Large>
					))}
				<Column>
					<Stack minHeight={roomy ? 3 : 6}>
						<Centred bold>{words?.answer}</Centred>
						{words?.working.map((line) => (
							<Centred key={line}>{line}</Centred>
						))}
					</Stack>
				</Column>
				<Stack alignItems="center">
					<Table rows={LEGEND} align={'r'.repeat(LETTERS.length)} gap={3} />
				</Stack>
			</Middle>
		</ScreenPage>
	);
}
