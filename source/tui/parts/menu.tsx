import { Box } from 'ink';
import { useTheme } from '../theme.ts';
import { ChoiceLabel } from './choices.tsx';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

type Entry = { readonly letter: string; readonly name: string; readonly about: string };

type Props = {
	readonly entries: readonly Entry[];
	readonly highlight: number;
	/** The columns for each entry's description, or 0 to leave them out. */
	readonly aboutWidth: number;
	readonly gap?: number;
};

/** A list of things to open. With more entries than rows, it shows those around the highlight. */
export function Menu({ entries, highlight, aboutWidth, gap = 0 }: Props) {
	const { glyphs } = useTheme();
	const [ref, { height }] = useMeasure();
	const shown = Math.max(1, Math.floor((height + gap) / (1 + gap)));
	const first = Math.max(0, Math.min(highlight - (shown >> 1), entries.length - shown));
	const nameWidth = Math.max(...entries.map(({ name }) => name.length));
	const more = (row: number) =>
		row === 0 && first > 0
			? glyphs.up
			: row === shown - 1 && first + shown < entries.length
				? glyphs.down
				: ' ';
	return (
		<Box
			ref={ref}
			flexDirection="column"
			alignSelf="center"
			height={entries.length * (1 + gap) - gap}
			gap={gap}
		>
			{entries.slice(first, first + shown).map(({ letter, name, about }, row) => (
				<Box key={letter} flexShrink={0}>
					{first + row === highlight ? (
						<ChoiceLabel label={`${letter}  ${name.padEnd(nameWidth)}`} highlighted />
					) : (
						<Box columnGap={2} paddingLeft={2} width={nameWidth + 6}>
							<Span tone="accent" bold>
								{letter}
							</Span>
							<Span>{name}</Span>
						</Box>
					)}
					<Box paddingX={1}>
						<Span tone="muted">{more(row)}</Span>
					</Box>
					{aboutWidth > 0 && (
						<Box width={aboutWidth}>
							<Span tone={first + row === highlight ? undefined : 'muted'}>{about}</Span>
						</Box>
					)}
				</Box>
			))}
		</Box>
	);
}
