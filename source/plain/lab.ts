import { bestReply } from '../core/odds/race.ts';
import type { FieldId } from '../state/forms/form.ts';
import { RACER } from '../state/forms/race.ts';
import { draftOf } from '../state/forms/table.ts';
import { plannedWait } from '../state/jobs.ts';
import { LAB_MENU } from '../state/menu.ts';
import type { State } from '../state/state.ts';
import { list } from '../words/format.ts';
import { replyAdvice, trialsDone, waitWarning } from '../words/lab/explain.ts';
import { labReport } from '../words/lab/report.ts';
import { ENTRIES, SELECT_EXPERIMENT } from '../words/menu.ts';
import type { Dialogue } from './dialogue.ts';
import { type Advice, fillForm } from './forms.ts';

const CHOICES = new Map(LAB_MENU.map(({ letter, target }) => [letter, target]));

function adviceOn(field: FieldId, state: State): Advice {
	const first = RACER.read(draftOf(state, 'race'));
	if (field === 'compared') return { instead: 'none' };
	return field === 'rival' && first.ok
		? { say: replyAdvice(first.value), instead: bestReply(first.value).reply }
		: {};
}

/** Tells of a long run's progress once for each tenth of it, which is as often as anyone wants it read out. */
function byTenths(): (state: State) => string | undefined {
	let told = 0;
	return ({ screen }) => {
		const run = screen.kind === 'experiment' ? screen.run : undefined;
		const tenths = run && !run.done ? Math.floor((10 * (run.results.at(-1)?.trials ?? 0)) / run.trials) : 0;
		if (!run || tenths <= told) return undefined;
		told = tenths;
		return trialsDone(run.results, run);
	};
}

/** Runs one experiment of the Odds lab. */
export async function lab(dialogue: Dialogue): Promise<void> {
	await dialogue.say(...[...CHOICES].map(([key, id]) => `${key}  ${ENTRIES[id].name}: ${ENTRIES[id].about}`));
	const again = `${SELECT_EXPERIMENT} Type ${list([...CHOICES.keys()], 'or')}.`;
	const target = await dialogue.choose(SELECT_EXPERIMENT, again, CHOICES, '1');
	await dialogue.act({ type: 'open', target });
	await fillForm(dialogue, target, (field) => adviceOn(field, dialogue.state));
	const seconds = plannedWait(dialogue.state);
	if (seconds !== undefined) await dialogue.say(waitWarning(seconds, 'Ctrl+C'));
	const { screen } = await dialogue.act({ type: 'submit' }, seconds === undefined ? undefined : byTenths());
	if (screen.kind === 'experiment')
		await dialogue.say(...labReport(screen.run, screen.run.results, dialogue.lines.spoken));
}
