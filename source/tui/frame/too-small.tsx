import { Box } from 'ink';
import { Prose } from '../parts/text.tsx';
import { SMALLEST_SIZE } from '../room.ts';
import { useView } from '../view.ts';

/** What shows in a window too small to play in. It takes no keys, so nothing is played unseen. */
export function TooSmallScreen() {
	const { columns, rows } = useView();
	return (
		<Box flexDirection="column" width={columns} height={rows} overflowY="hidden">
			<Prose>{`Lucky Dice needs ${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}.`}</Prose>
			<Prose>{`This window is ${columns}x${rows}.`}</Prose>
			<Prose>Enlarge it to go on, or leave with Ctrl+C.</Prose>
		</Box>
	);
}
