import { Box } from 'ink';
import type { ReactNode } from 'react';
import { counted } from '../../words/format.ts';
import type { Binding } from '../keys/binding.ts';
import { Stack } from '../parts/column.tsx';
import { Centred } from '../parts/text.tsx';
import { useMeasure } from '../parts/use-measure.ts';
import { useTheme } from '../theme.ts';
import { Frame, type Heading } from './frame.tsx';
import { useScroll } from './use-scroll.ts';

export type PageProps = Heading & {
	/** What stays in sight at the foot, however the rest scrolls. */
	readonly pinned?: ReactNode;
	/** Whether the content fits itself to the height, as a list does, instead of scrolling. */
	readonly shrinks?: boolean;
	readonly children: ReactNode;
};

/** Content that fills the frame. What is too tall for it scrolls, and says so: nothing is cut off unseen. */
export function Page({
	pinned,
	shrinks,
	bindings,
	children,
	...heading
}: PageProps & { bindings: readonly Binding[] }) {
	const { glyphs } = useTheme();
	const [room, { height }] = useMeasure();
	const [content, { height: total }] = useMeasure();
	const visible = total > height ? height - 1 : height;
	const scroll = useScroll(BigInt(total), visible);
	const top = Number(scroll.top);
	const below = total - visible - top;
	// Scrolling takes Up and Down from a screen that has Left and Right too, so one hint for them is enough.
	const rest =
		scroll.bindings.length > 0
			? bindings.filter(({ label }) => label !== scroll.bindings[0]?.label)
			: bindings;
	return (
		<Frame {...heading} bindings={[...scroll.bindings, ...rest]}>
			<Box ref={room} flexDirection="column" flexGrow={1} height={0}>
				<Box flexDirection="column" flexGrow={1} height={0} overflowY="hidden">
					<Box
						ref={content}
						flexDirection="column"
						flexGrow={1}
						flexShrink={shrinks ? 1 : 0}
						marginTop={-top}
					>
						{children}
					</Box>
				</Box>
				{total > height && (
					<Centred tone="muted">
						{below > 0
							? `${glyphs.down} ${counted(below, 'more line')}`
							: `${glyphs.up} ${counted(top, 'more line')}`}
					</Centred>
				)}
			</Box>
			<Stack>{pinned}</Stack>
		</Frame>
	);
}
