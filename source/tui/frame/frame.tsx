import { Box, Text, useInput } from 'ink';
import type { ReactNode } from 'react';
import { describeNotice } from '../../words/notices.ts';
import { type Binding, bindingFor, checkBoundOnce, nameOf } from '../keys/binding.ts';
import { Stack } from '../parts/layout.tsx';
import { LiveText, Span } from '../parts/text.tsx';
import { useView } from '../view.ts';
import { Footer } from './footer.tsx';

export type FrameProps = {
	readonly title: string;
	/** What stands at the right of the header. A plain string is drawn muted, and may change on every redraw. */
	readonly status?: ReactNode;
	/** Every key that works on the screen. */
	readonly bindings: readonly Binding[];
	readonly children: ReactNode;
};

function Header({ title, status }: Pick<FrameProps, 'title' | 'status'>) {
	const { margin } = useView();

	return (
		<Box flexShrink={0} paddingX={margin} justifyContent="space-between" columnGap={1}>
			<Box>
				<Span tone="accent" bold>
					{title}
				</Span>
			</Box>
			<Box flexShrink={0}>
				{typeof status === 'string' ? <LiveText tone="muted">{status}</LiveText> : status}
			</Box>
		</Box>
	);
}

/**
 * Fills the window with a header, a screen's content and a footer. While there is a notice, it replaces the footer.
 * This is also the one place where a key press is matched to its binding.
 */
export function Frame({ title, status, bindings, children }: FrameProps) {
	const { state, press, columns, rows, margin } = useView();

	// This check runs on every screen that a test draws. The production build leaves it out.
	if (process.env.NODE_ENV !== 'production') checkBoundOnce(bindings);

	useInput((input, key) => {
		const keyName = nameOf(input, key);
		// `press` dispatches the binding's action, unless the key was an accident, such as the repeat of a held key.
		press(keyName, bindingFor(bindings, keyName));
	});

	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Header title={title} status={status} />
			{children}
			<Stack paddingX={margin}>
				{state.notice ? (
					<Text inverse>{` ${describeNotice(state.notice)} `}</Text>
				) : (
					<Footer bindings={bindings} width={columns - 2 * margin} />
				)}
			</Stack>
		</Box>
	);
}
