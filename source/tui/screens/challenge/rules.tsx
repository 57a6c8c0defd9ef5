import { GOAL } from '../../../core/challenge/run.ts';
import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import { AIM, challengeTitle, notKept, RULES, runKind } from '../../../words/challenge/rules.ts';
import { dollars } from '../../../words/format.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { Column, Middle } from '../../parts/layout.tsx';
import { Large } from '../../parts/picture.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { Track } from './track.tsx';

/** The rules, which a first-time player sees before the first throw. */
export function RulesScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state, rows, roomy, airy, glyphs } = useView();
	const { run } = challenge;
	return (
		<ScreenPage title={challengeTitle(state, challenge, roomy)}>
			<Middle gap={airy ? 1 : 0}>
				{rows >= 22 && <Large height={rows < 30 ? 5 : rows >> 2}>{dollars(GOAL)}</Large>}
				<Centred bold>{AIM}</Centred>
				<Column>
					<Track run={run} rerolls={roomy ? run.position.rerolls : undefined} />
				</Column>
				<Column widest={76}>
					<Figures figures={RULES.map((rule) => [glyphs.prompt, rule])} tone="accent" gap={1} />
				</Column>
				<Centred tone="muted">{notKept(state) ?? runKind(challenge)}</Centred>
			</Middle>
		</ScreenPage>
	);
}
