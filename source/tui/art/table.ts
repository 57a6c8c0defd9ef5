import type { Dice } from '../../core/rules/lucky.ts';
import { asciiDie } from '../../words/dice.ts';
import { BOLD, type Theme } from '../theme.ts';
import { Canvas, CLEAR } from './canvas.ts';
import { type Cheer, confetti } from './confetti.ts';
import { DIE_SIZES, type DieSize, drawCube, facesAlong, thicknessOf } from './cube.ts';
import { ASCII_DIE, diceRows, textStyleOf } from './dice-row.ts';
import { AT_REST, type Pose, posesAt, type Toss } from './flight.ts';
import { Grid, type Size } from './grid.ts';
import { drawLetters, settingsFor } from './lettering.ts';
import { paletteOf } from './palette.ts';

/** Two dice on the table. `progress` runs from 0 to 1 through a throw, in which the `kept` die stays put, framed. */
export type Scene = {
	readonly dice: Dice;
	readonly toss: Toss;
	readonly progress: number;
	readonly kept?: number;
	readonly cheer?: Cheer;
	/** Whether the throw lost the whole run. */
	readonly lost?: boolean;
};

type Placed = { readonly pose: Pose; readonly left: number; readonly top: number };

/** A die's share of the table's height and of its width, which leaves it room to turn and bounce. */
const HEIGHT_SHARE = 0.64;
const WIDTH_SHARE = 0.3;

function posesOf({ toss, progress, kept }: Scene): Pose[] {
	if (progress >= 1) return [AT_REST, AT_REST];
	const poses = posesAt(toss, progress);
	if (kept === undefined) return poses;
	// The other die comes in from its own side, so that it does not cross the one that stays.
	return poses.map((pose, die) =>
		die === kept ? AT_REST : { ...pose, across: (die - 0.5) * 2 * Math.abs(pose.across) },
	);
}

/** A shadow is square under a die at rest, and rounder and further off under one in the air. */
function drawShadow(canvas: Canvas, { pose, left, top }: Placed, size: DieSize, colour: number): void {
	const span = size.edge + thicknessOf(size);
	const offset = span / 2 + Math.ceil(size.edge / 30) + pose.lift * 0.2 * size.edge;
	const [x, y] = [left + offset, top + offset];
	const [radius, power] = pose === AT_REST ? [0.5 * span, 4] : [0.54 * span, 2.5];
	for (let down = Math.floor(y - radius); down < y + radius; down++) {
		const reach = radius * Math.max(0, 1 - Math.abs((down + 0.5 - y) / radius) ** power) ** (1 / power);
		canvas.fill(Math.round(x - reach), down, Math.round(x + reach) - Math.round(x - reach), 1, colour);
	}
}

function drawFrame(canvas: Canvas, left: number, top: number, span: number, colour: number): void {
	for (const side of [0, span]) {
		canvas.fill(left + side, top, 1, span + 1, colour);
		canvas.fill(left, top + side, span, 1, colour);
	}
}

function drawDice(canvas: Canvas, scene: Scene, size: DieSize, above: number, theme: Theme): void {
	const palette = paletteOf(theme);
	const span = size.edge + thicknessOf(size);
	const gap = Math.min(Math.round(0.4 * size.edge), Math.floor((canvas.width - 2 * span) / 3));
	const spare = canvas.height - above - span;
	const places = posesOf(scene).map((pose, die) => ({
		pose,
		left: ((canvas.width - 2 * span - gap) >> 1) + die * (span + gap) + pose.across * 0.7 * canvas.width,
		top: above + (spare >> 1) + (pose.down * spare) / 2,
	}));
	if (palette.shadow !== CLEAR) for (const place of places) drawShadow(canvas, place, size, palette.shadow);
	for (const [die, { pose, left, top }] of places.entries()) {
		if (die === scene.kept)
			drawFrame(
				canvas,
				Math.round(left) - 2,
				Math.round(top) - 2,
				span + 3,
				palette.lucky.shades.at(-2) ?? palette.tones.good,
			);
		const paint = scene.cheer ? palette.lucky : palette.ivory;
		const raised = top - pose.lift * Math.max(2, 0.45 * spare);
		drawCube(canvas, { face: scene.dice[die] ?? 1, size, left, top: raised, paint, rotation: pose.rotation });
	}
}

function pixelLines(scene: Scene, size: Size, theme: Theme): string[] {
	const palette = paletteOf(theme);
	const canvas = new Canvas(size, scene.lost ? palette.gloom : palette.cloth);
	const { cheer, toss } = scene;
	const banner = cheer?.goal && `${cheer.goal}!`;
	const setting = banner
		? settingsFor(banner, theme).find(
				({ width, height }) => width + 2 <= canvas.width && height <= 0.3 * canvas.height,
			)
		: undefined;
	const above = setting ? setting.height + 2 * setting.scale : 0;

	const scrap = canvas.height >= 56 ? 2 : 1;
	const count = Math.ceil((canvas.width * canvas.height) / (55 * scrap ** 2));
	for (const { x, y, kind } of cheer ? confetti(toss, cheer, canvas, count) : []) {
		const behindBanner = setting && y <= above + scrap && Math.abs(2 * x - canvas.width) < setting.width + 6;
		if (!behindBanner)
			canvas.fill(x, y, scrap, scrap, palette.confetti[kind % palette.confetti.length] ?? CLEAR);
	}
	if (banner && setting) {
		const place = [(canvas.width - setting.width) >> 1, 2 * setting.scale] as const;
		drawLetters(canvas, banner, setting, place, palette.lucky.shades.at(-2) ?? palette.tones.good);
	}
	const most = Math.min(
		HEIGHT_SHARE * (canvas.height - above) + (setting ? 0 : 2),
		WIDTH_SHARE * canvas.width + 4,
	);
	const die = DIE_SIZES.findLast(({ edge }, index) => edge <= most || index === 0);
	if (die) drawDice(canvas, scene, die, above, theme);
	return canvas.lines(theme);
}

/** The face that is turned most towards the viewer. */
function faceInView(face: number, { rotation }: Pose): number {
	const towards = rotation.map((axis) => axis[2]);
	const axis = towards.findIndex((share) => towards.every((other) => Math.abs(share) >= Math.abs(other)));
	const front = facesAlong(face)[axis] ?? face;
	return (towards[axis] ?? 0) > 0 ? front : 7 - front;
}

function asciiLines(scene: Scene, size: Size, theme: Theme): string[] {
	const grid = new Grid(size);
	const { cheer, toss } = scene;
	const tones = [theme.code.accent, theme.code.good, theme.code.exact];
	for (const { x, y, kind } of cheer
		? confetti(toss, cheer, size, Math.ceil((size.width * size.height) / 40))
		: []) {
		grid.put(x, y, "$+'".charAt(kind % 3), tones[kind % 3] ?? '');
	}
	const spare = size.height - ASCII_DIE.height;
	for (const [die, pose] of posesOf(scene).entries()) {
		const left = Math.round(size.width / 2 - 10 + 11 * die + pose.across * 0.6 * size.width);
		const top = Math.max(0, (spare >> 1) + Math.round((0.25 * pose.down - 0.4 * pose.lift) * spare));
		for (const [row, line] of asciiDie(faceInView(scene.dice[die] ?? 1, pose)).entries()) {
			grid.put(left, top + row, line, textStyleOf(cheer !== undefined || die === scene.kept, theme));
		}
		if (die === scene.kept) grid.put(left + 1, top + ASCII_DIE.height - 1, '-kept--', BOLD);
	}
	return grid.lines();
}

/** Draws the table with its two dice, as large as it allows. */
export function sceneLines(scene: Scene, size: Size, theme: Theme): string[] {
	if (size.height >= (theme.ascii ? ASCII_DIE.height : 4))
		return (theme.ascii ? asciiLines : pixelLines)(scene, size, theme);
	const dice = posesOf(scene).map((pose, die) => ({
		face: faceInView(scene.dice[die] ?? 1, pose),
		lit: scene.cheer !== undefined || die === scene.kept,
	}));
	return diceRows(dice, size, theme);
}
