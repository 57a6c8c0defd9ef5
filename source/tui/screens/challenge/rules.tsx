// The page of rules for a run of the challenge. A table is a set of rules with a cash goal, and the track is the
// strip of the run's twelve throws.

import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import {
	challengeTitle,
	notSavedLine,
	runKind,
	tableRules,
	todaysDiceWarning,
} from '../../../words/challenge/rules.ts';
import { tableAim } from '../../../words/challenge/tables.ts';
import { dollars } from '../../../words/format.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { Column, Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { LargeText } from '../../parts/picture.tsx';
import { Figures } from '../../parts/table.tsx';
import { Centred, Lines } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { CentredTrackPanel, CompactWholeTrack, trackOfRun } from './track.tsx';

const MAX_RULES_WIDTH = 76;

/** A window with fewer rows than this leaves out the goal in large letters. */
const MIN_ROWS_FOR_GOAL = 22;
/** From this many rows on, the large letters grow with the window. */
const MIN_ROWS_FOR_GROWING_GOAL = 30;
/** The rows of the large letters until they grow, and their share of the window's rows from then on. */
const SMALL_GOAL_HEIGHT = 4;
const GOAL_HEIGHT_SHARE = 0.25;

/** The rules of a run's table, with its throws in their order. A new run opens on this page. */
export function RulesScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state, rows, fitsTwoPanels, fitsBlankLines, glyphs } = useView();
	const { run } = challenge;
	const { table } = run;
	const track = trackOfRun(run);
	const goalHeight =
		rows >= MIN_ROWS_FOR_GROWING_GOAL ? Math.floor(GOAL_HEIGHT_SHARE * rows) : SMALL_GOAL_HEIGHT;
	const bulletedRules = tableRules(table).map((rule) => [glyphs.prompt, rule] as const);

	// There is a warning if this is practice that would give away the dice of today's unfinished daily run.
	const warning = todaysDiceWarning(state, challenge);

	return (
		<ScreenPage title={challengeTitle(state, challenge, fitsTwoPanels)}>
			<VerticallyCentred gap={fitsBlankLines ? 1 : 0}>
				{warning && (
					<Stack>
						<Lines lines={warning} tone="accent" bold centred />
					</Stack>
				)}
				{!warning && rows >= MIN_ROWS_FOR_GOAL && (
					<LargeText height={goalHeight}>{dollars(table.goal)}</LargeText>
				)}
				<Centred bold>{tableAim(table)}</Centred>
				{fitsTwoPanels ? (
					<CentredTrackPanel view={track} table={table} rerolls={run.position.rerolls} />
				) : (
					<Column>
						<CompactWholeTrack view={track} />
					</Column>
				)}
				<Column widest={MAX_RULES_WIDTH}>
					<Figures figures={bulletedRules} tone="accent" gap={1} />
				</Column>
				{!warning && <Centred tone="muted">{notSavedLine(state) ?? runKind(challenge)}</Centred>}
			</VerticallyCentred>
		</ScreenPage>
	);
}
