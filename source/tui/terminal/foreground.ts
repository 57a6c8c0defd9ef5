/**
 * Tells whether the shell has put this process in the background. A terminal has one foreground process group, and
 * every other group is in the background. Node cannot ask which group that is, so it is read from the system.
 */
import { readFileSync } from 'node:fs';

/** The ids of this process's group and of the terminal's foreground group. With no terminal, the second is 0 or less. */
type ProcessGroups = { readonly own?: string; readonly foreground?: string };

function groupsFromProc(): ProcessGroups {
	// The program's name comes in brackets, and may itself hold spaces and brackets.
	const afterName = readFileSync('/proc/self/stat', 'utf8').replace(/^.*\) /s, '');
	const [_state, _parent, own, _session, _terminal, foreground] = afterName.split(' ');
	return { own, foreground };
}

function groupsFromPs(): ProcessGroups {
	// An ordinary import of this module would slow every start.
	const { spawnSync } = process.getBuiltinModule('node:child_process');
	const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)], {
		encoding: 'utf8',
	});
	const [own, foreground] = stdout.trim().split(/\s+/);
	return { own, foreground };
}

/** Whether this process is in the background, where the system would stop it for touching the terminal. */
export function isInBackground(): boolean {
	if (process.platform === 'win32') return false;

	try {
		const { own, foreground } = process.platform === 'linux' ? groupsFromProc() : groupsFromPs();
		return Number(foreground) > 0 && own !== foreground;
	} catch {
		// If the system will not say, the foreground is the likelier place.
		return false;
	}
}
