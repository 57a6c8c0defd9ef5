/**
 * How two thrown dice move. Nothing is simulated: each die follows curves that are picked at random and end at its
 * resting place, so any moment of a throw can be worked out directly.
 */
import { generatorFor, nextWord } from '../../core/dice/generator.ts';
import { type Rotation, rotated, SQUARE_ON, type Vector } from './rotation.ts';

/** Which throw of which seed this is. It decides how the dice fly, and never what they show. */
export type Toss = { readonly seed: string; readonly index: number };

/** Where a die is, compared with its resting place. Distances are shares of the furthest that a die can be. */
export type Pose = {
	/** From -1, far to the left, to 1, far to the right. */
	readonly across: number;
	/** From -1, at the top of the table, to 1, at the bottom. */
	readonly down: number;
	/** The height above the table, from 0 to 1. */
	readonly lift: number;
	readonly rotation: Rotation;
};

export const AT_REST: Pose = { across: 0, down: 0, lift: 0, rotation: SQUARE_ON };

/** When a die is in the air, as shares of its time in motion. It is already airborne when the throw begins. */
const BOUNCES = [
	{ start: -0.2, end: 0.26 },
	{ start: 0.26, end: 0.58 },
	{ start: 0.58, end: 0.8 },
	{ start: 0.8, end: 0.94 },
];
/** The duration of the first of `BOUNCES`. */
const LONGEST_BOUNCE = 0.46;

/** When each die comes to rest, as a share of the throw. */
const STOP_TIME = { leading: 0.72, trailing: 0.97 };

/** Each motion dies away as this power of the time that remains. A higher power settles sooner. */
const EASING = { across: 2.4, down: 1.5, roll: 1.7, spin: 1.3 };

/** The angles that a die turns through in all, in radians: the least, and the most that chance adds. */
const ROLL_ANGLE = { least: 5, spread: 3 };
const SPIN_ANGLE = { least: 2.5, spread: 2.5 };
/** How far the axis of rolling may lean out of the table's plane. */
const ROLL_LEAN = 0.6;

/** The generator gives random "words" of 32 bits. */
const RANDOM_WORD_VALUES = 2 ** 32;

/** Makes a source of random numbers from 0 to 1, which gives the same numbers each time for a throw and a purpose. */
export function randomNumbersFor({ seed, index }: Toss, purpose: string): () => number {
	const generator = generatorFor(seed, purpose, index);
	return () => nextWord(generator) / RANDOM_WORD_VALUES;
}

/** Each bounce is a parabola whose height goes as the square of its duration. The longest reaches 1. */
function liftAt(time: number): number {
	const bounce = BOUNCES.find(({ start, end }) => start <= time && time < end);
	if (!bounce) return 0;
	return (4 * (time - bounce.start) * (bounce.end - time)) / LONGEST_BOUNCE ** 2;
}

/** What chance decides about one die's flight. The die rolls the way it travels, and spins about a second axis. */
type Path = {
	/** The pose's `across` and `down` when the throw begins. */
	readonly startAcross: number;
	readonly startDown: number;
	readonly rollAxis: Vector;
	readonly spinAxis: Vector;
	readonly rollAngle: number;
	readonly spinAngle: number;
};

function randomSign(random: () => number): number {
	return random() < 0.5 ? -1 : 1;
}

/** `side` is where the die comes in: -1 for the left, and 1 for the right. */
function randomPath(random: () => number, side: number): Path {
	return {
		startAcross: side,
		startDown: 2 * random() - 1,
		rollAxis: [random() - 0.5, side, ROLL_LEAN * (random() - 0.5)],
		spinAxis: [randomSign(random), random() - 0.5, 2 * random() - 1],
		rollAngle: ROLL_ANGLE.least + ROLL_ANGLE.spread * random(),
		spinAngle: SPIN_ANGLE.least + SPIN_ANGLE.spread * random(),
	};
}

/** A die's pose at a time that runs from 0 to 1 while it moves. */
function poseOnPath(path: Path, time: number): Pose {
	if (time >= 1) return AT_REST;

	// The die is turned away from its resting rotation by the angles that it has yet to turn through.
	const remaining = 1 - time;
	const spun = rotated(SQUARE_ON, path.spinAxis, path.spinAngle * remaining ** EASING.spin);
	return {
		across: path.startAcross * remaining ** EASING.across,
		down: path.startDown * remaining ** EASING.down,
		lift: liftAt(time),
		rotation: rotated(spun, path.rollAxis, path.rollAngle * remaining ** EASING.roll),
	};
}

/**
 * The poses of the left die and the right die, as a throw's progress runs from 0 to 1. Both come in from one side,
 * and the leading die stops first, so the other never runs through it.
 */
export function posesAt(toss: Toss, progress: number): Pose[] {
	const random = randomNumbersFor(toss, 'tumble');
	const side = randomSign(random);
	const comesFromLeft = side < 0;
	const leadingDie = comesFromLeft ? 1 : 0;

	return [0, 1].map((die) => {
		const stopTime = die === leadingDie ? STOP_TIME.leading : STOP_TIME.trailing;
		return poseOnPath(randomPath(random, side), progress / stopTime);
	});
}
