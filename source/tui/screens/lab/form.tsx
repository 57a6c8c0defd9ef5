import { patternsIn } from '../../../core/simulation/experiment.ts';
import { draftOf } from '../../../state/draft.ts';
import type { OpenForm } from '../../../state/forms/form.ts';
import type { LabFormId } from '../../../state/lab/lab.ts';
import { PLAN_FORMS } from '../../../state/lab/plans.ts';
import { plannedWait } from '../../../state/screens.ts';
import { replyAdvice } from '../../../words/lab/explain.ts';
import { FORM_NOTES, labQuestion, waitWarning } from '../../../words/lab/trials.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { FormFields, formKeys, HELP_KEYS } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, fieldKeys, submitKey } from '../../keys/common.ts';
import { Column, Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

/** The experiment with many players has no pattern to picture, so it shows a 3 and a 4, which make a winning 7. */
const THREE_AND_FOUR = '34';

/** The share of the window's height that one of two patterns takes. A single pattern takes twice as much. */
const PATTERN_HEIGHT_SHARE = 0.2;

/** The rows kept for the notes under the form, so that nothing moves as they change. A small window wraps them. */
const NOTE_ROWS = { roomy: 3, small: 5 };

/** One or two patterns of faces as rows of dice. The second is lit, to tell it from the first. */
function PatternDice({ patterns }: { patterns: readonly string[] }) {
	const { rows } = useView();
	const height = 2 * Math.floor(PATTERN_HEIGHT_SHARE * rows);

	return (
		<Stack height={height}>
			{patterns.map((pattern, index) => {
				const litDice = index === 0 ? 0 : pattern.length;
				return (
					<DiceRow key={pattern} height={height / patterns.length} dice={diceOfPattern(pattern, litDice)} />
				);
			})}
		</Stack>
	);
}

/**
 * The form that sets up an experiment. Once it is valid, it shows the question to be answered and warns of
 * a long wait.
 */
function LabFormScreen({ screen }: { screen: OpenForm<LabFormId> }) {
	const { state, fitsTwoPanels, isTall } = useView();
	const plan = PLAN_FORMS[screen.kind].read(draftOf(state, screen.kind));
	const firstExperiment = plan?.experiments[0];
	const waitSeconds = plannedWait(state);

	// In a race, two patterns compete to come up first. `replyAdvice` names the best rival to the first of them.
	const rivalAdvice =
		fitsTwoPanels && firstExperiment?.kind === 'race' ? replyAdvice(firstExperiment.first) : undefined;

	const plannedPatterns = plan?.experiments.flatMap(patternsIn) ?? [];
	const picturedPatterns = screen.kind === 'players' ? [THREE_AND_FOUR] : plannedPatterns;

	// The dice take the rows of the gaps, unless the window is tall enough for both.
	const showsDice = fitsTwoPanels;
	const hasGaps = !showsDice || isTall;

	return (
		<ScreenPage title={MENU_ENTRIES[screen.kind].name} status={MENU_ENTRIES.lab.name}>
			<VerticallyCentred gap={hasGaps ? 1 : 0}>
				{showsDice && <PatternDice patterns={picturedPatterns} />}
				<Column>
					<FormFields form={screen} reservedKeys={HELP_KEYS} />
				</Column>
				<Column>
					<Stack minHeight={fitsTwoPanels ? NOTE_ROWS.roomy : NOTE_ROWS.small}>
						{waitSeconds !== undefined && (
							<Centred tone="accent" bold>
								{waitWarning(waitSeconds, 'Esc')}
							</Centred>
						)}
						{plan && <Centred>{labQuestion(plan.experiments)}</Centred>}
						{firstExperiment && waitSeconds === undefined && (
							<Centred tone="muted">{FORM_NOTES[firstExperiment.kind]}</Centred>
						)}
						{rivalAdvice && <Centred tone="muted">{rivalAdvice}</Centred>}
					</Stack>
				</Column>
			</VerticallyCentred>
		</ScreenPage>
	);
}

const RUN = { ...submitKey('run'), help: 'Run the experiment' };

export const labFormView: ScreenView<LabFormId> = {
	Component: LabFormScreen,
	takesText: true,
	keys: ({ state, glyphs }) => [
		RUN,
		{ ...fieldKeys(glyphs), help: 'Move between the fields' },
		back('back'),
		...formKeys(state),
	],
};
