import { Box, type BoxProps, Transform } from 'ink';
import { diceRows } from '../art/dice-row.ts';
import type { ShownFace } from '../art/die-forms.ts';
import type { Size } from '../art/geometry.ts';
import { largeText } from '../art/lettering.ts';
import { type Theme, type Tone, useTheme } from '../theme.ts';
import { useMeasure } from './use-measure.ts';

/** The layout props with which a caller decides how large a picture is. */
export type Sizing = Pick<BoxProps, 'width' | 'height' | 'minHeight' | 'flexGrow'>;

type PictureProps = Sizing & {
	/** A pure function that returns the picture's rows for a size in cells. */
	draw(size: Size, theme: Theme): readonly string[];
};

type LargeTextProps = Sizing & {
	readonly tone?: Tone;
	/** The longest text that will be shown here. Letters are sized to fit it, so a changing figure stays steady. */
	readonly longest?: string;
	readonly children: string;
};

/** Pixel art or a chart, drawn at whatever size the layout gives it. Without a `height`, it fills the spare room. */
export function Picture({ draw, ...sizing }: PictureProps) {
	const theme = useTheme();
	const [ref, size] = useMeasure();
	const hasRoom = size.width > 0 && size.height > 0;
	const rows = hasRoom ? draw(size, theme).slice(0, size.height) : [];

	// Ink caches every text that it measures and never frees it, so an animation would leak memory.
	// Ink is therefore given only the row numbers, and a transform swaps each for its row after layout.
	const rowNumbers = rows.map((_, index) => index).join('\n');
	const rowWithNumber = (rowNumber: string) => rows[Number(rowNumber)] ?? '';

	// The rows are positioned absolutely, so that they never keep the box from becoming smaller.
	return (
		<Box ref={ref} flexGrow={sizing.height === undefined ? 1 : 0} flexShrink={0} {...sizing}>
			<Box position="absolute">
				<Transform transform={rowWithNumber}>{rowNumbers}</Transform>
			</Box>
		</Box>
	);
}

/** A row of dice at rest, as large as the room allows. */
export function DiceRow({ dice, ...sizing }: Sizing & { dice: readonly ShownFace[] }) {
	return <Picture {...sizing} draw={(size, theme) => diceRows(dice, size, theme)} />;
}

/** A short text, such as a figure, in letters as large as the room allows. */
export function LargeText({ children, longest = '', tone = 'accent', ...sizing }: LargeTextProps) {
	return <Picture {...sizing} draw={(size, theme) => largeText(children, longest, tone, size, theme)} />;
}
