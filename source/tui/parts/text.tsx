// The components that show text. A tone, such as `good` or `muted`, is a role that the theme gives a colour.
import { Box, Text, Transform } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { BOLD, styled, type Theme, type Tone, useTheme } from '../theme.ts';

type TextStyle = { readonly tone?: Tone; readonly bold?: boolean };

type LinesProps = TextStyle & { readonly lines: readonly string[]; readonly centred?: boolean };

type VerdictProps = {
	readonly won: boolean;
	/** Whether this is the verdict on the previous roll, still showing while new dice tumble. */
	readonly isStale?: boolean;
	readonly children: string;
};

/** A sentence of up to this many characters fits the narrowest window, and so is never broken. */
const MAX_UNBROKEN_LENGTH = 32;

const SPACE_AFTER_SENTENCE = /(?<=[?!.]) /;

/** Wraps text in the escape codes of a style, for use inside Ink's `Transform`. */
function withStyle(text: string, { tone, bold }: TextStyle, theme: Theme): string {
	return styled(text, bold ? BOLD : '', tone ? theme.code[tone] : '');
}

/** Styled text within a line. */
export function Span({ tone, bold, children }: TextStyle & { children: ReactNode }) {
	const { colour } = useTheme();

	return (
		<Text color={tone ? colour[tone] : undefined} bold={bold}>
			{children}
		</Text>
	);
}

/** A paragraph that wraps, and does not shrink when room is short. An empty paragraph takes no row. */
export function Prose({ children, ...style }: TextStyle & { children?: ReactNode }) {
	const theme = useTheme();
	if (!children) return null;

	function formatLine(line: string, index: number): string {
		// After a line that is exactly full, Ink starts the next line with the space between the two.
		const text = index > 0 ? line.trimStart() : line;
		return withStyle(text, style, theme);
	}

	return (
		<Box flexShrink={0}>
			<Transform transform={formatLine}>{children}</Transform>
		</Box>
	);
}

/** Several paragraphs, one under another, in one style. */
export function Lines({ lines, centred, ...style }: LinesProps) {
	const Paragraph = centred ? Centred : Prose;

	// Two lines may read the same, so their places serve as React keys.
	return lines.map((line, position) => (
		<Paragraph key={position} {...style}>
			{line}
		</Paragraph>
	));
}

/** Splits text where a line may break: between sentences, and between the words of a long sentence. */
function unbreakablePieces(text: string): string[] {
	return text
		.split(SPACE_AFTER_SENTENCE)
		.flatMap((sentence) => (sentence.length <= MAX_UNBROKEN_LENGTH ? [sentence] : sentence.split(' ')));
}

/** Centred text. Ink cannot centre the lines of a wrapped text, so its pieces are boxes in a row that wraps. */
export function Centred({ children, ...style }: TextStyle & { children?: string | undefined }) {
	if (!children) return null;

	return (
		<Box flexShrink={0} flexWrap="wrap" justifyContent="center" columnGap={1}>
			{unbreakablePieces(children).map((piece, position) => (
				<Box key={position}>
					<Span {...style}>{piece}</Span>
				</Box>
			))}
		</Box>
	);
}

/**
 * One line of text that may change in every frame. Ink caches every text that it measures and never frees it,
 * so Ink is given a placeholder of the same width, which a transform swaps for the text after layout.
 */
export function LiveText({ children, ...style }: TextStyle & { children: string }) {
	const theme = useTheme();
	const placeholder = '_'.repeat(stringWidth(children));

	return (
		<Box flexShrink={0} height={1}>
			<Transform transform={() => withStyle(children, style, theme)}>{placeholder}</Transform>
		</Box>
	);
}

/** Good news, such as a new record. A star marks it where there is no colour. */
export function NewsText({ children }: { children?: string | undefined }) {
	const { glyphs } = useTheme();
	if (!children) return null;

	return <Centred tone="good" bold>{`${glyphs.star} ${children}`}</Centred>;
}

/** What a roll won or lost. A new win is an inverse banner, which stands out even without colour. */
export function Verdict({ won, isStale, children }: VerdictProps) {
	const { colour } = useTheme();
	if (isStale) return <Centred tone="muted">{children}</Centred>;
	if (!won) return <Centred>{children}</Centred>;

	return (
		<Box flexShrink={0} justifyContent="center">
			<Text color={colour.good} inverse bold>
				{children}
			</Text>
		</Box>
	);
}
