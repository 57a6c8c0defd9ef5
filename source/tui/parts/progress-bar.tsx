import type { Size } from '../art/geometry.ts';
import { barOf } from '../glyphs.ts';
import { styled, type Theme } from '../theme.ts';
import { Picture } from './picture.tsx';

/** A bar across the available width. `share` is how much of it is filled, from 0 to 1. */
export function ProgressBar({ share }: { share: number }) {
	function draw({ width }: Size, { glyphs, code }: Theme): string[] {
		const filled = barOf(share, width, glyphs.fillSteps);
		const empty = glyphs.empty.repeat(width - filled.length);
		return [styled(filled, code.accent) + styled(empty, code.muted)];
	}

	return <Picture height={1} draw={draw} />;
}
