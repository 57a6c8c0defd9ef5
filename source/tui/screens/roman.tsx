import { LETTER_VALUES } from '../../core/rules/roman.ts';
import { draftOf, NUMERAL } from '../../state/forms/table.ts';
import type { OpenForm } from '../../state/state.ts';
import { ENTRIES } from '../../words/menu.ts';
import { romanWords } from '../../words/roman.ts';
import { Form, layOutForm } from '../components/form.tsx';
import { Frame } from '../components/frame.tsx';
import { reserve, wrap } from '../layout.ts';
import { useView } from '../view.ts';

/** The Roman numeral converter. */
export function RomanScreen({ open }: { open: OpenForm }) {
	const view = useView();
	const { state, theme, room } = view;
	const layout = layOutForm(view, open);
	const conversion = NUMERAL.read(draftOf(state, 'roman'));
	const words = conversion.ok ? romanWords(conversion.value) : undefined;
	const result = words
		? wrap(room.width, theme.paint('strong', theme.paint('accent', words.answer)), '', ...words.working)
		: [];

	const letters = Object.entries(LETTER_VALUES);
	const legend = [0, 1].map((side) =>
		theme.paint('muted', letters.map((pair) => String(pair[side]).padEnd(5)).join('')),
	);
	const above = reserve(
		room.roomy ? ['', ...result] : result,
		Math.min(room.height - legend.length, 11) - layout.lines.length,
	);
	return (
		<Frame title={ENTRIES.roman.name}>
			<Form layout={layout} below={[...above, ...legend]} />
		</Frame>
	);
}
