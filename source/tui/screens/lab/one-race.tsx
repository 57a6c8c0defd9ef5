import { matchedFaces } from '../../../core/rules/sequence.ts';
import { patternsIn } from '../../../core/simulation/experiment.ts';
import type { LabRun, Watched } from '../../../state/lab/lab.ts';
import { raceStanding } from '../../../words/lab/report.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { diceOfPattern, tapeLines } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { Middle, Panel } from '../../parts/layout.tsx';
import { DiceRow, Picture } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { useTimer, useView } from '../../view.ts';

const STEP_MS = 450;

/** One race, roll by roll: each pattern lights up as far as the latest rolls spell it. */
export function OneRaceScreen({ run, watched }: { run: LabRun; watched: Watched }) {
	const { rows } = useView();
	useTimer(watched.left > 0 ? watched : undefined, STEP_MS, { type: 'lab/stepRace' });
	const rolls = watched.tail.slice(0, watched.tail.length - watched.left);
	const patterns = run.experiments.flatMap(patternsIn);
	const [leader = ''] = patterns.toSorted((a, b) => matchedFaces(rolls, b) - matchedFaces(rolls, a));
	const height = Math.floor((rows - 9) / 3);
	return (
		<ScreenPage title={ENTRIES.race.name} status="One race">
			<Middle>
				<Panel title="Which comes first?" note="lit: matched so far">
					{patterns.map((pattern) => (
						<DiceRow
							key={pattern}
							height={height}
							dice={diceOfPattern(pattern, matchedFaces(rolls, pattern))}
						/>
					))}
				</Panel>
				<Picture height={height + 1} draw={(size, theme) => tapeLines(rolls, leader, size, theme)} />
				<Centred bold tone={watched.left > 0 ? undefined : 'good'}>
					{raceStanding(watched, watched.left)}
				</Centred>
			</Middle>
		</ScreenPage>
	);
}
