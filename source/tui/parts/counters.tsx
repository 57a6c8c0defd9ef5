import { Box } from 'ink';
import { money } from '../../words/format.ts';
import { useCounting } from '../terminal/timing.ts';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';

type Props = {
	readonly cash: number;
	readonly count: readonly [label: string, value: string];
	write?(cash: number): string;
};

const COUNT_MS = 400;

/** The cash, which counts up or down to each new value, and one other counter. */
export function Counters({ cash, count: [label, value], write = money }: Props) {
	const shown = useCounting(cash, useTheme().animate ? COUNT_MS : 0);
	return (
		<Box columnGap={1} flexShrink={0}>
			<Span tone="muted">Cash</Span>
			<Span bold tone={shown === cash ? undefined : shown < cash ? 'good' : 'bad'}>
				{write(shown)}
			</Span>
			<Span tone="muted">{` ${label}`}</Span>
			<Span bold>{value}</Span>
		</Box>
	);
}
