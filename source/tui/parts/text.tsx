import { Box, Text, Transform } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { BOLD, styled, type Tone, useTheme } from '../theme.ts';

type Style = { readonly tone?: Tone; readonly bold?: boolean };

/** Some words in a tone, within a line. */
export function Span({ tone, bold, children }: Style & { children: ReactNode }) {
	const { colour } = useTheme();
	return (
		<Text color={tone && colour[tone]} bold={bold}>
			{children}
		</Text>
	);
}

/** A paragraph, which wraps and never gives up its rows. With nothing to say it takes none. */
export function Prose({ tone, bold, children }: Style & { children?: ReactNode }) {
	const { code } = useTheme();
	if (!children) return null;
	// Where a line is exactly full, Ink starts the next with the space that followed it.
	const transform = (line: string, row: number) =>
		styled(row > 0 ? line.trimStart() : line, bold ? BOLD : '', tone ? code[tone] : '');
	return (
		<Box flexShrink={0}>
			<Transform transform={transform}>{children}</Transform>
		</Box>
	);
}

/** Paragraphs one under another, in one style. */
export function Lines({ lines, centred, ...style }: Style & { lines: readonly string[]; centred?: boolean }) {
	const Line = centred ? Centred : Prose;
	return lines.map((line) => (
		<Line key={line} {...style}>
			{line}
		</Line>
	));
}

/** A sentence this short fits anywhere, and so is never broken. */
const SHORT = 32;

function piecesOf(text: string): string[] {
	return text
		.split(/(?<=[?!.]) /)
		.flatMap((sentence) => (sentence.length <= SHORT ? [sentence] : sentence.split(' ')));
}

/** A sentence in the middle of its row. One that is too long is broken between words, and each line centred. */
export function Centred({ children, ...style }: Style & { children?: string | undefined }) {
	if (!children) return null;
	return (
		<Box flexShrink={0} flexWrap="wrap" justifyContent="center" columnGap={1}>
			{piecesOf(children).map((word, place) => (
				<Box key={place}>
					<Span {...style}>{word}</Span>
				</Box>
			))}
		</Box>
	);
}

/**
 * A figure on one line that may change in every frame. Ink remembers every text that it measures for good,
 * so it measures a blank of the same width.
 */
export function Live({ tone, bold, children }: Style & { children: string }) {
	const { code } = useTheme();
	return (
		<Box flexShrink={0} height={1}>
			<Transform transform={() => styled(children, bold ? BOLD : '', tone ? code[tone] : '')}>
				{'_'.repeat(stringWidth(children))}
			</Transform>
		</Box>
	);
}

/** Good news, with a star that marks it where there is no colour. */
export function News({ children }: { children?: string | undefined }) {
	const { glyphs } = useTheme();
	return (
		<Centred tone="good" bold>
			{children && `${glyphs.star} ${children}`}
		</Centred>
	);
}

/** What a roll won or lost. A win is a banner, which stands out with no colour at all. An old one is muted. */
export function Verdict({ won, old, children }: { won: boolean; old?: boolean; children: string }) {
	const { colour } = useTheme();
	if (!won || old) return <Centred tone={old ? 'muted' : undefined}>{children}</Centred>;
	return (
		<Box flexShrink={0} justifyContent="center">
			<Text color={colour.good} inverse bold>
				{children}
			</Text>
		</Box>
	);
}
