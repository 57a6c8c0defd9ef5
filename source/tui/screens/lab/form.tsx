import { patternsIn } from '../../../core/simulation/experiment.ts';
import { draftOf, type OpenForm } from '../../../state/forms/form.ts';
import type { LabFormId } from '../../../state/lab/lab.ts';
import { PLANS } from '../../../state/lab/plans.ts';
import { plannedWait } from '../../../state/screens.ts';
import { labQuestion, replyAdvice, waitWarning } from '../../../words/lab/explain.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, CLEAR_FIELD, fieldKeys, submitKey } from '../../keys/common.ts';
import { Column, Middle, Stack } from '../../parts/layout.tsx';
import { DiceRow } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

/** An experiment's form, with what it will ask and, if that is long, how long it will take. */
function LabFormScreen({ screen }: { screen: OpenForm<LabFormId> }) {
	const { state, rows, roomy, tall } = useView();
	const experiments = PLANS[screen.kind].read(draftOf(state, screen.kind))?.experiments;
	const patterns = screen.kind === 'players' ? ['34'] : (experiments?.flatMap(patternsIn) ?? []);
	const seconds = plannedWait(state);
	const art = 2 * Math.floor(0.22 * rows);
	return (
		<ScreenPage title={ENTRIES[screen.kind].name} status={ENTRIES.lab.name}>
			<Middle gap={tall || !roomy ? 1 : 0}>
				{roomy && (
					<Stack height={art}>
						{patterns.map((pattern, row) => (
							<DiceRow
								key={pattern}
								height={art / patterns.length}
								dice={diceOfPattern(pattern, row * pattern.length)}
							/>
						))}
					</Stack>
				)}
				<Column>
					<FormFields open={screen} />
				</Column>
				<Column>
					<Stack minHeight={roomy ? 3 : 5}>
						<Centred tone="accent" bold>
							{seconds === undefined ? undefined : waitWarning(seconds, 'Esc')}
						</Centred>
						<Centred>{experiments && labQuestion(experiments)}</Centred>
						{roomy && experiments?.[0].kind === 'race' && (
							<Centred tone="muted">{replyAdvice(experiments[0].first)}</Centred>
						)}
					</Stack>
				</Column>
			</Middle>
		</ScreenPage>
	);
}

export const labFormView: ScreenView<LabFormId> = {
	Component: LabFormScreen,
	takesText: true,
	keys: ({ glyphs }) => [submitKey('run'), fieldKeys(glyphs), back('back'), CLEAR_FIELD],
};
