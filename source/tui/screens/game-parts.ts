import { isLucky, STAKES } from '../../core/rules/lucky.ts';
import { cashOf } from '../../state/game-figures.ts';
import type { Game, Roll } from '../../state/state.ts';
import { dollars, money, number } from '../../words/format.ts';
import { verdict } from '../../words/game.ts';
import type { Theme } from '../theme.ts';
import type { View } from '../view.ts';

/** The cash and roll counters of the header. */
export function counters(game: Game, { theme, room }: View): string {
	const counter = (label: string, value: string) =>
		`${theme.paint('muted', label)} ${theme.paint('strong', value)}`;
	return [counter('Cash', money(cashOf(game))), counter('Rolls', number(game.rolls.length))].join(
		room.roomy ? '    ' : '  ',
	);
}

/** A roll's verdict. A win is a banner, so that it stands out with no colour at all. */
export function verdictLine(roll: Roll, theme: Theme): string {
	return isLucky(roll.total)
		? theme.invert(theme.paint('good', theme.paint('strong', verdict(roll))))
		: verdict(roll);
}

/** Every stake, with the chosen one in brackets. */
export function stakeChoices({ stake }: Game, theme: Theme): string {
	return STAKES.map((choice) =>
		choice === stake
			? theme.paint('strong', theme.paint('accent', `[${dollars(choice)}]`))
			: theme.paint('muted', ` ${dollars(choice)} `),
	).join('');
}

/** The latest totals, oldest first, with a star on each win. */
export function recentTotals({ rolls }: Game, count: number, theme: Theme): string {
	return rolls
		.slice(-count)
		.map(({ total }) =>
			isLucky(total)
				? theme.paint('good', theme.paint('strong', `${total}*`.padStart(3)))
				: `${total} `.padStart(3),
		)
		.join(' ');
}
