import { diceRows, type Shown } from '../art/dice-row.ts';
import { largeText } from '../art/lettering.ts';
import type { Tone } from '../theme.ts';
import { Picture, type Sizing } from './picture.tsx';

/** Dice at rest, as large as their room. */
export function DiceRow({ dice, ...sizing }: Sizing & { dice: readonly Shown[] }) {
	return <Picture {...sizing} draw={(size, theme) => diceRows(dice, size, theme)} />;
}

type LargeProps = Sizing & { readonly tone?: Tone; readonly longest?: string; readonly children: string };

/** A figure in large letters. One that runs keeps to the size at which `longest` would fit. */
export function Large({ children, longest = '', tone = 'accent', ...sizing }: LargeProps) {
	return <Picture {...sizing} draw={(size, theme) => largeText(children, longest, tone, size, theme)} />;
}
