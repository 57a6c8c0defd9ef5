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
	/** What stays in sight at the foot, however the rest scrolls. */
	readonly pinned?: ReactNode;
	/** Whether the content fits itself to the height, as a list does, instead of scrolling. */
	readonly shrinks?: boolean;
	/** What lies over the page, if anything, given all of the page's keys. */
	cover?(bindings: readonly Binding[]): ReactNode;
};

/** Content that fills the frame. What is too tall for it scrolls, and says so: nothing is cut off unseen. */
export function Page({ pinned, shrinks, cover, bindings, children, ...heading }: PageProps) {
	const { glyphs } = useView();
	const [room, { height }] = useMeasure();
	const [content, { height: total }] = useMeasure();
	const visible = total > height ? height - 1 : height;
	const scroll = useScroll(BigInt(total), visible);
	const top = Number(scroll.top);
	const below = total - visible - top;
	const more = `${below > 0 ? glyphs.down : glyphs.up} ${counted(below > 0 ? below : top, 'more line')}`;
	const listed = [...scroll.bindings, ...bindings];
	// Keys that are borrowed are not listed for their owner too.
	const all = listed.filter(
		({ label, borrows }) => borrows || !listed.some((by) => by.borrows && by.label === label),
	);
	if (cover) return cover(all);
	return (
		<Frame {...heading} bindings={all}>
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
				<Centred tone="muted">{total > height ? more : undefined}</Centred>
			</Box>
			<Stack>{pinned}</Stack>
		</Frame>
	);
}
