import { Box } from 'ink';
import { isUnfinished } from '../../core/input/problem.ts';
import type { Field as FormField } from '../../state/forms/form.ts';
import { draftOf, FORMS, focusedField, problemIn, textIn } from '../../state/forms/table.ts';
import type { OpenForm } from '../../state/state.ts';
import { fieldWords } from '../../words/fields.ts';
import { describeProblem } from '../../words/problems.ts';
import { pad, reserve, widthOf, wrap } from '../layout.ts';
import { useView, type View } from '../view.ts';
import { Field } from './field.tsx';
import { windowOn } from './line-editing.ts';
import { Lines } from './lines.tsx';

/** A form as lines, with a gap in row `at` for the field being edited. Screens use its height to fit the rest. */
export type FormLayout = { readonly lines: string[]; readonly at: number; readonly value: string };

/** The message under a field. Unfinished text only gets a hint, until the person moves on or insists. */
function messageLines(
	{ state, theme, room }: View,
	open: OpenForm,
	field: FormField,
	index: number,
): string[] {
	const { focus, insisted } = open;
	const draft = draftOf(state, open.id);
	const problem = problemIn(draft, field);
	if (!problem || (index > focus && !textIn(draft, field))) return [];
	const hint = isUnfinished(problem) && index >= focus && !insisted;
	return wrap(room.width - 2, describeProblem(problem)).map((line, row) =>
		theme.paint(hint ? 'muted' : 'bad', `${hint || row > 0 ? ' ' : theme.glyphs.cross} ${line}`),
	);
}

/** Lays out the open form: each question beside its field, or above the fields where that is too wide. */
export function layOutForm(view: View, open: OpenForm): FormLayout {
	const { state, theme, room } = view;
	const fields: readonly FormField[] = FORMS[open.id].fields;
	const draft = draftOf(state, open.id);
	const focused = focusedField(state);
	const inline = room.roomy && fields.length > 1;
	const nameOf = (field: FormField) =>
		fields.length > 1 ? fieldWords(draft, field.id)[inline ? 'prompt' : 'label'] : '';
	const column = Math.max(...fields.map((field) => nameOf(field).length));

	const prompts = fields.map((field) =>
		wrap(room.width, theme.paint('strong', fieldWords(draft, field.id).prompt)),
	);
	const promptRows = Math.max(...prompts.map(({ length }) => length));
	const lines = room.roomy ? [''] : [];
	if (!inline && focused) lines.push(...reserve(prompts[open.focus] ?? [], promptRows));

	// A small window has room for one message: the focused field's, unless it is empty and another is wrong.
	const wrong = fields.filter((field) => problemIn(draft, field));
	const told = wrong.find((field) => field === focused && textIn(draft, field)) ?? wrong[0];

	let at = -1;
	for (const [index, field] of fields.entries()) {
		const active = field === focused;
		const name = column > 0 ? `${pad(theme.paint(active ? 'strong' : 'muted', nameOf(field)), column)} ` : '';
		const lead = `${name}${active ? theme.paint('accent', theme.glyphs.prompt) : ' '} `;
		const text = windowOn(
			{ before: '', after: textIn(draft, field) },
			room.width - widthOf(lead),
			theme.glyphs.more,
		);
		if (active) at = lines.length;
		lines.push(active ? lead : lead + text.caret + text.after);
		const message = room.roomy || field === told ? messageLines(view, open, field, index) : [];
		lines.push(...reserve(message, room.roomy || fields.length === 1 ? 1 : 0));
	}
	return { lines, at, value: focused ? textIn(draft, focused) : '' };
}

/** Draws a form that has been laid out, with `below` in whatever room is left under it. */
export function Form({
	layout: { lines, at, value },
	below,
}: {
	layout: FormLayout;
	below: readonly string[];
}) {
	const { state, room, dispatch } = useView();
	const field = focusedField(state);
	const column = widthOf(lines[at] ?? '');
	return (
		<>
			<Lines lines={[...lines, ...below].slice(0, room.height)} />
			{field && (
				<Box position="absolute" marginTop={at} marginLeft={column}>
					<Field
						key={field.id}
						value={value}
						width={room.width - column}
						onChange={(text) => dispatch({ type: 'edit', text })}
					/>
				</Box>
			)}
		</>
	);
}
