import { randomNumbersFor, type Toss } from './flight.ts';
import type { Coordinates, Size } from './geometry.ts';

/** A celebration of a win, part of the way through. */
export type Cheer = {
	/** Runs from 0 to 1. */
	readonly progress: number;
	/** The amount to announce, if the win reached a goal. The celebration is then larger. */
	readonly goal?: string;
};

/** One scrap of confetti. `variant` is a whole number of any size, by which to pick its colour. */
export type ConfettiScrap = Coordinates & { readonly variant: number };

/** A goal's confetti comes in several waves. Their delay and duration are shares of the whole celebration. */
const GOAL_WAVES = 3;
const WAVE_DELAY = 0.25;
const WAVE_DURATION = 0.5;

/** How high a scrap may arc above its straight path, as a share of the table's height. */
const HIGHEST_ARC = 0.35;

/** How far a scrap is through its own flight. It is 1 once the scrap has landed, and 0 or less before it starts. */
function shareOfFlight(index: number, { progress, goal }: Cheer): number {
	if (!goal) return Math.min(1, progress);

	const delay = WAVE_DELAY * (index % GOAL_WAVES);
	return Math.min(1, (progress - delay) / WAVE_DURATION);
}

/**
 * Places scraps that burst from the middle of the dice table, slow down, and stay where they fall. `toss` identifies
 * the winning throw, and seeds the random numbers, so that they are the same in every frame.
 */
export function confettiScraps(
	toss: Toss,
	cheer: Cheer,
	table: Size,
	scrapsPerWave: number,
): ConfettiScrap[] {
	const random = randomNumbersFor(toss, 'confetti');
	const count = cheer.goal ? GOAL_WAVES * scrapsPerWave : scrapsPerWave;
	const scraps: ConfettiScrap[] = [];

	for (let index = 0; index < count; index++) {
		// A scrap that has not started still takes its random numbers, so each keeps its path from frame to frame.
		const landingAcross = random() - 0.5;
		const landingDown = random() - 0.5;
		const arcHeight = HIGHEST_ARC * random();

		const flown = shareOfFlight(index, cheer);
		if (flown <= 0) continue;

		// The easing is cubic: fast at first, and slowing to a stop.
		const travelled = 1 - (1 - flown) ** 3;
		const lift = arcHeight * Math.sin(Math.PI * flown);
		scraps.push({
			x: Math.floor(table.width * (0.5 + landingAcross * travelled)),
			y: Math.floor(table.height * (0.5 + landingDown * travelled - lift)),
			// Dividing by the number of waves gives every wave all the colours.
			variant: Math.floor(index / GOAL_WAVES),
		});
	}
	return scraps;
}
