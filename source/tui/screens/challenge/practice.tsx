// The list of the challenge's tables (sets of rules), from which a practice run is started. A roomy window also
// previews the highlighted table's track, which is the strip of its twelve throws.

import { CHALLENGE_TABLES, CLASSIC } from '../../../core/challenge/tables.ts';
import { unfinishedPracticeOn } from '../../../state/challenge/opening.ts';
import { highlightOf } from '../../../state/screens.ts';
import { tableOccasion, tableTerms, tableTitle } from '../../../words/challenge/tables.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { back, choice, usualKeys } from '../../keys/common.ts';
import { Stack } from '../../parts/layout.tsx';
import { Menu } from '../../parts/menu.tsx';
import { Centred } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { CentredTrackPanel, trackOfTable } from './track.tsx';

/** The columns for a table's idea, which is its description in one line. */
const IDEA_WIDTH = 50;

/** The rows under the list, for the framed track or, in a narrow window, for the highlighted table's idea. */
const TRACK_HEIGHT = 5;
const IDEA_HEIGHT = 3;

/** The key that opens the table at an index of the list. */
function keyOfTable(index: number): string {
	return String(index + 1);
}

function PracticeScreen() {
	const { state, fitsTwoPanels, fitsBlankLines } = useView();
	const highlight = highlightOf(state);
	const table = CHALLENGE_TABLES[highlight] ?? CLASSIC;
	const entries = CHALLENGE_TABLES.map((each, index) => ({
		letter: keyOfTable(index),
		name: tableTitle(each),
		about: each.idea,
	}));

	// The menu already lists the choices, so `pinned={null}` keeps them from being repeated above the footer.
	return (
		<ScreenPage title="Practice" status={tableOccasion(table)} pinned={null}>
			<Stack flexGrow={1} justifyContent="center" gap={fitsBlankLines ? 1 : 0}>
				<Centred tone="muted">New dice, and each move is judged.</Centred>
				<Menu entries={entries} highlight={highlight} aboutWidth={fitsTwoPanels ? IDEA_WIDTH : 0} />
				{fitsTwoPanels ? (
					<Stack height={TRACK_HEIGHT} justifyContent="center">
						<CentredTrackPanel view={trackOfTable(table)} table={table} rerolls={table.rerolls} />
					</Stack>
				) : (
					<Stack height={IDEA_HEIGHT} justifyContent="flex-end">
						<Centred>{table.idea}</Centred>
					</Stack>
				)}
				<Centred bold>{tableTerms(table)}</Centred>
			</Stack>
		</ScreenPage>
	);
}

export const practiceView: ScreenView<'practice'> = {
	Component: PracticeScreen,

	choices: (_, state) =>
		CHALLENGE_TABLES.map((table, index) => {
			const verb = unfinishedPracticeOn(state, table) ? 'Resume' : 'Practise';
			return choice(
				verb,
				{ type: 'challenge/practise', table },
				keyOfTable(index),
				`${verb} ${tableTitle(table)}`,
			);
		}),

	keys: (source) => usualKeys(source, back('back', 'Go back'), source.glyphs.upDown),
};
