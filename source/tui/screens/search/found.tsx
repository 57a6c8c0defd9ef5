import { valuesIn } from '../../../core/input/paste.ts';
import { waitingChance } from '../../../core/odds/waiting.ts';
import type { SearchEntry } from '../../../state/records/book.ts';
import { number } from '../../../words/format.ts';
import { ENTRIES } from '../../../words/menu/entries.ts';
import { featNews } from '../../../words/records/records.ts';
import { foundWords, TRY_AGAIN, YES_OR_NO } from '../../../words/search/search.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { ScreenChoices, ScreenPage } from '../../frame/screen.tsx';
import { KEYS_BEFORE_ANSWER } from '../../keys/table.ts';
import { Column, Middle, Stack } from '../../parts/column.tsx';
import { DiceRow, Large } from '../../parts/dice.tsx';
import { FormField } from '../../parts/form-field.tsx';
import { ProgressBar } from '../../parts/progress-bar.tsx';
import { Centred, News, Span } from '../../parts/text.tsx';
import { useRoom } from '../../room.ts';
import { useView } from '../../view.ts';

const ANSWER_WIDTH = 14;

type Props = { readonly found: SearchEntry; readonly answer: string; readonly refused: boolean };

/** The result of a search, and whether to try again: typed and sent with Enter, or chosen. */
export function FoundScreen({ found, answer, refused }: Props) {
	const { state, dispatch } = useView();
	const { rows, roomy, tall } = useRoom();
	const { pattern, rolls } = found;
	const words = foundWords(found);
	const type = (text: string) => dispatch({ type: 'typeAnswer', text });
	const question = (
		<>
			{refused ? (
				<Centred tone="bad" bold>
					{YES_OR_NO}
				</Centred>
			) : (
				<Centred bold>{TRY_AGAIN}</Centred>
			)}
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
			<Middle gap={rows >= 24 ? 1 : 0}>
				{rows >= 20 && (
					<DiceRow height={Math.floor(rows / 4)} dice={diceOfPattern(pattern, pattern.length)} />
				)}
				{roomy && <Large height={Math.floor(rows / (tall ? 4 : 5))}>{number(rolls)}</Large>}
				<Column>
					<Centred bold>{words.headline}</Centred>
					<Centred>{roomy ? `${words.pattern}  ${words.seed}` : words.pattern}</Centred>
					<News>{featNews(state, 'search')}</News>
					<Stack marginTop={tall ? 1 : 0}>
						{roomy && <ProgressBar share={waitingChance(pattern)(rolls)} />}
						<Centred tone="muted">{words.comparison}</Centred>
						{!roomy && <Centred tone="muted">{words.seed}</Centred>}
					</Stack>
				</Column>
			</Middle>
		</ScreenPage>
	);
}
