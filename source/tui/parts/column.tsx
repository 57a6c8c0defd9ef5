import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { PROSE_WIDTH, useRoom } from '../room.ts';

type Props = Pick<BoxProps, 'gap' | 'flexGrow' | 'marginY' | 'marginTop' | 'marginBottom'> & {
	readonly widest?: number;
	readonly children: ReactNode;
};

/** A column down the middle of the window, no wider than prose should be. */
export function Column({ widest = PROSE_WIDTH, children, ...box }: Props) {
	const { columns, margin } = useRoom();
	const width = Math.min(widest, columns - 2 * margin);
	return (
		<Box flexDirection="column" flexShrink={0} width={width} marginLeft={(columns - width) >> 1} {...box}>
			{children}
		</Box>
	);
}

/** Sets what is small in the middle of the height that is spare. */
export function Middle({ gap, children }: Pick<Props, 'gap' | 'children'>) {
	return (
		<Box flexDirection="column" flexGrow={1} flexShrink={0} justifyContent="center">
			<Stack gap={gap}>{children}</Stack>
		</Box>
	);
}

/** Things one under another, which keep their rows. */
export function Stack({ children, ...box }: BoxProps & { children: ReactNode }) {
	return (
		<Box flexDirection="column" flexShrink={0} {...box}>
			{children}
		</Box>
	);
}
