import { Box, type BoxProps, Transform } from 'ink';
import type { Size } from '../art/grid.ts';
import { type Theme, useTheme } from '../theme.ts';
import { useMeasure } from './use-measure.ts';

export type Sizing = Pick<BoxProps, 'width' | 'height' | 'minHeight' | 'flexGrow'>;

type Props = Sizing & { draw(size: Size, theme: Theme): readonly string[] };

/**
 * Pixel art or a plot: it learns its size from the layout, and asks a pure function for that many cells.
 * Given no height, it takes what is spare.
 *
 * Ink remembers every text that it measures for good, so it is shown only row numbers, which a transform
 * swaps for the rows. They stand outside the flow, so that a picture never holds its own box open.
 */
export function Picture({ draw, ...sizing }: Props) {
	const theme = useTheme();
	const [ref, size] = useMeasure();
	const rows = size.width > 0 && size.height > 0 ? draw(size, theme).slice(0, size.height) : [];
	return (
		<Box ref={ref} flexGrow={sizing.height === undefined ? 1 : 0} flexShrink={0} {...sizing}>
			<Box position="absolute">
				<Transform transform={(row) => rows[Number(row)] ?? ''}>
					{rows.map((_, row) => row).join('\n')}
				</Transform>
			</Box>
		</Box>
	);
}
