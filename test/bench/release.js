import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENTER, LEFT } from '../support/keys.js';
import { CLI, ROOT, scratch } from '../support/program.js';
import { launch, MENU_SHOWN } from '../support/terminal.js';
import { inTurns, row, timeNode } from './measure.js';
import { firstFrame, written } from './screen.js';
import { bundleLoops } from './search.js';

const RELEASE = '6d84d7c';
const TRIALS = 'simulate sequence 123456 --trials 100000 --seed fig';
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
	const challenge = (cli) => () => opening(cli, env, [['t', 'What each throw pays']]);
	const [then, now, calendar] = await inTurns(9, [
		challenge(release),
		challenge(CLI),
		// The arrow keeps Enter from being taken for the end of a typed r.
		() =>
			opening(CLI, env, [
				['r', 'Calendar'],
				[LEFT + ENTER, 'Daily scores'],
			]),
	]);
	return [
		await beside('First frame', 31, (cli) => firstFrame({}, cli)),
		await beside('First frame, ten years of runs', 31, (cli) => firstFrame(env, cli)),
		row('Challenge, ten years of runs', 'ms', now, ['the release', then], { most: 1.25 }),
		row('Calendar, ten years of runs', 'ms', calendar, ["release's challenge", then], { most: 1.25 }),
		await beside('Six-face trials', 15, (cli) => timeNode([cli, ...TRIALS.split(' ')])),
		await beside('fair, list of 30M rows', 21, fair('3\n1\n4\n6\n5\n2\n'.repeat(5_000_000))),
		await beside(
			'fair, table of 1M rows',
			9,
			fair(`who,red,blue\n${'Ann,3,1\nBo,4,6\nAnn,5,2\nBo,2,4\n'.repeat(250_000)}`),
		),
	];
}
