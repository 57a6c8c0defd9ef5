import { useCallback } from 'react';
import { type Dice, isLucky } from '../../core/rules/lucky.ts';
import { autoplayTumbles } from '../../state/game.ts';
import { cashHistory, peakOf } from '../../state/game-figures.ts';
import type { Game } from '../../state/state.ts';
import { cashChart } from '../../words/charts/cash.ts';
import { counted, dollars } from '../../words/format.ts';
import { cashLeft, goalNews, goalWords, question, rulesSentence } from '../../words/game.ts';
import { ENTRIES } from '../../words/menu.ts';
import { diceOnTable, LARGE_TABLE, type Scene, SMALL_TABLE } from '../art/tumble.ts';
import { Page } from '../components/frame.tsx';
import { cheer } from '../components/news.ts';
import { beside, reserve, spread, stack, wrap } from '../layout.ts';
import { useAnimation, useDelay } from '../terminal/timing.ts';
import { useView, type View } from '../view.ts';
import { counters, recentTotals, stakeChoices, verdictLine } from './game-parts.ts';

const TUMBLE_MS = 660;
const SPARKLE_MS = 600;
/** The share of autoplay's beat that a tumble may take, leaving the rest for reading the verdict. */
const TUMBLE_SHARE = 0.6;
const BEFORE_FIRST_ROLL: Dice = [5, 2];
const PANEL_COLUMN = 41;
// Layouts follow the window and never the words of the moment, so that nothing jumps between rolls.
const PANEL_WIDTH = 20;
const LONGEST_VERDICT = 44;
const LONGEST_QUESTION = 56;

/** Runs the game's clock: the tumble and its landing, a win's sparkle, and autoplay's next throw. */
function useScene(game: Game, { state, dispatch }: View): Scene {
	const { inAir, autoplay, pace, rolls } = game;
	const beat = 1000 / pace;
	const tumbleMs = autoplay ? Math.min(TUMBLE_MS, TUMBLE_SHARE * beat) : TUMBLE_MS;
	const progress = useAnimation(inAir, tumbleMs);
	useDelay(
		inAir,
		tumbleMs,
		useCallback(() => dispatch({ type: 'land' }), [dispatch]),
	);
	const rest = autoplayTumbles(state, game) ? beat - tumbleMs : beat;
	useDelay(
		autoplay && !inAir ? rolls : undefined,
		rest,
		useCallback(() => dispatch({ type: 'autoRoll' }), [dispatch]),
	);

	const last = rolls.at(-1);
	const won = !inAir && last && isLucky(last.total) ? last : undefined;
	const sparkle = useAnimation(state.settings.animate ? won : undefined, SPARKLE_MS);
	if (inAir) return { dice: inAir.dice, skin: 'plain', progress };
	if (won)
		return { dice: won.dice, skin: 'lucky', progress: 1, sparkle: state.settings.animate ? sparkle : 1 };
	return { dice: last?.dice ?? BEFORE_FIRST_ROLL, skin: 'plain', progress: 1 };
}

function outcome(game: Game, { theme, room }: View): string[] {
	const last = game.rolls.at(-1);
	if (!last) return [theme.paint('muted', 'Good luck!')];
	const lines = wrap(room.width, verdictLine(last, theme), cashLeft(last));
	return room.roomy ? beside(lines, PANEL_COLUMN, ['', cheer(goalNews(last), theme) ?? '']) : lines;
}

function prompt(game: Game, { theme }: View): string {
	return theme.paint(
		'strong',
		game.autoplay ? `Autoplay: ${counted(game.pace, 'roll')} a second` : question(game),
	);
}

function largeGame(game: Game, scene: Scene, view: View): string[] {
	const { theme, room } = view;
	const muted = (text: string) => theme.paint('muted', text);
	const width = room.width - PANEL_COLUMN;
	const chart = [
		spread(muted('Cash by roll'), muted(`peak ${dollars(peakOf(game))}`), width),
		...cashChart(cashHistory(game), { width, height: LARGE_TABLE.rows }, theme),
	];
	const goal = goalWords(game);
	return [
		...beside(diceOnTable(scene, LARGE_TABLE, theme), PANEL_COLUMN, chart),
		...stack(
			reserve(outcome(game, view), 2),
			beside(
				[
					`${muted('Stake')}  ${stakeChoices(game, theme)}`,
					`${muted('Last ')}  ${recentTotals(game, 8, theme)}`,
				],
				PANEL_COLUMN,
				[muted(goal.heading), `${theme.paint('strong', goal.chance)} at this stake`],
			),
			rulesSentence(game),
			[prompt(game, view)],
		),
	];
}

function smallGame(game: Game, scene: Scene, view: View): string[] {
	const { theme, room } = view;
	const muted = (text: string) => theme.paint('muted', text);
	const goal = goalWords(game);
	const last = game.rolls.at(-1);
	const panel = [
		cheer(last && goalNews(last) && 'Goal reached!', theme) ?? '',
		`${muted('Stake')} ${theme.paint('strong', theme.paint('accent', `[${dollars(game.stake)}]`))}`,
		muted(`Chance of ${goal.goal}`),
		theme.paint('strong', goal.chance),
		`${muted('Last')} ${recentTotals(game, 3, theme)}`,
	];
	const said = reserve(outcome(game, view), room.width < LONGEST_VERDICT ? 3 : 2);
	const halves = rulesSentence(game);
	const rules = room.width < LONGEST_VERDICT ? wrap(room.width, halves.join(' ')) : halves;
	const asked = reserve(wrap(room.width, prompt(game, view)), room.width < LONGEST_QUESTION ? 2 : 1);
	const words = [...said, ...rules, ...asked];
	const large =
		room.width >= LARGE_TABLE.width + PANEL_WIDTH && room.height >= LARGE_TABLE.rows + words.length;
	const table = large ? LARGE_TABLE : SMALL_TABLE;
	const top = beside(diceOnTable(scene, table, theme), table.width + 2, [
		...reserve([], large ? 2 : 0),
		...panel,
	]);
	const airy = stack(top, said, rules, asked);
	return airy.length <= room.height ? airy : [...top, ...words];
}

/** A game in play. */
export function GameScreen({ game }: { game: Game }) {
	const view = useView();
	const scene = useScene(game, view);
	const lines = (view.room.roomy ? largeGame : smallGame)(game, scene, view);
	return <Page title={ENTRIES.game.name} status={counters(game, view)} lines={lines} />;
}
