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

const MAX_RULES_WIDTH = 76;

/** A window with fewer rows than this leaves out the goal in large letters. */
const MIN_ROWS_FOR_GOAL = 22;
/** From this many rows on, the large letters grow with the window. */
const MIN_ROWS_FOR_GROWING_GOAL = 30;

/** The rules of the challenge, with this run's payouts. A first-time player sees them before the first throw. */
export function RulesScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state, rows, roomy, airy, glyphs } = useView();
	const { run } = challenge;
	const goalHeight = rows >= MIN_ROWS_FOR_GROWING_GOAL ? Math.floor(rows / 4) : 5;
	const bulletedRules = RULES.map((rule) => [glyphs.prompt, rule] as const);

	return (
		<ScreenPage title={challengeTitle(state, challenge, roomy)}>
			<Middle gap={airy ? 1 : 0}>
				{rows >= MIN_ROWS_FOR_GOAL && <Large height={goalHeight}>{dollars(GOAL)}</Large>}
				<Centred bold>{AIM}</Centred>
				<Column>
					<Track run={run} rerolls={roomy ? run.position.rerolls : undefined} />
				</Column>
				<Column widest={MAX_RULES_WIDTH}>
					<Figures figures={bulletedRules} tone="accent" gap={1} />
				</Column>
				<Centred tone="muted">{notKept(state) ?? runKind(challenge)}</Centred>
			</Middle>
		</ScreenPage>
	);
}
