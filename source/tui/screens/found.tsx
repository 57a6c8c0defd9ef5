import { waitingChance } from '../../core/odds/waiting.ts';
import type { SearchEntry } from '../../state/records.ts';
import { highlightOf } from '../../state/screens.ts';
import { bar } from '../../words/charts/bar.ts';
import { ENTRIES } from '../../words/menu.ts';
import { foundWords, TRY_AGAIN } from '../../words/search.ts';
import { diceOfPattern, diceRow } from '../art/die.ts';
import { Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { featLine } from '../components/news.ts';
import { stack, wrap } from '../layout.ts';
import { useView } from '../view.ts';

/** The result of a search, and whether to try again. */
export function FoundScreen({ found }: { found: SearchEntry }) {
	const view = useView();
	const { state, theme, room } = view;

	const words = foundWords(found);
	const choices = ['Yes', 'No'].map((word, index) =>
		index === highlightOf(state)
			? `${theme.paint('accent', theme.glyphs.pointer)} ${theme.invert(theme.paint('strong', ` ${word} `))}`
			: `   ${word} `,
	);
	const share = room.roomy ? bar(waitingChance(found.pattern)(found.rolls), room.width, theme) : undefined;
	const blocks = [
		wrap(room.width, theme.paint('strong', words.headline), words.pattern, featLine(view, 'search')),
		wrap(room.width, share, words.comparison, theme.paint('muted', words.seed)),
	];
	const question = [...wrap(room.width, TRY_AGAIN), choices.join('  ')];

	// The dice take what room the words leave, and the question always shows.
	const spare = room.height - stack(...blocks, question).length - (room.roomy ? 2 : 1);
	const dice =
		spare > 0 ? diceRow(diceOfPattern(found.pattern, 'lucky'), { ...room, height: spare }, theme) : [];
	const airy = stack(room.roomy ? ['', ...dice] : dice, ...blocks, question);
	const tight = [...blocks.flat().slice(0, room.height - question.length), ...question];
	return (
		<Frame title={ENTRIES.search.name} status={theme.paint('good', 'found')}>
			<Lines lines={airy.length <= room.height ? airy : tight} />
		</Frame>
	);
}
