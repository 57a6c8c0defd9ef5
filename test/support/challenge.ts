import fc from 'fast-check';
import { newRun, withMove } from '../../source/core/challenge/run.ts';
import { STAKES } from '../../source/core/rules/lucky.ts';

/** Plays a seed to its end, asking a function for each move. */
export function playOut(seed, choose) {
	let run = newRun(seed);
	while (!run.ending) run = withMove(run, choose(run));
	return run;
}

/** Finished runs of any seed, played at random. */
export const anyRun = fc
	.tuple(fc.stringMatching(/^[a-z0-9]{1,8}$/), fc.array(fc.nat(9), { minLength: 24, maxLength: 24 }))
	.map(([seed, picks]) =>
		playOut(seed, ({ moves, miss }) =>
			miss ? ['reroll', 'pass'][picks[moves.length] % 2] : STAKES[picks[moves.length] % 5],
		),
	);

/** A run's moves as answers in line mode. */
export function answersFor(moves) {
	return moves.map((move) => ({ reroll: 'y\n', pass: 'n\n' })[move] ?? `$${move}\ny\n`).join('');
}
