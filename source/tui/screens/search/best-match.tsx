// While a die is rolled until a pattern of faces comes up, this shows the longest start of the pattern seen so far.

import { Box } from 'ink';
import { memo, useState } from 'react';
import { bestMatchLine } from '../../../words/search/search.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { type Rotation, rotated, SQUARE_ON, type Vector } from '../../art/rotation.ts';
import { DiceRow } from '../../parts/picture.tsx';
import { LiveText } from '../../parts/text.tsx';
import { useAnimation } from '../../terminal/timing.ts';
import { useTheme } from '../../theme.ts';

/** How long a new best match is celebrated. */
const CELEBRATION_MS = 450;

/** A die that turns about this axis grows no taller, so it stays within its row. */
const VERTICAL_AXIS: Vector = [0, 1, 0];

/** Half a turn, which starts fast and slows to a stop. `progress` runs from 0 to 1. */
function turnAt(progress: number): Rotation {
	return rotated(SQUARE_ON, VERTICAL_AXIS, Math.PI * (1 - progress) ** 3);
}

type BestMatchProps = {
	readonly pattern: string;
	/** How many faces from the start of the pattern have come up in a row so far. */
	readonly best: number;
	/** The height of the dice. Their caption takes one more row. */
	readonly height: number;
};

function BestMatchView({ pattern, best, height }: BestMatchProps) {
	const { animate, glyphs } = useTheme();

	// Only a match made after this component appears is celebrated. Otherwise closing the help would replay the last.
	const [bestAtFirst] = useState(best);
	const bestToCelebrate = animate && best > bestAtFirst ? best : undefined;

	// The animation starts again for each new best. With none to celebrate, its progress stays at 1.
	const progress = useAnimation(bestToCelebrate, CELEBRATION_MS);
	const isNew = progress < 1;

	const dice = diceOfPattern(pattern, best).map((die, index) =>
		isNew && index === best - 1 ? { ...die, rotation: turnAt(progress) } : die,
	);
	const line = bestMatchLine(best, pattern, isNew);

	return (
		<>
			<DiceRow height={height} dice={dice} />
			<Box flexShrink={0} justifyContent="center">
				<LiveText tone={isNew ? 'good' : undefined} bold={isNew}>
					{isNew ? `${glyphs.star}  ${line}` : line}
				</LiveText>
			</Box>
		</>
	);
}

/**
 * The pattern's dice, gold as far as the best match so far. At a new best, the die that it adds turns over.
 * It is memoised, because these dice are costly to draw and most updates of the search leave them as they are.
 */
export const BestMatch = memo(BestMatchView);
