/**
 * Draws the table in pixels, from the back to the front: the cloth, any confetti, the banner that announces a goal,
 * the shadows and the two dice. Lengths are in pixels. A die's edge is the width of its face, and its span adds the
 * sides that show. In a reroll, the kept die is the one that is not thrown again, and it has a frame round it.
 */
import type { Theme } from '../theme.ts';
import { Canvas, CLEAR } from './canvas.ts';
import { confettiScraps } from './confetti.ts';
import { drawCube } from './cube.ts';
import { DIE_SIZES, type DieSize, spanOf } from './die-size.ts';
import { AT_REST, type Pose } from './flight.ts';
import { centredStart, type Size } from './geometry.ts';
import { drawLetters, type Lettering, letteringsFor, TEXT_MARGIN } from './lettering.ts';
import { brightShadeOf, type Palette, paletteOf } from './palette.ts';
import { posesOf, type Scene } from './scene.ts';

/** The most of the table's height that the banner's letters may take. */
const BANNER_SHARE = 0.3;
/** Confetti keeps this far from each end of the banner. */
const BANNER_CLEARANCE = 3;

/** On a canvas this tall or taller, a scrap of confetti is two pixels wide rather than one. */
const HEIGHT_FOR_LARGE_SCRAPS = 56;
/** The table's area is this many times the area that the scraps of one wave of confetti cover. */
const CONFETTI_SPARSENESS = 55;

/**
 * A die's edge is at most this share of the table, plus a few pixels, which leaves it room to turn and bounce.
 * Under a banner, the share is of the height that is left, and no pixels are added to it.
 */
const EDGE_BY_HEIGHT = { share: 0.64, extra: 2 };
const EDGE_BY_WIDTH = { share: 0.3, extra: 4 };
/** The widest gap between the resting dice, as a share of an edge. */
const GAP_SHARE = 0.4;
/** How far a die travels sideways, as a share of the table's width. */
const TRAVEL_SHARE = 0.7;
/** The highest bounce is this share of the height that a die leaves free, but no less than a few pixels. */
const BOUNCE_HEIGHT = { share: 0.45, least: 2 };
/** How far outside the kept die its frame is. */
const FRAME_OFFSET = 2;

/** A shadow is a superellipse: an exponent of 2 would make a circle, and a higher one is squarer. */
const RESTING_SHADOW = { radiusShare: 0.5, exponent: 4 };
const MOVING_SHADOW = { radiusShare: 0.54, exponent: 2.5 };
/** A resting die's shadow falls one pixel right and down for every 30 pixels of the die's edge. */
const EDGE_PER_PIXEL_OF_SHADOW = 30;
/** At the top of a bounce, the shadow is further off by this share of the edge. */
const LIFTED_SHADOW_SHARE = 0.2;

/** The large text above the dice. Its height includes the space above it. */
type Banner = {
	readonly text: string;
	readonly lettering: Lettering;
	readonly top: number;
	readonly height: number;
};

/** A die's pose, and where its top left corner would be if it were not lifted. */
type PlacedDie = { readonly pose: Pose; readonly left: number; readonly top: number };

/** The colour of the banner, and of the frame round the kept die. */
function highlightColour(palette: Palette): number {
	return brightShadeOf(palette.lucky) ?? palette.tones.good;
}

/** The banner, if the scene celebrates a goal and there is room to say so. */
function bannerFor({ cheer }: Scene, canvas: Canvas, theme: Theme): Banner | undefined {
	if (!cheer?.goal) return undefined;

	const text = `${cheer.goal}!`;
	const lettering = letteringsFor(text, theme).find(
		({ width, height }) => width + 2 * TEXT_MARGIN <= canvas.width && height <= BANNER_SHARE * canvas.height,
	);
	if (!lettering) return undefined;

	const top = 2 * lettering.scale;
	return { text, lettering, top, height: top + lettering.height };
}

function drawBanner(canvas: Canvas, { text, lettering, top }: Banner, palette: Palette): void {
	const corner = { x: centredStart(canvas.width, lettering.width), y: top };
	drawLetters(canvas, text, lettering, corner, highlightColour(palette));
}

function drawConfetti(
	canvas: Canvas,
	{ toss, cheer }: Scene,
	banner: Banner | undefined,
	palette: Palette,
): void {
	if (!cheer) return;

	const scrapWidth = canvas.height >= HEIGHT_FOR_LARGE_SCRAPS ? 2 : 1;
	const count = Math.ceil((canvas.width * canvas.height) / (CONFETTI_SPARSENESS * scrapWidth ** 2));

	for (const { x, y, variant } of confettiScraps(toss, cheer, canvas, count)) {
		const isBehindBanner =
			banner !== undefined &&
			y <= banner.height + scrapWidth &&
			Math.abs(x - canvas.width / 2) < banner.lettering.width / 2 + BANNER_CLEARANCE;
		if (isBehindBanner) continue;

		const colour = palette.confetti[variant % palette.confetti.length] ?? CLEAR;
		canvas.fill(x, y, scrapWidth, scrapWidth, colour);
	}
}

/** A shadow is square under a die at rest, and rounder and further off under a die in the air. */
function drawShadow(canvas: Canvas, { pose, left, top }: PlacedDie, size: DieSize, colour: number): void {
	const span = spanOf(size);
	const { radiusShare, exponent } = pose === AT_REST ? RESTING_SHADOW : MOVING_SHADOW;
	const radius = radiusShare * span;

	const restingOffset = Math.ceil(size.edge / EDGE_PER_PIXEL_OF_SHADOW);
	const toCentre = span / 2 + restingOffset + pose.lift * LIFTED_SHADOW_SHARE * size.edge;
	const centreX = left + toCentre;
	const centreY = top + toCentre;

	for (let y = Math.floor(centreY - radius); y < centreY + radius; y++) {
		const shareOfRadius = Math.abs((y + 0.5 - centreY) / radius);
		const halfWidth = radius * Math.max(0, 1 - shareOfRadius ** exponent) ** (1 / exponent);
		const start = Math.round(centreX - halfWidth);
		const end = Math.round(centreX + halfWidth);
		canvas.fill(start, y, end - start, 1, colour);
	}
}

/** Frames a die. A table too low for the whole frame gets only a bar at each side of the die. */
function drawFrameAround(canvas: Canvas, die: PlacedDie, size: DieSize, colour: number): void {
	const left = Math.round(die.left) - FRAME_OFFSET;
	const top = Math.round(die.top) - FRAME_OFFSET;
	const length = spanOf(size) + 2 * FRAME_OFFSET;
	const right = left + length - 1;

	if (top < 0) {
		for (const x of [left, right]) canvas.fill(x, top + FRAME_OFFSET, 1, spanOf(size), colour);
		return;
	}

	// On a low table the frame's foot moves up into the die's shadow.
	const bottom = Math.min(top + length, canvas.height) - 1;

	canvas.fill(left, top, length, 1, colour);
	canvas.fill(left, bottom, length, 1, colour);
	canvas.fill(left, top, 1, length, colour);
	canvas.fill(right, top, 1, length, colour);
}

/** The largest size of die that suits the table, or else the smallest. */
function chooseDieSize(canvas: Canvas, banner: Banner | undefined): DieSize | undefined {
	const byHeight = banner
		? EDGE_BY_HEIGHT.share * (canvas.height - banner.height)
		: EDGE_BY_HEIGHT.share * canvas.height + EDGE_BY_HEIGHT.extra;
	const byWidth = EDGE_BY_WIDTH.share * canvas.width + EDGE_BY_WIDTH.extra;

	return DIE_SIZES.findLast(({ edge }) => edge <= Math.min(byHeight, byWidth)) ?? DIE_SIZES[0];
}

/** Places the dice so that they come to rest side by side, in the middle of the space below the banner. */
function placeDice(canvas: Canvas, scene: Scene, size: DieSize, bannerHeight: number): PlacedDie[] {
	const span = spanOf(size);
	const freeHeight = canvas.height - bannerHeight - span;
	// On a narrow table the gap and the two margins share the free width equally.
	const gap = Math.min(Math.round(GAP_SHARE * size.edge), Math.floor((canvas.width - 2 * span) / 3));
	const restingLeft = centredStart(canvas.width, 2 * span + gap);
	// If the free height is odd, the leftover pixel goes below the dice. It goes above if a die may be kept later,
	// because its frame will need the room, but not if that would leave no pixel below.
	const freeAbove = scene.mayKeep && freeHeight > 1 ? Math.ceil(freeHeight / 2) : Math.floor(freeHeight / 2);
	const restingTop = bannerHeight + freeAbove;

	// A pose's `across` and `down` run from -1 to 1, and are 0 at the die's resting place.
	return posesOf(scene).map((pose, index) => ({
		pose,
		left: restingLeft + index * (span + gap) + pose.across * TRAVEL_SHARE * canvas.width,
		top: restingTop + (pose.down * freeHeight) / 2,
	}));
}

function drawDice(canvas: Canvas, scene: Scene, banner: Banner | undefined, palette: Palette): void {
	const size = chooseDieSize(canvas, banner);
	if (!size) return;

	const bannerHeight = banner?.height ?? 0;
	const dice = placeDice(canvas, scene, size, bannerHeight);
	const paint = scene.cheer ? palette.lucky : palette.thrown;
	const freeHeight = canvas.height - bannerHeight - spanOf(size);
	const highestBounce = Math.max(BOUNCE_HEIGHT.least, BOUNCE_HEIGHT.share * freeHeight);

	if (palette.shadow !== CLEAR) {
		for (const die of dice) drawShadow(canvas, die, size, palette.shadow);
	}

	for (const [index, die] of dice.entries()) {
		if (index === scene.kept) drawFrameAround(canvas, die, size, highlightColour(palette));

		const face = scene.dice[index] ?? 1;
		const top = die.top - die.pose.lift * highestBounce;
		drawCube(canvas, { face, size, left: die.left, top, paint, rotation: die.pose.rotation });
	}
}

/** Draws a scene in pixels. */
export function pixelTableLines(scene: Scene, size: Size, theme: Theme): string[] {
	const palette = paletteOf(theme);
	const canvas = new Canvas(size, scene.lost ? palette.clothAfterLoss : palette.cloth);
	const banner = bannerFor(scene, canvas, theme);

	drawConfetti(canvas, scene, banner, palette);
	if (banner) drawBanner(canvas, banner, palette);
	drawDice(canvas, scene, banner, palette);
	return canvas.lines(theme);
}
