import { RACER } from '../../state/forms/race.ts';
import { draftOf, FORMS, type FormOf } from '../../state/forms/table.ts';
import { plannedWait } from '../../state/jobs.ts';
import { LAB_MENU } from '../../state/menu.ts';
import { highlightOf } from '../../state/screens.ts';
import type { OpenForm } from '../../state/state.ts';
import { ABOUT_INTERVALS } from '../../words/lab/estimates.ts';
import { labQuestion, replyAdvice, waitWarning } from '../../words/lab/explain.ts';
import { ENTRIES, LAB_INTRO, SELECT_EXPERIMENT } from '../../words/menu.ts';
import { Form, layOutForm } from '../components/form.tsx';
import { Frame, Page } from '../components/frame.tsx';
import { listLines } from '../components/list.ts';
import { stack, wrap } from '../layout.ts';
import { useView } from '../view.ts';

/** The list of experiments. */
export function LabScreen() {
	const view = useView();
	const { state, theme, room } = view;
	const intro = wrap(
		room.width,
		'',
		theme.paint('strong', SELECT_EXPERIMENT),
		theme.paint('muted', LAB_INTRO),
	);
	return (
		<Page title={ENTRIES.lab.name} lines={stack(intro, listLines(LAB_MENU, highlightOf(state), view))} />
	);
}

/** An experiment's form, with what it will ask and, if that is long, how long it will take. */
export function LabFormScreen({ id, open }: { id: FormOf<'lab'>; open: OpenForm }) {
	const view = useView();
	const { state, theme, room } = view;
	const plan = FORMS[id].plan(draftOf(state, id));
	const first = RACER.read(draftOf(state, id));
	const seconds = plannedWait(state);
	const notes = [
		seconds === undefined
			? undefined
			: theme.paint('strong', theme.paint('accent', waitWarning(seconds, 'Esc'))),
		plan.ok ? labQuestion(plan.value.experiments) : undefined,
		id === 'race' && first.ok ? theme.paint('muted', replyAdvice(first.value)) : undefined,
	];
	const about = room.roomy ? wrap(room.width, theme.paint('muted', ABOUT_INTERVALS)) : [];
	return (
		<Frame title={ENTRIES[id].name} status={theme.paint('muted', ENTRIES.lab.name)}>
			<Form layout={layOutForm(view, open)} below={['', ...stack(wrap(room.width, ...notes), about)]} />
		</Frame>
	);
}
