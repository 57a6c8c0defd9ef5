import { Box } from 'ink';
import type { ReactNode } from 'react';
import { counted } from '../../words/format.ts';
import { Stack } from '../parts/column.tsx';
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
};

/** Content that fills the frame. What is too tall for it scrolls, and says so: nothing is cut off unseen. */
export function Page({ pinned, shrinks, bindings, children, ...heading }: PageProps) {
	const { glyphs } = useView();
	const [room, { height }] = useMeasure();
	const [content, { height: total }] = useMeasure();
	const visible = total > height ? height - 1 : height;
	const scroll = useScroll(BigInt(total), visible);
	const top = Number(scroll.top);
	const below = total - visible - top;
	const more = `${below > 0 ? glyphs.down : glyphs.up} ${counted(below > 0 ? below : top, 'more line')}`;
	return (
		<Frame {...heading} bindings={[...scroll.bindings, ...bindings]}>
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
