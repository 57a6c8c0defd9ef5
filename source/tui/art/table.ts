// Picks how to draw the table on which the dice are thrown. A scene is what is on it at one moment of a throw.

import type { Theme } from '../theme.ts';
import { asciiTableLines } from './ascii-table.ts';
import { diceRows } from './dice-row.ts';
import { ASCII_DIE } from './die-forms.ts';
import type { Size } from './geometry.ts';
import { pixelTableLines } from './pixel-table.ts';
import { flatViewOf, posesOf, type Scene } from './scene.ts';

/** The rows that the smallest die takes in pixels. */
const FEWEST_ROWS_FOR_PIXELS = 4;

/** Draws the table with its two dice, as large as the size allows. */
export function sceneLines(scene: Scene, size: Size, theme: Theme): string[] {
	if (theme.ascii && size.height >= ASCII_DIE.height) return asciiTableLines(scene, size, theme);
	if (!theme.ascii && size.height >= FEWEST_ROWS_FOR_PIXELS) return pixelTableLines(scene, size, theme);

	// With no room for a table, the dice stay in place and only their faces change.
	const dice = posesOf(scene).map((pose, dieIndex) => flatViewOf(scene, dieIndex, pose));
	return diceRows(dice, size, theme);
}
