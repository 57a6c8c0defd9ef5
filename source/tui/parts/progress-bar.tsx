import { Box } from 'ink';
import { barOf } from '../glyphs.ts';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** A share from 0 to 1, as a bar that takes the width it is given. */
export function ProgressBar({ share }: { share: number }) {
	const { glyphs } = useTheme();
	const [ref, { width }] = useMeasure();
	const bar = barOf(share, width, glyphs.filling);
	return (
		<Box ref={ref} height={1} flexShrink={0}>
			<Box position="absolute">
				<Span tone="accent">{bar}</Span>
				<Span tone="muted">{glyphs.empty.repeat(width - bar.length)}</Span>
			</Box>
		</Box>
	);
}
