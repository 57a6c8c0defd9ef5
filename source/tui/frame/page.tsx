import { Box } from 'ink';
import type { ReactNode } from 'react';
import { counted } from '../../words/format.ts';
import type { Binding } from '../keys/binding.ts';
import { Stack } from '../parts/layout.tsx';
import { Centred } from '../parts/text.tsx';
import { useMeasure } from '../parts/use-measure.ts';
import { useView } from '../view.ts';
import { Frame, type FrameProps } from './frame.tsx';
import { useScroll } from './use-scroll.ts';

export type PageProps = FrameProps & {
	/** What stays in sight just above the footer while the content scrolls. */
	readonly pinned?: ReactNode;
	/** Whether the content shrinks to fit the height, as a menu does, instead of scrolling. */
	readonly shrinksToFit?: boolean;
	/** Names what the page is showing. When the name changes, the page goes back to its top. */
	readonly contentKey?: string;
	/** When given, this is drawn instead of the page. It receives all the page's bindings, scrolling included. */
	renderInstead?(bindings: readonly Binding[]): ReactNode;
};

/**
 * A binding ties some keys to an action, and its label names those keys. Scrolling borrows keys such as the arrows.
 * The screen's own binding with the same label is then dropped, so that the keys are listed only once.
 */
function withoutOverridden(bindings: readonly Binding[]): Binding[] {
	const borrowedLabels = bindings.filter((binding) => binding.borrows).map((binding) => binding.label);
	return bindings.filter((binding) => binding.borrows || !borrowedLabels.includes(binding.label));
}

/** Says how many lines are out of sight below or, once the end is reached, above. */
function ScrollHint({ linesAbove, linesBelow }: { linesAbove: number; linesBelow: number }) {
	const { glyphs } = useView();
	const arrow = linesBelow > 0 ? glyphs.down : glyphs.up;
	const hiddenLines = linesBelow > 0 ? linesBelow : linesAbove;

	return <Centred tone="muted">{`${arrow} ${counted(hiddenLines, 'more line')}`}</Centred>;
}

/** A frame whose content scrolls when it is too tall. A hint then says so, and nothing is cut off unnoticed. */
export function Page({
	title,
	status,
	pinned,
	shrinksToFit,
	contentKey,
	renderInstead,
	bindings,
	children,
}: PageProps) {
	const [viewportRef, viewport] = useMeasure();
	const [contentRef, content] = useMeasure();

	// The scroll hint takes the viewport's last line.
	const isOverflowing = content.height > viewport.height;
	const visibleLines = isOverflowing ? viewport.height - 1 : viewport.height;

	const scroll = useScroll(BigInt(content.height), visibleLines, contentKey);
	const linesAbove = Number(scroll.topRow);
	const linesBelow = content.height - visibleLines - linesAbove;

	const allBindings = withoutOverridden([...scroll.bindings, ...bindings]);
	if (renderInstead) return renderInstead(allBindings);

	// With `height={0}` and `flexGrow`, a box takes exactly the spare rows, however tall its content is.
	return (
		<Frame title={title} status={status} bindings={allBindings}>
			<Box ref={viewportRef} flexDirection="column" flexGrow={1} height={0}>
				<Box flexDirection="column" flexGrow={1} height={0} overflowY="hidden">
					<Box
						ref={contentRef}
						flexDirection="column"
						flexGrow={1}
						flexShrink={shrinksToFit ? 1 : 0}
						marginTop={-linesAbove}
					>
						{children}
					</Box>
				</Box>
				{isOverflowing && <ScrollHint linesAbove={linesAbove} linesBelow={linesBelow} />}
			</Box>
			<Stack>{pinned}</Stack>
		</Frame>
	);
}
