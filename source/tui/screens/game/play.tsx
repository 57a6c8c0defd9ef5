import { Box } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import type { Game } from '../../../state/game/game.ts';
import {
	cashLeft,
	gamePrompt,
	goalNews,
	rollVerdict,
	rulesSentence,
	winningVerdictHalves,
} from '../../../words/game/play.ts';
import { ABOUT_CHANCES } from '../../../words/game/stakes.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { DicePanel, type ShownThrow } from '../../parts/dice-panel.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Centred, Lines, NewsText, Prose, Verdict } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { CashPanel, GameCounters, SMALLEST_FIGURE_HEIGHT } from './cash.tsx';
import { CaptionedStakes, LabelledStakes } from './stakes.tsx';
import { GameTable, MESSAGE_ROWS } from './table.tsx';
import { useGameClock } from './use-game-clock.ts';

const MAX_CONTROLS_WIDTH = 76;

/** In a window narrower than this, the prompt may wrap onto a second line. */
const ONE_LINE_PROMPT_COLUMNS = 56;

/** From this height, a window with room for one column only has the cash panel under the dice. */
const MIN_ROWS_FOR_STACKED_CASH = 36;

type LayoutProps = { readonly game: Game; readonly shownThrow: ShownThrow };

/** Any key stops autoplay, so Stop is highlighted while it runs. */
function GameChoices({ isVertical }: { isVertical?: boolean }) {
	const { state, choices } = useView();
	const stopIndex = choices.findIndex(({ action }) => action.type === 'game/toggleAutoplay');

	return (
		<ScreenChoices isVertical={isVertical} fixedHighlight={state.game.autoplay ? stopIndex : undefined} />
	);
}

/** The rules at the present stake, which come as two halves of a sentence. A narrow window runs them together. */
function RulesOfStake({ game }: { game: Game }) {
	const { isNarrow } = useView();
	const halves = rulesSentence(game);

	return <Lines lines={isNarrow ? [halves.join(' ')] : halves} centred />;
}

/**
 * What is said under the dice: the rules until a roll has been made at this stake, and then what the last roll won or
 * lost. That result is greyed while the next roll tumbles.
 */
function Message({ game }: { game: Game }) {
	const { columns } = useView();
	const lastRoll = game.rolls.at(-1);
	if (!lastRoll || game.isStakeNew) return <RulesOfStake game={game} />;

	const isTumbling = game.inAir !== undefined;
	const isWin = isLucky(lastRoll.total);

	// A win is a banner, which cannot wrap neatly by itself.
	const verdict = rollVerdict(lastRoll);
	const verdictLines = isWin && verdict.length > columns ? winningVerdictHalves(lastRoll) : [verdict];

	return (
		<>
			{verdictLines.map((line) => (
				<Verdict key={line} won={isWin} isStale={isTumbling}>
					{line}
				</Verdict>
			))}
			<Centred tone={isTumbling ? 'muted' : undefined}>{cashLeft(lastRoll)}</Centred>
		</>
	);
}

/** The news of a goal that the last roll reached, until the player moves on. */
function freshGoalNews({ rolls, inAir, isStakeNew }: Game): string | undefined {
	const lastRoll = rolls.at(-1);
	return lastRoll && !inAir && !isStakeNew ? goalNews(lastRoll) : undefined;
}

/** The layout for a roomy window: the dice beside the cash, over the stakes and the choices. */
function RoomyGame({ game, shownThrow }: LayoutProps) {
	const { fitsBlankLines, isTall } = useView();

	return (
		<>
			<GameTable game={game} shownThrow={shownThrow}>
				<NewsText>{freshGoalNews(game)}</NewsText>
				<Message game={game} />
			</GameTable>
			<Column widest={MAX_CONTROLS_WIDTH} marginTop={isTall ? 1 : 0} marginBottom={fitsBlankLines ? 1 : 0}>
				<Box justifyContent="space-between" alignItems="flex-end">
					<Stack gap={fitsBlankLines ? 1 : 0}>
						<LabelledStakes game={game} />
						<Prose bold>{gamePrompt(game)}</Prose>
					</Stack>
					<GameChoices isVertical />
				</Box>
			</Column>
		</>
	);
}

/** The layout for a small window, with everything in one column. */
function CompactGame({ game, shownThrow, showsCashPanel }: LayoutProps & { showsCashPanel: boolean }) {
	const { columns, isShort } = useView();

	return (
		<>
			<DicePanel shown={shownThrow} minHeight={4} />
			<Stack minHeight={MESSAGE_ROWS} justifyContent="flex-end" marginBottom={isShort ? 0 : 1}>
				<Message game={game} />
			</Stack>
			{showsCashPanel && <CashPanel game={game} width={columns} figureHeight={SMALLEST_FIGURE_HEIGHT} />}
			<CaptionedStakes game={game} news={freshGoalNews(game)} />
			<Stack minHeight={columns < ONE_LINE_PROMPT_COLUMNS ? 2 : 1}>
				<Centred bold>{gamePrompt(game)}</Centred>
			</Stack>
			<GameChoices />
		</>
	);
}

/** A game of Lucky Dice in play. */
export function GameScreen({ game }: { game: Game }) {
	const { rows, fitsTwoPanels } = useView();
	const shownThrow = useGameClock(game);
	const showsCashPanel = fitsTwoPanels || rows >= MIN_ROWS_FOR_STACKED_CASH;
	const counters = showsCashPanel ? undefined : <GameCounters game={game} />;

	// Each layout places the choices itself, so the page pins nothing above its footer.
	return (
		<ScreenPage title={MENU_ENTRIES.game.name} status={counters} helpNote={ABOUT_CHANCES} pinned={null}>
			{fitsTwoPanels ? (
				<RoomyGame game={game} shownThrow={shownThrow} />
			) : (
				<CompactGame game={game} shownThrow={shownThrow} showsCashPanel={showsCashPanel} />
			)}
		</ScreenPage>
	);
}
