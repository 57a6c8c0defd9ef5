import { chanceNow } from '../../../core/challenge/review.ts';
import { GOAL, type Run, savingFaces } from '../../../core/challenge/run.ts';
import { betOf } from '../../../core/rules/lucky.ts';
import { challengeTerms, chanceLine, rerollOffer } from '../../../words/challenge/play.ts';
import { dollars } from '../../../words/format.ts';
import { CentredColumn } from '../../parts/layout.tsx';
import { Panel } from '../../parts/panel.tsx';
import { DiceRow, LargeText } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

function endingText({ ending, position }: Run): string {
	if (ending === 'goal') return dollars(position.cash);
	return ending === 'broke' ? 'BUST' : 'SHORT';
}

/** How a finished run ended, in large letters: the cash if it reached the goal, and otherwise BUST or SHORT. */
export function LargeEnding({ run, height }: { run: Run; height: number }) {
	return (
		<LargeText tone={run.ending === 'goal' ? 'good' : 'bad'} height={height}>
			{endingText(run)}
		</LargeText>
	);
}

type StakePanelProps = { readonly run: Run; readonly stake: number | undefined; readonly width: number };

/**
 * The panel beside the dice, which shows what rides on the next move. Before a throw that is the bet. After a miss
 * it is the faces with which a reroll would win. Once the run is over, the panel shows how it ended.
 */
export function StakePanel({ run, stake, width }: StakePanelProps) {
	const { rows, fitsPadding } = useView();
	const { miss, position } = run;
	const pictureHeight = fitsPadding ? Math.floor(rows / 4) : 5;
	const gap = fitsPadding ? 1 : 0;

	if (run.ending) {
		return (
			<Panel width={width} paddingX={0} title="The end">
				<CentredColumn gap={gap}>
					<LargeEnding run={run} height={pictureHeight} />
				</CentredColumn>
			</Panel>
		);
	}

	const offer = miss && rerollOffer(miss);
	const title = offer?.need ?? 'Your bet';
	const caption = offer?.odds ?? challengeTerms(run, stake);

	return (
		<Panel width={width} title={title} note={`${dollars(GOAL - position.cash)} to go`}>
			<CentredColumn gap={gap}>
				{miss ? (
					<DiceRow
						height={pictureHeight}
						dice={savingFaces(miss.first).map((face) => ({ face, lit: true }))}
					/>
				) : (
					<LargeText height={pictureHeight} longest="$100" tone={stake === undefined ? 'muted' : undefined}>
						{dollars(betOf(position.cash, stake ?? 0))}
					</LargeText>
				)}
				<Centred bold>{caption}</Centred>
			</CentredColumn>
			<Centred tone="muted">{`${chanceLine(run)} at best`}</Centred>
			<ProgressBar share={chanceNow(run)} />
		</Panel>
	);
}
