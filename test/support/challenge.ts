import fc from 'fast-check';
import { newRun, withMove } from '../../source/core/challenge/run.ts';
import { CLASSIC } from '../../source/core/challenge/tables.ts';
import { STAKES } from '../../source/core/rules/lucky.ts';

/** Plays a seed to its end, asking a function for each move. */
export function playOut(seed, choose, table = CLASSIC) {
	let run = newRun(seed, table);
	while (!run.ending) run = withMove(run, choose(run));
	return run;
}

/** Finished runs of any seed on a table, played at random. */
export function anyRunOn(table) {
	const choices = fc.array(fc.nat(9), { minLength: 24, maxLength: 24 });
	return fc.tuple(fc.stringMatching(/^[a-z0-9]{1,8}$/), choices).map(([seed, picks]) => {
		function choose({ moves, miss }) {
			const options = miss ? ['reroll', 'pass'] : STAKES;
			return options[picks[moves.length] % options.length];
		}
		return playOut(seed, choose, table);
	});
}

/** Finished runs of any seed on the classic table. */
export const anyRun = anyRunOn(CLASSIC);

/** A run's moves as answers in line mode. */
export function answersFor(moves) {
	return moves.map((move) => ({ reroll: 'y\n', pass: 'n\n' })[move] ?? `$${move}\ny\n`).join('');
}
