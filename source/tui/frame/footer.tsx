import { Box, Text } from 'ink';
import { sum } from '../../core/sum.ts';
import type { Binding } from '../keys/binding.ts';
import { Span } from '../parts/text.tsx';

/** A key's label and a word for what the key does, such as `esc` and `menu`. */
type KeyHint = { readonly label: string; readonly hint: string };

/** The columns between one key hint and the next. */
const HINT_GAP = 2;

/** The keys for the help and for going back, whose hints are the last to be dropped. */
const ESSENTIAL_LABELS = ['?', 'esc'];

function widthOf(hints: readonly KeyHint[]): number {
	const textWidth = sum(hints.map(({ label, hint }) => `${label} ${hint}`.length));
	return textWidth + HINT_GAP * (hints.length - 1);
}

/** The bindings' hints, with as many dropped from the end as it takes to fit the width. */
function hintsThatFit(bindings: readonly Binding[], width: number): KeyHint[] {
	const hints = bindings.flatMap(({ label, hint }) => (label && hint ? [{ label, hint }] : []));

	while (widthOf(hints) > width) {
		const lastOptionalIndex = hints.findLastIndex(({ label }) => !ESSENTIAL_LABELS.includes(label));
		// When only essential hints are left the index is -1, which drops the last of them.
		hints.splice(lastOptionalIndex, 1);
	}
	return hints;
}

/** The bottom row of a screen, which names the keys that work now. */
export function Footer({ bindings, width }: { bindings: readonly Binding[]; width: number }) {
	return (
		<Box columnGap={HINT_GAP} height={1}>
			{hintsThatFit(bindings, width).map(({ label, hint }) => (
				<Text key={label}>
					<Text bold>{label}</Text> <Span tone="muted">{hint}</Span>
				</Text>
			))}
		</Box>
	);
}
