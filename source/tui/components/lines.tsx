import { Box, Transform } from 'ink';
import { useView } from '../view.ts';

/** Under `--ascii` even someone's own text, such as a seed, is drawn in ASCII. */
export function asciiOnly(text: string): string {
	return text.replace(/[^\x00-\x7f]/gu, '?');
}

/**
 * Draws lines that are already wrapped and styled.
 *
 * Ink measures every distinct text and remembers it for good, which a running counter would turn into a
 * leak. So it measures a stand-in of the same height, and a transform swaps in the real lines.
 */
export function Lines({ lines }: { lines: readonly string[] }) {
	const { ascii } = useView().theme;
	if (lines.length === 0) return null;
	return (
		<Box flexShrink={0}>
			<Transform transform={(_, row) => (ascii ? asciiOnly(lines[row] ?? '') : (lines[row] ?? ''))}>
				{lines.map(() => ' ').join('\n')}
			</Transform>
		</Box>
	);
}
