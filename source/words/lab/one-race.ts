import type { OneRace } from '../../core/simulation/one-race.ts';
import { patternText, spaced } from '../dice.ts';
import { counted, number } from '../format.ts';
import { unitsOf } from './units.ts';

const SAID_ROLLS = 20;

/** Says how far a race has got, or how it ended. */
export function raceStanding({ rolls, winner }: OneRace, left: number, spoken = false): string {
	const { one, many } = unitsOf(winner);
	if (left > 0) return `${counted(rolls - left, one, many)}, and neither has come yet.`;
	return `${patternText(winner, spoken)} came first, at ${one} ${number(rolls)}.`;
}

/** One race as a line of text, to show what the trials count. */
export function oneRaceLine(race: OneRace, spoken: boolean): string {
	const tail = race.tail.slice(-SAID_ROLLS);
	const shown = spoken ? spaced(tail) : [...tail].join(' ');
	return `One race ${tail.length < race.rolls ? 'ended' : 'went'} ${shown}: ${raceStanding(race, 0, spoken)}`;
}
