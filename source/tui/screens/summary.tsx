import { GOOD_BYE, lastClosingLines, NOTHING_PLAYED, runLines } from '../../words/summary.ts';
import { Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { useScrolledLines } from '../components/use-scroll.ts';
import { stack, wrap } from '../layout.ts';
import { useView } from '../view.ts';

/** The summary of this run. Only its list scrolls, so the closing lines and the good-bye always show. */
export function SummaryScreen() {
	const { state, theme, room } = useView();
	const closing = lastClosingLines(state).map((line) => theme.paint('strong', line));
	const played = runLines(state);
	const list = wrap(room.width, ...(played.length > 0 ? played : [theme.paint('muted', NOTHING_PLAYED)]));
	const { lines, bindings } = useScrolledLines(list, room.height - closing.length - 4);
	return (
		<Frame title="Summary" scrolling={bindings}>
			<Lines
				lines={['', ...stack(closing, lines, [theme.paint('strong', theme.paint('accent', GOOD_BYE))])]}
			/>
		</Frame>
	);
}
