import { Box } from 'ink';
import { isLucky } from '../../../core/rules/lucky.ts';
import { MAX_TRIALS } from '../../../core/simulation/experiment.ts';
import { totalsIn } from '../../../core/simulation/throws.ts';
import { nextRoundCount, PICTURES, type TwoDice } from '../../../state/two-dice/two-dice.ts';
import { seedLine } from '../../../words/dice.ts';
import { counted, number } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { ABOUT_TWO_DICE, lessonOf, PICTURE_NAMES, winsLine } from '../../../words/two-dice/throws.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { stepper, UP_DOWN } from '../../keys/binding.ts';
import { type Choice, choice, SIDEWAYS, TO_LAB, usualKeys } from '../../keys/common.ts';
import { ChartPanel, TotalsPanel } from '../../parts/charts.tsx';
import { BEFORE_FIRST_THROW, DicePanel, TUMBLE_MS } from '../../parts/dice-panel.tsx';
import { Column, Panel, Stack } from '../../parts/layout.tsx';
import { Picker } from '../../parts/picker.tsx';
import { Large, Picture } from '../../parts/picture.tsx';
import { Live, Prose } from '../../parts/text.tsx';
import { FRAME_MS } from '../../terminal/timing.ts';
import { type ScreenView, useTimer, useView } from '../../view.ts';
import { shareChart } from './charts.ts';
import { pairsLines } from './pairs.ts';

/** The picture on show. */
function PicturePanel({ screen: { picture, throws }, width }: { screen: TwoDice; width: number }) {
	const panel = { width, title: PICTURE_NAMES[picture] };
	if (picture === 'totals') return <TotalsPanel totals={totalsIn(throws)} width={width} />;
	if (picture === 'share')
		return <ChartPanel {...panel} note="dots: 95% of runs" chart={shareChart(throws)} />;
	return (
		<Panel {...panel} paddingX={0} note="bars: how often">
			<Picture minHeight={7} draw={(size, theme) => pairsLines(throws, size, theme)} />
		</Panel>
	);
}

/** Two dice, thrown one at a time or let run, and one of the pictures that they fill. */
function TwoDiceScreen({ screen }: { screen: TwoDice }) {
	const { throws, inAir, until, picture } = screen;
	const { columns, roomy, low, tall } = useView();
	useTimer(inAir, TUMBLE_MS, { type: 'twoDice/land' });
	useTimer(until && throws, FRAME_MS, { type: 'twoDice/runOn' });

	const { seed, count, last } = throws;
	const dice = inAir?.last ?? last ?? BEFORE_FIRST_THROW;
	const shown = { dice, toss: { seed, index: (inAir ?? throws).count }, tumbleMs: inAir && TUMBLE_MS };
	const total = last && !inAir ? last[0] + last[1] : undefined;
	const sum = total && `${dice[0]} + ${dice[1]} = ${total}`;
	const side = roomy ? Math.round(0.35 * columns) : 0;
	const thrown = counted(count, 'throw');
	const status = roomy ? seed.length <= 24 && `${thrown}   ${seedLine(seed)}` : sum && `${sum}  ${thrown}`;
	const wins = count > 0 ? winsLine(throws) : 'Throw the dice a few times, and then let them run.';

	return (
		<ScreenPage title={ENTRIES.twoDice.name} note={ABOUT_TWO_DICE} status={status || thrown}>
			<Box flexShrink={0} justifyContent="center">
				<Picker
					label=""
					options={PICTURES.map((each) => (roomy ? PICTURE_NAMES[each] : each))}
					chosen={PICTURES.indexOf(picture)}
					upright
				/>
			</Box>
			<Box flexGrow={1} flexShrink={0}>
				{roomy && (
					<Panel title={sum || 'The dice'} width={side} paddingX={0}>
						<DicePanel shown={shown} />
						<Box height={1} />
						<Large height={tall ? 8 : 4} tone={total && isLucky(total) ? 'good' : 'accent'} longest="12">
							{total ? String(total) : ' '}
						</Large>
					</Panel>
				)}
				<PicturePanel screen={screen} width={columns - side} />
			</Box>
			<Column marginTop={tall ? 1 : 0}>
				<Stack minHeight={low ? 2 : 3}>
					{roomy ? <Live bold>{wins}</Live> : <Prose bold>{wins}</Prose>}
					{!low && <Prose>{lessonOf(picture, count)}</Prose>}
				</Stack>
			</Column>
		</ScreenPage>
	);
}

function choices(screen: TwoDice): Choice[] {
	// It has no letter, since it cannot be undone and `r` also begins Run.
	const reset = choice('Reset', { type: 'twoDice/reset' });
	if (screen.throws.count === MAX_TRIALS) return [reset, choice('Back', { type: 'app/back' })];
	const count = nextRoundCount(screen);
	return [
		choice('Throw', { type: 'twoDice/roll' }, 't', 'Throw the dice once'),
		choice(`To ${number(count)}`, { type: 'twoDice/runTo', count }, 'n', 'Run to the next round number'),
		screen.until
			? choice('Pause', { type: 'twoDice/pause' }, 'space', 'Run or pause')
			: choice('Run', { type: 'twoDice/runTo', count: MAX_TRIALS }, 'space', 'Run or pause'),
		reset,
	];
}

export const twoDiceView: ScreenView<'twoDice'> = {
	Component: TwoDiceScreen,
	choices,
	keys: (source) => [
		stepper([source.glyphs.upDown, 'picture', 'Turn to another picture'], UP_DOWN, (by) => ({
			type: 'twoDice/turn',
			by,
		})),
		...usualKeys(source, TO_LAB, source.glyphs.leftRight, SIDEWAYS),
	],
};
