import { Box } from 'ink';
import type { Dice } from '../../core/rules/two-dice.ts';
import type { Scene } from '../art/scene.ts';
import { sceneLines } from '../art/table.ts';
import { useAnimation } from '../terminal/timing.ts';
import { useTheme } from '../theme.ts';
import { Picture, type Sizing } from './picture.tsx';

/** A throw of two dice, and how to animate it. Its `toss` is a seed and an index, which decide how the dice fly. */
export type ShownThrow = Omit<Scene, 'progress' | 'cheer'> & {
	/** How long the dice tumble, in milliseconds. It is absent once they are at rest. */
	readonly tumbleMs?: number;
	/** Whether the throw won, and so is celebrated once the dice are at rest. */
	readonly won?: boolean;
	/** The cash goal that the throw reached, such as `$200`. A goal is celebrated for longer. */
	readonly goal?: string;
};

/** How long a throw usually tumbles. */
export const TUMBLE_MS = 780;

/** The faces that lie on the table before the first throw. */
export const BEFORE_FIRST_THROW: Dice = [5, 2];

const WIN_CHEER_MS = 700;
const GOAL_CHEER_MS = 1800;

const MIN_CLOTH_WIDTH = 22;
const CLOTH_COLUMNS_PER_ROW = 4;

/** The gaming table and its two dice. It runs its own animation, so that no other component renders while they move. */
export function DicePanel({ shown, ...sizing }: Sizing & { shown: ShownThrow }) {
	const { animate } = useTheme();
	const { toss, tumbleMs, won, goal } = shown;
	const isTumbling = Boolean(tumbleMs);
	const isCheering = won && !isTumbling;

	// An animation starts again whenever its key changes, and does not run while its key is undefined.
	// Its progress goes from 0 to 1, and is 1 while it does not run.
	const throwKey = `${toss.index} ${toss.seed}`;
	const tumbleKey = isTumbling ? throwKey : undefined;
	const cheerKey = isCheering && animate ? throwKey : undefined;
	const tumbleProgress = useAnimation(tumbleKey, tumbleMs ?? 0);
	const cheerProgress = useAnimation(cheerKey, goal ? GOAL_CHEER_MS : WIN_CHEER_MS);

	const cheer = isCheering ? { progress: cheerProgress, goal } : undefined;
	const scene = { ...shown, progress: tumbleProgress, cheer };
	return <Picture {...sizing} draw={(size, theme) => sceneLines(scene, size, theme)} />;
}

/** Two dice from an earlier throw, at rest on a small piece of the table's cloth. */
export function ThrownDice({ dice, height }: { dice: Dice; height: number }) {
	// A toss seeds the animation of a throw. These dice are not animated, so any toss will do.
	const scene = { dice, toss: { seed: '', index: 0 }, progress: 1 };
	const width = Math.max(MIN_CLOTH_WIDTH, CLOTH_COLUMNS_PER_ROW * height);

	return (
		<Box flexShrink={0} justifyContent="center">
			<Picture width={width} height={height} draw={(size, theme) => sceneLines(scene, size, theme)} />
		</Box>
	);
}
