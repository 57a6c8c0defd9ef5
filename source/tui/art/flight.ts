import { generatorFor, nextWord } from '../../core/dice/generator.ts';
import { type Rotation, SQUARE_ON, turned, type Vector } from './rotation.ts';

/** Which throw of which seed. It decides how the dice fly, and never what they show. */
export type Toss = { readonly seed: string; readonly index: number };

/** A die in flight: the share of its run still to go, sideways and down, and its height, each from -1 to 1. */
export type Pose = {
	readonly across: number;
	readonly down: number;
	readonly lift: number;
	readonly rotation: Rotation;
};

export const AT_REST: Pose = { across: 0, down: 0, lift: 0, rotation: SQUARE_ON };

/** The share of a die's time that each bounce ends at. A bounce's height goes as its time squared. */
const BOUNCES = [-0.2, 0.26, 0.58, 0.8, 0.94];
/** When in the throw the leading die and the one behind it come to rest. */
const LANDINGS = [0.72, 0.97];

/** An endless run of numbers from 0 to 1, the same each time for a throw and a use. */
export function chancesFor({ seed, index }: Toss, use: string): () => number {
	const generator = generatorFor(seed, use, index);
	return () => nextWord(generator) / 2 ** 32;
}

function liftAt(time: number): number {
	const index = BOUNCES.findIndex((end) => time < end);
	const [start = 0, end = 0] = index > 0 ? BOUNCES.slice(index - 1) : [];
	return end > start ? (4 * (time - start) * (end - time)) / 0.46 ** 2 : 0;
}

/**
 * Where the two dice are, some way through a throw. They come in from one side, and the leading die
 * stops first, so the other never runs through it.
 */
export function posesAt(toss: Toss, progress: number): Pose[] {
	const next = chancesFor(toss, 'tumble');
	const side = next() < 0.5 ? -1 : 1;
	return [0, 1].map((die) => {
		const leads = side < 0 === (die === 1);
		const time = Math.min(1, progress / (LANDINGS[leads ? 0 : 1] ?? 1));
		const drift = 2 * next() - 1;
		const rolling: Vector = [next() - 0.5, side, 0.6 * (next() - 0.5)];
		const spinning: Vector = [next() < 0.5 ? -1 : 1, next() - 0.5, 2 * next() - 1];
		const [roll, spin] = [5 + 3 * next(), 2.5 + 2.5 * next()];
		const left = 1 - time;
		if (left === 0) return AT_REST;
		return {
			across: side * left ** 2.4,
			down: drift * left ** 1.5,
			lift: liftAt(time),
			rotation: turned(turned(SQUARE_ON, spinning, spin * left ** 1.3), rolling, roll * left ** 1.7),
		};
	});
}
