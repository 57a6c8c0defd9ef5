import { readFileSync } from 'node:fs';

/** Our process group and the terminal's. Node has no call for the second, so the system is asked by name. */
function groups(): (string | undefined)[] {
	if (process.platform === 'linux') {
		// The fields after the program's name are its state, parent, group, session, terminal and the terminal's group.
		const [, , own, , , terminal] = readFileSync('/proc/self/stat', 'utf8')
			.replace(/^.*\) /s, '')
			.split(' ');
		return [own, terminal];
	}
	// An import of this would slow every start.
	const { spawnSync } = process.getBuiltinModule('node:child_process');
	const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)], {
		encoding: 'utf8',
	});
	return stdout.trim().split(/\s+/);
}

/** Whether this is a background job, which the system would stop for touching the terminal. */
export function isInBackground(): boolean {
	if (process.platform === 'win32') return false;
	try {
		const [own, terminal] = groups();
		return Number(terminal) > 0 && own !== terminal;
	} catch {
		return false;
	}
}
