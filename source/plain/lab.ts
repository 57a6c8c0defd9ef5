// The Odds lab in line mode: its menu, and the experiments that run many trials and print a report.
// Line mode asks questions and prints answers a line at a time, in place of the full screen.
import { bestReply } from '../core/odds/race.ts';
import { parseTrials } from '../core/simulation/experiment.ts';
import { canShowRace, oneRace } from '../core/simulation/one-race.ts';
import { draftOf } from '../state/draft.ts';
import type { FieldId } from '../state/forms/form.ts';
import type { LabFormId } from '../state/lab/lab.ts';
import { RACER_FIELD } from '../state/lab/plans.ts';
import { LAB_MENU } from '../state/menu/menu.ts';
import { plannedWait } from '../state/screens.ts';
import type { State } from '../state/state.ts';
import { HOW_MANY } from '../words/fields.ts';
import { list } from '../words/format.ts';
import { replyAdvice } from '../words/lab/explain.ts';
import { labReport, oneRaceLine } from '../words/lab/report.ts';
import { trialsDone } from '../words/lab/trials.ts';
import { MENU_ENTRIES, SELECT_EXPERIMENT } from '../words/menu/entries.ts';
import { spellOutPatternsIfSpoken } from '../words/pattern.ts';
import { describeProblem } from '../words/problems.ts';
import { ON_TO_REAL_DICE, twoDiceReport } from '../words/two-dice/throws.ts';
import type { Dialogue, Narrator } from './dialogue.ts';
import { runFairExperiment } from './fair.ts';
import { type FieldExtras, fillForm } from './forms.ts';

type ExperimentId = (typeof LAB_MENU)[number]['target'];

/** In the lab's menu, each item's `letter` is a digit. */
const EXPERIMENT_BY_KEY = new Map<string, ExperimentId>(
	LAB_MENU.map(({ letter, target }) => [letter, target]),
);

/**
 * What to add to the question for a form's second pattern, which is `compared` with the first or is its `rival` in
 * a race. The usual default answer is invalid if it clashes with the first pattern, so each has a backup.
 * The backup `none` compares nothing. The best reply is the pattern that most often beats the first.
 */
function labFieldExtras(dialogue: Dialogue, fieldId: FieldId): FieldExtras {
	if (fieldId === 'compared') return { backupDefault: 'none' };
	if (fieldId !== 'rival') return {};

	const firstPattern = RACER_FIELD.read(draftOf(dialogue.state, 'race'));
	if (!firstPattern.ok) return {};

	return {
		introduction: replyAdvice(firstPattern.value, dialogue.isSpoken),
		backupDefault: bestReply(firstPattern.value).reply,
	};
}

/** Reports progress once for each tenth of the trials, which is as often as anyone wants it read aloud. */
function createProgressNarrator(): Narrator {
	let tenthsReported = 0;

	return ({ screen }) => {
		if (screen.kind !== 'simulation' || screen.run.done) return undefined;

		const { run } = screen;
		const trialsSoFar = run.results.at(-1)?.trials ?? 0;
		const tenthsDone = Math.floor((10 * trialsSoFar) / run.trials);
		if (tenthsDone <= tenthsReported) return undefined;

		tenthsReported = tenthsDone;
		return trialsDone(run.results, run);
	};
}

/** Submits the open form and waits for its trials. A long wait gets a warning and reports of progress. */
async function submitTrials(dialogue: Dialogue): Promise<State> {
	const waitSeconds = plannedWait(dialogue.state);
	const isQuick = waitSeconds === undefined;
	if (isQuick) return dialogue.dispatch({ type: 'form/submit' });

	await dialogue.warnOfWait(waitSeconds);
	return dialogue.dispatch({ type: 'form/submit' }, createProgressNarrator());
}

/** Asks for an experiment's settings, runs its trials and prints the report. */
async function runTrials(dialogue: Dialogue, formId: LabFormId): Promise<void> {
	await fillForm(dialogue, formId, (fieldId) => labFieldExtras(dialogue, fieldId));
	const { screen } = await dialogue.runCancellable(() => submitTrials(dialogue));
	if (screen.kind !== 'simulation') return;

	const { run } = screen;
	const { isSpoken } = dialogue;
	const [experiment] = run.experiments;

	// The report of a race ends with one example, unless a race would be too long to show.
	const hasExample = experiment.kind === 'race' && canShowRace(experiment);
	const example = hasExample ? oneRaceLine(oneRace(experiment, run.seed, 0), isSpoken) : undefined;
	await dialogue.say(...labReport(run, run.results, isSpoken), example);
}

async function askThrowCount(dialogue: Dialogue): Promise<number> {
	while (true) {
		const answer = await dialogue.ask({
			prompt: 'How many throws?',
			help: [HOW_MANY],
			defaultAnswer: '1000',
		});
		const count = parseTrials(answer);
		if (count.ok) return count.value;

		await dialogue.say(describeProblem(count.problem));
	}
}

async function runTwoDice(dialogue: Dialogue): Promise<void> {
	const count = await askThrowCount(dialogue);

	await dialogue.dispatch({ type: 'twoDice/reset' });
	const { screen } = await dialogue.dispatch({ type: 'twoDice/runTo', count });
	if (screen.kind !== 'twoDice') return;

	await dialogue.say(...twoDiceReport(screen.throws, dialogue.isSpoken), ON_TO_REAL_DICE);
}

const EXPERIMENTS: Record<ExperimentId, (dialogue: Dialogue) => Promise<void>> = {
	waiting: (dialogue) => runTrials(dialogue, 'waiting'),
	race: (dialogue) => runTrials(dialogue, 'race'),
	players: (dialogue) => runTrials(dialogue, 'players'),
	twoDice: runTwoDice,
	fair: runFairExperiment,
};

function labMenuLines(): string[] {
	return LAB_MENU.map(({ letter, target }) => {
		const { name, about } = MENU_ENTRIES[target];
		const heading = name.endsWith('?') ? name : `${name}:`;
		return `${letter}  ${heading} ${about}`;
	});
}

/** Lists the experiments of the Odds lab, and runs the one that the user picks. */
export async function runLabMenu(dialogue: Dialogue): Promise<void> {
	const menuLines = labMenuLines();
	await dialogue.say(...menuLines.map((line) => spellOutPatternsIfSpoken(line, dialogue.isSpoken)));

	const target = await dialogue.choose({
		prompt: SELECT_EXPERIMENT,
		retryPrompt: `${SELECT_EXPERIMENT} Type ${list([...EXPERIMENT_BY_KEY.keys()], 'or')}.`,
		help: menuLines,
		defaultAnswer: '1',
		interpret: (answer) => EXPERIMENT_BY_KEY.get(answer),
	});

	await dialogue.dispatch({ type: 'app/open', target });
	await EXPERIMENTS[target](dialogue);
}
