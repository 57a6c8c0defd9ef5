import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { PROSE_WIDTH, useRoom } from '../room.ts';

type ColumnProps = Pick<BoxProps, 'gap' | 'flexGrow' | 'marginY' | 'marginTop' | 'marginBottom'> & {
	/** The greatest width, in columns. The default is a comfortable width for prose. */
	readonly widest?: number;
	readonly children: ReactNode;
};

/** A column of limited width, centred across the window. */
export function Column({ widest: maxWidth = PROSE_WIDTH, children, ...boxProps }: ColumnProps) {
	const { columns, margin } = useRoom();
	const width = Math.min(maxWidth, columns - 2 * margin);
	const marginLeft = Math.floor((columns - width) / 2);

	return (
		<Box flexDirection="column" flexShrink={0} width={width} marginLeft={marginLeft} {...boxProps}>
			{children}
		</Box>
	);
}

/** Stacks its children, and centres them vertically in the spare height. */
export function VerticallyCentred({ gap, children }: Pick<BoxProps, 'gap'> & { children: ReactNode }) {
	return (
		<Box flexDirection="column" flexGrow={1} flexShrink={0} justifyContent="center">
			<Stack gap={gap}>{children}</Stack>
		</Box>
	);
}

/** Puts its children one under another. Unlike a plain `Box`, it does not shrink when room is short. */
export function Stack({ children, ...boxProps }: BoxProps & { children: ReactNode }) {
	return (
		<Box flexDirection="column" flexShrink={0} {...boxProps}>
			{children}
		</Box>
	);
}
