import type { Experiment } from '../core/lab/experiment.ts';
import type { Batch } from '../core/lab/trials.ts';

const HEADERS = { sequence: 'trial,rolls', race: 'trial,rolls,winner', game: 'trial,rolls,reachedGoal' };

/** How a row ends for a miss and for a hit. */
function endings(experiment: Experiment): [string, string] {
	if (experiment.kind === 'race') return [`,${experiment.second}\n`, `,${experiment.first}\n`];
	return experiment.kind === 'game' ? [',0\n', ',1\n'] : ['\n', '\n'];
}

/** Writes trials as CSV under a header, a batch to a piece. */
export async function* csvChunks(batches: AsyncIterable<Batch>): AsyncGenerator<string> {
	let trial = 0;
	for await (const { experiment, rolls, hits } of batches) {
		const [miss, hit] = endings(experiment);
		let rows = trial === 0 ? `${HEADERS[experiment.kind]}\n` : '';
		for (let index = 0; index < rolls.length; index++) {
			rows += `${++trial},${rolls[index]}${hits[index] ? hit : miss}`;
		}
		yield rows;
	}
}
