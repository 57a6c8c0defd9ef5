import { Box, type BoxProps, Transform } from 'ink';
import { diceRows, type Shown } from '../art/dice-row.ts';
import type { Size } from '../art/grid.ts';
import { largeText } from '../art/lettering.ts';
import { type Theme, type Tone, useTheme } from '../theme.ts';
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

/** Dice at rest, as large as their room. */
export function DiceRow({ dice, ...sizing }: Sizing & { dice: readonly Shown[] }) {
	return <Picture {...sizing} draw={(size, theme) => diceRows(dice, size, theme)} />;
}

type LargeProps = Sizing & { readonly tone?: Tone; readonly longest?: string; readonly children: string };

/** A figure in large letters. One that runs keeps to the size at which `longest` would fit. */
export function Large({ children, longest = '', tone = 'accent', ...sizing }: LargeProps) {
	return <Picture {...sizing} draw={(size, theme) => largeText(children, longest, tone, size, theme)} />;
}
