import { valuesIn } from '../../../core/input/lines.ts';
import { waitingChance } from '../../../core/odds/waiting.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { number } from '../../../words/format.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { featNews } from '../../../words/records/records.ts';
import { foundLines, TRY_AGAIN, YES_OR_NO } from '../../../words/search/search.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { bind, type Steps, UP_DOWN } from '../../keys/binding.ts';
import {
	ANY_ARROW,
	arrowKeys,
	CLEAR_FIELD,
	choice,
	choiceKeys,
	HELP,
	QUIT,
	TO_MENU,
} from '../../keys/common.ts';
import { FormField } from '../../parts/form-field.tsx';
import { CentredColumn, Column, Stack } from '../../parts/layout.tsx';
import { DiceRow, LargeText } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, NewsText, Span } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const ANSWER_WIDTH = 14;

/** While the answer is empty these keys are not typed into it, so that Quit and the help still work. */
const KEYS_RESERVED_WHILE_EMPTY = ['q', '?', 'space'];

/** Asks whether to search again. The answer can be typed and sent with Enter, or picked from the choices. */
function TryAgainQuestion({ screen: { answer, refused } }: { screen: ScreenOf<'found'> }) {
	const { dispatch } = useView();
	const setAnswer = (text: string) => dispatch({ type: 'search/typeAnswer', text });

	return (
		<>
			<Centred tone={refused ? 'bad' : undefined} bold>
				{refused ? YES_OR_NO : TRY_AGAIN}
			</Centred>
			<Column widest={ANSWER_WIDTH}>
				<FormField
					focused
					value={answer}
					except={answer === '' ? KEYS_RESERVED_WHILE_EMPTY : []}
					onChange={setAnswer}
					onValues={(text) => setAnswer(valuesIn(text).join(' '))}
				/>
			</Column>
			<ScreenChoices />
		</>
	);
}

/**
 * The result of a search: how many rolls the pattern took to come up, and how that compares with other
 * searches.
 */
function FoundScreen({ screen }: { screen: ScreenOf<'found'> }) {
	const { state, rows, fitsTwoPanels, isLow, fitsBlankLines, fitsPadding } = useView();
	const { pattern, rolls } = screen.found;
	const [headline, patternLine, comparisonLine, seedLine] = foundLines(screen.found);
	const litDice = diceOfPattern(pattern, pattern.length);
	const rollCountHeight = Math.floor(rows / (fitsPadding ? 4 : 5));

	return (
		<ScreenPage
			title={MENU_ENTRIES.search.name}
			status={<Span tone="good">found</Span>}
			pinned={<TryAgainQuestion screen={screen} />}
		>
			<CentredColumn gap={fitsBlankLines ? 1 : 0}>
				{!isLow && <DiceRow height={Math.floor(rows / 4)} dice={litDice} />}
				{fitsTwoPanels && <LargeText height={rollCountHeight}>{number(rolls)}</LargeText>}
				<Column>
					<Centred bold>{headline}</Centred>
					<Centred>{fitsTwoPanels ? `${patternLine}  ${seedLine}` : patternLine}</Centred>
					<NewsText>{featNews(state, 'search')}</NewsText>
					<Stack marginTop={fitsPadding ? 1 : 0}>
						{fitsTwoPanels && <ProgressBar share={waitingChance(pattern)(rolls)} />}
						<Centred tone="muted">{comparisonLine}</Centred>
						{!fitsTwoPanels && <Centred tone="muted">{seedLine}</Centred>}
					</Stack>
				</Column>
			</CentredColumn>
		</ScreenPage>
	);
}

const SEND_ANSWER = bind(['enter'], 'answer', '', { type: 'search/sendAnswer' });

export const foundView: ScreenView<'found'> = {
	Component: FoundScreen,
	takesText: true,
	choices: () => [choice('Yes', { type: 'search/again' }), choice('No', { type: 'app/back' })],

	keys(source, { answer }) {
		const { upDown, leftRight } = source.glyphs;
		const highlightKeys = (label: string, steps: Steps) =>
			arrowKeys(source, label, steps, 'search/highlightAnswer');

		if (answer === '')
			return [...highlightKeys(leftRight, ANY_ARROW), ...choiceKeys(source), TO_MENU, HELP, QUIT];

		// Once there is text in the field, Left and Right move its cursor and Enter sends it.
		return [SEND_ANSWER, ...highlightKeys(upDown, UP_DOWN), TO_MENU, CLEAR_FIELD];
	},
};
