// The two panels that a game in play and a finished game share.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Game } from '../../../state/game/game.ts';
import { DicePanel, type ShownThrow } from '../../parts/dice-panel.tsx';
import { Stack } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { useView } from '../../view.ts';
import { CashPanel, figureHeightFor } from './cash.tsx';

type GameTableProps = {
	readonly game: Game;
	readonly shownThrow: ShownThrow;
	/** What is said under the dice. */
	readonly children: ReactNode;
};

/** The share of a wide window that the cash takes. */
const CASH_PANEL_SHARE = 0.48;
/** The width at which the longest sentence under the dice still has a space on each side. */
const MIN_DICE_PANEL_WIDTH = 47;

/** The rows kept under the dice. They hold the longest message, so that the dice never change size. */
export const MESSAGE_ROWS = 3;

function cashPanelWidth(columns: number): number {
	return Math.min(Math.round(CASH_PANEL_SHARE * columns), columns - MIN_DICE_PANEL_WIDTH);
}

/** The dice over a message, beside the cash. It fills the spare height of a roomy window. */
export function GameTable({ game, shownThrow, children }: GameTableProps) {
	const { columns, rows, isTall } = useView();
	const cashWidth = cashPanelWidth(columns);

	return (
		<Box flexGrow={1}>
			<Panel width={columns - cashWidth}>
				<DicePanel shown={shownThrow} />
				<Stack minHeight={MESSAGE_ROWS} justifyContent="flex-end" marginBottom={isTall ? 1 : 0}>
					{children}
				</Stack>
			</Panel>
			<Stack width={cashWidth}>
				<CashPanel game={game} width={cashWidth} figureHeight={figureHeightFor(rows)} />
			</Stack>
		</Box>
	);
}
