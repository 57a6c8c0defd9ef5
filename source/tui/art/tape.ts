import { matchedFaces } from '../../core/rules/sequence.ts';
import { styled, type Theme } from '../theme.ts';
import { CHIP, type DieForm, diceOfPattern, drawRows, formsOf } from './dice-row.ts';
import type { Size } from './grid.ts';

/** More faces than any tape can show. */
export const TAPE_FACES = 128;

/** Draws the last rolls, newest on the right. Those that begin the pattern are lit, and have a rule under them. */
export function tapeLines(rolls: string, pattern: string, size: Size, theme: Theme): string[] {
	const slotsOf = ({ width, gap }: DieForm) => Math.floor((size.width + gap) / width);
	// Enough dice to see most of the pattern go by, and no more than a glance can take in.
	const wanted = Math.min(8, Math.max(6, pattern.length));
	const form = formsOf(theme).find((each) => each.height < size.height && slotsOf(each) >= wanted) ?? CHIP;
	const slots = Math.min(TAPE_FACES, slotsOf(form));
	const matched = Math.min(slots, matchedFaces(rolls, pattern));
	const dice = diceOfPattern(rolls.slice(-slots).padStart(slots, '0')).map((die, at) => ({
		...die,
		lit: at >= slots - matched,
	}));
	const left = ((size.width + form.gap - slots * form.width) >> 1) + (slots - matched) * form.width;
	const rule = theme.glyphs.baseline.repeat(Math.max(0, matched * form.width - form.gap));
	return [
		...drawRows([dice], form, { ...size, height: form.height }, theme),
		' '.repeat(left) + styled(rule, theme.code.good),
	];
}
