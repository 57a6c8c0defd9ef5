import { TOTALS, waysToRoll } from '../../../core/rules/two-dice.ts';
import { cashOf, gameInPlay } from '../../../state/game/figures.ts';
import { GROUPED_MENU, LAB_MENU, type MenuItem } from '../../../state/menu/menu.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { Action, State } from '../../../state/state.ts';
import { challengeStatus } from '../../../words/challenge/records.ts';
import { dollars } from '../../../words/format.ts';
import {
	LAB_INTRO,
	MENU_ENTRIES,
	SELECT_EXPERIMENT,
	SELECT_MENU_ITEM,
	WELCOME,
} from '../../../words/menu/entries.ts';
import { titleLines } from '../../art/title.ts';
import type { ColumnChart } from '../../charts/columns.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { type Binding, LIST_STEPS, stepper } from '../../keys/binding.ts';
import { catchStrayKeys, HELP, type KeySource, QUIT, TO_MENU } from '../../keys/common.ts';
import { Chart, totalsChart } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Menu } from '../../parts/menu.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const DESCRIPTION_WIDTH = 38;
const MIN_COLUMNS_FOR_DESCRIPTIONS = 72;
const MIN_ROWS_FOR_DOUBLE_SPACING = 48;

/** A margin that grows with the window has one row for every so many of the window's rows. */
const ROWS_PER_MARGIN_ROW = 16;

/** What a menu says about an item. The daily challenge gives today's status instead, once it has one. */
function descriptionOf({ target }: MenuItem, state: State): string {
	const status = target === 'challenge' ? challengeStatus(state) : undefined;
	return status ?? MENU_ENTRIES[target].about;
}

type MenuListProps = {
	readonly items: readonly MenuItem[];
	readonly heading: string;
	readonly subheading: string;
};

/**
 * A menu under its headings. Each item has its description beside it or, if that is too wide, only the
 * highlighted one is described.
 */
function MenuList({ items, heading, subheading }: MenuListProps) {
	const { state, columns, rows, isShort, fitsBlankLines, isTall } = useView();
	const highlight = highlightOf(state);
	const describesEveryItem = columns >= MIN_COLUMNS_FOR_DESCRIPTIONS;
	const entries = items.map((item) => ({
		letter: item.letter.toUpperCase(),
		name: MENU_ENTRIES[item.target].name,
		about: descriptionOf(item, state),
		group: fitsBlankLines && 'group' in item ? item.group : undefined,
	}));

	function bottomMargin(): number {
		if (isTall) return Math.floor(rows / ROWS_PER_MARGIN_ROW) - 1;
		return describesEveryItem && !isShort ? 1 : 0;
	}

	return (
		<Stack flexShrink={1} gap={1} marginBottom={bottomMargin()}>
			<Stack>
				<Centred bold>{heading}</Centred>
				<Centred tone="muted">{subheading}</Centred>
			</Stack>
			<Menu
				entries={entries}
				highlight={highlight}
				aboutWidth={describesEveryItem ? DESCRIPTION_WIDTH : 0}
				gap={rows >= MIN_ROWS_FOR_DOUBLE_SPACING ? 1 : 0}
			/>
			{!describesEveryItem && <Centred tone="muted">{entries[highlight]?.about}</Centred>}
		</Stack>
	);
}

/** The main menu, under the title picture. */
function MainMenuScreen() {
	const { state, isTall } = useView();
	const game = gameInPlay(state);
	const status = game ? `Game in play: ${dollars(cashOf(game))}` : undefined;

	return (
		<ScreenPage title="Menu" status={status} shrinksToFit>
			<Stack flexGrow={1} marginBottom={isTall ? 1 : 0}>
				<Picture draw={titleLines} />
			</Stack>
			<MenuList items={GROUPED_MENU} heading={WELCOME} subheading={SELECT_MENU_ITEM} />
		</ScreenPage>
	);
}

/**
 * The triangle that the totals of two fair dice make. It is only a decoration, so it drops the marks of the exact
 * chances. A `scaleAtLeast` of 0 lets the scale fit the bars, where the usual chart keeps it from going below a fixed height.
 */
function labEmblem(): ColumnChart {
	const chart = totalsChart(TOTALS.map(waysToRoll));
	const plainBars = chart.bars.map((bar) => ({ ...bar, exact: undefined }));
	return { ...chart, scaleAtLeast: 0, bars: plainBars };
}

const LAB_EMBLEM = labEmblem();

/**
 * The Odds lab's menu of experiments, under its emblem. A short window has no emblem, and centres the menu
 * between the emblem's empty column and an empty stack.
 */
function LabMenuScreen() {
	const { rows, isShort } = useView();

	// The emblem's width follows the window's height, so that the triangle keeps its shape.
	const emblemWidth = 2 * rows + 12;

	return (
		<ScreenPage title={MENU_ENTRIES.lab.name} shrinksToFit>
			<Column flexGrow={1} widest={emblemWidth} marginY={Math.floor(rows / ROWS_PER_MARGIN_ROW)}>
				{!isShort && <Chart chart={LAB_EMBLEM} />}
			</Column>
			<MenuList items={LAB_MENU} heading={SELECT_EXPERIMENT} subheading={LAB_INTRO} />
			{isShort && <Stack flexGrow={1}>{null}</Stack>}
		</ScreenPage>
	);
}

const ANY_LETTER_OR_DIGIT = /^[\p{L}\p{N}]$/u;

function openItem(item: MenuItem | undefined): Action | undefined {
	return item ? { type: 'app/open', target: item.target } : undefined;
}

/** The keys of a menu. `shortcutsLabel` is how the help writes the letters or digits that open its items. */
function menuKeys(
	{ state, glyphs }: KeySource,
	shortcutsLabel: string,
	items: readonly MenuItem[],
): Binding[] {
	const highlight = highlightOf(state);
	const letters: string[] = items.map(({ letter }) => letter);

	const moveHighlight = stepper(
		[glyphs.upDown, 'move', 'Move the highlight (also j and k)'],
		LIST_STEPS,
		(direction) => ({ type: 'app/highlight', index: (highlight + direction + items.length) % items.length }),
	);
	const openHighlighted: Binding = {
		keys: ['enter'],
		label: 'enter',
		hint: 'open',
		help: 'Open what is highlighted',
		press: () => openItem(items[highlight]),
	};
	const openByShortcut: Binding = {
		// Quit's letter, which is also its label, is left out, because it already has a binding of its own.
		keys: letters.filter((letter) => letter !== QUIT.label),
		label: shortcutsLabel,
		help: 'Open that item at once',
		press: (key) => openItem(items[letters.indexOf(key)]),
	};

	// Any other letter, as from a keyboard set to another alphabet, gets a notice that lists the letters that work.
	const explainOtherLetters = catchStrayKeys(ANY_LETTER_OR_DIGIT, () => ({ kind: 'notListed', letters }));

	return [moveHighlight, openHighlighted, openByShortcut, explainOtherLetters];
}

export const menuView: ScreenView<'menu'> = {
	Component: MainMenuScreen,
	keys: (source) => [...menuKeys(source, 'a letter', GROUPED_MENU), HELP, QUIT],
};

export const labMenuView: ScreenView<'lab'> = {
	Component: LabMenuScreen,
	keys: (source) => [...menuKeys(source, `1-${LAB_MENU.length}`, LAB_MENU), TO_MENU, HELP, QUIT],
};
