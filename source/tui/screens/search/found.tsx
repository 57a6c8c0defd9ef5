// The screen that ends a search, in which a die was rolled until a pattern of faces came up.

import { Box } from 'ink';
import { valuesIn } from '../../../core/input/lines.ts';
import { waitingChance } from '../../../core/odds/waiting.ts';
import type { ScreenOf } from '../../../state/features.ts';
import { highlightOf } from '../../../state/screens.ts';
import { number } from '../../../words/format.ts';
import { MENU_ENTRIES } from '../../../words/menu/entries.ts';
import { searchNews } from '../../../words/records/news.ts';
import {
	ABOUT_LUCK,
	rankAndAverageLine,
	SEARCH_AGAIN_PROMPT,
	tookLine,
	YES_OR_NO,
} from '../../../words/search/search.ts';
import { aboutReplay } from '../../../words/seed.ts';
import { diceOfPattern } from '../../art/dice-row.ts';
import { ScreenPage } from '../../frame/screen.tsx';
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
import { Choices } from '../../parts/choices.tsx';
import { FormField } from '../../parts/form-field.tsx';
import { Column, Stack } from '../../parts/layout.tsx';
import { DiceRow, LargeText, Picture } from '../../parts/picture.tsx';
import { Centred, NewsText } from '../../parts/text.tsx';
import { type ScreenView, useView } from '../../view.ts';
import { LUCK_SCALE_HEIGHT, luckScaleLines } from './luck-scale.ts';
import { Spread, stageFor } from './stage.tsx';

const ANSWER_WIDTH = 12;
const LUCK_SCALE_WIDTH = 66;

/** Large digits in ASCII need this many rows. In fewer they would be plain text, and only repeat the sentence below. */
const ASCII_DIGITS_HEIGHT = 6;

/**
 * While the answer is empty these keys are not typed into it, so that Quit and the help still work.
 * Space is among them, so it cannot start an answer either.
 */
const KEYS_RESERVED_WHILE_EMPTY = ['q', '?', 'space'];

/**
 * Asks whether to search again. The answer is picked from the choices, or typed and sent with Enter. One row under
 * the choices is kept for the typed answer, or for the error if that was neither yes nor no.
 */
function TryAgainQuestion({ screen: { answer, refused } }: { screen: ScreenOf<'found'> }) {
	const { state, choices, dispatch, glyphs } = useView();
	const setAnswer = (text: string) => dispatch({ type: 'search/typeAnswer', text });
	const isTyping = answer !== '';

	// The field is hidden rather than left out, because it must be listening for the first letter.
	return (
		<>
			<Centred bold>{SEARCH_AGAIN_PROMPT}</Centred>
			<Choices labels={choices.map(({ label }) => label)} highlight={highlightOf(state)} />
			<Stack height={1}>
				{refused && <Centred tone="bad">{`${glyphs.cross} ${YES_OR_NO}`}</Centred>}
				<Box display={isTyping ? 'flex' : 'none'}>
					<Column widest={ANSWER_WIDTH}>
						<FormField
							focused
							value={answer}
							reservedKeys={isTyping ? [] : KEYS_RESERVED_WHILE_EMPTY}
							onChange={setAnswer}
							onPasteValues={(text) => setAnswer(valuesIn(text).join(' '))}
						/>
					</Column>
				</Box>
			</Stack>
		</>
	);
}

/** The result of a search: how many rolls the pattern took to come up, and how lucky that was. */
function FoundScreen({ screen }: { screen: ScreenOf<'found'> }) {
	const view = useView();
	const { state, fitsTwoPanels, fitsBlankLines, ascii } = view;
	const { found } = screen;
	const { pattern, rolls, seed } = found;

	// This is the share of all searches for the pattern that take no more rolls than this one did.
	const shareAsQuick = waitingChance(pattern)(rolls);

	const { topMargin, patternHeight, countHeight } = stageFor(pattern.length, view);
	const digitsHeight = ascii ? Math.max(countHeight, ASCII_DIGITS_HEIGHT) : countHeight;
	const hasRowsForDigits = !ascii || fitsBlankLines;
	const showsDigits = fitsTwoPanels && hasRowsForDigits;

	return (
		<ScreenPage
			title={MENU_ENTRIES.search.name}
			helpNote={`${ABOUT_LUCK} ${aboutReplay(seed)}`}
			pinned={<TryAgainQuestion screen={screen} />}
		>
			<Stack marginTop={topMargin}>
				<DiceRow height={patternHeight} dice={diceOfPattern(pattern, pattern.length)} />
			</Stack>
			<Spread>
				<Stack>
					{showsDigits && <LargeText height={digitsHeight}>{number(rolls)}</LargeText>}
					<Column marginTop={showsDigits && fitsBlankLines && !ascii ? 1 : 0}>
						<Centred bold>{tookLine(found)}</Centred>
						<NewsText>{searchNews(state)}</NewsText>
					</Column>
				</Stack>
				<Stack>
					<Column widest={LUCK_SCALE_WIDTH}>
						<Picture
							height={LUCK_SCALE_HEIGHT}
							draw={({ width }, theme) => luckScaleLines(shareAsQuick, width, theme)}
						/>
					</Column>
					<Column>
						<Centred tone="muted">{rankAndAverageLine(found)}</Centred>
					</Column>
				</Stack>
			</Spread>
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
