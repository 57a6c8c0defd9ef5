import { Lines } from '../components/lines.tsx';
import { SMALLEST_SIZE, wrap } from '../layout.ts';
import { useWindowSize } from '../terminal/window.ts';

/** What shows in a window too small to play in. It takes no keys, so nothing is played unseen. */
export function TooSmallScreen() {
	const { columns, rows } = useWindowSize();
	const needs = `Lucky Dice needs ${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}.`;
	const lines = wrap(
		columns,
		needs,
		`This window is ${columns}x${rows}.`,
		'Enlarge it to go on, or leave with Ctrl+C.',
	);
	return <Lines lines={lines.slice(0, rows)} />;
}
