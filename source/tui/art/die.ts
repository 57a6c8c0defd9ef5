import { asciiDie, hasPip } from '../../words/dice.ts';
import { beside } from '../layout.ts';
import type { Skin, Theme } from '../theme.ts';
import { Canvas } from './canvas.ts';

/** A die is seven units square, with pips on units 1, 3 and 5. A unit is one pixel, or two for a large die. */
export const DIE_UNITS = 7;

/** A die caught in the middle of a quarter turn: `turn` of the way from `face` to `next`. */
export type Pose = { readonly face: number; readonly next: number; readonly turn: number };

export type Placement = {
	readonly centre: number;
	readonly top: number;
	readonly scale: number;
	readonly skin: Skin;
};

// A cube seen corner-on is √2 times as wide. A little less keeps two dice from touching.
const CORNER_BULGE = 0.2;

function isPip(face: number, across: number, down: number): boolean {
	const column = Math.floor(across * DIE_UNITS);
	const row = Math.floor(down * DIE_UNITS);
	return column % 2 === 1 && row % 2 === 1 && hasPip(face, column >> 1, row >> 1);
}

/** Draws a die as a cube turning on its upright axis: one face narrows into shade as the next opens. */
export function drawDie(
	canvas: Canvas,
	{ face, next, turn }: Pose,
	{ centre, top, scale, skin }: Placement,
): void {
	const size = DIE_UNITS * scale;
	const angle = (turn * Math.PI) / 2;
	const width = Math.round(size * (1 + CORNER_BULGE * Math.sin(2 * angle)));
	const opened = Math.round((width * Math.sin(angle)) / (Math.sin(angle) + Math.cos(angle)));
	const left = Math.round(centre - width / 2);
	for (let x = 0; x < width; x++) {
		const [shown, start, span] = x < opened ? [next, 0, opened] : [face, opened, width - opened];
		const body = 2 * span < width || (2 * span === width && start > 0) ? 'side' : 'face';
		for (let y = 0; y < size; y++) {
			const corner = scale > 1 && (x === 0 || x === width - 1) && (y === 0 || y === size - 1);
			const pip = span > size / 3 && isPip(shown, (x - start + 0.5) / span, (y + 0.5) / size);
			const hollow = face === 0 && x > 0 && x < width - 1 && y > 0 && y < size - 1;
			if (!corner && !hollow) canvas.set(left + x, top + y, { skin, part: pip ? 'pip' : body });
		}
	}
}

/** A die at rest. */
function resting(face: number): Pose {
	return { face, next: face, turn: 0 };
}

/** A face to show in a row of dice. A face of 0 is a blank that is still to be filled. */
export type Shown = { readonly face: number; readonly skin: Skin };

const TONES = { plain: 'strong', lucky: 'good', faint: 'muted' } as const;

/** Draws a die in ASCII, dressed as far as text can be. */
export function dressedAsciiDie({ face, skin }: Shown, theme: Theme): string[] {
	return asciiDie(face).map((line) => theme.paint(TONES[skin], line));
}

function smallDice(dice: readonly Shown[], each: number, theme: Theme): string[] {
	if (theme.ascii) {
		return dice.reduce<string[]>(
			(row, die, index) => beside(row, index * each, dressedAsciiDie(die, theme)),
			[],
		);
	}
	const canvas = new Canvas(dice.length * each - 1, Math.ceil(DIE_UNITS / 2));
	for (const [index, { face, skin }] of dice.entries()) {
		drawDie(canvas, resting(face), { centre: index * each + DIE_UNITS / 2, top: 0, scale: 1, skin });
	}
	return canvas.lines(theme);
}

/** Draws dice in even rows of small dice, or as `[1]` where the room is too small for that. */
export function diceRow(
	dice: readonly Shown[],
	room: { width: number; height: number },
	theme: Theme,
): string[] {
	const inRows = (each: number) => {
		const rows = Math.ceil(dice.length / Math.floor((room.width + 1) / each));
		const perRow = Math.ceil(dice.length / rows);
		return Array.from({ length: rows }, (_, row) => dice.slice(row * perRow, (row + 1) * perRow));
	};
	const each = theme.ascii ? 10 : DIE_UNITS + 1;
	const drawn = inRows(each).flatMap((row) => smallDice(row, each, theme));
	if (drawn.length <= room.height) return drawn;
	const chip = ({ face, skin }: Shown) => theme.paint(TONES[skin], `[${face || ' '}]`);
	return inRows(4).map((row) => row.map(chip).join(' '));
}

/** The dice of a pattern, all dressed alike. */
export function diceOfPattern(pattern: string, skin: Skin): Shown[] {
	return [...pattern].map((face) => ({ face: Number(face), skin }));
}
