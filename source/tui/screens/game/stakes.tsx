// The row of stakes that the player can bet on a roll. Under each is its exact chance of reaching the cash goal.

import { Box } from 'ink';
import { STAKES } from '../../../core/rules/lucky.ts';
import { type Game, PACES } from '../../../state/game/game.ts';
import { dollars } from '../../../words/format.ts';
import { chanceLabel, stakeChances, stakesCaption } from '../../../words/game/stakes.ts';
import { Grid } from '../../art/grid.ts';
import { Stack } from '../../parts/layout.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred, NewsText, Span } from '../../parts/text.tsx';
import { BOLD, type Theme } from '../../theme.ts';

/** The columns of one stake: the longest chance, which is `<0.01%`, and a space. */
const STAKE_WIDTH = 7;

/** The stakes' columns, with an arrow before them, and a space and an arrow after. */
const PICKER_SIZE = { width: STAKES.length * STAKE_WIDTH + 3, height: 2 };

/** Draws the stakes between two arrows, over their chances. The chosen stake is in brackets. */
function stakeLines(game: Game, { glyphs, code }: Theme): string[] {
	const chances = stakeChances(game);
	const grid = new Grid(PICKER_SIZE);
	grid.put(0, 0, glyphs.backPointer, code.muted);
	grid.put(chances.length * STAKE_WIDTH + 2, 0, glyphs.pointer, code.muted);

	for (const [index, { stake, bet, chance }] of chances.entries()) {
		const isChosen = stake === game.stake;
		const weight = isChosen ? BOLD : '';
		// The label shows the bet, which is the stake, or all the cash if that is less.
		const label = isChosen ? `[${dollars(bet)}]` : ` ${dollars(bet)} `;

		// The stake and its chance end in the same column, and a bracket goes in the column after.
		const end = (index + 1) * STAKE_WIDTH;
		grid.put(end - label.length + 1, 0, label, weight, isChosen ? code.accent : '');
		grid.put(end - chance.length, 1, chance, weight);
	}
	return grid.lines();
}

function StakeColumns({ game }: { game: Game }) {
	return <Picture {...PICKER_SIZE} draw={(_size, theme) => stakeLines(game, theme)} />;
}

/** During autoplay, Left and Right set the speed. Its picker takes the stakes' two rows, so nothing else moves. */
function Speeds({ game }: { game: Game }) {
	const chance = stakeChances(game).find(({ stake }) => stake === game.stake)?.chance;

	return (
		<Stack>
			<Picker label="Speed" options={PACES.map(String)} chosen={PACES.indexOf(game.rollsPerSecond)} />
			<Box columnGap={2}>
				<Span tone="muted">{chanceLabel(game)}</Span>
				<Span bold>{chance}</Span>
			</Box>
		</Stack>
	);
}

/** The stakes and their chances in two rows, with a label at the start of each. */
export function LabelledStakes({ game }: { game: Game }) {
	if (game.autoplay) return <Speeds game={game} />;

	return (
		<Box flexShrink={0} columnGap={1}>
			<Stack>
				<Span tone="muted">Stake</Span>
				<Span tone="muted">{chanceLabel(game)}</Span>
			</Stack>
			<StakeColumns game={game} />
		</Box>
	);
}

/** The stakes and their chances for a small window. The row above them has any news, or else a caption. */
export function CaptionedStakes({ game, news }: { game: Game; news?: string }) {
	const caption = game.autoplay ? undefined : stakesCaption(game);

	return (
		<Stack minHeight={3} alignItems="center" justifyContent="flex-end">
			{news ? <NewsText>{news}</NewsText> : <Centred tone="muted">{caption}</Centred>}
			{game.autoplay ? <Speeds game={game} /> : <StakeColumns game={game} />}
		</Stack>
	);
}
