import type { Dice } from '../../core/rules/two-dice.ts';
import type { Cheer } from './confetti.ts';
import { facesAlong, oppositeFace } from './cube.ts';
import type { ShownFace } from './die-forms.ts';
import { AT_REST, type Pose, posesAt, type Toss } from './flight.ts';

/** What is on the dice table at one moment of an animated throw of two dice. */
export type Scene = {
	/** The faces that the left and the right die show once they are at rest. */
	readonly dice: Dice;
	/** A seed and an index, which decide how the dice fly. */
	readonly toss: Toss;
	/** Runs from 0 to 1 through the throw. */
	readonly progress: number;
	/** In a reroll, the index of the die that is kept. That die stays still, and is marked. */
	readonly kept?: number;
	/** Whether a die may come to be kept. The dice then leave room for its mark, so that they do not move when it comes. */
	readonly mayKeep?: boolean;
	/** Present while a win is being celebrated. */
	readonly cheer?: Cheer;
	/** Whether the throw lost the whole run, which is one play of the challenge. */
	readonly lost?: boolean;
};

/** The poses of the left and the right die. A pose is where a die is and how it is turned. */
export function posesOf({ toss, progress, kept }: Scene): Pose[] {
	if (progress >= 1) return [AT_REST, AT_REST];

	const poses = posesAt(toss, progress);
	if (kept === undefined) return poses;

	return poses.map((pose, die) => {
		if (die === kept) return AT_REST;

		// The rerolled die comes in from its own side, so that it does not cross the kept die.
		const side = die === 0 ? -1 : 1;
		return { ...pose, across: side * Math.abs(pose.across) };
	});
}

/** The face that is turned most towards the viewer. */
function faceInView(restingFace: number, { rotation }: Pose): number {
	// The rotation gives the direction of each of the die's three axes, in which z points at the viewer.
	const towardsViewer = rotation.map(([, , z]) => z);
	const alignments = towardsViewer.map(Math.abs);
	const axis = alignments.indexOf(Math.max(...alignments));

	const face = facesAlong(restingFace)[axis] ?? restingFace;
	const pointsAtViewer = (towardsViewer[axis] ?? 0) > 0;
	return pointsAtViewer ? face : oppositeFace(face);
}

/** How one of the scene's dice looks in a picture that cannot rotate it: a single face, highlighted if it won or is kept. */
export function flatViewOf(
	scene: Scene,
	dieIndex: number,
	pose: Pose,
): ShownFace & { readonly face: number } {
	return {
		face: faceInView(scene.dice[dieIndex] ?? 1, pose),
		lit: scene.cheer !== undefined || dieIndex === scene.kept,
	};
}
