import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useContext, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../art/grid.ts';
import { WindowContext } from '../terminal/window.ts';

/** Gives a ref for a `<Box>` and the size that the layout gave it. A change is drawn before the frame is painted. */
export function useMeasure(): [RefObject<DOMElement | null>, Size] {
	// A box can change size with the window while nothing that it draws from has changed.
	useContext(WindowContext);
	const ref = useRef<DOMElement>(null);
	const [size, setSize] = useState({ width: 0, height: 0 });
	useLayoutEffect(() => {
		const measured = ref.current && measureElement(ref.current);
		if (measured && (measured.width !== size.width || measured.height !== size.height)) setSize(measured);
	});
	return [ref, size];
}
