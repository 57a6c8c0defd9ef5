import type { Dice } from '../../core/rules/lucky.ts';
import type { Toss } from '../art/flight.ts';
import { sceneLines } from '../art/table.ts';
import { useAnimation } from '../terminal/timing.ts';
import { useTheme } from '../theme.ts';
import { Picture, type Sizing } from './picture.tsx';

export const TUMBLE_MS = 780;
export const BEFORE_FIRST_THROW: Dice = [5, 2];
const CHEER_MS = { win: 700, goal: 1800 };

/** A throw to show: tumbling for so many milliseconds, or at rest and perhaps celebrated. */
export type ShownThrow = {
	readonly dice: Dice;
	readonly toss: Toss;
	readonly tumbleMs?: number;
	/** The die that stays on the table while the other is thrown again. */
	readonly kept?: number;
	readonly won?: boolean;
	/** The goal that it reached, as it is written. */
	readonly goal?: string;
};

/** The table and its two dice. It runs its own frames, so nothing else is drawn again while they move. */
export function DicePanel({ shown, ...sizing }: Sizing & { shown: ShownThrow }) {
	const { animate } = useTheme();
	const { dice, toss, tumbleMs, kept, won, goal } = shown;
	const name = `${toss.index} ${toss.seed}`;
	const tumble = useAnimation(tumbleMs ? name : undefined, tumbleMs ?? 0);
	const cheering = won && !tumbleMs;
	const cheered = useAnimation(cheering && animate ? name : undefined, goal ? CHEER_MS.goal : CHEER_MS.win);
	const scene = {
		dice,
		toss,
		kept,
		progress: tumble,
		cheer: cheering ? { progress: cheered, goal } : undefined,
	};
	return <Picture {...sizing} draw={(size, theme) => sceneLines(scene, size, theme)} />;
}
