import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT, scratch } from '../support/program.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';
import { inTurns, row, timeNode } from './measure.js';
import { firstFrame, openGame, written } from './screen.js';
import { bundleLoops } from './search.js';

const RELEASE = '2119f30';
const TRIALS = 'simulate sequence 123456 --trials 100000 --seed fig';
const SEARCH = 'sequence 123456123456 --seed h --threads 1';
const NO_WORSE = 1.1;

function buildRelease() {
	const folder = scratch();
	execSync(`git archive ${RELEASE} | tar -xC "${folder}"`, { cwd: ROOT });
	execSync('node scripts/prepare.js', { cwd: folder, stdio: 'ignore' });
	return join(folder, 'dist', 'cli.js');
}

function fileOf(name, text) {
	const path = join(scratch(), name);
	writeFileSync(path, text);
	return path;
}

/** How many milliseconds pass from the first frame until some keys, each pressed once the last has shown, show their text. */
async function opening(cli, env, steps) {
	const terminal = launch('', { cli, env });
	const start = await written(terminal, MENU_SHOWN);
	for (const [keys, shown] of steps) await terminal.press(keys, shown);
	const took = performance.now() - start;
	terminal.close();
	await terminal.ended();
	return took;
}

/** The processor time of a frame of tumbling dice, with the two programs throwing in turns. */
async function frameCost(release) {
	const games = [await openGame({ cli: CLI }), await openGame({ cli: release })];
	const costs = games.map((game) => async () => (await game.roll()).cost);
	const [now, then] = await inTurns(15, costs);
	for (const { terminal } of games) terminal.close();
	return row('Cost of a frame, 80x24', 'ms', now, ['the release', then], { most: NO_WORSE });
}

/** What must not get slower, beside the last release. */
export async function measureRelease() {
	const release = buildRelease();
	const { dailyHistory } = await import(await bundleLoops());
	const env = { LUCKY_DICE_HOME: join(fileOf('history.jsonl', dailyHistory(3653)), '..') };
	const beside = async (name, rounds, measure) => {
		const [now, then] = await inTurns(
			rounds,
			[CLI, release].map((cli) => () => measure(cli)),
		);
		return row(name, 'ms', now, ['the release', then], { most: NO_WORSE });
	};
	const fair = (text) => {
		const path = fileOf('rolls.csv', text);
		return (cli) => timeNode([cli, 'fair', path]);
	};
	const challenge = (cli) => opening(cli, env, [['t', /Start|Play Classic/]]);
	return [
		await beside('Search, one thread', 15, (cli) => timeNode([cli, ...SEARCH.split(' ')])),
		await beside('First frame', 31, (cli) => firstFrame({}, cli)),
		await beside('First frame, ten years of runs', 31, (cli) => firstFrame(env, cli)),
		await frameCost(release),
		await beside('Challenge, ten years of runs', 9, challenge),
		await beside('Six-face trials', 15, (cli) => timeNode([cli, ...TRIALS.split(' ')])),
		await beside('fair, list of 30M rows', 21, fair('3\n1\n4\n6\n5\n2\n'.repeat(5_000_000))),
		await beside(
			'fair, table of 1M rows',
			21,
			fair(`who,red,blue\n${'Ann,3,1\nBo,4,6\nAnn,5,2\nBo,2,4\n'.repeat(250_000)}`),
		),
	];
}
