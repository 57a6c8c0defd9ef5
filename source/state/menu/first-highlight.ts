import { isDate } from '../../core/days.ts';
import type { Settings } from '../state.ts';
import { GROUPED_MENU } from './menu.ts';

/**
 * The index of the item that the menu of the full-screen interface highlights at launch.
 * Players share a command that replays their daily challenge. It has `--table`, which picks the challenge's rules,
 * or a date for its seed. Whoever runs such a command has come for the challenge.
 */
export function firstMenuHighlight({ tableName, seeds }: Settings): number {
	const isForChallenge = tableName !== undefined || isDate(seeds.root);
	return isForChallenge ? GROUPED_MENU.findIndex(({ target }) => target === 'challenge') : 0;
}
