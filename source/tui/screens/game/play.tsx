import { Box, Text } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import { autoplayTumbles, type Game, PACES } from '../../../state/game/game.ts';
import { dollars } from '../../../words/format.ts';
import {
	cashLeft,
	gamePrompt,
	goalNews,
	goalWords,
	rulesSentence,
	verdict,
} from '../../../words/game/play.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { BEFORE_FIRST_THROW, DicePanel, type ShownThrow, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { Column, Panel, Stack } from '../../parts/layout.tsx';
import { Picker, StakePicker } from '../../parts/picker.tsx';
import { Centred, News, Prose, Span, Verdict } from '../../parts/text.tsx';
import { useTimer, useView } from '../../view.ts';
import { CashPanel, GameCounters } from './parts.tsx';

/** The share of autoplay's beat that a tumble may take, leaving the rest for reading the verdict. */
const TUMBLE_SHARE = 0.65;

/** Runs the game's clock, for the landing and for autoplay's next throw, and gives the throw to show. */
function useThrow(game: Game): ShownThrow {
	const { state } = useView();
	const { seed, inAir, autoplay, pace, rolls } = game;
	const beat = 1000 / pace;
	const tumbleMs = autoplay ? Math.min(TUMBLE_MS, TUMBLE_SHARE * beat) : TUMBLE_MS;
	useTimer(inAir, tumbleMs, { type: 'game/land' });
	const rest = autoplayTumbles(state, game) ? beat - tumbleMs : beat;
	useTimer(autoplay && !inAir ? rolls : undefined, rest, { type: 'game/autoRoll' });

	if (inAir) return { dice: inAir.dice, toss: { seed, index: rolls.length + 1 }, tumbleMs };
	const last = rolls.at(-1);
	return {
		dice: last?.dice ?? BEFORE_FIRST_THROW,
		toss: { seed, index: rolls.length },
		won: last && isLucky(last.total),
		goal: last?.reached ? dollars(last.reached) : undefined,
	};
}

function Outcome({ game }: { game: Game }) {
	const last = game.rolls.at(-1);
	if (!last) return <Centred tone="muted">Good luck!</Centred>;
	const old = game.inAir !== undefined;
	return (
		<>
			<Verdict won={isLucky(last.total)} old={old}>
				{verdict(last)}
			</Verdict>
			<Centred tone={old ? 'muted' : undefined}>{cashLeft(last)}</Centred>
			{!old && <News>{goalNews(last)}</News>}
		</>
	);
}

/** The latest totals, oldest first, with a star on each win. */
function LastTotals({ game, count }: { game: Game; count: number }) {
	const totals = game.rolls.slice(-count).map(({ total }) => total);
	return (
		<Box columnGap={1} height={1}>
			{totals.length > 0 && <Span tone="muted">Last</Span>}
			{totals.map((total, at) => (
				<Span key={at} tone={isLucky(total) ? 'good' : undefined} bold={isLucky(total)}>
					{`${total}${isLucky(total) ? '*' : ' '}`.padStart(3)}
				</Span>
			))}
		</Box>
	);
}

function Setting({ game }: { game: Game }) {
	if (!game.autoplay) return <StakePicker stake={game.stake} />;
	return <Picker label="Speed" options={PACES.map(String)} chosen={PACES.indexOf(game.pace)} />;
}

type Props = { readonly game: Game; readonly shown: ShownThrow };

function RoomyGame({ game, shown }: Props) {
	const { columns, airy, tall } = useView();
	const side = Math.round(0.39 * columns);
	const goal = goalWords(game);
	const [wins, loses] = rulesSentence(game);
	return (
		<>
			<Box flexGrow={1}>
				<Panel width={columns - side} paddingX={0}>
					<DicePanel shown={shown} />
					<Stack minHeight={2} marginY={tall ? 1 : 0}>
						<Outcome game={game} />
					</Stack>
				</Panel>
				<Stack width={side}>
					<CashPanel game={game} inPlay />
					<Panel
						title={goal.heading.length + 6 > side ? `Chance of ${goal.goal}` : goal.heading}
						paddingY={tall ? 1 : 0}
					>
						<Text>
							<Text bold>{goal.chance}</Text> at this stake
						</Text>
						<LastTotals game={game} count={Math.floor((side - 8) / 4)} />
					</Panel>
				</Stack>
			</Box>
			<Column widest={76} marginTop={tall ? 1 : 0} marginBottom={airy ? 1 : 0}>
				<Box justifyContent="space-between" alignItems="flex-end">
					<Stack>
						<Prose tone="muted">{wins}</Prose>
						<Prose tone="muted">{loses}</Prose>
						<Prose bold>{gamePrompt(game)}</Prose>
						<Setting game={game} />
					</Stack>
					<ScreenChoices upright />
				</Box>
			</Column>
		</>
	);
}

function CompactGame({ game, shown }: Props) {
	const { columns, low, narrow, tall } = useView();
	const rules = <Centred tone="muted">{rulesSentence(game).join(' ')}</Centred>;
	const { goal, chance } = goalWords(game);
	// The smallest windows have room for the rules or for the verdict, and the rules are needed first.
	return (
		<>
			<DicePanel shown={shown} minHeight={4} />
			<Stack minHeight={narrow ? 3 : 2}>
				{!low || game.rolls.length > 0 ? <Outcome game={game} /> : rules}
			</Stack>
			{tall && <CashPanel game={game} inPlay />}
			{!low && <Stack minHeight={narrow ? 3 : 2}>{rules}</Stack>}
			<Centred tone="muted">{`Chance of reaching ${goal}: ${chance}`}</Centred>
			<Stack minHeight={columns < 56 ? 2 : 1}>
				<Centred bold>{gamePrompt(game)}</Centred>
			</Stack>
			<Stack alignItems="center">
				<Setting game={game} />
			</Stack>
			<ScreenChoices />
		</>
	);
}

/** A game in play. */
export function GameScreen({ game }: { game: Game }) {
	const Layout = useView().roomy ? RoomyGame : CompactGame;
	return (
		<ScreenPage title={ENTRIES.game.name} status={<GameCounters game={game} />} pinned={null}>
			<Layout game={game} shown={useThrow(game)} />
		</ScreenPage>
	);
}
