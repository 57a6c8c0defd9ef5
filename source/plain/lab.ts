import { readFirst } from '../game/forms.ts';
import { plannedWait } from '../game/jobs.ts';
import { EXPERIMENTS } from '../game/state.ts';
import { list } from '../text/format.ts';
import { replyAdvice, waitWarning } from '../text/lab/explain.ts';
import { labReport } from '../text/lab/report.ts';
import { ENTRIES, SELECT_EXPERIMENT } from '../text/menu.ts';
import type { Dialogue } from './dialogue.ts';
import { fillForm } from './forms.ts';

const CHOICES = new Map(EXPERIMENTS.map((id, index) => [String(index + 1), id]));

/** Runs one experiment of the Odds lab. */
export async function lab(dialogue: Dialogue): Promise<void> {
	await dialogue.say(...[...CHOICES].map(([key, id]) => `${key}  ${ENTRIES[id].name}: ${ENTRIES[id].about}`));
	const again = `${SELECT_EXPERIMENT} Type ${list([...CHOICES.keys()], 'or')}.`;
	await dialogue.act({ type: 'open', target: await dialogue.choose(SELECT_EXPERIMENT, again, CHOICES, '1') });
	await fillForm(dialogue, (field) => {
		const first = readFirst(dialogue.state);
		return field === 'rival' && first.ok ? replyAdvice(first.value) : undefined;
	});
	const seconds = plannedWait(dialogue.state);
	if (seconds !== undefined) await dialogue.say(waitWarning(seconds, 'Ctrl+C'));
	const { lab: run } = await dialogue.act({ type: 'submit' });
	if (run) await dialogue.say(...labReport(run.results, run.seed, dialogue.lines.spoken));
}
