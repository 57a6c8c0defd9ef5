import { Box } from 'ink';
import type { Dice } from '../../core/rules/lucky.ts';
import { type Scene, sceneLines } from '../art/table.ts';
import { useAnimation } from '../terminal/timing.ts';
import { useTheme } from '../theme.ts';
import { Picture, type Sizing } from './picture.tsx';

export const TUMBLE_MS = 780;
export const BEFORE_FIRST_THROW: Dice = [5, 2];
const CHEER_MS = { win: 700, goal: 1800 };

/** A throw to show: tumbling for so many milliseconds, or at rest and perhaps celebrated. */
export type ShownThrow = Omit<Scene, 'progress' | 'cheer'> & {
	readonly tumbleMs?: number;
	readonly won?: boolean;
	/** The goal that it reached, as it is written. */
	readonly goal?: string;
};

/** The table and its two dice. It runs its own frames, so nothing else is drawn again while they move. */
export function DicePanel({ shown, ...sizing }: Sizing & { shown: ShownThrow }) {
	const { animate } = useTheme();
	const { toss, tumbleMs, won, goal } = shown;
	const name = `${toss.index} ${toss.seed}`;
	const tumble = useAnimation(tumbleMs ? name : undefined, tumbleMs ?? 0);
	const cheering = won && !tumbleMs;
	const cheered = useAnimation(cheering && animate ? name : undefined, goal ? CHEER_MS.goal : CHEER_MS.win);
	const scene = { ...shown, progress: tumble, cheer: cheering ? { progress: cheered, goal } : undefined };
	return <Picture {...sizing} draw={(size, theme) => sceneLines(scene, size, theme)} />;
}

/** Dice that were thrown earlier, on a piece of the table's cloth. */
export function ThrownDice({ dice, height }: { dice: Dice; height: number }) {
	const scene = { dice, toss: { seed: '', index: 0 }, progress: 1 };
	return (
		<Box flexShrink={0} justifyContent="center">
			<Picture
				width={Math.max(22, 4 * height)}
				height={height}
				draw={(size, theme) => sceneLines(scene, size, theme)}
			/>
		</Box>
	);
}
