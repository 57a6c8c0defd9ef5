// Draws a throw of two dice on the table in ASCII characters, with scraps of confetti while a win is cheered.

import { asciiDie } from '../../words/dice.ts';
import { BOLD, type Theme } from '../theme.ts';
import { confettiScraps } from './confetti.ts';
import { ASCII_DIE, textStyleOf } from './die-forms.ts';
import type { Pose } from './flight.ts';
import { type Coordinates, centredStart, type Size } from './geometry.ts';
import { Grid } from './grid.ts';
import { flatViewOf, posesOf, type Scene } from './scene.ts';

const SCRAP_CHARACTERS = "$+'";
const CELLS_PER_SCRAP = 40;

/** The columns from the left edge of one resting die to the left edge of the other. */
const DIE_SPACING = ASCII_DIE.width + 1;
/** How far a die travels sideways, as a share of the table's width. */
const TRAVEL_SHARE = 0.6;
/** How far a die drifts up or down and how high it bounces, as shares of the rows that it leaves free. */
const DRIFT_SHARE = 0.25;
const BOUNCE_SHARE = 0.4;

/** When one die is rerolled, this replaces the bottom edge of the other, between its corners. */
const KEPT_LABEL = '-kept--';

function drawConfetti(grid: Grid, { toss, cheer }: Scene, size: Size, { code }: Theme): void {
	if (!cheer) return;

	const styles = [code.accent, code.good, code.exact];
	const count = Math.ceil((size.width * size.height) / CELLS_PER_SCRAP);
	for (const { x, y, variant } of confettiScraps(toss, cheer, size, count)) {
		const character = SCRAP_CHARACTERS.charAt(variant % SCRAP_CHARACTERS.length);
		grid.put(x, y, character, styles[variant % styles.length] ?? '');
	}
}

/**
 * The top left cell of the left die (0) or the right die (1). The pose says how far the die is from its resting place:
 * `across` and `down` run from -1 to 1, and `lift`, its height above the table, from 0 to 1.
 */
function cornerOf(die: number, pose: Pose, size: Size): Coordinates {
	const restingX = size.width / 2 - ASCII_DIE.width + DIE_SPACING * die;
	const restingY = centredStart(size.height, ASCII_DIE.height);

	const freeRows = size.height - ASCII_DIE.height;
	const rowsDown = Math.round((DRIFT_SHARE * pose.down - BOUNCE_SHARE * pose.lift) * freeRows);
	return {
		x: Math.round(restingX + pose.across * TRAVEL_SHARE * size.width),
		y: Math.max(0, restingY + rowsDown),
	};
}

/** Draws the table in ASCII. The dice slide and bounce, and show their tumbling by changing face. */
export function asciiTableLines(scene: Scene, size: Size, theme: Theme): string[] {
	const grid = new Grid(size);
	drawConfetti(grid, scene, size, theme);

	for (const [die, pose] of posesOf(scene).entries()) {
		const shown = flatViewOf(scene, die, pose);
		const style = textStyleOf(shown, theme);
		const { x, y } = cornerOf(die, pose, size);

		for (const [row, line] of asciiDie(shown.face).entries()) grid.put(x, y + row, line, style);
		if (die === scene.kept) grid.put(x + 1, y + ASCII_DIE.height - 1, KEPT_LABEL, BOLD);
	}
	return grid.lines();
}
