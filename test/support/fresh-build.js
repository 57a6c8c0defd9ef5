import { execFileSync } from 'node:child_process';
import { ROOT } from './program.js';

/** Rebuilds the program if it is stale, before the first run of the tests and before each rerun. */
export default function keepBuildFresh(project) {
	const prepare = () =>
		execFileSync(process.execPath, ['scripts/prepare.js'], { cwd: ROOT, stdio: 'inherit' });
	prepare();
	project.onTestsRerun(prepare);
}
