import { chancesFor, type Toss } from './flight.ts';
import type { Size } from './grid.ts';

/** A celebration under way. One for a goal is larger, and names the amount. */
export type Cheer = { readonly progress: number; readonly goal?: string };

/** One scrap: where it is, and a number to pick its colour by. */
export type Scrap = { readonly x: number; readonly y: number; readonly kind: number };

/** Scraps that burst from the middle of the table, slow down, and stay where they fall. */
export function confetti(
	toss: Toss,
	{ progress, goal }: Cheer,
	{ width, height }: Size,
	count: number,
): Scrap[] {
	const next = chancesFor(toss, 'confetti');
	return Array.from({ length: goal ? 3 * count : count }, (_, kind) => {
		// A goal's scraps come in waves.
		const delay = goal ? 0.25 * (kind % 3) : 0;
		const time = Math.min(1, (progress - delay) / (goal ? 0.5 : 1));
		const [x, y, arc] = [next() - 0.5, next() - 0.5, next()];
		const flown = 1 - (1 - time) ** 3;
		const lift = 0.35 * arc * Math.sin(Math.PI * time);
		const place = {
			x: Math.floor(width * (0.5 + x * flown)),
			y: Math.floor(height * (0.5 + y * flown - lift)),
		};
		return time > 0 ? [{ ...place, kind: (kind / 3) | 0 }] : [];
	}).flat();
}
