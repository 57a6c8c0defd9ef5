// Stands in for string-width in the bundle. The real one takes longer to start than the rest of the first
// frame, and is needed only for text that people type: all that the app draws itself is one cell wide.
import { NARROW, STYLES } from '../source/tui/terminal/cells.ts';

/** How many cells a text takes. */
export default function stringWidth(text, options) {
	const plain = text.replace(STYLES, '');
	return NARROW.test(plain) ? plain.length : require('string-width').default(text, options);
}
