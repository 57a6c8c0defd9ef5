import { Box, Text } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import { type Game, PACES } from '../../../state/game/game.ts';
import {
	cashLeft,
	gamePrompt,
	goalNews,
	goalWords,
	rollVerdict,
	rulesSentence,
} from '../../../words/game/play.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { DicePanel, type ShownThrow } from '../../parts/dice-panel.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { Picker, StakePicker } from '../../parts/picker.tsx';
import { Centred, NewsText, Prose, Span, Verdict } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { CashPanel, GameCounters } from './cash.tsx';
import { useGameClock } from './use-game-clock.ts';

/** The share of a roomy window's width that the panels beside the dice take. */
const SIDE_PANEL_SHARE = 0.39;
const MAX_CONTROLS_WIDTH = 76;

/** The columns of a panel's top edge that its title cannot use. */
const TITLE_EDGE_COLUMNS = 6;
/** The columns that each of the latest totals takes, with the gap before it. */
const COLUMNS_PER_TOTAL = 4;
/** The columns taken by the label of the latest totals, and by their panel's border and padding. */
const COLUMNS_AROUND_TOTALS = 8;

/** In a window narrower than this, the prompt may wrap onto a second line. */
const ONE_LINE_PROMPT_COLUMNS = 56;

/** What the last roll won or lost. It is muted while the next roll tumbles. */
function Outcome({ game }: { game: Game }) {
	const lastRoll = game.rolls.at(-1);
	if (!lastRoll) return <Centred tone="muted">Good luck!</Centred>;

	const isTumbling = game.inAir !== undefined;
	return (
		<>
			<Verdict won={isLucky(lastRoll.total)} old={isTumbling}>
				{rollVerdict(lastRoll)}
			</Verdict>
			<Centred tone={isTumbling ? 'muted' : undefined}>{cashLeft(lastRoll)}</Centred>
			{!isTumbling && <NewsText>{goalNews(lastRoll)}</NewsText>}
		</>
	);
}

/** The latest totals, oldest first, with a star on each win. */
function LatestTotals({ game, count }: { game: Game; count: number }) {
	const totals = game.rolls.slice(-count).map(({ total }) => total);

	return (
		<Box columnGap={1} height={1}>
			{totals.length > 0 && <Span tone="muted">Last</Span>}
			{totals.map((total, index) => {
				const isWin = isLucky(total);
				const text = `${total}${isWin ? '*' : ' '}`;
				return (
					<Span key={index} tone={isWin ? 'good' : undefined} bold={isWin}>
						{text.padStart(COLUMNS_PER_TOTAL - 1)}
					</Span>
				);
			})}
		</Box>
	);
}

/** The chance of reaching the next goal, over as many of the latest totals as fit. */
function GoalPanel({ game, width }: { game: Game; width: number }) {
	const { fitsPadding } = useView();
	const { goal, heading, chance } = goalWords(game);
	const headingFits = heading.length + TITLE_EDGE_COLUMNS <= width;
	const totalsThatFit = Math.floor((width - COLUMNS_AROUND_TOTALS) / COLUMNS_PER_TOTAL);

	return (
		<Panel title={headingFits ? heading : `Chance of ${goal}`} paddingY={fitsPadding ? 1 : 0}>
			<Text>
				<Text bold>{chance}</Text> at this stake
			</Text>
			<LatestTotals game={game} count={totalsThatFit} />
		</Panel>
	);
}

/** What Left and Right adjust: the stake or, during autoplay, the speed. */
function StakeOrSpeedPicker({ game }: { game: Game }) {
	if (!game.autoplay) return <StakePicker stake={game.stake} />;
	return <Picker label="Speed" options={PACES.map(String)} chosen={PACES.indexOf(game.pace)} />;
}

type LayoutProps = { readonly game: Game; readonly shownThrow: ShownThrow };

/** The layout for a roomy window: the dice beside the chart of cash, over the rules and the choices. */
function RoomyGame({ game, shownThrow }: LayoutProps) {
	const { columns, fitsBlankLines, fitsPadding } = useView();
	const sideWidth = Math.round(SIDE_PANEL_SHARE * columns);
	const [winningRule, losingRule] = rulesSentence(game);

	return (
		<>
			<Box flexGrow={1}>
				<Panel width={columns - sideWidth} paddingX={0}>
					<DicePanel shown={shownThrow} />
					<Stack minHeight={2} marginY={fitsPadding ? 1 : 0}>
						<Outcome game={game} />
					</Stack>
				</Panel>
				<Stack width={sideWidth}>
					<CashPanel game={game} isInPlay />
					<GoalPanel game={game} width={sideWidth} />
				</Stack>
			</Box>
			<Column
				widest={MAX_CONTROLS_WIDTH}
				marginTop={fitsPadding ? 1 : 0}
				marginBottom={fitsBlankLines ? 1 : 0}
			>
				<Box justifyContent="space-between" alignItems="flex-end">
					<Stack>
						<Prose tone="muted">{winningRule}</Prose>
						<Prose tone="muted">{losingRule}</Prose>
						<Prose bold>{gamePrompt(game)}</Prose>
						<StakeOrSpeedPicker game={game} />
					</Stack>
					<ScreenChoices upright />
				</Box>
			</Column>
		</>
	);
}

/** The layout for a small window, with everything in one column. */
function CompactGame({ game, shownThrow }: LayoutProps) {
	const { columns, isLow, isNarrow, fitsPadding } = useView();
	const { goal, chance } = goalWords(game);
	const rules = <Centred tone="muted">{rulesSentence(game).join(' ')}</Centred>;
	const paragraphRows = isNarrow ? 3 : 2;

	// A low window has room for the rules or for the outcome. The rules have that room until the first roll.
	const showsRulesInstead = isLow && game.rolls.length === 0;

	return (
		<>
			<DicePanel shown={shownThrow} minHeight={4} />
			<Stack minHeight={paragraphRows}>{showsRulesInstead ? rules : <Outcome game={game} />}</Stack>
			{fitsPadding && <CashPanel game={game} isInPlay />}
			{!isLow && <Stack minHeight={paragraphRows}>{rules}</Stack>}
			<Centred tone="muted">{`Chance of reaching ${goal}: ${chance}`}</Centred>
			<Stack minHeight={columns < ONE_LINE_PROMPT_COLUMNS ? 2 : 1}>
				<Centred bold>{gamePrompt(game)}</Centred>
			</Stack>
			<Stack alignItems="center">
				<StakeOrSpeedPicker game={game} />
			</Stack>
			<ScreenChoices />
		</>
	);
}

/** A game of Lucky Dice in play. */
export function GameScreen({ game }: { game: Game }) {
	const { fitsTwoPanels } = useView();
	const shownThrow = useGameClock(game);
	const Layout = fitsTwoPanels ? RoomyGame : CompactGame;

	// Each layout places the choices itself, so nothing is pinned.
	return (
		<ScreenPage title={MENU_ENTRIES.game.name} status={<GameCounters game={game} />} pinned={null}>
			<Layout game={game} shownThrow={shownThrow} />
		</ScreenPage>
	);
}
