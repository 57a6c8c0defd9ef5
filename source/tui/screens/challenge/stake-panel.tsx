// The panel beside the dice in the challenge. Each throw has a target that two dice must meet, and its ways are how
// many of the 36 pairs of faces do so. A miss is a losing throw of which one die may still be rerolled.

import { Box } from 'ink';
import { chanceNow } from '../../../core/challenge/review.ts';
import { currentTerms, type Run, type Throw } from '../../../core/challenge/run.ts';
import { savingFaces } from '../../../core/challenge/targets.ts';
import { PAIRS } from '../../../core/rules/two-dice.ts';
import { rerollOffer, winAndLoss } from '../../../words/challenge/play.ts';
import { dollars, percent } from '../../../words/format.ts';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { DiceRow, LargeText } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { LARGE_GRID_WIDTH, SMALL_GRID_WIDTH, WaysGrid } from './ways-grid.tsx';

/** A panel this wide has room for the large grid of ways beside the bet. */
const MIN_WIDTH_FOR_LARGE_GRID = 50;

/** The width of the figures beside the grid. The narrowest panel has no more room than this. */
const FIGURES_WIDTH = 16;

function endingText({ ending, position }: Run): string {
	if (ending === 'goal') return dollars(position.cash);
	return ending === 'broke' ? 'BUST' : 'SHORT';
}

/** How a finished run ended, in large letters: the cash at the goal, BUST at $0, or SHORT if it ended under the goal. */
export function LargeEnding({ run, height }: { run: Run; height: number }) {
	return (
		<LargeText tone={run.ending === 'goal' ? 'good' : 'bad'} height={height}>
			{endingText(run)}
		</LargeText>
	);
}

type StakePanelProps = { readonly run: Run; readonly stake: number | undefined; readonly width: number };

function stakeLines(run: Run, stake: number | undefined): string[] {
	if (stake === undefined) return ['Left or Right', 'sets your stake.'];

	const { win, loss } = winAndLoss(run, stake);
	return [`Win ${win}`, `or lose ${loss}.`];
}

/** The ways to win the next throw, as a grid and as a number, and what the stake would win or lose. */
function NextThrow({ run, stake, width }: StakePanelProps) {
	const { isTall } = useView();
	const { target } = currentTerms(run);
	const gridWidth = isTall && width >= MIN_WIDTH_FOR_LARGE_GRID ? LARGE_GRID_WIDTH : SMALL_GRID_WIDTH;

	return (
		<Box flexGrow={1} justifyContent="space-evenly">
			<WaysGrid target={target} width={gridWidth} flexGrow={0} />
			<Stack width={FIGURES_WIDTH} justifyContent="center">
				<LargeText height={isTall ? 7 : 3} tone="good">
					{String(target.ways)}
				</LargeText>
				<Centred tone="good">{`${target.ways === 1 ? 'way' : 'ways'} in ${PAIRS.length}`}</Centred>
				<Lines lines={stakeLines(run, stake)} bold centred />
			</Stack>
		</Box>
	);
}

/** The faces with which a reroll would win, and below them the chance that it does. */
function SavingFaces({ miss, height }: { miss: Throw; height: number }) {
	const { isTall } = useView();
	const dice = savingFaces(miss.target, miss.firstDice).map((face) => ({ face, lit: true }));

	return (
		<VerticallyCentred gap={isTall ? 1 : 0}>
			<DiceRow height={height} dice={dice} />
			<Centred bold>{rerollOffer(miss).odds}</Centred>
		</VerticallyCentred>
	);
}

/**
 * The panel beside the dice, which shows what rides on the next move. Before a throw that is the ways to win and the
 * bet. After a miss it is the faces with which a reroll would win. Once the run is over, it shows how it ended.
 */
export function StakePanel({ run, stake, width }: StakePanelProps) {
	const { rows, isTall } = useView();
	const { miss, position, table } = run;
	const pictureHeight = isTall ? Math.floor(rows / 4) : 5;

	if (run.ending) {
		return (
			<Panel width={width} paddingX={0} title="The end">
				<VerticallyCentred>
					<LargeEnding run={run} height={pictureHeight} />
				</VerticallyCentred>
			</Panel>
		);
	}

	const title = miss ? rerollOffer(miss).need : `Need ${currentTerms(run).target.label}`;
	const chance = chanceNow(run);

	return (
		<Panel width={width} title={title} note={`${dollars(table.goal - position.cash)} to go`}>
			{miss ? (
				<SavingFaces miss={miss} height={pictureHeight} />
			) : (
				<NextThrow run={run} stake={stake} width={width} />
			)}
			<Centred tone="muted">{`${percent(chance)} to win with best play`}</Centred>
			<ProgressBar share={chance} />
		</Panel>
	);
}
