import { Box } from 'ink';
import { money } from '../../words/format.ts';
import { useCounting } from '../terminal/timing.ts';
import { type Tone, useTheme } from '../theme.ts';
import { Span } from './text.tsx';

type CountersProps = {
	/** The player's cash, in dollars. */
	readonly cash: number;
	/** The second counter, such as the number of rolls. */
	readonly count: readonly [label: string, value: string];
	/** Formats the cash. */
	write?(cash: number): string;
};

/** How long the cash takes to count up or down to a new value. */
const COUNTING_MS = 400;

/** While the cash counts, its colour shows whether it is rising or falling. */
function countingTone(shownCash: number, actualCash: number): Tone | undefined {
	if (shownCash === actualCash) return undefined;
	return shownCash < actualCash ? 'good' : 'bad';
}

/** The counters in a game's header: the cash, which counts up or down to each new value, and one other. */
export function Counters({ cash, count: [label, value], write: formatCash = money }: CountersProps) {
	const { animate } = useTheme();
	const shownCash = useCounting(cash, animate ? COUNTING_MS : 0);

	return (
		<Box columnGap={1} flexShrink={0}>
			<Span tone="muted">Cash</Span>
			<Span bold tone={countingTone(shownCash, cash)}>
				{formatCash(shownCash)}
			</Span>
			<Span tone="muted">{` ${label}`}</Span>
			<Span bold>{value}</Span>
		</Box>
	);
}
