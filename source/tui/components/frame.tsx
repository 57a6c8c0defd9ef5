import type { ReactNode } from 'react';
import type { Binding } from '../keys/binding.ts';
import { screenKeys } from '../keys/table.ts';
import { HelpScreen } from '../screens/help.tsx';
import { useView } from '../view.ts';
import { Chrome } from './chrome.tsx';
import { Lines } from './lines.tsx';
import { useScrolledLines } from './use-scroll.ts';

type Heading = { readonly title: string; readonly status?: string };

/** A screen with its keys from the key table, and the help that lists them. `scrolling` adds its scroll keys. */
export function Frame({
	scrolling = [],
	children,
	...heading
}: Heading & { scrolling?: readonly Binding[]; children: ReactNode }) {
	const { state, theme } = useView();
	const bindings = [...scrolling, ...screenKeys(state, theme.glyphs)];
	if (state.help) return <HelpScreen bindings={bindings} />;
	return (
		<Chrome {...heading} bindings={bindings}>
			{children}
		</Chrome>
	);
}

/** A screen that is only lines, and scrolls when the window is too short for them. */
export function Page({ lines, ...heading }: Heading & { lines: readonly string[] }) {
	const scrolled = useScrolledLines(lines, useView().room.height);
	return (
		<Frame {...heading} scrolling={scrolled.bindings}>
			<Lines lines={scrolled.lines} />
		</Frame>
	);
}
