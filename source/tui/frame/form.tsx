import { isUnfinished } from '../../core/input/problem.ts';
import { type Draft, draftOf, type Field, type OpenForm, problemIn, textIn } from '../../state/forms/form.ts';
import { fieldsOn } from '../../state/screens.ts';
import { fieldWords } from '../../words/fields.ts';
import { describeProblem } from '../../words/problems.ts';
import { FormField, type Message } from '../parts/form-field.tsx';
import { Panel, Stack } from '../parts/layout.tsx';
import { Prose } from '../parts/text.tsx';
import { useView } from '../view.ts';

/** An H or a T begins a pattern of coins, in place of the faces that were there. */
const FACES_THEN_COIN = /^[1-6]+(?=[ht]$)/i;

/** Unfinished text only gets a hint, until the person moves on or insists. */
function messageFor(
	draft: Draft,
	field: Field,
	index: number,
	{ focus, insisted }: OpenForm,
): Message | undefined {
	const problem = problemIn(draft, field);
	if (!problem || (index > focus && !textIn(draft, field))) return undefined;
	return { text: describeProblem(problem), isHint: isUnfinished(problem) && index >= focus && !insisted };
}

/** The open form: each question beside its field, or above the fields where that would be too wide. */
export function FormFields({ open, except }: { open: OpenForm; except?: readonly string[] }) {
	const { state, dispatch, roomy } = useView();
	const draft = draftOf(state, open.kind);
	const fields = fieldsOn(state).map((field, index) => ({
		...fieldWords(draft, field.id),
		id: field.id,
		value: textIn(draft, field),
		message: messageFor(draft, field, index, open),
	}));
	const focused = fields[open.focus];
	const single = fields.length === 1;
	const labelOf = (field: (typeof fields)[number]) => (single ? '' : roomy ? field.prompt : field.label);
	// A small window has room for one message: the focused field's, unless it is empty and another is wrong.
	const told = focused?.value && focused.message ? focused : fields.find(({ message }) => message);

	const body = (
		<Stack>
			{(single || !roomy) && <Prose bold>{focused?.prompt}</Prose>}
			{fields.map((field) => (
				<FormField
					key={field.id}
					label={labelOf(field)}
					labelWidth={Math.max(...fields.map((each) => labelOf(each).length))}
					value={field.value}
					focused={field === focused}
					except={except}
					message={roomy || field === told ? field.message : undefined}
					spaced={roomy || single}
					onChange={(text) =>
						dispatch({ type: 'form/edit', text: field.isPattern ? text.replace(FACES_THEN_COIN, '') : text })
					}
					onValues={(text) => dispatch({ type: 'form/fill', text })}
				/>
			))}
		</Stack>
	);
	return roomy ? <Panel paddingX={2}>{body}</Panel> : body;
}
