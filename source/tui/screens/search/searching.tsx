// The screen of a running search, which rolls a die until a pattern of faces comes up. The latest rolls pass along a
// tape, which in a roomy window is drawn as a strip of the dice table's cloth.

import { expectedRolls } from '../../../core/odds/waiting.ts';
import { isSpeedingUp } from '../../../core/simulation/pace.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { highlightOf } from '../../../state/screens.ts';
import { lastRolls } from '../../../state/search/search.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { ABOUT_PROGRESS, speedLine } from '../../../words/search/search.ts';
import { ASCII_DIE, CHIP } from '../../art/die-forms.ts';
import type { Size } from '../../art/geometry.ts';
import { TAPE_FACES, tapeLines } from '../../art/tape.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, choice, usualKeys } from '../../keys/common.ts';
import { Stack } from '../../parts/layout.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Span } from '../../parts/text.tsx';
import type { Room } from '../../room.ts';
import type { Theme } from '../../theme.ts';
import { type ScreenView, useView } from '../../view.ts';
import { BestMatch } from './best-match.tsx';
import { rollCounterLines } from './roll-counter.ts';
import { ShareFinished } from './share-finished.tsx';
import { Spread, stageFor } from './stage.tsx';

type Search = ScreenOf<'searching'>['search'];

/** The share of the window's height that the tape's dice take, and the least that holds them on the cloth. */
const TAPE_HEIGHT_SHARE = 0.2;
const MIN_CLOTH_HEIGHT = 5;

/** The height of the tape of latest rolls, with the row under it for its label. */
function tapeHeightIn({ rows, fitsTwoPanels, ascii }: Room & Theme): number {
	// A chip is the smallest form of a die, and is one row tall.
	if (!fitsTwoPanels) return CHIP.height + 1;
	if (ascii) return ASCII_DIE.height + 1;

	return Math.max(MIN_CLOTH_HEIGHT, Math.floor(TAPE_HEIGHT_SHARE * rows)) + 1;
}

/** Says whether a running search is still speeding up and, where there is room, how fast it goes. */
function speedStatus(search: Search, room: Room): string {
	const pace = isSpeedingUp(search) ? 'speeding up' : 'full speed';
	const { perSecond } = search.progress;
	const speedAndPace = `${speedLine(perSecond)}, ${pace}`;

	return room.fitsTwoPanels && perSecond > 0 ? speedAndPace : pace;
}

/**
 * A search under way: its pattern with the best match so far, its latest rolls, its count of rolls, and the chance
 * that a search for this pattern has finished within so many rolls.
 */
function SearchingScreen({ screen: { search } }: { screen: ScreenOf<'searching'> }) {
	const view = useView();
	const { seed, pattern, progress, paused } = search;
	const { rolls } = progress;
	const { topMargin, patternHeight, countHeight } = stageFor(pattern.length, view);
	const status = paused ? <Span tone="accent">paused</Span> : speedStatus(search, view);

	// The cloth brings half a row of margin with it. Dice that are drawn in characters need a blank row.
	const isOnCloth = view.fitsTwoPanels && !view.ascii;

	const drawTape = (size: Size, theme: Theme) =>
		tapeLines(lastRolls(seed, rolls, TAPE_FACES), pattern, size, theme);
	const drawCounter = (size: Size, theme: Theme) =>
		rollCounterLines(rolls, expectedRolls(pattern), size, theme);

	return (
		<ScreenPage title={MENU_ENTRIES.search.name} status={status} helpNote={ABOUT_PROGRESS}>
			<Stack marginTop={topMargin}>
				<BestMatch pattern={pattern} best={progress.best} height={patternHeight} />
			</Stack>
			<Stack paddingX={view.margin} marginTop={isOnCloth ? 0 : 1}>
				<Picture height={tapeHeightIn(view)} draw={drawTape} />
			</Stack>
			<Spread>
				<Picture height={countHeight} draw={drawCounter} />
				<ShareFinished pattern={pattern} rolls={rolls} />
			</Spread>
		</ScreenPage>
	);
}

const FULL_SPEED = choice('Full speed', { type: 'search/fullSpeed' });

export const searchingView: ScreenView<'searching'> = {
	Component: SearchingScreen,
	choices: ({ search }) => [
		FULL_SPEED,
		choice(search.paused ? 'Resume' : 'Pause', { type: 'search/togglePause' }, 'space', 'Pause or resume'),
		choice('Single roll', { type: 'search/step' }, 's', 'Pause, and roll once'),
	],

	keys(source, { search }) {
		const keys = usualKeys(source, back('cancel', 'Cancel the search'));

		// Full speed keeps its place among the choices once it has nothing to do, but the footer stops offering it.
		const isAtFullSpeed = !search.paused && !isSpeedingUp(search);
		const isEnterIdle = isAtFullSpeed && source.choices[highlightOf(source.state)] === FULL_SPEED;
		// The footer leaves out a key that has no hint.
		return keys.map((key) => (isEnterIdle && key.label === 'enter' ? { ...key, hint: undefined } : key));
	},
};
