import { Box, Text, useInput } from 'ink';
import type { ReactNode } from 'react';
import { describeNotice } from '../../words/notices.ts';
import { type Binding, bindingFor, checkBoundOnce, nameOf } from '../keys/binding.ts';
import { Stack } from '../parts/layout.tsx';
import { Live, Span } from '../parts/text.tsx';
import { useView } from '../view.ts';

export type FrameProps = {
	readonly title: string;
	/** What stands at the right of the header. Bare text is muted, and may change in every frame. */
	readonly status?: ReactNode;
	readonly bindings: readonly Binding[];
	readonly children: ReactNode;
};

const HINT_GAP = 2;

/** Names the keys that work now. When they do not all fit, the way back and the help outlast the rest. */
function Footer({ bindings, width }: { bindings: readonly Binding[]; width: number }) {
	const shown = bindings.flatMap(({ label, hint }) => (label && hint ? [{ label, hint }] : []));
	const needed = () =>
		shown.reduce((sum, { label, hint }) => sum + label.length + 1 + hint.length + HINT_GAP, -HINT_GAP);
	while (needed() > width)
		shown.splice(
			shown.findLastIndex(({ label }) => label !== '?' && label !== 'esc'),
			1,
		);
	return (
		<Box columnGap={HINT_GAP} height={1}>
			{shown.map(({ label, hint }) => (
				<Text key={label}>
					<Text bold>{label}</Text> <Span tone="muted">{hint}</Span>
				</Text>
			))}
		</Box>
	);
}

/** The header and footer around a screen, and the one place where keys become actions. */
export function Frame({ title, status, bindings, children }: FrameProps) {
	const { state, press, columns, rows, margin } = useView();
	// The build leaves this out. Every screen that a test draws is checked.
	if (process.env.NODE_ENV !== 'production') checkBoundOnce(bindings);
	useInput((input, key) => {
		const name = nameOf(input, key);
		press(name, bindingFor(bindings, name));
	});

	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Box flexShrink={0} paddingX={margin} justifyContent="space-between" columnGap={1}>
				<Box>
					<Span tone="accent" bold>
						{title}
					</Span>
				</Box>
				<Box flexShrink={0}>{typeof status === 'string' ? <Live tone="muted">{status}</Live> : status}</Box>
			</Box>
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
