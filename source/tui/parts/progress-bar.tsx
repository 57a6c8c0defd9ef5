import { Box } from 'ink';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** A share from 0 to 1, as a bar that takes the width it is given. */
export function ProgressBar({ share }: { share: number }) {
	const { filling, empty } = useTheme().glyphs;
	const [ref, { width }] = useMeasure();
	const steps = filling.length - 1;
	const filled = Math.round(Math.max(0, Math.min(1, share)) * width * steps);
	const bar = filling.slice(-1).repeat(Math.floor(filled / steps)) + filling.charAt(filled % steps).trim();
	return (
		<Box ref={ref} height={1} flexShrink={0}>
			<Box position="absolute">
				<Span tone="accent">{bar}</Span>
				<Span tone="muted">{empty.repeat(width - bar.length)}</Span>
			</Box>
		</Box>
	);
}
