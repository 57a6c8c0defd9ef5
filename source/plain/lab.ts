import { bestReply } from '../core/odds/race.ts';
import { parseTrials } from '../core/simulation/experiment.ts';
import { canShow, oneRace } from '../core/simulation/one-race.ts';
import { draftOf, type FieldId } from '../state/forms/form.ts';
import type { LabFormId } from '../state/lab/lab.ts';
import { RACER } from '../state/lab/plans.ts';
import { LAB_MENU } from '../state/menu/menu.ts';
import { plannedWait } from '../state/screens.ts';
import type { State } from '../state/state.ts';
import { withPatterns } from '../words/dice.ts';
import { HOW_MANY } from '../words/fields.ts';
import { list } from '../words/format.ts';
import { replyAdvice, trialsDone, waitWarning } from '../words/lab/explain.ts';
import { labReport, oneRaceLine } from '../words/lab/report.ts';
import { ENTRIES, SELECT_EXPERIMENT } from '../words/menu/entries.ts';
import { describeProblem } from '../words/problems.ts';
import { twoDiceReport } from '../words/two-dice/throws.ts';
import type { Dialogue } from './dialogue.ts';
import { testDie } from './fair.ts';
import { type Advice, fillForm } from './forms.ts';

const CHOICES = new Map(LAB_MENU.map(({ letter, target }) => [letter, target]));

function adviceOn(field: FieldId, { state, lines }: Dialogue): Advice {
	const first = RACER.read(draftOf(state, 'race'));
	if (field === 'compared') return { instead: 'none' };
	return field === 'rival' && first.ok
		? { say: replyAdvice(first.value, lines.spoken), instead: bestReply(first.value).reply }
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

async function trials(dialogue: Dialogue, id: LabFormId): Promise<void> {
	await fillForm(dialogue, id, (field) => adviceOn(field, dialogue));
	const seconds = plannedWait(dialogue.state);
	const { screen } = await dialogue.work(async () => {
		if (seconds === undefined) return dialogue.act({ type: 'form/submit' });
		await dialogue.say(waitWarning(seconds, 'Ctrl+C', !dialogue.lines.typed));
		return dialogue.act({ type: 'form/submit' }, byTenths());
	});
	if (screen.kind !== 'experiment') return;
	const [{ run }, { spoken }] = [screen, dialogue.lines];
	const [race] = run.experiments;
	const example =
		race.kind === 'race' && canShow(race) ? oneRaceLine(oneRace(race, run.seed, 0), spoken) : undefined;
	await dialogue.say(...labReport(run, run.results, spoken), example);
}

async function howManyThrows(dialogue: Dialogue): Promise<number> {
	for (;;) {
		const count = parseTrials(
			await dialogue.ask({ prompt: 'How many throws?', help: [HOW_MANY], fallback: '1000' }),
		);
		if (count.ok) return count.value;
		await dialogue.say(describeProblem(count.problem));
	}
}

async function twoDice(dialogue: Dialogue): Promise<void> {
	const count = await howManyThrows(dialogue);
	await dialogue.act({ type: 'twoDice/reset' });
	const { screen } = await dialogue.act({ type: 'twoDice/runTo', count });
	if (screen.kind === 'twoDice') await dialogue.say(...twoDiceReport(screen.throws, dialogue.lines.spoken));
}

const EXPERIMENTS: Record<(typeof LAB_MENU)[number]['target'], (dialogue: Dialogue) => Promise<void>> = {
	waiting: (dialogue) => trials(dialogue, 'waiting'),
	race: (dialogue) => trials(dialogue, 'race'),
	players: (dialogue) => trials(dialogue, 'players'),
	twoDice,
	fair: testDie,
};

/** Runs one experiment of the Odds lab. */
export async function lab(dialogue: Dialogue): Promise<void> {
	const help = [...CHOICES].map(([key, id]) => {
		const { name, about } = ENTRIES[id];
		return `${key}  ${name}${name.endsWith('?') ? '' : ':'} ${about}`;
	});
	await dialogue.say(...help.map((line) => withPatterns(line, dialogue.lines.spoken)));
	const again = `${SELECT_EXPERIMENT} Type ${list([...CHOICES.keys()], 'or')}.`;
	const target = await dialogue.choose({ prompt: SELECT_EXPERIMENT, help, fallback: '1' }, again, CHOICES);
	await dialogue.act({ type: 'app/open', target });
	await EXPERIMENTS[target](dialogue);
}
