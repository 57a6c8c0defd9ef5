import { Box, useInput } from 'ink';
import TextInput from 'ink-text-input';
import { useRef, useState } from 'react';
import { nameOf } from '../keys/binding.ts';
import { usePaste } from '../terminal/window.ts';
import { useView } from '../view.ts';
import { edit, insert, type Line, windowOn } from './line-editing.ts';
import { asciiOnly, Lines } from './lines.tsx';

type FieldProps = { readonly value: string; readonly width: number; onChange(value: string): void };

/** Listens for keys. As the earlier sibling of the text input, it hears each one first. */
function BeforeTextInput({ onKey }: { onKey: Parameters<typeof useInput>[0] }) {
	useInput(onKey);
	return null;
}

/**
 * A text field that edits as a shell does.
 *
 * ink-text-input holds the text up to the caret and takes what is typed there. It gets every editing key
 * wrong or ignores it, so those are handled here, and it is mounted afresh after each key to keep its own
 * cursor at the end.
 */
export function Field({ value, width, onChange }: FieldProps) {
	const { theme } = useView();
	const [{ ahead, keys }, setCaret] = useState({ ahead: 0, keys: 0 });
	const isText = useRef(false);

	const caret = Math.max(0, value.length - ahead);
	const line = { before: value.slice(0, caret), after: value.slice(caret) };
	const update = ({ before, after }: Line) => {
		setCaret({ ahead: after.length, keys: keys + 1 });
		if (before + after !== value) onChange(before + after);
	};
	usePaste((text) => update(insert(line, text)));

	const drawn = theme.ascii ? { before: asciiOnly(line.before), after: asciiOnly(line.after) } : line;
	const shown = windowOn(drawn, width, theme.glyphs.more);
	return (
		<Box width={width}>
			<BeforeTextInput
				onKey={(input, key) => {
					const edited = edit(line, nameOf(input, key));
					isText.current = !edited && !key.ctrl && !key.meta;
					update(edited ?? line);
				}}
			/>
			<Box flexShrink={0}>
				<TextInput
					key={keys}
					value={shown.before}
					showCursor={false}
					onChange={(typed) => isText.current && update(insert(line, typed.slice(shown.before.length)))}
				/>
			</Box>
			<Lines lines={[theme.invert(shown.caret) + shown.after]} />
		</Box>
	);
}
