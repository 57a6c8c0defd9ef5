import type { Size } from '../art/grid.ts';
import { barOf } from '../glyphs.ts';
import { styled, type Theme } from '../theme.ts';
import { Picture } from './picture.tsx';

/** A share from 0 to 1, as a bar that takes the width it is given. */
export function ProgressBar({ share }: { share: number }) {
	const draw = ({ width }: Size, { glyphs, code }: Theme) => {
		const bar = barOf(share, width, glyphs.filling);
		return [styled(bar, code.accent) + styled(glyphs.empty.repeat(width - bar.length), code.muted)];
	};
	return <Picture height={1} draw={draw} />;
}
