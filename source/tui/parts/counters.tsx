// The parts that show cash: small in a header, or in large digits.

import { Box } from 'ink';
import { STARTING_CASH } from '../../core/rules/lucky.ts';
import { dollars, money } from '../../words/format.ts';
import type { Size } from '../art/geometry.ts';
import { fitsLargeText, largeText } from '../art/lettering.ts';
import { strokeDigits } from '../art/stroke-digits.ts';
import { useCounting } from '../terminal/timing.ts';
import { type Theme, type Tone, useTheme } from '../theme.ts';
import { Picture, type Sizing } from './picture.tsx';
import { Span } from './text.tsx';

type CountersProps = {
	/** The player's cash, in dollars. */
	readonly cash: number;
	/** The second counter, such as the number of rolls. */
	readonly count: readonly [label: string, value: string];
	/** Formats the cash. */
	write?(cash: number): string;
};

type LargeAmountProps = Sizing & {
	readonly tone: Tone;
	/** The longest amount that will be shown here. The digits are sized to fit it, so that they keep one size. */
	readonly longest?: string;
	readonly children: string;
};

type LargeCashProps = {
	readonly cash: number;
	readonly height: number;
	/** The most cash that has been shown here, if the cash can change. */
	readonly peak?: number;
};

/** How long the cash takes to count up or down to a new value. */
const COUNTING_MS = 400;

/** Counts the cash up or down to each new value. While it counts, it has a tone that shows which way it is going. */
function useCountingCash(cash: number): { shownCash: number; countingTone?: Tone } {
	const { animate } = useTheme();
	const shownCash = useCounting(cash, animate ? COUNTING_MS : 0);
	if (shownCash === cash) return { shownCash };

	return { shownCash, countingTone: shownCash < cash ? 'good' : 'bad' };
}

/** The counters in a game's header: the cash, which counts up or down to each new value, and one other. */
export function Counters({ cash, count: [label, value], write: formatCash = money }: CountersProps) {
	const { shownCash, countingTone } = useCountingCash(cash);

	return (
		<Box columnGap={1} flexShrink={0}>
			<Span tone="muted">Cash</Span>
			<Span bold tone={countingTone}>
				{formatCash(shownCash)}
			</Span>
			{/* The extra space sets the two counters further apart than a label is from its value. */}
			<Span tone="muted">{` ${label}`}</Span>
			<Span bold>{value}</Span>
		</Box>
	);
}

/** An amount of money in the largest digits that fit. */
export function LargeAmount({ tone, children: amount, longest = amount, ...sizing }: LargeAmountProps) {
	function draw(size: Size, theme: Theme): string[] {
		if (fitsLargeText(longest, size, theme)) return largeText(amount, longest, tone, size, theme);
		return strokeDigits(amount, tone, size, theme);
	}

	return <Picture {...sizing} draw={draw} />;
}

/** Cash in large digits, which count to each new value. At rest, their colour shows if the player is ahead. */
export function LargeCash({ cash, height, peak = cash }: LargeCashProps) {
	const { shownCash, countingTone } = useCountingCash(cash);
	const restingTone = cash > STARTING_CASH ? 'good' : 'accent';

	return (
		<LargeAmount tone={countingTone ?? restingTone} height={height} longest={dollars(peak)}>
			{dollars(shownCash)}
		</LargeAmount>
	);
}
