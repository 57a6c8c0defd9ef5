import { Box } from 'ink';
import { useTheme } from '../theme.ts';
import { ChoiceLabel } from './choices.tsx';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** An item of a menu: the key that opens it, its name, and a short description. */
type MenuItem = {
	readonly letter: string;
	readonly name: string;
	readonly about: string;
	/** A blank row parts one group of items from the next. */
	readonly group?: string;
};

type MenuProps = {
	readonly entries: readonly MenuItem[];
	/** The index of the highlighted item. */
	readonly highlight: number;
	/** The width of the descriptions in columns, or 0 to leave them out. */
	readonly aboutWidth: number;
	/** The number of blank rows between items. */
	readonly gap?: number;
};

type ItemLabelProps = {
	readonly item: MenuItem;
	readonly nameWidth: number;
	readonly isHighlighted: boolean;
};

/** A highlighted label is this much wider than its name: a pointer, the letter and four spaces. */
const LABEL_EXTRA_WIDTH = 6;

/** An item's letter and name, which stand in the same columns whether or not it is highlighted. */
function ItemLabel({ item: { letter, name }, nameWidth, isHighlighted }: ItemLabelProps) {
	if (isHighlighted) return <ChoiceLabel label={`${letter}  ${name.padEnd(nameWidth)}`} isHighlighted />;

	return (
		<Box columnGap={2} paddingLeft={2} width={nameWidth + LABEL_EXTRA_WIDTH}>
			<Span tone="accent" bold>
				{letter}
			</Span>
			<Span>{name}</Span>
		</Box>
	);
}

/** A list of things to open. If they do not all fit, it shows those around the highlight, with scroll arrows. */
export function Menu({ entries: items, highlight, aboutWidth, gap = 0 }: MenuProps) {
	const { glyphs } = useTheme();
	const [ref, { height }] = useMeasure();

	const startsGroup = (index: number) => index > 0 && items[index]?.group !== items[index - 1]?.group;
	const rowsBetweenGroups = items.filter((_, index) => startsGroup(index)).length;

	// The menu asks for its full height, and the layout may give it less. No gap follows the last item.
	const rowsPerItem = 1 + gap;
	const fullHeight = items.length * rowsPerItem - gap + rowsBetweenGroups;
	const visibleCount = Math.max(1, Math.floor((height + gap - rowsBetweenGroups) / rowsPerItem));

	const centredStart = highlight - Math.floor(visibleCount / 2);
	const start = Math.max(0, Math.min(centredStart, items.length - visibleCount));
	const end = start + visibleCount;
	const nameWidth = Math.max(...items.map(({ name }) => name.length));

	function scrollArrow(index: number): string {
		if (index === start && start > 0) return glyphs.up;
		if (index === end - 1 && end < items.length) return glyphs.down;
		return ' ';
	}

	return (
		<Box ref={ref} flexDirection="column" alignSelf="center" height={fullHeight} gap={gap}>
			{items.slice(start, end).map((item, offset) => {
				const index = start + offset;
				const isHighlighted = index === highlight;

				return (
					<Box key={item.letter} flexShrink={0} marginTop={startsGroup(index) ? 1 : 0}>
						<ItemLabel item={item} nameWidth={nameWidth} isHighlighted={isHighlighted} />
						<Box paddingX={1}>
							<Span tone="muted">{scrollArrow(index)}</Span>
						</Box>
						{aboutWidth > 0 && (
							<Box width={aboutWidth}>
								<Span tone={isHighlighted ? undefined : 'muted'}>{item.about}</Span>
							</Box>
						)}
					</Box>
				);
			})}
		</Box>
	);
}
