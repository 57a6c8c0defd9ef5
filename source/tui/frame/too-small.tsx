import { Box } from 'ink';
import { Prose } from '../parts/text.tsx';
import { SMALLEST_SIZE } from '../room.ts';
import { useView } from '../view.ts';

/** Asks for a larger window. It binds no keys, so no move can be made on a screen that is out of sight. */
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
