import { asciiDie } from '../../words/dice.ts';
import { BOLD, type Theme } from '../theme.ts';
import { Canvas } from './canvas.ts';
import { DIE_SIZES, type DieSize, drawCube, thicknessOf } from './cube.ts';
import { Grid, type Size } from './grid.ts';
import { drawLetters, settingsFor } from './lettering.ts';
import { paletteOf } from './palette.ts';
import { SQUARE_ON, turned } from './rotation.ts';

const NAME = 'LUCKY DICE';
const FACES = [3, 4];
/** A large die is shown corner first. From this edge up, the pips on its slanting faces are clear. */
const SMALLEST_TILTED = 18;
const TILTS = [
	turned(turned(SQUARE_ON, [0.9, -0.7, 0], 0.62), [0, 0, 1], -0.3),
	turned(turned(SQUARE_ON, [0.8, 0.9, 0], 0.66), [0, 0, 1], 0.35),
];
const TILTED_SPAN = 1.5;

function plainTitle(size: Size): string[] {
	const [first = [], second = []] = FACES.map(asciiDie);
	const lines = first.map((line, row) => `${line} ${second[row]}`);
	lines[2] = `L U C K Y   ${lines[2]}   D I C E  `;
	return new Grid(size).centre(size.width >= 44 && size.height >= 5 ? lines : [], BOLD).lines();
}

/** The name under two dice in mid-air. */
function stacked(canvas: Canvas, theme: Theme): boolean {
	const { plain, tones } = paletteOf(theme);
	const setting = settingsFor(NAME, theme).find(
		({ width, height }) => width <= canvas.width && height <= 0.36 * canvas.height,
	);
	const room = canvas.height - (setting?.height ?? 0) - 2;
	const size = DIE_SIZES.findLast(({ edge }) => TILTED_SPAN * edge <= Math.min(room, canvas.width / 2));
	if (!setting || !size || size.edge < SMALLEST_TILTED) return false;
	const span = Math.ceil(TILTED_SPAN * size.edge);
	const top = (room - span) >> 1;
	for (const [index, face] of FACES.entries()) {
		const left = canvas.width / 2 + (index - 0.5) * 1.1 * span - (size.edge + thicknessOf(size)) / 2;
		drawCube(canvas, {
			face,
			size,
			left,
			top: top + (span - size.edge) / 2 - 1,
			paint: plain,
			rotation: TILTS[index],
		});
	}
	drawLetters(canvas, NAME, setting, [(canvas.width - setting.width) >> 1, top + span + 2], tones.accent);
	return true;
}

/** The two words around a lucky throw, or as much of that as fits. */
function inLine(canvas: Canvas, theme: Theme): void {
	const { plain, tones } = paletteOf(theme);
	const pairOf = (size: DieSize) => 2 * (size.edge + thicknessOf(size)) + 1;
	const fits = (size: DieSize, width: number) =>
		size.edge + thicknessOf(size) <= canvas.height && pairOf(size) + 2 + width <= canvas.width;
	const setting = settingsFor(NAME, theme).find(({ width, height }) =>
		DIE_SIZES.some((size) => size.edge >= height && fits(size, width)),
	);
	const size = DIE_SIZES.findLast((each) => fits(each, setting?.width ?? 0));
	if (!size) return;
	const [first, second] = NAME.split(' ').map((word) => ({
		word,
		width: settingsFor(word, theme).find(({ height }) => height === setting?.height)?.width ?? 0,
	}));
	if (!first || !second) return;
	const gap = 1 + 2 * (setting?.scale ?? 0);
	const left = (canvas.width - first.width - second.width - pairOf(size) - 2 * gap) >> 1;
	const diceLeft = left + first.width + gap;
	const span = size.edge + thicknessOf(size);
	const top = ((canvas.height - span) >> 1) & ~1;
	for (const [index, face] of FACES.entries()) {
		drawCube(canvas, { face, size, left: diceLeft + index * (span + 1), top, paint: plain });
	}
	if (!setting) return;
	const y = top + ((span - setting.height) >> 1);
	drawLetters(canvas, first.word, setting, [left, y], tones.accent);
	drawLetters(canvas, second.word, setting, [diceLeft + pairOf(size) + gap, y], tones.accent);
}

/** The title, as large as its room allows. */
export function titleLines(size: Size, theme: Theme): string[] {
	if (theme.ascii) return plainTitle(size);
	const canvas = new Canvas(size);
	if (!stacked(canvas, theme)) inLine(canvas, theme);
	return canvas.lines(theme);
}
