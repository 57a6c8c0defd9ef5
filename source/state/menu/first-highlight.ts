import { isDate } from '../../core/days.ts';
import type { Settings } from '../state.ts';
import { GROUPED_MENU } from './menu.ts';

/**
 * The index of the item that the full screen's menu highlights at launch. A shared result's command names a table, or
 * has a date for its seed, and whoever runs it has come for the challenge.
 */
export function firstMenuHighlight({ tableName, seeds }: Settings): number {
	const isForChallenge = tableName !== undefined || isDate(seeds.root);
	return isForChallenge ? GROUPED_MENU.findIndex(({ target }) => target === 'challenge') : 0;
}
