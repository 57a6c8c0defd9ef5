import { valuesIn } from '../../../core/input/lines.ts';
import { waitingChance } from '../../../core/odds/waiting.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { number } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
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
import { Column, Middle, Stack } from '../../parts/layout.tsx';
import { DiceRow, Large } from '../../parts/picture.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, News, Span } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';

const ANSWER_WIDTH = 14;

/** The keys that stay the screen's while the answer is empty. */
const KEYS_BEFORE_ANSWER = ['q', '?', 'space'];

/** The result of a search, and whether to try again: typed and sent with Enter, or chosen. */
function FoundScreen({ screen: { found, answer, refused } }: { screen: ScreenOf<'found'> }) {
	const { state, dispatch, rows, roomy, low, airy, tall } = useView();
	const { pattern, rolls } = found;
	const [headline, sequence, comparison, seed] = foundLines(found);
	const type = (text: string) => dispatch({ type: 'search/typeAnswer', text });
	const question = (
		<>
			<Centred tone={refused ? 'bad' : undefined} bold>
				{refused ? YES_OR_NO : TRY_AGAIN}
			</Centred>
			<Column widest={ANSWER_WIDTH}>
				<FormField
					focused
					value={answer}
					except={answer ? [] : KEYS_BEFORE_ANSWER}
					onChange={type}
					onValues={(text) => type(valuesIn(text).join(' '))}
				/>
			</Column>
			<ScreenChoices />
		</>
	);
	return (
		<ScreenPage title={ENTRIES.search.name} status={<Span tone="good">found</Span>} pinned={question}>
			<Middle gap={airy ? 1 : 0}>
				{!low && <DiceRow height={Math.floor(rows / 4)} dice={diceOfPattern(pattern, pattern.length)} />}
				{roomy && <Large height={Math.floor(rows / (tall ? 4 : 5))}>{number(rolls)}</Large>}
				<Column>
					<Centred bold>{headline}</Centred>
					<Centred>{roomy ? `${sequence}  ${seed}` : sequence}</Centred>
					<News>{featNews(state, 'search')}</News>
					<Stack marginTop={tall ? 1 : 0}>
						{roomy && <ProgressBar share={waitingChance(pattern)(rolls)} />}
						<Centred tone="muted">{comparison}</Centred>
						{!roomy && <Centred tone="muted">{seed}</Centred>}
					</Stack>
				</Column>
			</Middle>
		</ScreenPage>
	);
}

export const foundView: ScreenView<'found'> = {
	Component: FoundScreen,
	takesText: true,
	choices: () => [choice('Yes', { type: 'search/again' }), choice('No', { type: 'app/back' })],
	keys(source, { answer }) {
		const { upDown, leftRight } = source.glyphs;
		const arrows = (label: string, steps: Steps) => arrowKeys(source, label, steps, 'search/highlightAnswer');
		if (answer === '') return [...arrows(leftRight, ANY_ARROW), ...choiceKeys(source), TO_MENU, HELP, QUIT];
		const send = bind(['enter'], 'answer', '', { type: 'search/sendAnswer' });
		return [send, ...arrows(upDown, UP_DOWN), TO_MENU, CLEAR_FIELD];
	},
};
