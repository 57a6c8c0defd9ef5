import { highlightOf } from '../../state/screens.ts';
import type { Binding } from '../keys/binding.ts';
import { Choices } from '../parts/choices.tsx';
import { Stack } from '../parts/layout.tsx';
import { useView } from '../view.ts';
import { HelpScreen } from './help.tsx';
import { Page, type PageProps } from './page.tsx';

/** The choices of the screen on show. */
export function ScreenChoices({ upright }: { upright?: boolean }) {
	const { state, choices, airy, tall } = useView();
	const labels = choices.map(({ label }) => label);
	if (labels.length === 0) return null;
	return (
		<Stack marginTop={tall && !upright ? 1 : 0} marginBottom={airy && !upright ? 1 : 0}>
			<Choices labels={labels} highlight={highlightOf(state)} upright={upright} />
		</Stack>
	);
}

type Props = Omit<PageProps, 'bindings'> & { readonly keys?: readonly Binding[]; readonly note?: string };

/**
 * A screen, with its keys and the help that lists them. Its choices are pinned at the
 * foot, unless it pins something of its own. `keys` adds those that only the screen knows of, and
 * `note` is a word of explanation for its help.
 */
export function ScreenPage({ keys = [], note, pinned = <ScreenChoices />, ...page }: Props) {
	const { state, keys: own } = useView();
	const help = (bindings: readonly Binding[]) => <HelpScreen bindings={bindings} note={note} />;
	return (
		<Page {...page} pinned={pinned} bindings={[...keys, ...own]} cover={state.help ? help : undefined} />
	);
}
