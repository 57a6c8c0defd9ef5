// The two screens on which a table, which is a set of rules for the challenge, is chosen. One offers a day's pair:
// the classic table, and the weekday's own, called its twist. The other lists every table for practice.

import { CHALLENGE_TABLES, type ChallengeTable, isTwist } from '../../core/challenge/tables.ts';
import type { Screen } from '../features.ts';
import { DEFAULT_RULES, type ScreenRules } from '../screen-rules.ts';

export type TableChooser = {
	readonly kind: 'day' | 'practice';
	/** The day whose tables are offered. If absent it is today, and moves on to the new day at midnight. */
	readonly date?: string;
	/** The table that is highlighted at first. */
	readonly table: ChallengeTable;
	/** The screen that Esc returns to. */
	readonly openedFrom: Screen;
};

/**
 * Where Esc leads from a run that is opened from `screen`. If that is a chooser, Esc returns to it with the run's
 * `table` highlighted. Otherwise Esc leads to the menu.
 */
export function wayBackFrom(screen: Screen, table: ChallengeTable): Screen {
	const isChooser = screen.kind === 'day' || screen.kind === 'practice';
	return isChooser ? { ...screen, table } : { kind: 'menu' };
}

const DAY_SCREEN_RULES: ScreenRules<TableChooser> = {
	...DEFAULT_RULES,
	parent: ({ openedFrom }) => openedFrom,
	// A day's first two choices are the classic and then the twist.
	defaultIndex: ({ table }) => (isTwist(table) ? 1 : 0),
};

const PRACTICE_SCREEN_RULES: ScreenRules<TableChooser> = {
	...DAY_SCREEN_RULES,
	defaultIndex: ({ table }) => CHALLENGE_TABLES.indexOf(table),
};

export const CHOOSER_SCREEN_RULES = { day: DAY_SCREEN_RULES, practice: PRACTICE_SCREEN_RULES };
