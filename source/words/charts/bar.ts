import type { Pen } from '../pen.ts';

/** Draws a share as a horizontal bar on a track of the given width. */
export function bar(share: number, width: number, pen: Pen): string {
	const { rising, empty } = pen.glyphs;
	const filled = Math.round(Math.min(1, share) * width);
	return (
		pen.paint('accent', rising.slice(-1).repeat(filled)) + pen.paint('muted', empty.repeat(width - filled))
	);
}
