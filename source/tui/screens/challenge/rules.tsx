import { GOAL } from '../../../core/challenge/run.ts';
import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import {
	CHALLENGE_AIM,
	CHALLENGE_RULES,
	challengeTitle,
	notSavedLine,
	runKind,
} from '../../../words/challenge/rules.ts';
import { dollars } from '../../../words/format.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { CentredColumn, Column } from '../../parts/layout.tsx';
import { LargeText } from '../../parts/picture.tsx';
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
	const { state, rows, fitsTwoPanels, fitsBlankLines, glyphs } = useView();
	const { run } = challenge;
	const goalHeight = rows >= MIN_ROWS_FOR_GROWING_GOAL ? Math.floor(rows / 4) : 5;
	const bulletedRules = CHALLENGE_RULES.map((rule) => [glyphs.prompt, rule] as const);

	return (
		<ScreenPage title={challengeTitle(state, challenge, fitsTwoPanels)}>
			<CentredColumn gap={fitsBlankLines ? 1 : 0}>
				{rows >= MIN_ROWS_FOR_GOAL && <LargeText height={goalHeight}>{dollars(GOAL)}</LargeText>}
				<Centred bold>{CHALLENGE_AIM}</Centred>
				<Column>
					<Track run={run} rerolls={fitsTwoPanels ? run.position.rerolls : undefined} />
				</Column>
				<Column widest={MAX_RULES_WIDTH}>
					<Figures figures={bulletedRules} tone="accent" gap={1} />
				</Column>
				<Centred tone="muted">{notSavedLine(state) ?? runKind(challenge)}</Centred>
			</CentredColumn>
		</ScreenPage>
	);
}
