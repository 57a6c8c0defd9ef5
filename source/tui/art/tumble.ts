import type { Dice } from '../../core/rules/lucky.ts';
import { beside } from '../layout.ts';
import type { Skin, Theme } from '../theme.ts';
import { Canvas } from './canvas.ts';
import { DIE_UNITS, drawDie, dressedAsciiDie, type Pose } from './die.ts';

/** Two dice on the table. `progress` runs through the tumble, and `sparkle` through a win's celebration. */
export type Scene = {
	readonly dice: Dice;
	readonly skin: Skin;
	readonly progress: number;
	readonly sparkle?: number;
};

export type Table = { readonly width: number; readonly rows: number; readonly scale: number };

export const LARGE_TABLE: Table = { width: 36, rows: 9, scale: 2 };
export const SMALL_TABLE: Table = { width: 20, rows: 5, scale: 1 };

/** When in the tumble each die comes to rest, and how many quarter turns it makes on the way. */
const LANDINGS = [
	{ at: 0.68, turns: 3.6 },
	{ at: 0.97, turns: 5.4 },
];

/** The share of a die's time that each bounce ends at. A bounce's height goes as its time squared. */
const BOUNCES = [0, 0.46, 0.8, 1];

/** A face that lies next to each face. Opposite faces add up to 7. */
const SIDES = [3, 4, 5, 5, 3, 2];

function heightAt(time: number): number {
	const index = BOUNCES.findIndex((end) => time < end);
	const [start = 0, end = 0] = index > 0 ? BOUNCES.slice(index - 1) : [];
	return end > start ? (4 * (time - start) * (end - time)) / (BOUNCES[1] ?? 1) ** 2 : 0;
}

/** The faces that pass are those of a real die turning towards its result. None comes from the game's stream. */
function poseAt(result: number, turnsLeft: number): Pose {
	const side = SIDES[result - 1] ?? 1;
	const belt = [result, side, 7 - result, 7 - side];
	const whole = Math.ceil(turnsLeft);
	return { face: belt[whole % 4] ?? result, next: belt[(whole + 3) % 4] ?? result, turn: whole - turnsLeft };
}

function motions({ dice, progress }: Scene) {
	return LANDINGS.map(({ at, turns }, index) => {
		const time = Math.min(1, progress / at);
		return { pose: poseAt(dice[index] ?? 1, turns * (1 - time) ** 1.8), height: heightAt(time) };
	});
}

/** Stars that fly outwards over a winning throw, and settle into a row. */
function sparkles(sparkle: number, width: number, theme: Theme): string {
	const cells = new Array<string>(width).fill(' ');
	const reach = (width / 2 - 2) * (1 - (1 - sparkle) ** 3);
	for (const [index, share] of [0.2, 0.6, 1].entries()) {
		const twinkling = sparkle < 1 && (Math.floor(sparkle * 9) + index) % 3 === 0;
		const offset = Math.floor(reach * share);
		for (const x of [width / 2 + offset, width / 2 - 1 - offset])
			cells[x] = twinkling ? '+' : theme.glyphs.star;
	}
	return theme.paint('accent', cells.join(''));
}

function asciiLines(scene: Scene, table: Table, theme: Theme): string[] {
	const headroom = Math.min(3, table.rows - 5);
	const [first = [], second = []] = motions(scene).map(({ pose, height }) => [
		...new Array<string>(headroom - Math.round(height * Math.min(2, headroom))).fill(''),
		...dressedAsciiDie({ face: pose.turn > 0.5 ? pose.next : pose.face, skin: scene.skin }, theme),
	]);
	const pair = beside(first, 11, second);
	return Array.from(
		{ length: table.rows },
		(_, row) => ' '.repeat((table.width - 20) / 2) + (pair[row] ?? ''),
	);
}

function pixelLines(scene: Scene, { width, rows, scale }: Table, theme: Theme): string[] {
	const canvas = new Canvas(width, rows);
	// Resting on an even pixel keeps a large die's pips within whole cells.
	const headroom = (2 * rows - DIE_UNITS * scale) & ~1;
	for (const [index, { pose, height }] of motions(scene).entries()) {
		const top = headroom - Math.round(height * headroom);
		drawDie(canvas, pose, { centre: (width * (2 * index + 1)) / 4, top, scale, skin: scene.skin });
	}
	return canvas.lines(theme);
}

/** Draws the two dice. The picture is always the table's size, so nothing around it moves. */
export function diceOnTable(scene: Scene, table: Table, theme: Theme): string[] {
	const lines = (theme.ascii ? asciiLines : pixelLines)(scene, table, theme);
	const hasHeadroom = !theme.ascii || table.rows > 5;
	if (scene.sparkle !== undefined && hasHeadroom)
		lines[table.scale - 1] = sparkles(scene.sparkle, table.width, theme);
	return lines;
}
