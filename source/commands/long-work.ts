import { longWait, QUICK_WORK, type Runner } from '../core/simulation/job.ts';
import { waitWarning } from '../words/lab/explain.ts';
import { remark } from './context.ts';

/** Says how long work should take before it starts, if that is long. */
export function warnIfLong(runner: Runner, work: number): void {
	const seconds = work > QUICK_WORK ? longWait(work, runner.measureSpeed()) : undefined;
	if (seconds !== undefined) remark(waitWarning(seconds, 'Ctrl+C', true));
}
