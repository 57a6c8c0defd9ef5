import { Box, Text, useInput } from 'ink';
import TextInput from 'ink-text-input';
import { useRef, useState } from 'react';
import { valuesIn } from '../../core/input/lines.ts';
import { nameOf } from '../keys/binding.ts';
import { usePaste } from '../terminal/window.ts';
import { useTheme } from '../theme.ts';
import { type EditedLine, edit, insert, windowOn } from './line-editing.ts';
import { useMeasure } from './use-measure.ts';

export type FieldProps = {
	readonly value: string;
	/** Keys that are the screen's, and so neither type nor edit. */
	readonly except?: readonly string[];
	onChange(value: string): void;
	/** Takes a paste of several values, which must never run together. */
	onValues(text: string): void;
};

/** Listens for keys. As the earlier sibling of the text input, it hears each one first. */
function BeforeTextInput({ onKey }: { onKey: Parameters<typeof useInput>[0] }) {
	useInput(onKey);
	return null;
}

/**
 * A text field that edits as a shell does, in whatever width is left in its row.
 *
 * ink-text-input holds the text up to the caret and takes what is typed there. It gets every editing key
 * wrong or ignores it, so those are handled here, and it is mounted afresh after each change to keep its own
 * cursor at the end.
 */
export function TextField({ value, except = [], onChange, onValues }: FieldProps) {
	const { glyphs } = useTheme();
	const [ref, { width }] = useMeasure();
	const [{ ahead, keys }, setCaret] = useState({ ahead: 0, keys: 0 });
	const isText = useRef(false);

	const caret = Math.max(0, value.length - ahead);
	const line = { before: value.slice(0, caret), after: value.slice(caret) };
	const update = ({ before, after }: EditedLine) => {
		setCaret({ ahead: after.length, keys: keys + 1 });
		if (before + after !== value) onChange(before + after);
	};
	usePaste((text) => {
		const values = valuesIn(text);
		if (values.length > 1) onValues(text);
		else update(insert(line, values[0] ?? ''));
	});

	const shown = windowOn(line, Math.max(1, width), glyphs.more);
	return (
		<Box ref={ref} flexGrow={1} width={0} height={1}>
			<BeforeTextInput
				onKey={(input, key) => {
					const name = nameOf(input, key);
					const edited = except.includes(name) ? line : edit(line, name);
					isText.current = !edited && !key.ctrl && !key.meta;
					update(edited ?? line);
				}}
			/>
			<Box flexShrink={0}>
				<TextInput
					key={`${keys} ${shown.before}`}
					value={shown.before}
					showCursor={false}
					onChange={(typed) => isText.current && update(insert(line, typed.slice(shown.before.length)))}
				/>
				<Text inverse>{shown.caret}</Text>
				<Text>{shown.after}</Text>
			</Box>
		</Box>
	);
}
