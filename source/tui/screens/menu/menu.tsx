import { TOTALS, waysToRoll } from '../../../core/rules/lucky.ts';
import { cashOf, gameInPlay } from '../../../state/game/figures.ts';
import { LAB_MENU, MENU, type MenuItem } from '../../../state/menu/menu.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { Action } from '../../../state/state.ts';
import { challengeStatus } from '../../../words/challenge/records.ts';
import { dollars } from '../../../words/format.ts';
import { ENTRIES, LAB_INTRO, SELECT, SELECT_EXPERIMENT, WELCOME } from '../../../words/menu/entries.ts';
import { titleLines } from '../../art/title.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { type Binding, LIST_STEPS, stepper } from '../../keys/binding.ts';
import { HELP, type KeySource, QUIT, strays, TO_MENU } from '../../keys/common.ts';
import { Chart, totalsChart } from '../../parts/charts.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { Menu } from '../../parts/menu.tsx';
import { Picture } from '../../parts/picture.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const ABOUT_WIDTH = 38;

type ListProps = { readonly items: readonly MenuItem[]; readonly greeting: string; readonly request: string };

/** A list under its greeting. In a narrow window only the highlighted entry is described. */
function List({ items, greeting, request }: ListProps) {
	const { state, columns, rows, low, tall } = useView();
	const entries = items.map(({ letter, target }) => ({
		letter: letter.toUpperCase(),
		name: ENTRIES[target].name,
		about: (target === 'challenge' && challengeStatus(state)) || ENTRIES[target].about,
	}));
	const wide = columns >= 72;
	const air = low ? 0 : 1;
	return (
		<Stack flexShrink={1} gap={1} marginBottom={tall ? rows >> 4 : wide ? air : 0}>
			<Stack>
				<Centred bold>{greeting}</Centred>
				<Centred tone="muted">{request}</Centred>
			</Stack>
			<Menu
				entries={entries}
				highlight={highlightOf(state)}
				aboutWidth={wide ? ABOUT_WIDTH : 0}
				gap={rows >= 48 ? 1 : 0}
			/>
			{!wide && <Centred tone="muted">{entries[highlightOf(state)]?.about}</Centred>}
		</Stack>
	);
}

function MenuScreen() {
	const { state, tall } = useView();
	const open = gameInPlay(state);
	return (
		<ScreenPage title={ENTRIES.game.name} status={open && `Game in play: ${dollars(cashOf(open))}`} shrinks>
			<Stack flexGrow={1} marginY={tall ? 1 : 0}>
				<Picture draw={titleLines} />
			</Stack>
			<List items={MENU} greeting={WELCOME} request={SELECT} />
		</ScreenPage>
	);
}

const TRIANGLE = totalsChart(TOTALS.map(waysToRoll));
const EMBLEM = { ...TRIANGLE, top: 0, columns: TRIANGLE.columns.map(({ exact: _, ...column }) => column) };

/** The list of experiments, under the shape that two dice make. */
function LabScreen() {
	const { rows, low } = useView();
	return (
		<ScreenPage title={ENTRIES.lab.name} shrinks>
			<Column flexGrow={1} widest={2 * rows + 12} marginY={rows >> 4}>
				{!low && <Chart chart={EMBLEM} />}
			</Column>
			<List items={LAB_MENU} greeting={SELECT_EXPERIMENT} request={LAB_INTRO} />
			{low && <Stack flexGrow={1}>{null}</Stack>}
		</ScreenPage>
	);
}

export const menuView: ScreenView<'menu'> = {
	Component: MenuScreen,
	keys: (source) => [...listKeys(source, 'a letter', MENU), HELP, QUIT],
};

export const labView: ScreenView<'lab'> = {
	Component: LabScreen,
	keys: (source) => [...listKeys(source, `1-${LAB_MENU.length}`, LAB_MENU), TO_MENU, HELP, QUIT],
};

/** The keys of a list. A letter that opens nothing, as from a keyboard set to another alphabet, names those that do. */
function listKeys({ state, glyphs }: KeySource, label: string, items: readonly MenuItem[]): Binding[] {
	const at = highlightOf(state);
	const open = (item?: MenuItem): Action | undefined => item && { type: 'app/open', target: item.target };
	const letters: string[] = items.map(({ letter }) => letter);
	return [
		stepper([glyphs.upDown, 'move', 'Move the highlight (also j and k)'], LIST_STEPS, (by) => ({
			type: 'app/highlight',
			index: (at + by + items.length) % items.length,
		})),
		{
			keys: ['enter'],
			label: 'enter',
			hint: 'open',
			help: 'Open the highlighted entry',
			press: () => open(items[at]),
		},
		{
			// Quit has its own key on every screen.
			keys: letters.filter((letter) => letter !== QUIT.label),
			label,
			help: 'Open an entry at once',
			press: (key) => open(items[letters.indexOf(key)]),
		},
		strays(/^[\p{L}\p{N}]$/u, () => ({ kind: 'notListed', letters })),
	];
}
