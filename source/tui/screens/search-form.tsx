import { readFaces } from '../../core/rules/sequence.ts';
import { draftOf, PATTERN } from '../../state/forms/table.ts';
import { plannedWait } from '../../state/jobs.ts';
import { lastLogged } from '../../state/log.ts';
import type { OpenForm } from '../../state/state.ts';
import { spaced } from '../../words/dice.ts';
import { ENTRIES } from '../../words/menu.ts';
import { expectation, foundWords, searchBrief } from '../../words/search.ts';
import { diceRow, type Shown } from '../art/die.ts';
import { Form, layOutForm } from '../components/form.tsx';
import { Frame } from '../components/frame.tsx';
import { featLine } from '../components/news.ts';
import { stack, wrap } from '../layout.ts';
import { useView, type View } from '../view.ts';

function lastResult(view: View): string[] {
	const { state, theme, room } = view;
	const last = lastLogged(state, 'search')?.entry;
	if (!last) return [];
	if (!room.roomy) return wrap(room.width, theme.paint('muted', `Last: ${searchBrief(last)}`));
	const { headline, comparison, seed } = foundWords(last);
	const named = theme.paint('muted', `Last search: ${spaced(last.pattern)}    ${seed}`);
	return wrap(room.width, named, headline, theme.paint('muted', comparison), featLine(view, 'search'));
}

/** Setting up a search: the pattern as it is typed, as dice, with what to expect of it. */
export function SearchFormScreen({ open }: { open: OpenForm }) {
	const view = useView();
	const { state, theme, room } = view;
	const layout = layOutForm(view, open);
	const pattern = PATTERN.read(draftOf(state, 'search'));
	const expected = wrap(room.width, pattern.ok ? expectation(pattern.value, plannedWait(state)) : '');
	const last = lastResult(view);

	const { faces } = readFaces(state.drafts.search?.pattern ?? '');
	const dice = Array.from({ length: state.patternLength }, (_, index): Shown => {
		const face = Number(faces[index] ?? 0);
		return { face, skin: face ? 'plain' : 'faint' };
	});
	// The room is reckoned without the changing messages, so that the dice keep their size as one types.
	const height = room.height - (room.roomy ? 8 : 5) - last.length;
	const below = stack(diceRow(dice, { width: room.width, height }, theme), expected, last);
	const fitting = below.length + layout.lines.length > room.height ? below.filter(Boolean) : below;
	return (
		<Frame title={ENTRIES.search.name}>
			<Form layout={layout} below={room.roomy ? ['', ...fitting] : fitting} />
		</Frame>
	);
}
