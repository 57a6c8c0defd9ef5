import { Box, type Key, Text, useInput } from 'ink';
import TextInput from 'ink-text-input';
import { useRef, useState } from 'react';
import { valuesIn } from '../../core/input/lines.ts';
import { nameOf } from '../keys/binding.ts';
import { usePaste } from '../terminal/window.ts';
import { useTheme } from '../theme.ts';
import { applyEditingKey, type EditedLine, insertText, visiblePart } from './line-editing.ts';
import { Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

export type FieldProps = {
	readonly value: string;
	/** The names of keys that the screen handles itself. They neither type nor edit in the field. */
	readonly reservedKeys?: readonly string[];
	/** Whether all of the text is selected, so that typing or pasting replaces it. */
	readonly isSelected?: boolean;
	/** Grey text to show while the field is empty. */
	readonly placeholder?: string;
	onChange(value: string): void;
	/** Receives a paste of several values. It is not inserted, because the values would run together. */
	onPasteValues(text: string): void;
};

const EMPTY_LINE: EditedLine = { before: '', after: '' };

/** Listens for keys. Placed before the text input among its siblings, it receives each key first. */
function KeyListener({ onKey }: { onKey(input: string, key: Key): void }) {
	useInput(onKey);
	return null;
}

/** The grey text of an empty field. It is left out if it does not fit, since half an example would mislead. */
export function Placeholder({ text = '', width }: { text?: string; width: number }) {
	return text.length <= width ? <Span tone="muted">{text}</Span> : null;
}

/**
 * A one-line text field with a shell's editing keys. It fills the width that is left in its row.
 *
 * ink-text-input ignores or mishandles every editing key, so it only shows the text before the caret and
 * receives what is typed there. This component handles the editing keys, and draws the caret and the rest.
 */
export function TextField({
	value,
	reservedKeys = [],
	isSelected = false,
	placeholder,
	onChange,
	onPasteValues,
}: FieldProps) {
	const { glyphs } = useTheme();
	const [ref, { width }] = useMeasure();

	// The caret is stored as its distance from the end, so that it starts after any initial value.
	const [{ lengthAfterCaret, editCount }, setEditing] = useState({ lengthAfterCaret: 0, editCount: 0 });
	const caretIndex = isSelected ? value.length : Math.max(0, value.length - lengthAfterCaret);
	const line = { before: value.slice(0, caretIndex), after: value.slice(caretIndex) };
	const lineToTypeIn = isSelected ? EMPTY_LINE : line;
	const widthBesideCaret = width - 1;
	const visible = visiblePart(line, Math.max(1, width), glyphs.more);

	// `handleKey` sets this for each key, just before ink-text-input reports the same key to `handleTyping`.
	const isTypingKey = useRef(false);

	function setLine({ before, after }: EditedLine): void {
		setEditing({ lengthAfterCaret: after.length, editCount: editCount + 1 });
		if (before + after !== value) onChange(before + after);
	}

	function handleKey(input: string, key: Key): void {
		const keyName = nameOf(input, key);
		// A reserved key counts as an edit that changes nothing, so that it is not typed.
		const editedLine = reservedKeys.includes(keyName) ? line : applyEditingKey(line, keyName);
		isTypingKey.current = !editedLine && !key.ctrl && !key.meta;
		// Even an unchanged line is set, which changes `remountKey` in case the key moved ink-text-input's own cursor.
		setLine(editedLine ?? line);
	}

	function handleTyping(textUpToCaret: string): void {
		if (!isTypingKey.current) return;

		const typedText = textUpToCaret.slice(visible.before.length);
		setLine(insertText(lineToTypeIn, typedText));
	}

	usePaste((text) => {
		const values = valuesIn(text);
		if (values.length > 1) onPasteValues(text);
		else if (values[0]) setLine(insertText(lineToTypeIn, values[0]));
	});

	// A new React key mounts ink-text-input afresh, which puts its own cursor back at the end of its text.
	const remountKey = `${editCount} ${visible.before}`;
	return (
		<Box ref={ref} flexGrow={1} width={0} height={1}>
			<KeyListener onKey={handleKey} />
			<Box flexShrink={0}>
				<Text inverse={isSelected}>
					<TextInput key={remountKey} value={visible.before} showCursor={false} onChange={handleTyping} />
				</Text>
				{!isSelected && <Text inverse>{visible.caret}</Text>}
				<Text>{visible.after}</Text>
				{value === '' && <Placeholder text={placeholder} width={widthBesideCaret} />}
			</Box>
		</Box>
	);
}
