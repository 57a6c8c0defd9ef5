import type { Experiment } from '../../../core/simulation/experiment.ts';
import { draftOf, FORMS, type FormOf } from '../../../state/forms/table.ts';
import { plannedWait } from '../../../state/jobs.ts';
import type { OpenForm } from '../../../state/state.ts';
import { labQuestion, replyAdvice, waitWarning } from '../../../words/lab/explain.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { FormFields } from '../../frame/form.tsx';
import { ScreenPage } from '../../frame/screen.tsx';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { DiceRow } from '../../parts/dice.tsx';
import { Centred, Span } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { useView } from '../../view.ts';

/** The dice that an experiment is about, in rows. */
function diceOf(experiment: Experiment): string[] {
	switch (experiment.kind) {
		case 'sequence':
			return [experiment.pattern];
		case 'race':
			return [experiment.first, experiment.second];
		case 'game':
			return ['34'];
	}
}

/** An experiment's form, with what it will ask and, if that is long, how long it will take. */
export function LabFormScreen({ id, open }: { id: FormOf<'lab'>; open: OpenForm }) {
	const { state } = useView();
	const { rows, roomy } = useRoom();
	const plan = FORMS[id].plan(draftOf(state, id));
	const experiments = plan.ok ? plan.value.experiments : undefined;
	const patterns = experiments?.flatMap(diceOf) ?? [];
	const seconds = plannedWait(state);
	const art = 2 * Math.floor(0.22 * rows);
	return (
		<ScreenPage title={ENTRIES[id].name} status={<Span tone="muted">{ENTRIES.lab.name}</Span>}>
			<Middle gap={rows >= 32 || !roomy ? 1 : 0}>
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
					<FormFields open={open} />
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
