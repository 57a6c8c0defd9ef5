// When the test of fairness has several dice, from a file or from a class's groups, it shows one at a time. This list
// stands under that die's verdict, with any notes on the file and a line for each die.

import { Box } from 'ink';
import type { Die } from '../../../core/fair/die.ts';
import { diceInList, type ListedDie } from '../../../state/fair/shown-die.ts';
import { cautionsOnSeveral, verdictSentence } from '../../../words/fair/report.ts';
import { readingLines } from '../../../words/sheet/notes.ts';
import { Stack } from '../../parts/layout.tsx';
import { Lines, Prose } from '../../parts/text.tsx';
import { useView } from '../../view.ts';

/** The dice are listed this many at a time, because every line is worked out again for each frame. */
const DICE_A_PAGE = 40;

type DieLineProps = {
	readonly die: Die;
	/** The die's place in the list, from 1. It tells apart dice that share a name. */
	readonly place: number;
	readonly placeDigits: number;
	readonly isOnShow: boolean;
};

function DieLine({ die, place, placeDigits, isOnShow }: DieLineProps) {
	const { glyphs } = useView();
	const label = `${isOnShow ? glyphs.pointer : ' '} ${String(place).padStart(placeDigits)}. `;
	const tone = isOnShow ? 'accent' : undefined;

	return (
		<Box flexShrink={0}>
			<Stack width={label.length} alignItems="flex-end" paddingRight={1}>
				<Prose tone={tone} bold={isOnShow}>
					{label.trim()}
				</Prose>
			</Stack>
			<Stack flexShrink={1}>
				<Prose tone={tone} bold={isOnShow}>
					{verdictSentence(die)}
				</Prose>
			</Stack>
		</Box>
	);
}

/** The notes on a file, and then, if there are several dice, the page of them that holds the die on show. */
export function DiceList({ listed }: { listed: ListedDie }) {
	// The first line says how the file was read, which the screen's caption already shows.
	const notes = listed.kind === 'file' ? readingLines(listed.reading).slice(1) : [];

	const dice = diceInList(listed);
	const [firstDie] = dice;
	if (!firstDie || dice.length === 1) return <Lines lines={notes} />;

	// `listed.index` is the place of the die on show, counted from 1. At 0, all the dice are shown pooled.
	const pageNumber = Math.floor(Math.max(0, listed.index - 1) / DICE_A_PAGE);
	const pageStart = pageNumber * DICE_A_PAGE;
	const page = dice
		.map((die, index) => ({ die, place: index + 1 }))
		.slice(pageStart, pageStart + DICE_A_PAGE);
	const placeDigits = String(dice.length).length;

	// The cautions depend only on the kind of die, which all the dice share.
	const cautions = cautionsOnSeveral(firstDie);

	return (
		<>
			<Lines lines={notes} />
			{page.map(({ die, place }) => (
				<DieLine
					key={place}
					die={die}
					place={place}
					placeDigits={placeDigits}
					isOnShow={place === listed.index}
				/>
			))}
			<Lines lines={cautions} />
		</>
	);
}
