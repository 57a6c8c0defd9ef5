// A page of the review that follows a run of the challenge. A throw has up to two decisions, its stake and whether
// to reroll a miss, and each is graded against the best one.

import { gradeOf, type ReviewedThrow, worstOf } from '../../../core/challenge/review.ts';
import type { ChallengeTable } from '../../../core/challenge/tables.ts';
import { throwHeading } from '../../../words/challenge/moves.ts';
import { mistakeSentences } from '../../../words/challenge/reasons.ts';
import { throwStory } from '../../../words/challenge/review.ts';
import { ThrownDice } from '../../parts/dice-panel.tsx';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Centred, Prose } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { DecisionTable, GRADE_TONES } from './reasons.tsx';

/** The picture of the dice is one row high for every so many rows of the window. */
const WINDOW_ROWS_PER_DICE_ROW = 4.5;

/** The sentences that explain a throw's worst decision. There are none if every decision was graded good. */
function explainMistake(reviewed: ReviewedThrow): string[] {
	const worstDecision = worstOf({ throws: [reviewed] });
	if (!worstDecision || gradeOf(worstDecision) === 'good') return [];

	return mistakeSentences(worstDecision);
}

type ThrowPageProps = {
	readonly reviewed: ReviewedThrow;
	/** The set of rules that the run was played by. */
	readonly table: ChallengeTable;
	readonly width: number;
};

/** The page of a review that covers one throw: what the dice did, and where the player's choices led. */
export function ThrowPage({ reviewed, table, width }: ThrowPageProps) {
	const { rows, isShort, fitsBlankLines, isTall } = useView();
	const { thrown, decisions } = reviewed;
	const [diceLine, gradeLine] = throwStory(reviewed);

	const explanation = explainMistake(reviewed);
	const shownExplanation = isShort ? explanation.slice(0, 1) : explanation;

	// A second decision, about a reroll, makes the `DecisionTable` longer and leaves less room for the dice.
	const hasRerollDecision = decisions.length > 1;
	const hasRoomForDice = isTall || (fitsBlankLines && !hasRerollDecision);

	return (
		<VerticallyCentred gap={isShort ? 0 : 1}>
			{hasRoomForDice && (
				<ThrownDice dice={thrown.dice} height={Math.floor(rows / WINDOW_ROWS_PER_DICE_ROW)} />
			)}
			<Stack>
				<Centred bold>{throwHeading(thrown, table)}</Centred>
				<Centred>{diceLine}</Centred>
				<Centred tone={GRADE_TONES[gradeOf(reviewed)]}>{gradeLine}</Centred>
			</Stack>
			<DecisionTable decisions={decisions} width={width} />
			<Stack paddingX={isShort ? 0 : 2}>
				<Prose>{shownExplanation.join(' ')}</Prose>
			</Stack>
		</VerticallyCentred>
	);
}
