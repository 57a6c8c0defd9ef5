import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Points the history at a temporary folder, so that nothing can touch a real one. Gives the clean-up. */
export default function makeScratchRoot() {
	const root = mkdtempSync(join(tmpdir(), 'lucky-dice-'));
	process.env.LUCKY_DICE_HOME = root;
	return () => rmSync(root, { recursive: true, force: true });
}
