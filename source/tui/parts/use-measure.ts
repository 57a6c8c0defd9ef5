import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useContext, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../art/geometry.ts';
import { WindowContext } from '../terminal/window.ts';

/**
 * Returns a ref to put on a `<Box>`, and the size that the layout gave that box. The size is zero in the first
 * render. When it changes, the component renders again before the frame is painted.
 */
export function useMeasure(): [RefObject<DOMElement | null>, Size] {
	// Resizing the window can resize the box without changing any prop, so it must cause a render too.
	useContext(WindowContext);

	const ref = useRef<DOMElement>(null);
	const [size, setSize] = useState({ width: 0, height: 0 });

	useLayoutEffect(() => {
		if (!ref.current) return;

		const measured = measureElement(ref.current);
		const hasChanged = measured.width !== size.width || measured.height !== size.height;
		if (hasChanged) setSize(measured);
	});

	return [ref, size];
}
