import { facesAt } from '../dice/faces.ts';
import { isCoins } from '../rules/sequence.ts';
import { exactRolls, type RaceExperiment } from './experiment.ts';
/** How one race ended: after how many rolls, and the last of them. */
export type OneRace = { readonly rolls: number; readonly tail: string; readonly winner: string };

/** All the rolls of a race are held at once, which is quick up to this mean length. */
const LONGEST_MEAN = 2e6;
const TAIL = 80;

/** Whether a race is short enough for one to be shown. */
export function canShow(race: RaceExperiment): boolean {
	return exactRolls(race) <= LONGEST_MEAN;
}

/** Runs one numbered race to be watched, apart from the trials. For a coin, the faces 1 to 3 are heads. */
export function oneRace({ first, second }: RaceExperiment, seed: string, index: number): OneRace {
	const end = new RegExp(`${first}|${second}`);
	for (let count = TAIL; ; count *= 2) {
		const faces = facesAt(`${index} ${seed}`, 0, count);
		const shown = isCoins(first) ? faces.replace(/[1-3]/g, 'H').replace(/\d/g, 'T') : faces;
		// Neither pattern holds the other, so the first to begin is the first to end.
		const { 0: winner, index: at = 0 } = end.exec(shown) ?? {};
		if (!winner) continue;
		const rolls = at + winner.length;
		return { rolls, winner, tail: shown.slice(Math.max(0, rolls - TAIL), rolls) };
	}
}
