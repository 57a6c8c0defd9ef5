import { matchedFaces } from '../../../core/rules/sequence.ts';
import { patternsIn } from '../../../core/simulation/experiment.ts';
import type { LabRun, WatchedRace } from '../../../state/lab/lab.ts';
import { raceStanding } from '../../../words/lab/report.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { tapeLines } from '../../art/tape.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { DiceRow, Picture } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { useTimer, useView } from '../../view.ts';

const MS_PER_ROLL = 450;

/** The rows that the text and its margins take. The rest are shared by the two patterns and the tape of rolls. */
const ROWS_WITHOUT_DICE = 9;

/**
 * Plays back one race between two patterns, roll by roll. Each pattern lights up as far as the latest rolls match it,
 * and a tape under the patterns shows those rolls.
 */
export function OneRaceScreen({ run, watched }: { run: LabRun; watched: WatchedRace }) {
	const { rows, isShort, margin } = useView();
	const { rollsLeft } = watched;
	const isOver = rollsLeft === 0;
	// Each step makes a new `watched`, which starts the timer for the next step.
	useTimer(isOver ? undefined : watched, MS_PER_ROLL, { type: 'lab/stepRace' });

	// `tail` holds the race's last rolls, as a string of faces.
	const rollsSoFar = watched.tail.slice(0, watched.tail.length - rollsLeft);
	const matchLengthOf = (pattern: string) => matchedFaces(rollsSoFar, pattern);
	const patterns = run.experiments.flatMap(patternsIn);
	const [leadingPattern = ''] = patterns.toSorted((a, b) => matchLengthOf(b) - matchLengthOf(a));

	const diceHeight = Math.floor((rows - ROWS_WITHOUT_DICE) / 3);
	// The tape's last row underlines the rolls that match the leading pattern.
	const tapeHeight = diceHeight + 1;

	return (
		<ScreenPage title={MENU_ENTRIES.race.name} status="One race">
			<VerticallyCentred>
				<Stack marginBottom={isShort ? 0 : 1}>
					<Centred>Which comes first? Each lights up as it matches.</Centred>
				</Stack>
				{patterns.map((pattern) => (
					<DiceRow key={pattern} height={diceHeight} dice={diceOfPattern(pattern, matchLengthOf(pattern))} />
				))}
				<Stack paddingX={margin}>
					<Picture
						height={tapeHeight}
						draw={(size, theme) => tapeLines(rollsSoFar, leadingPattern, size, theme)}
					/>
				</Stack>
				<Centred bold tone={isOver ? 'good' : undefined}>
					{raceStanding(watched, rollsLeft)}
				</Centred>
			</VerticallyCentred>
		</ScreenPage>
	);
}
