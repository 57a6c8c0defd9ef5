import { highlightOf } from '../../state/screens.ts';
import type { Binding } from '../keys/binding.ts';
import { Choices } from '../parts/choices.tsx';
import { Stack } from '../parts/layout.tsx';
import { useView } from '../view.ts';
import { HelpScreen } from './help.tsx';
import { Page, type PageProps } from './page.tsx';

type ScreenChoicesProps = {
	readonly isVertical?: boolean;
	/** The index of a choice to highlight in place of the player's, as Stop is while any key stops autoplay. */
	readonly fixedHighlight?: number;
};

/**
 * The current screen's choices, which are the actions that can be highlighted.
 * They stand in a row with margins to suit the window or, with `isVertical`, in a column with no margins.
 */
export function ScreenChoices({ isVertical, fixedHighlight }: ScreenChoicesProps) {
	const { state, choices, fitsBlankLines, isTall } = useView();
	const labels = choices.map(({ label }) => label);
	if (labels.length === 0) return null;

	return (
		<Stack marginTop={isTall && !isVertical ? 1 : 0} marginBottom={fitsBlankLines && !isVertical ? 1 : 0}>
			<Choices labels={labels} highlight={fixedHighlight ?? highlightOf(state)} isVertical={isVertical} />
		</Stack>
	);
}

type ScreenPageProps = Omit<PageProps, 'bindings' | 'renderInstead'> & {
	/** Bindings that depend on the component's own state, to add to those that the screen's view declares. */
	readonly extraBindings?: readonly Binding[];
	/** A paragraph that explains the screen, shown in its help. */
	readonly helpNote?: string;
};

/**
 * The page that every screen is drawn in. It binds the screen's keys, and gives way to the help while that is open.
 * The screen's choices are pinned above the footer, unless `pinned` gives something else. `null` pins nothing.
 */
export function ScreenPage({
	extraBindings = [],
	helpNote,
	pinned = <ScreenChoices />,
	...pageProps
}: ScreenPageProps) {
	const { state, keys: viewBindings } = useView();
	const renderHelp = (bindings: readonly Binding[]) => <HelpScreen bindings={bindings} note={helpNote} />;

	return (
		<Page
			{...pageProps}
			pinned={pinned}
			bindings={[...extraBindings, ...viewBindings]}
			renderInstead={state.isHelpOpen ? renderHelp : undefined}
		/>
	);
}
