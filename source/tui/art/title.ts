/**
 * The title picture: the game's name and a pair of dice. It has three layouts: stacked, with the name under two tilted
 * dice; inline, with the dice between the two words; and an inline layout in ASCII.
 * Except in ASCII, lengths are in pixels. A die's "edge" is the length of a side of its cube. Its "span" is the width
 * and height that it takes when drawn, which `spanOf` gives for a die that is not tilted.
 */
import { asciiDie } from '../../words/dice.ts';
import { BOLD, type Theme } from '../theme.ts';
import { alignedToCell, Canvas } from './canvas.ts';
import { drawCube } from './cube.ts';
import { DIE_SIZES, type DieSize, spanOf } from './die-size.ts';
import { centredStart, type Size } from './geometry.ts';
import { Grid } from './grid.ts';
import { drawLetters, type Lettering, letteringsFor } from './lettering.ts';
import { paletteOf } from './palette.ts';
import { rotated, SQUARE_ON } from './rotation.ts';

const FIRST_WORD = 'LUCKY';
const SECOND_WORD = 'DICE';
const NAME = `${FIRST_WORD} ${SECOND_WORD}`;
/** The dice show a lucky seven. */
const FACES = [3, 4];

const SMALLEST_ASCII_TITLE: Size = { width: 44, height: 5 };
const MIDDLE_ROW_OF_ASCII_DIE = 2;

/**
 * Each stacked die is tipped so that a corner comes forward, and then turned a little in the plane of the screen.
 * `rotated` takes an axis and an angle in radians.
 */
const TILTS = [
	rotated(rotated(SQUARE_ON, [0.9, -0.7, 0], 0.62), [0, 0, 1], -0.3),
	rotated(rotated(SQUARE_ON, [0.8, 0.9, 0], 0.66), [0, 0, 1], 0.35),
];
/** From this edge up, the pips on a tilted die's slanting faces are clear. */
const SMALLEST_TILTED_EDGE = 18;
/** The width and height of a tilted die, in edges. */
const TILTED_SPAN = 1.5;
/** The distance between the centres of the tilted dice, in widths of a tilted die. */
const TILTED_SPACING = 1.1;
/** The most of the picture's height that the stacked name may take. */
const NAME_SHARE = 0.36;
/** The pixels between the stacked dice and the name. */
const GAP_ABOVE_NAME = 2;

/** The pixels between the inline dice, and the least on each side of the pair. */
const INLINE_GAP = 1;

function asciiTitleLines(size: Size): string[] {
	const grid = new Grid(size);
	const fits = size.width >= SMALLEST_ASCII_TITLE.width && size.height >= SMALLEST_ASCII_TITLE.height;
	if (!fits) return grid.lines();

	const [leftDie = [], rightDie = []] = FACES.map(asciiDie);
	const lines = leftDie.map((line, row) => {
		const dice = `${line} ${rightDie[row]}`;
		// The last spaces make the two words equally wide, which keeps the dice of this row in line with the others.
		return row === MIDDLE_ROW_OF_ASCII_DIE ? `L U C K Y   ${dice}   D I C E  ` : dice;
	});
	grid.putCentred(lines, BOLD);
	return grid.lines();
}

type StackedLayout = {
	readonly lettering: Lettering;
	readonly dieSize: DieSize;
	readonly heightForDice: number;
};

/** The stacked layout, if there is room for it. */
function chooseStackedLayout(canvas: Canvas, theme: Theme): StackedLayout | undefined {
	const lettering = letteringsFor(NAME, theme).find(
		({ width, height }) => width <= canvas.width && height <= NAME_SHARE * canvas.height,
	);
	if (!lettering) return undefined;

	const heightForDice = canvas.height - lettering.height - GAP_ABOVE_NAME;
	const largestSpan = Math.min(heightForDice, canvas.width / 2);
	const dieSize = DIE_SIZES.findLast(({ edge }) => TILTED_SPAN * edge <= largestSpan);
	if (!dieSize || dieSize.edge < SMALLEST_TILTED_EDGE) return undefined;

	return { lettering, dieSize, heightForDice };
}

function drawStacked(
	canvas: Canvas,
	{ lettering, dieSize, heightForDice }: StackedLayout,
	theme: Theme,
): void {
	const palette = paletteOf(theme);
	const tiltedSpan = Math.ceil(TILTED_SPAN * dieSize.edge);
	const diceTop = centredStart(heightForDice, tiltedSpan);

	for (const [index, face] of FACES.entries()) {
		const spacingsFromMiddle = index - 0.5;
		const centreX = canvas.width / 2 + spacingsFromMiddle * TILTED_SPACING * tiltedSpan;
		const left = centreX - spanOf(dieSize) / 2;
		const top = diceTop + (tiltedSpan - dieSize.edge) / 2 - 1;
		drawCube(canvas, { face, size: dieSize, left, top, paint: palette.plain, rotation: TILTS[index] });
	}

	const corner = { x: centredStart(canvas.width, lettering.width), y: diceTop + tiltedSpan + GAP_ABOVE_NAME };
	drawLetters(canvas, NAME, lettering, corner, palette.tones.accent);
}

/** The lettering is absent where only the dice fit. */
type InlineLayout = { readonly lettering?: Lettering; readonly dieSize: DieSize };

function widthOfPair(dieSize: DieSize): number {
	return 2 * spanOf(dieSize) + INLINE_GAP;
}

/** The largest letters that leave room for dice at least as tall, and then the largest dice that fit beside them. */
function chooseInlineLayout(canvas: Canvas, theme: Theme): InlineLayout | undefined {
	const fits = (dieSize: DieSize, nameWidth: number) =>
		spanOf(dieSize) <= canvas.height && widthOfPair(dieSize) + 2 * INLINE_GAP + nameWidth <= canvas.width;

	const lettering = letteringsFor(NAME, theme).find(({ width, height }) =>
		DIE_SIZES.some((dieSize) => dieSize.edge >= height && fits(dieSize, width)),
	);
	const dieSize = DIE_SIZES.findLast((candidate) => fits(candidate, lettering?.width ?? 0));
	return dieSize ? { lettering, dieSize } : undefined;
}

function drawInline(canvas: Canvas, { lettering, dieSize }: InlineLayout, theme: Theme): void {
	const palette = paletteOf(theme);
	const span = spanOf(dieSize);
	const widthOf = (word: string) =>
		letteringsFor(word, theme).find(({ height }) => height === lettering?.height)?.width ?? 0;

	const fontDotWidth = lettering?.scale ?? 0;
	const gapBesideDice = INLINE_GAP + 2 * fontDotWidth;
	const totalWidth = widthOf(FIRST_WORD) + widthOfPair(dieSize) + widthOf(SECOND_WORD) + 2 * gapBesideDice;
	const firstWordLeft = centredStart(canvas.width, totalWidth);
	const diceLeft = firstWordLeft + widthOf(FIRST_WORD) + gapBesideDice;
	const secondWordLeft = diceLeft + widthOfPair(dieSize) + gapBesideDice;
	const top = alignedToCell(centredStart(canvas.height, span));

	for (const [index, face] of FACES.entries()) {
		const left = diceLeft + index * (span + INLINE_GAP);
		drawCube(canvas, { face, size: dieSize, left, top, paint: palette.plain });
	}
	if (!lettering) return;

	const y = top + centredStart(span, lettering.height);
	drawLetters(canvas, FIRST_WORD, lettering, { x: firstWordLeft, y }, palette.tones.accent);
	drawLetters(canvas, SECOND_WORD, lettering, { x: secondWordLeft, y }, palette.tones.accent);
}

/** Draws the title as large as the size allows. The lines are blank if nothing fits. */
export function titleLines(size: Size, theme: Theme): string[] {
	if (theme.ascii) return asciiTitleLines(size);

	const canvas = new Canvas(size);
	const stacked = chooseStackedLayout(canvas, theme);
	if (stacked) {
		drawStacked(canvas, stacked, theme);
		return canvas.lines(theme);
	}

	const inline = chooseInlineLayout(canvas, theme);
	if (inline) drawInline(canvas, inline, theme);
	return canvas.lines(theme);
}
